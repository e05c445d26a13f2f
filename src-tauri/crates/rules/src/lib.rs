//! Dice, tables and the games' rules. Pure: no files, clock, SQL or window.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

#[macro_use]
pub mod core;

pub mod bugs;
pub mod content;
pub mod escape;
pub mod homebrew;
pub mod import;
pub mod map;
pub mod speedrun;

pub use self::core::refusal::Refusal;
pub use self::core::tape::{Result, Stop};
