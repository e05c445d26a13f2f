//! The sample's hulk.

use divemaster_rules::bugs::scene::{Scope, Stage};
use divemaster_rules::core::id::MapId;
use divemaster_rules::map::DoorKind;
use serde_json::json;

use super::Sample;
use crate::Result;

impl Sample<'_> {
    /// Gives the current dive a map of its own name and briefing, with something aboard that sings.
    pub fn map(&mut self) -> Result<()> {
        let Some(dive) = self.records.scene(&Scope::default())?.dive else { return Ok(()) };
        let hulk = json!({"command": "map.generate", "name": dive.name, "rooms": 18, "seed": 4});
        let id = self.send(hulk)?.created.remove("maps").and_then(|mut ids| ids.pop());
        let Some(map) = self.records.map(MapId(id.unwrap_or_default()))? else { return Ok(()) };
        self.send(json!({"command": "map.edit", "map": id, "briefing": dive.briefing}))?;
        if let Some(room) = map.rooms.iter().find(|room| !room.objective.is_empty()) {
            let bell = "The Bell of Tarsus Deep";
            self.send(
                json!({"command": "map.edit_room", "map": id, "room": room.id, "objective": bell}),
            )?;
        }
        self.send(json!({"command": "map.use", "map": id}))?;

        let airlock = map
            .floor()
            .entries(&map.doors)
            .find(|(_, door)| door.kind == DoorKind::Airlock)
            .map(|(room, _)| room.id);
        if dive.stage == Stage::Underway {
            self.send(json!({"command": "map.enter", "room": airlock}))?;
        }
        Ok(())
    }
}
