//! A fight in progress.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Scene;
use super::enemy::{Enemy, Horde, Presence};
use super::play::Held;
use crate::Refusal;
use crate::core::id::{ItemId, MarineId, RoomId};

/// Something that an attack can hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[serde(expecting = "it must be a target: an enemy number, \"horde\" or an object with a marine")]
pub enum Target {
    Horde,
    Marine(MarineId),
    #[serde(untagged)]
    Enemy(u32),
}

/// Whether a marine acts before the enemies or after them.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Before,
    #[default]
    After,
}

/// One marine's part in the fight.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    pub band: Band,
    /// Has a weapon that puts them behind the rest of their band.
    pub last: bool,
    /// Sits out the first round.
    pub surprised: bool,
    pub turns_taken: i32,
    /// Turns that the GM has granted or taken away this round.
    pub turns_granted: i32,
    pub arm_used: bool,
    /// Has moved on the map this round.
    pub moved: bool,
    /// Actions that skulls have taken by themselves this round.
    pub skulls_used: usize,
    /// The weapon that the GM picked over the suggested one. It stays picked for this fight.
    pub prefers: Option<Held>,

    pub unloaded: BTreeSet<Held>,
    /// The Ordinance fired, by name, for the Ammo tests.
    pub fired: Vec<(Held, String)>,
}

/// Monsters that are on their way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub monster: String,
    pub rounds: i32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub round: i32,
    pub fighters: BTreeMap<MarineId, Fighter>,
    pub enemies: Vec<Enemy>,
    pub horde: Option<Horde>,
    pub arrivals: Vec<Arrival>,
    /// What has fallen from the squad’s hands in this fight.
    pub dropped: BTreeSet<ItemId>,
    /// Rooms whose own monsters are in it, with those enemies’ numbers.
    pub lairs: Vec<(RoomId, Vec<u32>)>,
}

impl Fight {
    /// The enemies that the squad can see.
    pub fn fighting(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.presence == Presence::Fighting)
    }

    pub fn bugs(&self) -> i32 {
        self.horde.as_ref().map_or(0, |horde| horde.bugs)
    }

    /// Whether any enemy is here or still to come.
    pub fn has_foes(&self) -> bool {
        self.enemies.iter().any(Enemy::is_present)
            || !self.arrivals.is_empty()
            || self.horde.as_ref().is_some_and(|horde| !horde.is_over())
    }

    pub fn horde_is_due(&self) -> bool {
        self.horde.as_ref().is_some_and(|horde| horde.bugs > 0 && !horde.struck)
    }

    pub fn enemy(&self, id: u32) -> Result<&Enemy, Refusal> {
        self.enemies.iter().find(|enemy| enemy.id == id).ok_or_else(|| no_enemy(id))
    }

    pub fn enemy_mut(&mut self, id: u32) -> Result<&mut Enemy, Refusal> {
        self.enemies.iter_mut().find(|enemy| enemy.id == id).ok_or_else(|| no_enemy(id))
    }

    /// An enemy that has neither died nor fled.
    pub fn present(&self, id: u32) -> Result<&Enemy, Refusal> {
        let enemy = self.enemy(id)?;
        match enemy.presence {
            Presence::Dead => refuse!("{} is dead.", enemy.name),
            Presence::Fled => refuse!("{} has fled.", enemy.name),
            Presence::Fighting | Presence::Hidden => Ok(enemy),
        }
    }

    pub fn horde_mut(&mut self) -> Result<&mut Horde, Refusal> {
        self.horde.as_mut().ok_or_else(|| refusal!("There is no horde in this fight."))
    }

    /// Whether the players have seen anything of it.
    pub fn is_seen(&self) -> bool {
        self.horde.is_some() || self.enemies.iter().any(Enemy::is_seen)
    }
}

impl Scene {
    pub fn fight(&self) -> Result<&Fight, Refusal> {
        self.play()?.fight.as_ref().ok_or_else(no_fight)
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        self.play_mut()?.fight.as_mut().ok_or_else(no_fight)
    }

    pub fn fighter(&self, id: MarineId) -> Option<&Fighter> {
        self.dive.as_ref()?.play.fight.as_ref()?.fighters.get(&id)
    }

    pub fn fighter_mut(&mut self, id: MarineId) -> Result<&mut Fighter, Refusal> {
        self.diver(id)?;
        Ok(self.fight_mut()?.fighters.entry(id).or_default())
    }
}

fn no_fight() -> Refusal {
    refusal!("There is no fight going on.")
}

fn no_enemy(id: u32) -> Refusal {
    refusal!("There is no enemy number {id} in this fight.")
}
