//! A card on the Home screen.

use serde::Serialize;
use ts_rs::TS;

/// Something to start or to go back to.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Errand {
    pub caption: &'static str,
    pub title: String,
    pub text: String,
    pub warnings: Vec<String>,
    /// The words on its button, and the screen that it opens.
    pub action: &'static str,
    pub screen: &'static str,
}
