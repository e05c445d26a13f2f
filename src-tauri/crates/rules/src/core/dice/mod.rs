//! Dice: the plain kind that rules and packs use, and the notation of the dice box.

pub(super) mod expression;
mod foreign;
mod odds;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use expression::Expression;
pub use odds::{CutOff, Odds, Total};

use crate::Refusal;

pub const MOST_DICE: u32 = 1_000;
pub const MOST_SIDES: u32 = 10_000;

/// `2d6`, `1d4+2`, or a fixed `8` with no dice at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
    pub plus: i32,
}

impl Dice {
    pub const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides, plus: 0 }
    }

    pub fn highest(self) -> i32 {
        (self.count * self.sides) as i32 + self.plus
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count * (self.sides + 1)) / 2.0 + f64::from(self.plus)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { count: 0, plus, .. } => write!(f, "{plus}"),
            Self { count, sides, plus: 0 } => write!(f, "{count}d{sides}"),
            Self { count, sides, plus } => write!(f, "{count}d{sides}{plus:+}"),
        }
    }
}

impl FromStr for Dice {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let plain = typed.parse::<Expression>()?.plain();
        plain.ok_or_else(|| refusal!("“{typed}” must be plain dice, such as 8, 2d6 or 1d4+2."))
    }
}

impl TryFrom<String> for Dice {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        typed.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}
