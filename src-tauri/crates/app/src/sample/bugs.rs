//! The sample's marines: one dive behind them, and the next one ready to launch.

use divemaster_rules::bugs::fight::order::Next;
use divemaster_rules::bugs::scene::Scope;
use serde_json::json;

use super::Sample;
use crate::Result;

/// Far more than either fight takes.
const MOST_ACTIONS: usize = 60;

impl Sample<'_> {
    pub fn dives(&mut self) -> Result<()> {
        let squad =
            self.send(json!({"command": "marine.roll", "count": 4}))?.created.remove("marines");
        let doomed =
            json!({"command": "marine.create", "name": "Brannoc Stroud", "class": "Slayer"});
        let doomed = self.send(doomed)?.created.remove("marines").and_then(|mut ids| ids.pop());
        let squad = squad.unwrap_or_default();
        self.prepare("Saint Orla’s Lantern", "A pilgrim barge has drifted back into the lanes with its lamps still lit. Recover the saint’s censer.")?;
        self.send(json!({"command": "dive.launch"}))?;

        self.roll(&[1, 2, 4], json!({"command": "hulk.turn"}))?;
        self.roll(&[3, 1], json!({"command": "hulk.turn"}))?;
        self.roll(
            &[1, 3, 4, 3],
            json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        )?;
        self.send(json!({"command": "fight.edit_horde", "waves": 0}))?;
        self.win_the_fight()?;

        self.roll(&[2, 4, 6], json!({"command": "hulk.turn"}))?;
        let mother = json!({"kind": "monster", "monster": "Sand Stalker", "name": "Old Mother"});
        self.roll(&[2], json!({"command": "fight.start", "foe": mother}))?;
        for amount in [6, 4] {
            self.roll(&[4], json!({"command": "marine.hurt", "marine": doomed, "amount": amount}))?;
        }
        self.send(
            json!({"command": "marine.injure", "marine": squad.get(2), "injury": "Cracked Ribs"}),
        )?;
        self.win_the_fight()?;
        let censer = json!({"kind": "one_off", "name": "Saint Orla’s Censer", "text": "It still smokes, even in vacuum.", "relic": true});
        self.send(json!({"command": "item.add", "to": squad.get(1), "gear": censer}))?;
        self.send(json!({"command": "dive.debrief"}))?;

        for marine in squad {
            self.send(json!({"command": "marine.level", "marine": marine}))?;
        }
        self.prepare(
            "The Widow of Karst",
            "A tithe barge, silent for ninety years, has begun to sing the chapter’s own distress hymn. Find what is singing, and bring it home.",
        )
    }

    fn prepare(&mut self, name: &str, briefing: &str) -> Result<()> {
        self.send(json!({"command": "dive.create", "name": name, "briefing": briefing}))?;
        self.send(json!({"command": "item.roll_armory"}))?;
        self.send(json!({"command": "item.equip_squad"})).map(drop)
    }

    /// The story needs these four alive, so the enemy never gets to hurt them.
    fn win_the_fight(&mut self) -> Result<()> {
        for _ in 0..MOST_ACTIONS {
            let scene = self.records.scene(&Scope::default())?;
            let waiting = scene.survivors().find(|marine| scene.turns_left(marine) > 0);
            self.send(match (scene.next_in_fight()?, waiting) {
                (Next::End, _) => break,
                (_, Some(marine)) => json!({"command": "fight.attack", "marine": marine.id}),
                (_, None) => json!({"command": "fight.round", "answers": {"skip-horde": "yes"}}),
            })?;
        }
        self.send(json!({"command": "fight.end"})).map(drop)
    }
}
