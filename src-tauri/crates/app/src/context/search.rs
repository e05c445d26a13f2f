//! A search under way, to which each feature offers what it holds.

use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::search::{Fit, Terms};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "Finding")]
pub struct Hit {
    pub title: String,
    /// What it is, or what it is part of.
    pub source: String,
    pub text: String,
    pub target: Option<Target>,
    /// It is only a part of its target: a table's row, or a map's room.
    pub part: bool,
}

pub struct Search {
    pub terms: Terms,
    pub hits: Vec<(Fit, Hit)>,
}

/// Each of these keeps a hit only if it fits the terms.
impl Search {
    pub fn add(
        &mut self,
        title: &str,
        source: &str,
        text: &str,
        target: Option<Target>,
        part: bool,
    ) {
        if let Some(fit) = self.terms.fit(title, &[source, text]) {
            let (title, source, text) = (title.into(), source.into(), text.into());
            self.hits.push((fit, Hit { title, source, text, target, part }));
        }
    }

    pub fn record(&mut self, title: &str, source: &str, text: &str, target: Target) {
        self.add(title, source, text, Some(target), false);
    }

    pub fn rule(&mut self, title: &str, source: &str, text: &str) {
        self.add(title, source, text, None, false);
    }
}

/// The parts that are not empty, a line each.
pub fn lines<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.map(String::as_str).collect::<Vec<_>>().join("\n")
}
