//! The sample campaign. The real commands play it, so it is always a campaign that could happen.

use chrono::{DateTime, Utc};
use divemaster_rules::core::tape::Tape;
use divemaster_store::Records;
use serde_json::Value;

use crate::clock::Reading;
use crate::context::{Outcome, Sample};
use crate::error::Result;
use crate::request::Request;
use crate::{bugs, escape, homebrew, journal, maps, missions, speedrun};

const SEED: u64 = 11;

/// Must succeed whatever the seed.
pub fn fill(records: Records, seed: Option<u64>, now: DateTime<Utc>) -> Result<()> {
    let clock = Reading { boot: "sample".into(), uptime: 0, wall: now.timestamp_millis() };
    let tape = Tape::seeded(seed.unwrap_or(SEED));
    let sample = &mut Sample { records, tape, now, clock, perform };
    homebrew::sample::fill(sample)?;
    speedrun::sample::fill(sample)?;
    escape::sample::fill(sample)?;
    journal::sample::start_night(sample)?;
    bugs::sample::fill(sample)?;
    maps::sample::fill(sample)?;
    journal::sample::write_up_night(sample)?;
    missions::sample::fill(sample)
}

fn perform(sample: &mut Sample, command: Value) -> Result<Outcome> {
    let Request { command, envelope } = command.try_into()?;
    sample.tape.given = envelope.answers;
    command.perform(sample.records, &mut sample.tape, sample.now, &sample.clock)
}
