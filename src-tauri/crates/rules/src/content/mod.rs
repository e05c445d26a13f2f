//! Tables, effects and packs, and the plain values that they name. Nothing here plays a game.

pub mod class;
pub mod consult;
pub mod dungeon;
mod dungeon_check;
pub mod effect;
pub mod glossary;
pub mod hulk;
pub mod keys;
pub mod pack;
pub mod profile;
pub mod rulings;
pub mod setting;
pub mod shipyard;
pub mod stat;
pub mod stat_block;
mod summary;
pub mod table;
pub mod word;
