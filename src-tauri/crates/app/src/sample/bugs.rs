//! The sample's marines and dives.

use serde_json::json;

use super::Sample;
use crate::Result;

impl Sample<'_> {
    pub fn dives(&mut self) -> Result<()> {
        let squad =
            self.send(json!({"command": "marine.roll", "count": 4}))?.created.remove("marines");
        for marine in squad.unwrap_or_default() {
            self.send(json!({"command": "marine.level", "marine": marine}))?;
            self.send(json!({"command": "marine.edit", "marine": marine, "renown": 1}))?;
        }
        self.send(json!({
            "command": "dive.create",
            "name": "The Widow of Karst",
            "briefing": "An ore hauler, silent for ninety years, has begun to sing the chapter's own distress hymn. Find what is singing, and bring it home.",
        }))?;
        self.send(json!({"command": "item.roll_armory"}))?;
        self.send(json!({"command": "item.equip_squad"}))?;
        Ok(())
    }
}
