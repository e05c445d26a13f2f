//! A fight in progress.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::enemy::{Enemy, Horde};
use super::play::Held;
use crate::id::MarineId;

/// Whether a marine acts before the enemies or after them.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Before,
    #[default]
    After,
}

/// One marine's part in the fight.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    pub band: Band,
    /// Sits out the first round.
    pub surprised: bool,
    pub turns_taken: i32,
    /// Turns that the GM has granted or taken away this round.
    pub turns_granted: i32,
    pub arm_used: bool,
    /// Has fired a weapon that allows nothing else this round.
    pub braced: bool,
    pub aimed: BTreeSet<Held>,
    pub charged: BTreeSet<Held>,
    pub unloaded: BTreeSet<Held>,
    /// The Ordinance fired, by name, for the Ammo tests.
    pub fired: Vec<(Held, String)>,
}

/// Monsters that are on their way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub monster: String,
    pub rounds: i32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub round: i32,
    pub fighters: BTreeMap<MarineId, Fighter>,
    pub enemies: Vec<Enemy>,
    pub horde: Option<Horde>,
    pub arrivals: Vec<Arrival>,
}
