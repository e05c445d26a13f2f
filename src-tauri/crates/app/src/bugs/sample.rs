//! The sample's marines: one dive behind them, and the next one ready to launch.

use divemaster_rules::bugs::fight::order::Next;
use divemaster_rules::bugs::scene::Scope;
use serde_json::json;

use crate::context::Sample;
use crate::error::Result;

/// Far more than either fight takes.
const MOST_ACTIONS: usize = 60;

pub fn fill(sample: &mut Sample) -> Result<()> {
    let squad =
        sample.send(json!({"command": "marine.roll", "count": 4}))?.created.remove("marines");
    let doomed = json!({"command": "marine.create", "name": "Brannoc Stroud", "class": "Slayer"});
    let doomed = sample.send(doomed)?.created.remove("marines").and_then(|mut ids| ids.pop());
    let squad = squad.unwrap_or_default();
    let briefing = "A pilgrim barge has drifted back into the lanes with its lamps still lit. Recover the saint’s censer.";
    prepare(sample, "Saint Orla’s Lantern", briefing)?;
    sample.send(json!({"command": "dive.launch"}))?;

    sample.roll(&[1, 2, 4], json!({"command": "hulk.turn"}))?;
    sample.roll(&[3, 1], json!({"command": "hulk.turn"}))?;
    let horde = json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"});
    sample.roll(&[1, 3, 4, 3], horde)?;
    sample.send(json!({"command": "fight.edit_horde", "waves": 0}))?;
    win_the_fight(sample)?;

    sample.roll(&[2, 4, 6], json!({"command": "hulk.turn"}))?;
    let mother = json!({"kind": "monster", "monster": "Sand Stalker", "name": "Old Mother"});
    sample.roll(&[2], json!({"command": "fight.start", "foe": mother}))?;
    for amount in [6, 4] {
        sample.roll(&[4], json!({"command": "marine.hurt", "marine": doomed, "amount": amount}))?;
    }
    let unlucky = squad.get(2);
    sample
        .send(json!({"command": "marine.injure", "marine": unlucky, "injury": "Cracked Ribs"}))?;
    win_the_fight(sample)?;
    let censer = json!({"kind": "one_off", "name": "Saint Orla’s Censer", "text": "It still smokes, even in vacuum.", "relic": true});
    sample.send(json!({"command": "item.add", "to": squad.get(1), "gear": censer}))?;
    sample.send(json!({"command": "dive.debrief"}))?;

    for marine in squad {
        sample.send(json!({"command": "marine.level", "marine": marine}))?;
    }
    let briefing = "A tithe barge, silent for ninety years, has begun to sing the chapter’s own distress hymn. Find what is singing, and bring it home.";
    prepare(sample, "The Widow of Karst", briefing)
}

fn prepare(sample: &mut Sample, name: &str, briefing: &str) -> Result<()> {
    sample.send(json!({"command": "dive.create", "name": name, "briefing": briefing}))?;
    sample.send(json!({"command": "item.roll_armory"}))?;
    sample.send(json!({"command": "item.equip_squad"})).map(drop)
}

/// The story needs these four alive, so the enemy never gets to hurt them.
fn win_the_fight(sample: &mut Sample) -> Result<()> {
    for _ in 0..MOST_ACTIONS {
        let scene = sample.records.scene(&Scope::default())?;
        let waiting = scene.survivors().find(|marine| scene.turns_left(marine) > 0);
        sample.send(match (scene.next_in_fight(&sample.records.charter()?.rulings)?, waiting) {
            (Next::End, _) => break,
            (_, Some(marine)) => json!({"command": "fight.attack", "marine": marine.id}),
            (_, None) => json!({"command": "fight.round", "answers": {"skip-horde": "yes", "skip-monsters": "yes"}}),
        })?;
    }
    sample.send(json!({"command": "fight.end"})).map(drop)
}
