//! A weapon’s numbers: its damage, its reach, and the walls that it pierces.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::core::dice::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[serde(expecting = "it must be a range: feet, \"melee\" or \"grapple\"")]
pub enum Range {
    Grapple,
    Melee,
    #[serde(untagged)]
    Feet(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Line,
    Cone,
    AllRound,
}

/// The strongest wall that a shot goes through.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Pierces {
    #[default]
    None,
    Thin,
    Thick,
    Armored,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Initiative {
    #[default]
    Normal,
    First,
    /// Ordered highest, since it wins over `First`.
    Last,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Charged {
    pub damage: Dice,
    pub range: Range,
}

/// The numbers of a base, or of a whole weapon once its parts have changed them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub damage: Dice,
    pub range: Range,
    pub shape: Option<Shape>,
    #[serde(default)]
    pub radius: u32,
    #[serde(default)]
    pub pierces: Pierces,
    pub charged: Option<Charged>,
}

impl Profile {
    pub fn is_area(&self) -> bool {
        self.shape.is_some() || self.radius > 0
    }

    pub fn is_ranged(&self) -> bool {
        self.range > Range::Melee
    }

    /// "100 ft", "30 ft cone", "melee, 20 ft blast".
    pub fn reach(&self) -> String {
        let range = self.range;
        match (self.shape, self.radius) {
            (Some(Shape::AllRound), radius) => format!("{radius} ft all round"),
            (Some(Shape::Line), _) => format!("{range} line"),
            (Some(Shape::Cone), _) => format!("{range} cone"),
            (None, 0) => range.to_string(),
            (None, radius) => format!("{range}, {radius} ft blast"),
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grapple => f.write_str("grapple"),
            Self::Melee => f.write_str("melee"),
            Self::Feet(feet) => write!(f, "{feet} ft"),
        }
    }
}

impl fmt::Display for Pierces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("no walls"),
            wall => write!(f, "{wall:?} walls"),
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}, pierces {}", self.damage, self.reach(), self.pierces)
    }
}
