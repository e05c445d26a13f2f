//! The commands and queries that the window and the CLI share.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

// What knows no feature.
#[macro_use]
mod error;
pub mod backups;
pub mod clock;
pub mod context;
pub mod dates;
pub mod faults;
pub mod files;
mod json;

// The features. A folder's `mod.rs` holds its search hits and its import checks.
pub mod bugs;
pub mod campaign;
pub mod escape;
pub mod homebrew;
pub mod journal;
pub mod maps;
pub mod missions;
pub mod pictures;
pub mod players;
pub mod reference;
pub mod speedrun;

// The lists that gather the features, and the way in.
mod app;
#[cfg(test)]
mod bindings;
mod command;
mod find;
mod home;
pub mod printing;
mod query;
mod request;
mod sample;
pub mod transfer;

pub use app::{App, default_data_dir};
pub use bugs::forecast;
pub use campaign::commands::fresh_seed;
pub use command::Command;
pub use context::{Outcome, QueryContext};
pub use divemaster_rules as rules;
pub use divemaster_store as store;
pub use error::{Error, Result};
pub use json::read;
pub use query::{Query, View};
pub use request::{Needs, Reply, Request};

/// Forecasts and page layout are mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
