//! A marine’s three stats, and the squad’s two supplies.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Brawn,
    Doctrine,
    Faith,
}

impl Stat {
    pub const ALL: [Self; 3] = [Self::Brawn, Self::Doctrine, Self::Faith];
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Oxygen,
    Ammo,
}

impl Supply {
    pub const ALL: [Self; 2] = [Self::Oxygen, Self::Ammo];
}

impl fmt::Display for Supply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
