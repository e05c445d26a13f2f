//! The migrations, and which of their tables undo covers.

use rusqlite_migration::M;

macro_rules! migration {
    ($file:literal) => {
        M::up(include_str!(concat!("../../../../migrations/", $file))).foreign_key_check()
    };
}

/// A migration that has been released is never edited.
pub const MIGRATIONS: &[M<'static>] = &[
    migration!("001_campaigns.sql"),
    migration!("002_maps.sql"),
    migration!("003_escape.sql"),
    migration!("004_journal.sql"),
    migration!("005_runs.sql"),
    migration!("006_homebrew.sql"),
];

/// Each has `campaign_id` first in its primary key, and no BLOB column.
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
];
