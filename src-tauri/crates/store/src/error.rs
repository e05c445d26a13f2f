//! What can go wrong with storage, in words for the GM.

use std::path::PathBuf;

use rusqlite::ErrorCode;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("The data folder {} cannot be written: {cause}.", path.display())]
    Folder { path: PathBuf, cause: String },
    #[error("{} was saved by a newer Divemaster, and has been left untouched. Update to open it.", .0.display())]
    Newer(PathBuf),
    #[error("The database could not be brought up to date: {0}.")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("{}", explain(.0))]
    Sql(#[from] rusqlite::Error),
    #[error("A stored record cannot be read: {0}.")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Refused(#[from] divemaster_rules::Refusal),
}

fn explain(error: &rusqlite::Error) -> String {
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "The disk is full",
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "The data folder cannot be written"
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Another program is holding the database"
        }
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => "The database is damaged",
        _ => "The database failed",
    };
    format!("{cause} ({error}). Nothing was changed.")
}
