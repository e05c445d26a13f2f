//! What the parts of a weapon do, and what equipment does.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::content::profile::Initiative;
use crate::content::shipyard::Wall;
use crate::content::stat::Supply;
use crate::core::dice::Dice;

/// Changes a weapon's numbers. Matched in `Weapon::profile_after`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WeaponStep {
    DieStep(i32),
    PierceStep(i32),
    NoPiercing,
    RangeStep(i32),
    Radius(u32),
}

/// Changes how a weapon is used. Matched in `Weapon::handling`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WeaponTrait {
    Initiative(Initiative),
    OverPenetrates,
    IgnoresArmor,
    /// Against an unarmored target, reroll dice that show this or less.
    RerollsUnarmored(i32),
    MaximumAgainstFast,
    Aimed,
    RapidFire,
    TakesWholeTurn,
    Bombardment,
    Backblast,
    SplitsDamage,
    Reloads,
    Sticks,
}

/// Happens to a target that a hit leaves standing. Matched in `Game::after_hit`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HitEffect {
    Burns(Dice),
    RoutsDemons,
    /// Is loaded from the table with this key.
    Payload(String),
    Tags,
    KnocksDown,
}

/// Matched in `Gear::uses`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EquipmentEffect {
    Holds {
        supply: Supply,
        charges: i32,
    },
    BottlesPipes,
    /// Makes a doorway in a wall no stronger than this.
    Cuts(Wall),
    Heat,
    Relic,
}
