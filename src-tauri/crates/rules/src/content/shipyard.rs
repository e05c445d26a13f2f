//! What hulks are built from: classes of ship, compartments, walls and fittings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::hulk::Hazard;

/// The pack's tables for hulks that are more than a list of rows.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shipyard {
    pub classes: Vec<ShipClass>,
    pub compartments: Vec<Compartment>,
    /// Those that suit any compartment.
    pub descriptions: Vec<Description>,
    pub fates: Vec<Fate>,
    /// The keys of the twists that make no sense with a named enemy.
    pub relic_twists: Vec<String>,
    /// What the key to a locked room may be.
    pub key_names: Vec<String>,
}

impl Shipyard {
    pub(crate) fn extend(&mut self, more: Self) {
        self.classes.extend(more.classes);
        self.compartments.extend(more.compartments);
        self.descriptions.extend(more.descriptions);
        self.fates.extend(more.fates);
        self.relic_twists.extend(more.relic_twists);
        self.key_names.extend(more.key_names);
    }
}

/// What lies behind a row of the table of fates. It is kept apart from the row, so that a
/// campaign's own copy of that table has it too.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fate {
    pub key: String,
    pub truth: String,
    /// Each must suit any room, whatever its air and gravity.
    pub clues: Vec<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    pub text: String,
    #[serde(default)]
    pub needs: Vec<Need>,
}

/// What must be true of a room for a description to make sense.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Air,
    Vacuum,
    Gravity,
    NoGravity,
    NoMonster,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipClass {
    pub name: String,
    pub lines: Lines,
    /// The compartments that a ship of this class is likely to have.
    pub favors: Vec<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compartment {
    pub name: String,
    #[serde(default)]
    pub berth: Berth,
    pub zone: Option<Zone>,
    pub fittings: Fittings,
    #[serde(default)]
    pub wall: Wall,
    #[serde(default)]
    pub round: bool,
    /// It may be the hulk's locked room.
    #[serde(default)]
    pub locked: bool,
    /// Present half the time.
    pub hazard: Option<Hazard>,
    pub descriptions: Vec<Description>,
}

/// The kind of place that a compartment takes in the hull.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Berth {
    Bridge,
    Engine,
    Airlock,
    /// Astride the keel.
    Hall,
    /// Against the hull.
    Outer,
    #[default]
    Cabin,
    Hidden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    Aft,
    Amidships,
    Forward,
}

/// The outline of a hull.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lines {
    Dagger,
    Hammerhead,
    Whale,
    Cross,
    Barge,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Wall {
    #[default]
    Thin,
    Thick,
    Armored,
}

impl Wall {
    pub const ALL: [Self; 3] = [Self::Thin, Self::Thick, Self::Armored];

    pub fn name(self) -> &'static str {
        match self {
            Self::Thin => "Thin",
            Self::Thick => "Thick",
            Self::Armored => "Armored",
        }
    }
}

/// The furniture that is drawn in a room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fittings {
    #[default]
    Bare,
    Bunks,
    Consoles,
    Core,
    Crates,
    Engines,
    Guns,
    Lockers,
    Machines,
    Pews,
    Plants,
    Pods,
    Shuttles,
    Tables,
    Tanks,
}
