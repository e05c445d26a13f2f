//! What a command did.

use std::collections::BTreeMap;

use divemaster_rules::core::log::{Line, LineKind};
use divemaster_store::Picture;
use serde::Serialize;
use ts_rs::TS;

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
    /// The picture, if the command took one in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<Picture>,
}

impl Outcome {
    pub(crate) fn of(lines: Vec<Line>) -> Self {
        let all = lines.iter().flat_map(Line::flattened);
        let warnings = all.filter(|line| line.kind == LineKind::Warning);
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
