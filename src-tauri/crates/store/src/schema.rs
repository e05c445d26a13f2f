//! The migrations, and which of their tables undo covers, and how a file measures up to them.

use std::sync::LazyLock;

use rusqlite::Connection;
use rusqlite_migration::M;

use crate::error::{Result, StoreError};
use crate::{log_search, old_log, old_story};

macro_rules! sql {
    ($file:literal) => {
        include_str!(concat!("../../../../migrations/", $file))
    };
}

/// A migration that has been released is never edited.
pub static MIGRATIONS: LazyLock<Vec<M<'static>>> = LazyLock::new(|| {
    [
        M::up(sql!("001_campaigns.sql")),
        M::up(sql!("002_maps.sql")),
        M::up(sql!("003_escape.sql")),
        M::up(sql!("004_journal.sql")),
        M::up(sql!("005_runs.sql")),
        M::up(sql!("006_homebrew.sql")),
        M::up_with_hook(sql!("007_events.sql"), old_log::give_events),
        M::up(sql!("008_levels_due.sql")),
        M::up(sql!("009_room_finds.sql")),
        M::up_with_hook(sql!("010_story.sql"), |db| {
            old_story::complete_events(db)?;
            log_search::rebuild_index(db)
        }),
        M::up(sql!("011_missions.sql")),
        M::up(sql!("012_small_steps.sql")),
    ]
    .map(M::foreign_key_check)
    .into()
});

/// Each has `campaign_id` first in its primary key, and no BLOB column. No key is ever updated.
pub const UNDOABLE: &[&str] = &[
    "charters",
    "marines",
    "injuries",
    "dives",
    "squads",
    "items",
    "homebrew",
    "subways",
    "escape_games",
    "maps",
    "map_rooms",
    "map_doors",
    "dive_maps",
    "nights",
    "notes",
    "runs",
    "portraits",
    "on_show",
    "missions",
    "closed_ends",
];

/// How many migrations the file has had.
pub(crate) fn version(connection: &Connection) -> Result<usize> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version.try_into().unwrap_or(0))
}

/// Checks every page, index and constraint, but not what a record holds.
pub(crate) fn check_pages(connection: &Connection) -> Result<()> {
    let verdict: String =
        connection.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(StoreError::damaged(fault.unwrap_or_default())),
    }
}
