//! A command as it is sent, and the reply that it gets.

use divemaster_rules::core::log::Line;
use divemaster_rules::core::tape::{Answers, Question};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::command::Command;
use crate::context::Outcome;
use crate::error::{Error, Result};
use crate::json::read;
use divemaster_rules::core::tape::RealDice;

/// The fields that may stand beside any command's own.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Envelope {
    pub answers: Answers,
    pub real_dice: RealDice,
    /// Refuse if the campaign is no longer at this revision.
    pub revision: Option<i64>,
}

#[derive(Debug, Clone)]
pub struct Request {
    pub command: Command,
    pub envelope: Envelope,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Ok(Outcome),
    Needs(Needs),
    Error(String),
}

/// Nothing was stored. Send the command again with these answers and one for the question.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Needs {
    #[serde(flatten)]
    pub question: Question,
    pub answers: Answers,
    pub revision: i64,
    /// What has happened so far.
    pub lines: Vec<Line>,
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self { command, envelope: Envelope::default() }
    }
}

impl TryFrom<Value> for Request {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        let Value::Object(mut fields) = value else {
            refuse!(r#"A command is a JSON object, such as {{"command": "undo"}}."#);
        };
        let keys = ["answers", "real_dice", "revision"];
        let envelope = keys.into_iter().filter_map(|key| fields.remove_entry(key));
        let envelope = read(&envelope.filter(|(_, value)| !value.is_null()).collect())?;
        Ok(Self { command: Command::read(&fields)?, envelope })
    }
}
