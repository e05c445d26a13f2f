//! The plain values that a hulk’s tables name: hazards, encounters, and how long things last.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    Omen,
    Ready,
    Surprised,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EncounterDie {
    What,
    How,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    Dive,
    Fight,
    Rounds(i32),
    Turns(i32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Vacuum,
    LowOxygen,
    Radiation,
    ExtremeRadiation,
    Microgravity,
    Interference,
    FireSuppressant,
}

impl Hazard {
    pub const ALL: [Self; 7] = [
        Self::Vacuum,
        Self::LowOxygen,
        Self::Radiation,
        Self::ExtremeRadiation,
        Self::Microgravity,
        Self::Interference,
        Self::FireSuppressant,
    ];

    /// The key of the pack's fixture that words it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Vacuum => "vacuum",
            Self::LowOxygen => "low-oxygen",
            Self::Radiation => "radiation",
            Self::ExtremeRadiation => "extreme-radiation",
            Self::Microgravity => "microgravity",
            Self::Interference => "interference",
            Self::FireSuppressant => "fire-suppressant",
        }
    }
}

impl fmt::Display for EncounterDie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::What => "What it is",
            Self::How => "How it appears",
        })
    }
}

impl fmt::Display for Lasts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dive => f.write_str("the rest of the dive"),
            Self::Fight => f.write_str("the rest of the fight"),
            Self::Rounds(rounds) => f.write_str(&crate::core::text::count(rounds, "round")),
            Self::Turns(turns) => f.write_str(&crate::core::text::count(turns, "exploration turn")),
        }
    }
}

/// What has given way when the hulk deteriorates. The GM says where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wreckage {
    Wall,
    Hull,
    Room,
}
