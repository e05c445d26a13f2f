//! SQLite storage: records, history and the log.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

mod campaigns;
mod column;
mod dives;
mod error;
mod escape;
mod history;
mod items;
mod log;
mod maps;
mod marines;
mod open;
mod scene;
mod schema;

pub use campaigns::{Campaign, CampaignId, Charter, Shelf};
pub use dives::DiveSummary;
pub use error::{Result, StoreError};
pub use escape::{EscapeSummary, EscapeTally, SubwayPicture};
pub use history::{Revision, Step};
pub use log::{Entry, LogPage};
pub use maps::Whereabouts;
pub use open::{Db, Records, Store};
