//! The sample's hulk.

use divemaster_rules::bugs::Scope;
use serde_json::json;

use super::Sample;
use crate::Result;

/// An ore hauler with a bell aboard, to suit the briefing.
const HULK: u32 = 4;

impl Sample<'_> {
    /// Gives the current dive a map of its own name.
    pub fn map(&mut self) -> Result<()> {
        let Some(dive) = self.records.scene(&Scope::default())?.dive else { return Ok(()) };
        let generate =
            json!({"command": "map.generate", "name": dive.name, "rooms": 18, "seed": HULK});
        let map = self.send(generate)?.created.remove("maps").and_then(|mut ids| ids.pop());
        self.send(json!({"command": "map.edit", "map": map, "briefing": dive.briefing}))?;
        self.send(json!({"command": "map.use", "map": map}))?;
        Ok(())
    }
}
