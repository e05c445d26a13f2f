//! The sample’s next dive as a mission, with a boss, its own encounters and handouts.

use divemaster_print::kept_copy;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::MissionId;
use divemaster_store::{Mission, NoteKind};
use serde_json::json;

use super::record::load;
use crate::context::Sample;
use crate::error::Result;
use crate::pictures::commands::keep;

const HYMN: &[u8] = include_bytes!("../../../../../templates/sample/hymn.jpg");

pub fn fill(sample: &mut Sample) -> Result<()> {
    let records = sample.records;
    let Some(dive) = records.scene(&Scope::default())?.dive else { return Ok(()) };
    let Some(map) = dive.map else { return Ok(()) };
    let created =
        sample.send(json!({"command": "mission.create", "name": dive.name, "map": map.id}))?;
    let id =
        created.created.get("missions").and_then(|ids| ids.first()).copied().unwrap_or_default();
    // The sample drafts its loadout first, so here the mission takes over a dive that exists.
    records.save_mission(&Mission { dive: Some(dive.id), ..load(records, MissionId(id))? })?;

    let moves = [
        json!({"name": "The Ninth Verse", "when": "every_few_rounds", "at": "everyone", "check": "faith",
            "damage": "1d4", "words": "It sings the verse that has your names in it."}),
        json!({"name": "Call the Choir", "when": "at_half_hp", "summons": "thrope",
            "words": "It holds one note, and the walls begin to scratch in time."}),
        json!({"name": "Amen", "when": "on_death", "at": "those_near", "check": "brawn",
            "condition": "stunned", "words": "All its breath goes out at once, through the bell."}),
    ];
    let numbers = json!({"hp": "4d8+6", "damage": "1d6", "attack": "brass tongue"});
    let effects = moves.map(|values| json!({"form": "move", "values": values}));
    let effects = [vec![json!({"form": "stat_block", "values": numbers})], effects.into()].concat();
    let text = "It has grown through the barge’s organ, and breathes with the bellows.";
    let form =
        json!({"name": "The Precentor", "text": text, "never_rolled": true, "effects": effects});
    sample.send(json!({"command": "homebrew.row", "table": "monsters", "form": form}))?;
    let room = map.rooms.iter().find(|room| !room.objective.is_empty()).map(|room| room.id);
    let boss = json!({"name": "", "monster": "The Precentor", "room": room});
    sample.send(json!({"command": "mission.boss", "mission": id, "boss": boss}))?;

    let hymn = keep(records, &kept_copy(HYMN.to_vec())?)?.key;
    let notes = records.notes()?.into_iter();
    let notes = notes.filter(|note| matches!(note.kind, NoteKind::Mission | NoteKind::Person));
    let last_page = "Day 31,206. We have stopped the organ three times.\n\nIt starts again **one verse ahead**.";
    sample.send(json!({
        "command": "mission.edit",
        "mission": id,
        "objective": "Silence the hymn, and bring the Bell of Tarsus Deep to [[Cantor Ysolde]].",
        "secrets": "[[The Precentor]] sings what has yet to happen. [[Cantor Ysolde]] knows it, and wants to hear the last verse.",
        "encounters": [
            {"roll": 1, "text": "Every speaker in the passage hums one note. It is the pitch of a marine’s suit alarm."},
            {"roll": 2, "text": "Something drags a choir robe across the junction ahead.", "monster": "thrope"},
        ],
        "handouts": [
            {"title": "The hymn, as received", "picture": hymn},
            {"title": "The purser’s last page", "text": last_page},
        ],
        "notes": notes.map(|note| note.id).collect::<Vec<_>>(),
    })).map(drop)
}
