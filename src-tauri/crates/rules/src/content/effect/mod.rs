//! Everything that a row of a pack can do. Rules look at these, never at a row's name.
//!
//! Effects come in families, and each family is matched exhaustively in one place. They are stored
//! by their own names, without the family's, so a name must never change and no two may be alike.

mod gear;
mod hulk;
mod marine;
mod moves;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use strum::VariantNames;

use super::hulk::Appearance;
use super::profile::Profile;
use super::stat_block::StatBlock;

pub use self::gear::{EquipmentEffect, HitEffect, WeaponStep, WeaponTrait};
pub use self::hulk::{HulkEffect, MonsterAbility, VictimEffect};
pub use self::marine::{
    GainEffect, Hindrance, InjuryEffect, PsychicEffect, SongEffect, TalentEffect,
};
pub use self::moves::{Move, MoveCondition, Trigger, Victims};

/// Says what a row is, or what it leads to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RowEffect {
    RollOn(String),
    /// Can only be picked after the row with this key.
    Needs(String),
    Weapon(Profile),
    StatBlock(StatBlock),
    /// Adds to a monster's damage, or to that of whoever hears a song.
    Damage(i32),
    Appears(Appearance),
    /// A named enemy is one of the monsters with this key.
    Named(String),
    /// In ESCAPE!, +1d against the alien or obstacle with this key.
    ExtraDieAgainst(String),
}

/// Gives an effect of one family as that family's type.
pub trait Family: Into<Effect> {
    fn of(effect: &Effect) -> Option<&Self>;
}

macro_rules! families {
    ($($name:ident($family:ident),)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Effect { $($name($family)),* }

        $(impl From<$family> for Effect {
            fn from(effect: $family) -> Self {
                Self::$name(effect)
            }
        }

        impl Family for $family {
            fn of(effect: &Effect) -> Option<&Self> {
                if let Effect::$name(own) = effect { Some(own) } else { None }
            }
        })*

        /// The name picks the family, so that a fault inside the effect is reported as itself.
        fn read(written: &Value) -> serde_json::Result<Effect> {
            let name = name_of(written);
            $(if $family::VARIANTS.contains(&name) {
                return $family::deserialize(written).map(Effect::$name);
            })*
            Err(Error::custom(format!("there is no effect called `{name}`")))
        }

        #[test]
        fn no_two_effects_have_the_same_name() {
            let names = [$($family::VARIANTS),*].concat();
            assert_eq!(std::collections::HashSet::<_>::from_iter(&names).len(), names.len());
        }
    };
}

families! {
    Row(RowEffect),
    Step(WeaponStep),
    Trait(WeaponTrait),
    Hit(HitEffect),
    Equipment(EquipmentEffect),
    Gain(GainEffect),
    Talent(TalentEffect),
    Song(SongEffect),
    Psychic(PsychicEffect),
    Injury(InjuryEffect),
    Hindrance(Hindrance),
    Hulk(HulkEffect),
    Victim(VictimEffect),
    Monster(MonsterAbility),
}

/// An effect is written as its name, or as an object with its name for the only key.
fn name_of(written: &Value) -> &str {
    match written {
        Value::Object(one) => one.keys().next().map_or("", String::as_str),
        other => other.as_str().unwrap_or_default(),
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read(&Value::deserialize(from)?).map_err(Error::custom)
    }
}

impl Effect {
    /// The key of the monster that this calls or names.
    pub(crate) fn monster_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Row(RowEffect::Named(monster))
            | Self::Monster(MonsterAbility::Summons { monster, .. }) => Some(monster),
            Self::Monster(MonsterAbility::Move(it)) => it.summons.as_mut(),
            _ => None,
        }
    }

    /// The key of the table that this rolls on.
    pub(crate) fn table_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Row(RowEffect::RollOn(table))
            | Self::Hit(HitEffect::Payload(table))
            | Self::Hulk(HulkEffect::Deteriorates(table)) => Some(table),
            Self::Monster(MonsterAbility::Move(it)) => it.table.as_mut(),
            _ => None,
        }
    }
}
