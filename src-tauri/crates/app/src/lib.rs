//! The commands and queries that the window and the CLI share.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

mod action;
mod app;
pub mod backups;
#[cfg(test)]
mod bindings;
pub mod campaign;
pub mod clock;
pub mod command;
mod dates;
mod error;
pub mod escape;
pub mod faults;
pub mod files;
pub mod forecast;
pub mod history;
pub mod homebrew;
pub mod journal;
pub mod maps;
pub mod printing;
mod proofread;
pub mod query;
mod request;
mod revise;
mod sample;
pub mod speedrun;
pub mod transfer;
pub mod views;

pub use app::{App, default_data_dir, fresh_seed};
pub use command::Command;
pub use divemaster_rules as rules;
pub use divemaster_store as store;
pub use error::{Error, Result};
pub use query::{Query, View};
pub use request::{Needs, Outcome, Reply, Request, read};
