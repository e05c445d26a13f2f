//! What a marine does between dives. The table is Divemaster’s own, and changes no number.

use crate::Result;
use crate::bugs::scene::{Event, Game};
use crate::content::keys::DOWNTIME;
use crate::core::id::MarineId;

impl Game<'_> {
    pub(super) fn spend_downtime(&mut self, id: MarineId, activity: Option<&str>) -> Result<()> {
        let (name, table) = (self.scene.living(id)?.name.clone(), self.pack.table(DOWNTIME)?);
        let row = match activity {
            Some(activity) => table.row(activity)?,
            None => self.tape.for_player(|tape| table.roll(tape, DOWNTIME, &table.name))?,
        };
        let event = Event::DowntimeSpent { activity: row.name.clone(), text: row.text.clone() };
        tell!(self.tape, id, event, "{name}’s downtime: {}", row.in_full());
        Ok(())
    }
}
