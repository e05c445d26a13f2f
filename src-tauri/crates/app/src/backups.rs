//! When backups are made, and what the GM is shown of them.

use std::time::Duration;

use divemaster_store::{Backup, DataFolder, Store};
use serde::Serialize;
use ts_rs::TS;

/// The least time between two backups that are made during play.
pub const INTERVAL: Duration = Duration::from_secs(5 * 60);

#[derive(Debug, Clone, Serialize, TS)]
pub struct Backups {
    pub folder: String,
    /// Newest first.
    pub list: Vec<Backup>,
    /// The database cannot be used until a backup, or an empty one, takes its place.
    pub damaged: bool,
    /// The newest good backup, if the database is damaged.
    pub offer: Option<Backup>,
    /// Why the last attempt at a backup failed, if it did.
    pub trouble: Option<String>,
}

impl Backups {
    pub fn of(folder: &DataFolder, trouble: Option<String>) -> Self {
        let damaged = damage(folder).is_some();
        Self {
            folder: folder.path().display().to_string(),
            list: folder.backups(),
            damaged,
            offer: damaged.then(|| folder.newest_good_backup()).flatten(),
            trouble,
        }
    }
}

/// If any program has met damage: checks the database, sets it aside, and says what happened.
pub fn damage(folder: &DataFolder) -> Option<String> {
    folder.is_suspect().then(|| Store::open(folder.path()).err()?.damage()).flatten()
}
