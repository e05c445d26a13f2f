//! Bugs and Blasters: marines, their gear, and the dives they go on.

pub mod armory;
mod arms;
mod attack;
pub mod chance;
pub mod check;
pub mod class;
pub mod combat;
mod condition;
pub mod damage;
pub mod dive;
mod encounter;
pub mod enemy;
mod equip;
mod events;
pub mod explore;
pub mod fight;
mod foes;
pub mod forecast;
mod harm;
pub mod horde;
pub mod item;
mod limpet;
pub mod loadout;
pub mod marine;
mod mission;
mod monsters;
pub mod play;
pub mod powers;
mod psychic;
mod recruit;
pub mod roster;
mod rounds;
mod scene;
pub mod squad;
pub mod view;
mod volley;
pub mod weapon;

pub use scene::{Scene, Scope};

use crate::pack::Pack;
use crate::rulings::Rulings;
use crate::tape::Tape;

pub const SONGS: &str = "songs";
pub const ABILITIES: &str = "psychic-abilities";
pub const INJURIES: &str = "injury";
pub const EQUIPMENT: &str = "equipment";
pub const MONSTERS: &str = "monsters";
pub const DISTURBANCES: &str = "psychic-disturbance";
pub const PIPES: &str = "pipe-contents";

/// The largest number that a GM may type for a stat, hp, damage or the like.
pub const LARGEST: i32 = 9_999;

/// Everything that one command works with.
pub struct Game<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub scene: &'a mut Scene,
    pub tape: &'a mut Tape,
}
