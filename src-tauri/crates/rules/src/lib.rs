//! Dice, tables and the games' rules. Pure: no files, clock, SQL or window.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

#[macro_use]
mod stop;
#[macro_use]
pub mod effect;
#[macro_use]
pub mod log;
#[macro_use]
pub mod text;

pub mod bugs;
pub mod dice;
pub mod drawing;
pub mod escape;
pub mod homebrew;
pub mod id;
pub mod map;
pub mod markdown;
pub mod pack;
pub mod rulings;
pub mod search;
pub mod speedrun;
pub mod table;
pub mod tape;

pub use stop::{Refusal, Result, Stop};
