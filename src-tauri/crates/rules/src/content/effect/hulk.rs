//! What the hulk and its monsters do to a squad.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::Move;
use crate::content::hulk::{EncounterDie, Lasts, Wreckage};
use crate::content::stat::Stat;
use crate::core::dice::Dice;

/// Happens when its row comes up in play. Matched in `Game::apply`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HulkEffect {
    /// A number for the GM to use, such as how many questions are answered.
    Count {
        dice: Dice,
        of: String,
    },
    DepletesOxygen,
    /// The hulk gives way, by the table with this key.
    Deteriorates(String),
    Monster,
    FriendlyMonster,
    Horde,
    EncounterPlus {
        die: Option<EncounterDie>,
        amount: i32,
    },
    Harms {
        damage: Dice,
        save: Option<Stat>,
        spares_suits: bool,
    },
    Ignites {
        in_six: i32,
        damage: Dice,
    },
    ToxicGas,
    SuppressesFire,
    TogglesGravity,
    /// Sets as a Thin wall across the room.
    Foam,
    /// Harm to the dive’s map: where its omen was, or else where the GM marks it.
    Wrecks(Wreckage),
    /// Cannot be caught in a bottle.
    Uncontainable,
    /// A bottle of it is a full Oxygen Bottle.
    Breathable,
}

/// Happens to each marine that a row catches. Matched in `Game::affect`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VictimEffect {
    /// The row stays on its victim as a condition, with its hindrances.
    Condition(Lasts),
    DisturbancePlus(i32),
    /// Those caught make a check; `failure` says what failing means.
    Save {
        stat: Stat,
        failure: String,
    },
    Gateway,
    Portal,
    Breach,
}

/// Belongs to a monster or to its Biohazard. Matched in `Abilities::of`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MonsterAbility {
    Toxin(Dice),
    Buffer(i32),
    Summons {
        monster: String,
        rounds: Dice,
    },
    /// Causes a disturbance every round, and uses an ability one time in this many.
    Manifests(u32),
    /// Must drag its victim off before it can do damage.
    Grabs,
    Fast,
    Move(Box<Move>),
}
