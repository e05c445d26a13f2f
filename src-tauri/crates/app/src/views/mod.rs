//! The functions behind the queries.

pub mod escape;
pub mod find;
pub mod frame;
pub mod home;
pub mod homebrew;
pub mod journal;
pub mod maps;
pub mod notes;
pub mod players;
pub mod printables;
pub mod reference;
pub mod speedrun;
pub mod squad;
