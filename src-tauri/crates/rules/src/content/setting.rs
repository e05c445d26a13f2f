//! The words for a campaign’s settings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The words for one field of `Rulings`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Setting {
    pub key: String,
    pub name: String,
    pub text: String,
    /// The default comes first. A setting with no options is typed: a number, or a list of them.
    #[serde(default)]
    pub options: Vec<SettingOption>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SettingOption {
    pub value: String,
    pub label: String,
}
