//! A weapon is a base, an ammunition and a modifier. Its numbers follow from their effects.

mod averages;
mod hand;
mod handling;
mod parts;
mod shot;

pub use self::averages::Averages;
pub(crate) use self::parts::load_payload;
pub use self::parts::{Parts, grade_of, make_weapon};
pub use self::shot::{Body, Bonus, Shot, Working};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::effect::{Family, RowEffect, WeaponStep};
use crate::content::profile::{Charged, Pierces, Profile, Range};
use crate::content::table::Row;
use crate::core::dice::Dice;

const DIE_STEPS: [u32; 5] = [4, 6, 8, 10, 12];
const RANGE_STEPS: [Range; 6] = [
    Range::Grapple,
    Range::Melee,
    Range::Feet(30),
    Range::Feet(60),
    Range::Feet(100),
    Range::Feet(200),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Basic,
    Ordinance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Base,
    Ammunition,
    Modifier,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub grade: Grade,
    pub base: Row,
    pub ammunition: Option<Row>,
    pub modifier: Option<Row>,
    /// What Payload ammunition was loaded with.
    pub payload: Vec<Row>,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Base, Self::Ammunition, Self::Modifier];
}

impl Grade {
    pub fn table(self, part: Part) -> &'static str {
        match (self, part) {
            (Self::Basic, Part::Base) => "basic-bases",
            (Self::Basic, Part::Ammunition) => "basic-ammunition",
            (Self::Basic, Part::Modifier) => "basic-modifiers",
            (Self::Ordinance, Part::Base) => "ordinance-bases",
            (Self::Ordinance, Part::Ammunition) => "ordinance-ammunition",
            (Self::Ordinance, Part::Modifier) => "ordinance-modifiers",
        }
    }
}

impl Weapon {
    /// A base with no other parts, such as the sidearm.
    pub fn plain(grade: Grade, base: Row) -> Self {
        Self { grade, base, ammunition: None, modifier: None, payload: Vec::new() }
    }

    pub fn part(&self, part: Part) -> Option<&Row> {
        match part {
            Part::Base => Some(&self.base),
            Part::Ammunition => self.ammunition.as_ref(),
            Part::Modifier => self.modifier.as_ref(),
        }
    }

    pub fn parts(&self) -> impl DoubleEndedIterator<Item = &Row> {
        Part::ALL.into_iter().filter_map(|part| self.part(part))
    }

    pub fn name(&self) -> String {
        self.parts().rev().map(|part| part.name.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn effects<'a, F: Family + 'a>(&'a self) -> impl Iterator<Item = &'a F> {
        self.parts().flat_map(Row::effects_of)
    }

    pub fn profile(&self) -> Profile {
        self.profile_after(Part::ALL.len())
    }

    /// The numbers with only the first so many parts. Steps are summed, then kept on their ladders.
    pub fn profile_after(&self, parts: usize) -> Profile {
        let bare = Profile {
            damage: Dice::new(1, 4),
            range: Range::Melee,
            shape: None,
            radius: 0,
            pierces: Pierces::None,
            charged: None,
        };
        let mut profile = picked!(self.base.effects_of(), RowEffect::Weapon(base) => *base)
            .next()
            .unwrap_or(bare);
        let (mut die, mut range, mut pierce) = (0_i32, 0_i32, profile.pierces as i32);
        for effect in self.parts().take(parts).flat_map(Row::effects_of) {
            match *effect {
                WeaponStep::DieStep(steps) => die = die.saturating_add(steps),
                WeaponStep::RangeStep(steps) => range = range.saturating_add(steps),
                WeaponStep::PierceStep(steps) => pierce = pierce.saturating_add(steps),
                WeaponStep::NoPiercing => pierce = 0,
                WeaponStep::Radius(feet) => profile.radius = profile.radius.saturating_add(feet),
            }
        }
        let stepped = |dice: Dice| Dice { sides: step(&DIE_STEPS, dice.sides, die), ..dice };
        Profile {
            damage: stepped(profile.damage),
            range: step(&RANGE_STEPS, profile.range, range),
            pierces: match pierce {
                ..=0 => Pierces::None,
                1 => Pierces::Thin,
                2 => Pierces::Thick,
                3.. => Pierces::Armored,
            },
            charged: profile.charged.map(|charged| Charged {
                damage: stepped(charged.damage),
                range: step(&RANGE_STEPS, charged.range, range),
            }),
            ..profile
        }
    }

    pub fn reaches_many(&self) -> bool {
        self.profile().is_area() || self.handling().splits_damage
    }

    /// A melee weapon’s blast has nowhere else to be.
    pub fn catches_wielder(&self) -> bool {
        let profile = self.profile();
        profile.radius > 0 && !profile.is_ranged()
    }
}

/// Moves along a ladder. A value between two rungs steps to the next one, and the ends hold.
fn step<T: Copy + Ord>(ladder: &[T], from: T, steps: i32) -> T {
    if steps == 0 {
        return from;
    }
    let count = steps.unsigned_abs() as usize;
    let reached = if steps > 0 {
        ladder.iter().filter(|&&rung| rung > from).take(count).last()
    } else {
        ladder.iter().rev().filter(|&&rung| rung < from).take(count).last()
    };
    reached.copied().unwrap_or(from)
}
