//! What the rules use a table for, and so which effects its rows can have.

use super::default_table;
use crate::content::effect::{Effect, MonsterAbility, RowEffect};
use crate::content::keys::{
    DISTURBANCES, EQUIPMENT, INJURIES, MONSTERS, NAMED_ENEMIES, PIPES, SONGS,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Equipment,
    Base,
    Part,
    Monster,
    Biohazard,
    Named,
    Injury,
    Song,
    Event,
    Appearance,
    /// ESCAPE! has a rule for each row, so only its words and rolls can change.
    Fixed,
    /// Any other built-in table.
    Other,
    /// One that the GM made.
    Own,
}

impl Purpose {
    pub(super) fn of(table: &str) -> Self {
        match table {
            _ if default_table(table).is_none() => Self::Own,
            EQUIPMENT => Self::Equipment,
            MONSTERS => Self::Monster,
            INJURIES => Self::Injury,
            SONGS => Self::Song,
            "biohazards" => Self::Biohazard,
            NAMED_ENEMIES => Self::Named,
            "appearance" => Self::Appearance,
            "encounter" | "hulk-deteriorates" | PIPES | DISTURBANCES => Self::Event,
            _ if table.ends_with("-bases") => Self::Base,
            _ if table.ends_with("-ammunition") || table.ends_with("-modifiers") => Self::Part,
            _ if table.starts_with("escape-") => Self::Fixed,
            _ => Self::Other,
        }
    }

    /// Whether the rules read this effect on such a row. A table offers the forms of those that it uses.
    pub(super) fn uses(self, effect: &Effect) -> bool {
        let readers: &[Self] = match effect {
            Effect::Row(RowEffect::RollOn(_)) => {
                &[Self::Own, Self::Event, Self::Monster, Self::Biohazard]
            }
            Effect::Row(RowEffect::Weapon(_)) => &[Self::Base],
            Effect::Row(RowEffect::StatBlock(_)) => &[Self::Monster],
            Effect::Row(RowEffect::Damage(_)) => &[Self::Monster, Self::Biohazard, Self::Song],
            Effect::Row(RowEffect::Appears(_)) => &[Self::Appearance],
            Effect::Row(RowEffect::Named(_)) => &[Self::Named],
            Effect::Row(RowEffect::ExtraDieAgainst(_)) => &[Self::Fixed],
            Effect::Row(RowEffect::Needs(_))
            | Effect::Gain(_)
            | Effect::Talent(_)
            | Effect::Psychic(_) => &[Self::Other],
            Effect::Step(_) | Effect::Trait(_) | Effect::Hit(_) => &[Self::Base, Self::Part],
            Effect::Equipment(_) => &[Self::Equipment],
            Effect::Song(_) => &[Self::Song],
            Effect::Injury(_) => &[Self::Injury],
            Effect::Hindrance(_) => &[Self::Injury, Self::Event],
            Effect::Hulk(_) | Effect::Victim(_) => &[Self::Event],
            Effect::Monster(MonsterAbility::Move(_)) => {
                &[Self::Monster, Self::Biohazard, Self::Named]
            }
            Effect::Monster(_) => &[Self::Monster, Self::Biohazard],
        };
        readers.contains(&self)
    }

    /// The form that every row must have filled in.
    pub(super) fn needs(self) -> Option<&'static str> {
        match self {
            Self::Base => Some("weapon"),
            Self::Monster => Some("stat_block"),
            Self::Appearance => Some("appears"),
            _ => None,
        }
    }
}
