//! The four classes. What each one gains at a level is in the pack.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::table::Row;
use crate::Refusal;
use crate::core::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "&'static str")]
#[ts(type = r#""Slayer" | "Battle Witness" | "Metal Singer" | "Tome Keeper""#)]
pub enum Class {
    Slayer,
    BattleWitness,
    MetalSinger,
    TomeKeeper,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassInfo {
    pub class: Class,
    pub role: String,
    pub key_item: Row,
    pub features: Vec<Feature>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Feature {
    pub level: i32,
    #[serde(flatten)]
    pub row: Row,
}

impl Class {
    pub const ALL: [Self; 4] =
        [Self::Slayer, Self::BattleWitness, Self::MetalSinger, Self::TomeKeeper];
}

impl From<Class> for &'static str {
    fn from(class: Class) -> Self {
        match class {
            Class::Slayer => "Slayer",
            Class::BattleWitness => "Battle Witness",
            Class::MetalSinger => "Metal Singer",
            Class::TomeKeeper => "Tome Keeper",
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str((*self).into())
    }
}

impl FromStr for Class {
    type Err = Refusal;

    /// The last word is enough: "witness" is the Battle Witness.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        text::find("class", typed, Self::ALL, |&class| {
            let name: &str = class.into();
            [name].into_iter().chain(name.split(' ').next_back()).collect()
        })
    }
}

impl TryFrom<String> for Class {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        typed.parse()
    }
}
