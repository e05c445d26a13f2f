//! The sample campaign. The real commands play it, so it is always a campaign that could happen.

mod bugs;
mod escape;
mod homebrew;
mod journal;
mod maps;
mod speedruns;

use chrono::{DateTime, Utc};
use divemaster_rules::core::tape::Tape;
use divemaster_store::Records;
use serde_json::Value;

use crate::clock::Reading;
use crate::{Outcome, Request, Result};

pub const NAME: &str = "The Ashen Choir";
const SEED: u64 = 11;

struct Sample<'a> {
    records: Records<'a>,
    tape: Tape,
    now: DateTime<Utc>,
    clock: Reading,
}

/// Must succeed whatever the seed.
pub fn fill(records: Records, seed: Option<u64>, now: DateTime<Utc>) -> Result<()> {
    let clock = Reading { boot: "sample".into(), uptime: 0, wall: now.timestamp_millis() };
    let mut sample = Sample { records, tape: Tape::seeded(seed.unwrap_or(SEED)), now, clock };
    sample.homebrew()?;
    sample.speedruns()?;
    sample.escapes()?;
    sample.start_night()?;
    sample.dives()?;
    sample.map()?;
    sample.write_up_night()?;
    Ok(())
}

impl Sample<'_> {
    fn send(&mut self, command: Value) -> Result<Outcome> {
        self.roll(&[], command)
    }

    /// Sends a command whose first dice are fixed, where the story depends on them.
    fn roll(&mut self, faces: &[i32], command: Value) -> Result<Outcome> {
        let Request { command, envelope } = command.try_into()?;
        self.tape = Tape::new(self.tape.generator());
        (self.tape.given, self.tape.unattended) = (envelope.answers, true);
        self.tape.faces.extend(faces);
        crate::app::perform(self.records, &mut self.tape, command, self.now, &self.clock)
    }
}
