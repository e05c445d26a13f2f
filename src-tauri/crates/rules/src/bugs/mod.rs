//! Bugs and Blasters: marines, their gear, and the dives they go on.

pub mod armory;
pub mod class;
pub mod dive;
pub mod enemy;
mod equip;
pub mod fight;
mod harm;
pub mod item;
pub mod loadout;
pub mod marine;
pub mod play;
mod recruit;
pub mod roster;
mod scene;
pub mod view;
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

/// The largest number that a GM may type for a stat, hp, damage or the like.
pub const LARGEST: i32 = 9_999;

/// Everything that one command works with.
pub struct Game<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub scene: &'a mut Scene,
    pub tape: &'a mut Tape,
}
