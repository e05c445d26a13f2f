//! A command as it is sent, and the reply that it gets.

use std::collections::BTreeMap;

use divemaster_rules::core::log::{Line, LineKind};
use divemaster_rules::core::tape::{Answers, Question};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{Command, Error, Result};

/// The fields that may stand beside any command's own.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Envelope {
    pub answers: Answers,
    /// Ask for each roll.
    pub real_dice: bool,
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

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Outcome {
    /// What happened, as the log has it.
    pub lines: Vec<Line>,
    pub warnings: Vec<String>,
    /// Choices that were made for the user.
    pub decided: Vec<String>,
    /// The ids of new records, by kind.
    pub created: BTreeMap<String, Vec<u32>>,
    /// The total, if the command was a roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub total: Option<i64>,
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

impl Outcome {
    pub(crate) fn of(lines: Vec<Line>) -> Self {
        let warnings =
            lines.iter().flat_map(Line::flattened).filter(|line| line.kind == LineKind::Warning);
        Self {
            warnings: warnings.map(|line| line.text.clone()).collect(),
            lines,
            ..Self::default()
        }
    }

    /// For what is not in any campaign's log.
    pub(crate) fn saying(text: String) -> Self {
        Self::of(vec![Line { text, ..Line::default() }])
    }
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
            return Err(Error::refused(
                r#"A command is a JSON object, such as {"command": "undo"}."#,
            ));
        };
        let envelope = ["answers", "real_dice", "revision"]
            .into_iter()
            .filter_map(|key| fields.remove_entry(key));
        let envelope = read(&envelope.filter(|(_, value)| !value.is_null()).collect())?;
        Ok(Self { command: Command::read(&fields)?, envelope })
    }
}

/// Reads an object, and names the field at fault. Serde loses that inside a tagged enum.
pub fn read<T: DeserializeOwned>(fields: &Map<String, Value>) -> Result<T> {
    let fault = match T::deserialize(fields) {
        Ok(value) => return Ok(value),
        Err(error) => error.to_string(),
    };
    let mends = |key: &&String| {
        let mut rest = fields.clone();
        rest.remove(*key);
        T::deserialize(&rest).err().is_none_or(|error| error.to_string() != fault)
    };
    let suspects = fields.keys().filter(|key| !["command", "query"].contains(&key.as_str()));
    let place = suspects.take(50).find(mends).map(|key| format!(" in “{key}”")).unwrap_or_default();
    let fault = ["i32", "u32", "i64", "u64"]
        .iter()
        .fold(fault.clone(), |fault, kind| fault.replace(kind, "a whole number"));
    Err(Error::refused(format!("Something is wrong{place}: {}.", fault.trim_end_matches('.'))))
}
