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
mod log_search;
mod maps;
mod marines;
mod nights;
mod notes;
mod open;
mod runs;
mod scene;
mod schema;

pub use campaigns::{Campaign, CampaignId, Charter, Shelf};
pub use dives::DiveSummary;
pub use error::{Result, StoreError};
pub use escape::{EscapeSummary, EscapeTally, SubwayPicture};
pub use history::{Revision, Step};
pub use log::{Entry, LogPage};
pub use log_search::LogFilter;
pub use maps::Whereabouts;
pub use nights::Night;
pub use notes::{Note, NoteKind};
pub use open::{Db, Records, Store};
