//! A marine as the roster keeps them, from one dive to the next.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bugs::weapon::Weapon;
use crate::content::class::Class;
use crate::content::effect::Family;
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::tape::Choice;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats(pub [i32; 3]);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Active,
    Retired,
    /// Gone from the dive, but perhaps not for good.
    Lost,
    Dead,
}

/// A key item, a class feature, or a song, ability or upgrade that was learned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Talent {
    /// 0 for a key item. A talent above the marine's level is kept, so that nothing is rerolled.
    pub level: i32,
    /// The table it was learned from.
    pub table: Option<String>,
    /// The hp that was rolled for it.
    pub hp: i32,
    pub row: Row,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Marine {
    pub id: MarineId,
    pub name: String,
    pub player: String,
    pub background: String,
    pub notes: String,
    pub class: Option<Class>,
    pub level: i32,
    /// Levels that dives have earned, and that the GM has yet to grant.
    pub levels_due: i32,
    pub scores: Stats,
    pub stat_damage: Stats,
    /// Maximum hp before talents and injuries.
    pub base_hp: i32,
    pub hp: i32,
    pub armor: i32,
    pub renown: i32,
    pub kills: i32,
    pub suited: bool,
    pub status: Status,
    /// How they died or were lost.
    pub fate: String,
    pub talents: Arc<Vec<Talent>>,
    pub bfg: Option<Arc<Weapon>>,
    pub injuries: Vec<Row>,
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

impl Marine {
    pub fn stat(&self, stat: Stat) -> i32 {
        (self.scores[stat] - self.stat_damage[stat]).max(0)
    }

    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// The talents that the marine's level has reached.
    pub fn talents(&self) -> impl Iterator<Item = &Talent> {
        self.talents.iter().filter(|talent| talent.level <= self.level)
    }

    pub(crate) fn talents_mut(&mut self) -> &mut Vec<Talent> {
        Arc::make_mut(&mut self.talents)
    }

    pub fn learned<'a>(&'a self, table: &'a str) -> impl Iterator<Item = &'a Row> {
        let from_table =
            self.talents().filter(move |talent| talent.table.as_deref() == Some(table));
        from_table.map(|talent| &talent.row)
    }

    pub fn effects<'a, F: Family + 'a>(&'a self) -> impl Iterator<Item = &'a F> {
        self.talents().flat_map(|talent| talent.row.effects_of())
    }

    /// Maximum hp in a suit and with no injuries.
    pub fn true_max_hp(&self) -> i32 {
        (self.base_hp + self.talents().map(|talent| talent.hp).sum::<i32>()).max(0)
    }

    pub fn has_injury(&self, row: &Row) -> bool {
        self.injuries.iter().any(|injury| injury.key == row.key)
    }

    pub fn choice(&self) -> Choice {
        Choice::new(self.id, &self.name)
    }
}
