//! SQLite storage: records, history and the log.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

#[macro_use]
mod db;

mod backups;
mod change;
mod check;
mod column;
mod damage;
mod error;
mod export;
mod folder;
mod history;
mod import;
mod log;
mod log_search;
mod old_log;
mod old_story;
mod open;
mod patch;
mod picture_files;
mod records;
mod restore;
mod retention;
mod schema;
mod triggers;

pub use backups::Backup;
pub use db::{CampaignId, Db, Records};
pub use error::{Result, StoreError};
pub use export::LARGEST_EXPORT;
pub use folder::{DATABASE, DataFolder};
pub use history::{Replay, Revision, Step};
pub use import::ImportedCampaign;
pub use log::{Entry, LogPage};
pub use log_search::LogFilter;
pub use open::Store;
pub use records::campaigns::{Campaign, Charter, Shelf};
pub use records::dives::{DiveSummary, PastDive};
pub use records::escape::{EscapeSummary, EscapeTally, SavedEscape, SubwayPicture};
pub use records::maps::Whereabouts;
pub use records::missions::{LooseEnd, Mission, Plan};
pub use records::nights::Night;
pub use records::notes::{Note, NoteKind};
pub use records::pictures::{Handout, Picture};
pub use retention::Reason;
