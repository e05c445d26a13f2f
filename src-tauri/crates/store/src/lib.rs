//! SQLite storage: records, history and the log.
//!
//! This crate is internal to Divemaster. Other programs use `divemaster-cli`.

mod backups;
mod campaigns;
mod column;
mod damage;
mod dives;
mod error;
mod escape;
mod export;
mod folder;
mod history;
mod homebrew;
mod import;
mod items;
mod log;
mod log_search;
mod maps;
mod marines;
mod nights;
mod notes;
mod open;
mod restore;
mod runs;
mod scene;
mod schema;
mod thinning;

pub use backups::{Backup, Reason};
pub use campaigns::{Campaign, CampaignId, Charter, Shelf};
pub use dives::DiveSummary;
pub use error::{Result, StoreError};
pub use escape::{EscapeSummary, EscapeTally, SubwayPicture};
pub use export::LARGEST_EXPORT;
pub use folder::{DATABASE, DataFolder, sync_name};
pub use history::{Revision, Step};
pub use import::Arrival;
pub use log::{Entry, LogPage};
pub use log_search::LogFilter;
pub use maps::Whereabouts;
pub use nights::Night;
pub use notes::{Note, NoteKind};
pub use open::{Db, Records, Store};
