//! The sample's hulk.

use divemaster_rules::bugs::scene::{Scope, Stage};
use divemaster_rules::core::id::MapId;
use divemaster_rules::map::DoorKind;
use serde_json::json;

use crate::context::Sample;
use crate::error::Result;

/// Gives the current dive a map of its own name and briefing, with something aboard that sings.
pub fn fill(sample: &mut Sample) -> Result<()> {
    let Some(dive) = sample.records.scene(&Scope::default())?.dive else { return Ok(()) };
    let hulk = json!({"command": "map.generate", "name": dive.name, "rooms": 18, "seed": 4});
    let id = sample.send(hulk)?.created.remove("maps").and_then(|mut ids| ids.pop());
    let Some(map) = sample.records.map(MapId(id.unwrap_or_default()))? else { return Ok(()) };
    sample.send(json!({"command": "map.edit", "map": id, "briefing": dive.briefing}))?;
    if let Some(room) = map.rooms.iter().find(|room| !room.objective.is_empty()) {
        let (room, bell) = (room.id, "The Bell of Tarsus Deep");
        sample.send(
            json!({"command": "map.edit_room", "map": id, "room": room, "objective": bell}),
        )?;
    }
    sample.send(json!({"command": "map.use", "map": id}))?;

    let floor = map.floor();
    let airlock = floor.entries(&map.doors).find(|(_, door)| door.kind == DoorKind::Airlock);
    let airlock = airlock.map(|(room, _)| room.id);
    if dive.stage == Stage::Underway {
        sample.send(json!({"command": "map.enter", "room": airlock}))?;
    }
    Ok(())
}
