//! What the tape asks, what it takes for an answer, and how a command stops to wait for one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

pub type Result<T, E = Stop> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("An answer is needed: {}", .0.prompt)]
    Needs(Box<Question>),
}

/// Answers any roll or pick by leaving it to the app's dice.
pub const ROLL_IT: &str = "roll";

pub type Answers = BTreeMap<String, Answer>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(
    untagged,
    expecting = "an answer: a list of faces, a total, an option, or a list of options"
)]
pub enum Answer {
    Faces(Vec<i32>),
    One(String),
    Many(Vec<String>),
    /// What the dice come to, before any modifier.
    Total {
        total: i32,
    },
}

impl Answer {
    pub(super) fn is_among(&self, options: &[Choice]) -> bool {
        let offered = |value: &String| {
            value == ROLL_IT || options.iter().any(|option| option.value == *value)
        };
        match self {
            Self::Faces(ids) => ids.is_empty(),
            Self::One(value) => offered(value),
            Self::Many(values) => values.iter().all(offered),
            Self::Total { .. } => false,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Question {
    /// The same each time the command is run, so that answers stay with their questions.
    pub key: String,
    pub prompt: String,
    #[serde(flatten)]
    pub form: Form,
    /// Set when this is one of several rolls that can be made, and answered, at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub together: Option<Together>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Together {
    pub title: String,
    pub rolls: Vec<RollRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct RollRow {
    pub key: String,
    pub prompt: String,
    #[serde(flatten)]
    pub roll: Roll,
}

/// The dice that a question asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AskedRoll")]
pub struct Roll {
    pub count: u32,
    pub lowest: i32,
    pub highest: i32,
    /// The least and the most of the one number that may stand for the faces. None if each face matters.
    pub total: Option<[i32; 2]>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Form {
    Roll(Roll),
    Choice { options: Vec<Choice> },
    Choices { options: Vec<Choice> },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub text: String,
    /// Among several that may be ticked, it is ticked already.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub ticked: bool,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), text: String::new(), ticked: false }
    }

    pub fn explained(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }
}
