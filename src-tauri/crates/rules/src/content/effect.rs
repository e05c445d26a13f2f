//! Everything that a row of a pack can do. Rules look at these, never at a row's name.
//!
//! Effects are stored inside saved weapons and marines, so a variant's name must never change.

use serde::{Deserialize, Serialize};

use super::hulk::{Appearance, EncounterDie, Lasts};
use super::profile::{Initiative, Profile};
use super::stat::{Stat, Supply};
use super::stat_block::StatBlock;
use crate::core::dice::Dice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    RollOn(String),
    /// A number for the GM to use, such as how many questions are answered.
    Count {
        dice: Dice,
        of: String,
    },

    // A weapon's numbers.
    Weapon(Profile),
    DieStep(i32),
    PierceStep(i32),
    NoPiercing,
    RangeStep(i32),
    Radius(u32),
    Initiative(Initiative),

    // A weapon in use.
    OverPenetrates,
    IgnoresArmor,
    /// Against an unarmored target, reroll dice that show this or less.
    RerollsUnarmored(i32),
    MaximumAgainstFast,
    Burns(Dice),
    RoutsDemons,
    Payload(String),
    Aimed,
    Tags,
    KnocksDown,
    RapidFire,
    TakesWholeTurn,
    Bombardment,
    Backblast,
    SplitsDamage,
    Reloads,
    Sticks,

    // Equipment.
    Holds {
        supply: Supply,
        charges: i32,
    },
    BottlesPipes,
    Heat,
    Relic,

    // Classes.
    Learn {
        table: String,
        chosen: bool,
    },
    /// Can only be picked after the row with this key.
    Needs(String),
    GainHp(Dice),
    OwnOrdinance,
    RerollsOnes,
    SensesHordes,
    IgnoresInjuries,
    ExtraTurns,
    Sings,
    BearsBurden,
    Choir(Dice),
    Arm,
    Skull,
    SkullHp(Dice),
    /// Skulls carry the basic weapon with this key.
    SkullWeapon(String),
    SelfDestruct {
        damage: Dice,
        radius: u32,
    },
    Flash,
    /// Skulls act without taking their owner's action.
    Autonomous,
    Psychic,
    Attuned,
    Scream {
        damage: Dice,
        disturbance: i32,
    },

    // Songs.
    Armor(i32),
    Damage(i32),
    ArmorAgainstHordes(i32),
    DamageAgainstHordes(i32),
    IgnoreOneInjury,
    InitiativeTwice,
    MoraleTwice,
    TrackingTwice,
    Lament,

    // Psychic abilities.
    RerollsPlayerDie,
    RerollsGmDie,
    Banishes,
    Vaporizes,

    // Injuries and conditions.
    /// The row stays on its victim as a condition, with its other effects.
    Condition(Lasts),
    Harmless,
    MaxHp(i32),
    FailsChecks(Stat),
    /// Songs and psychic abilities fail half the time.
    Falters,
    MissesOnOdd,
    RangedMissesOnEven,
    DestroysHeldItem,
    CannotAct,
    Marked,
    StunnedNextFight,
    DrainsEachTurn(Dice),
    DamageEachRound(Dice),
    /// Out cold in vacuum: the next exploration turn kills.
    Exposed,
    /// Out cold for want of air: it may kill when its time runs out.
    Suffocating,

    // Events in the hulk.
    Appears(Appearance),
    DepletesOxygen,
    Deteriorates(String),
    Monster,
    FriendlyMonster,
    Horde,
    EncounterPlus {
        die: Option<EncounterDie>,
        amount: i32,
    },
    DisturbancePlus(i32),
    /// Those caught make a check; `failure` says what failing means.
    Save {
        stat: Stat,
        failure: String,
    },
    Gateway,
    Portal,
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
    /// Something for the GM to mark on the dive's map.
    Wrecks(crate::content::hulk::Wreckage),
    Breach,
    /// Cannot be caught in a bottle.
    Uncontainable,

    // Monsters.
    StatBlock(StatBlock),
    /// A named enemy is one of the monsters with this key.
    Named(String),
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

    // ESCAPE!
    /// +1d against the alien or obstacle with this key.
    ExtraDieAgainst(String),
}

impl Effect {
    /// The key of the table that this rolls on.
    pub(crate) fn table_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::RollOn(table) | Self::Payload(table) | Self::Deteriorates(table) => Some(table),
            _ => None,
        }
    }
}
