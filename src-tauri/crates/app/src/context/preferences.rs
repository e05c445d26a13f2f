//! The GM's preferences, which belong to no campaign.

use divemaster_print::Paper;
use divemaster_rules::core::tape::RealDice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// None is a preference that was never set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Preferences {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub light: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_dice: Option<RealDice>,
    /// The screen that the window showed last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Showing>,
    /// The players are shown nothing at all, whatever else is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blank: Option<bool>,
    /// The key of the dungeon that the Speedrun screen is setting up, or empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting_up: Option<String>,
    /// The hints that teach a first dive are shown unless this is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
    /// The keys of those that were dismissed one by one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints_read: Option<Vec<String>>,
}

/// What the GM wants on the players' screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    /// Whatever is being played.
    #[default]
    Play,
    Briefing,
    Squad,
    Armory,
    Map,
    Clock,
    /// The campaign's name alone.
    Curtain,
}
