//! The sample's own table.

use serde_json::json;

use crate::context::Sample;
use crate::error::Result;

const RUMORS: &str = "d4 Dockside Rumors
1. The last crew sent to that hulk came back 1d4 years older.
2. A salvager is selling a chapter helmet with the head still in it.
3. The bugs have learned one of our hymns.
4. 2d6 pilgrims have booked passage there, one way.";

pub fn fill(sample: &mut Sample) -> Result<()> {
    sample.send(json!({"command": "homebrew.import", "source": {"text": RUMORS}})).map(drop)
}
