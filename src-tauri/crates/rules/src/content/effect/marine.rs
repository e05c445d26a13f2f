//! What a class gives a marine, and what holds one back.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::content::stat::Stat;
use crate::core::dice::Dice;

/// Happens once, when a talent is gained. Matched in `Marine::gain`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GainEffect {
    Learn { table: String, chosen: bool },
    GainHp(Dice),
    OwnOrdinance,
}

/// Lasts as long as the talent does. Matched in `Marine::powers`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TalentEffect {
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
}

/// Matched in `Song::of`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SongEffect {
    Armor(i32),
    ArmorAgainstHordes(i32),
    DamageAgainstHordes(i32),
    IgnoreOneInjury,
    InitiativeTwice,
    MoraleTwice,
    TrackingTwice,
    Lament,
}

/// Matched in `Game::work_ability`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PsychicEffect {
    RerollsPlayerDie,
    RerollsGmDie,
    Banishes,
    Vaporizes,
    /// These two are aimed at a spot on the map.
    Relocates,
    TimeSphere,
}

/// Happens as an injury is taken. Matched in `Game::take_injury`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum InjuryEffect {
    Harmless,
    DestroysHeldItem,
}

/// Lasts as long as its injury or condition does. Matched in `Hindrances::of`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hindrance {
    MaxHp(i32),
    FailsChecks(Stat),
    /// Songs and psychic abilities fail half the time.
    Falters,
    MissesOnOdd,
    RangedMissesOnEven,
    CannotAct,
    /// Cannot act, and takes no damage from vacuum.
    Unconscious,
    /// The weapon that was in hand is of no use.
    FreezesHeld,
    Marked,
    StunnedNextFight,
    DrainsEachTurn(Dice),
    DamageEachRound(Dice),
    /// Out cold in vacuum: the next exploration turn kills.
    Exposed,
    /// Out cold for want of air: it may kill when its time runs out.
    Suffocating,
}
