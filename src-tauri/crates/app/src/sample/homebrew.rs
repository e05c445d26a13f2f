//! The sample's own table.

use serde_json::json;

use super::Sample;
use crate::Result;

const RUMORS: &str = "d4 Dockside Rumors
1. The last crew sent to that hulk came back 1d4 years older.
2. A salvager is selling a chapter helmet with the head still in it.
3. The bugs have learned one of our hymns.
4. 2d6 pilgrims have booked passage there, one way.";

impl Sample<'_> {
    pub fn homebrew(&mut self) -> Result<()> {
        self.send(json!({"command": "homebrew.import", "source": {"text": RUMORS}})).map(drop)
    }
}
