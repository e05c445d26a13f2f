//! A label that knows which term of the glossary explains it.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// A word or two for the screen, with the key of the term that explains them.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "GameWord")]
pub struct Word {
    pub term: &'static str,
    pub text: String,
}

impl Word {
    pub fn new(term: &'static str, text: impl Into<String>) -> Self {
        Self { term, text: text.into() }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
