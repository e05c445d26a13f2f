//! The GM’s commonest ruling: these marines check a stat, and those who fail suffer something.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::hulk::Lasts;
use crate::content::stat::Stat;
use crate::core::dice::Dice;
use crate::core::id::MarineId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Call {
    /// With none named, everyone.
    pub marines: Option<Vec<MarineId>>,
    pub stat: Stat,
    pub failure: Failure,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Failure {
    Damage {
        dice: Dice,
    },
    /// With no stat named, the one that was checked.
    StatDamage {
        dice: Dice,
        stat: Option<Stat>,
    },
    Condition {
        name: String,
        lasts: Lasts,
        cannot_act: Option<bool>,
    },
    Injury {},
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} or ", self.stat)?;
        match &self.failure {
            Failure::Damage { dice } => write!(f, "{dice} damage"),
            Failure::StatDamage { dice, stat } => {
                write!(f, "lose {dice} {}", stat.unwrap_or(self.stat))
            }
            Failure::Condition { name, lasts, .. } => write!(f, "{name} for {lasts}"),
            Failure::Injury {} => f.write_str("an injury"),
        }
    }
}
