//! The sample campaign as it is being played. Each feature sends it real commands.

use chrono::{DateTime, Utc};
use divemaster_rules::core::tape::Tape;
use divemaster_store::Records;
use serde_json::Value;

use super::outcome::Outcome;
use crate::clock::Reading;
use crate::error::Result;

pub struct Sample<'a> {
    pub records: Records<'a>,
    pub tape: Tape,
    pub now: DateTime<Utc>,
    pub clock: Reading,
    /// Runs a command. It is handed in, since the list of commands imports the features.
    pub perform: fn(&mut Sample, Value) -> Result<Outcome>,
}

impl Sample<'_> {
    pub fn send(&mut self, command: Value) -> Result<Outcome> {
        self.roll(&[], command)
    }

    /// Sends a command whose first dice are fixed, where the story depends on them.
    pub fn roll(&mut self, faces: &[i32], command: Value) -> Result<Outcome> {
        self.tape = Tape::new(self.tape.generator());
        self.tape.unattended = true;
        self.tape.faces.extend(faces);
        (self.perform)(self, command)
    }
}
