//! What can go wrong with storage, in words for the GM.

use std::path::PathBuf;

use rusqlite::ErrorCode;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("The data folder {} cannot be written: {cause}. Nothing was changed.", path.display())]
    Folder { path: PathBuf, cause: String },
    #[error("{} was saved by a newer Divemaster, and has been left untouched. Update to open it.", .0.display())]
    Newer(PathBuf),
    /// What is wrong, and what has become of the file.
    #[error("{0}")]
    Damaged(String),
    #[error("Another Divemaster has the database open. Close it and try again.")]
    InUse,
    #[error("No backup could be made. {0}")]
    Backup(Box<StoreError>),
    #[error("The database could not be brought up to date: {0}.")]
    Migration(rusqlite_migration::Error),
    #[error("{}", explain(.0))]
    Sql(#[from] rusqlite::Error),
    #[error("The database is damaged (a record cannot be read: {0}).")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Refused(#[from] divemaster_rules::Refusal),
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => Self::Sql(err),
            other => Self::Migration(other),
        }
    }
}

impl StoreError {
    pub(crate) fn refused(words: String) -> Self {
        divemaster_rules::Refusal(words).into()
    }

    pub(crate) fn damaged(fault: &str) -> Self {
        Self::Damaged(format!("The database is damaged ({fault})."))
    }

    /// What is wrong with the file, if that is why this failed.
    pub fn damage(&self) -> Option<String> {
        match self {
            Self::Damaged(words) => Some(words.clone()),
            Self::Backup(error) => error.damage(),
            Self::Sql(error) if is_corrupt(error) => {
                Some(format!("The database is damaged ({error})."))
            }
            Self::Json(_) => Some(self.to_string()),
            _ => None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self, Self::Sql(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
    }

    /// True if the disk is at fault, and not what was being stored.
    pub(crate) fn is_disk(&self) -> bool {
        matches!(self, Self::Folder { .. })
            || matches!(self, Self::Sql(error) if disk_fault(error).is_some())
    }
}

/// A broken page, or a value inside a record that Divemaster would never have stored.
fn is_corrupt(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::*;
    match error {
        FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) => true,
        InvalidColumnType(..) | Utf8Error(..) => true,
        // SQLite’s JSON functions have no error code of their own.
        SqliteFailure(_, Some(words)) if words == "malformed JSON" => true,
        _ => matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        ),
    }
}

fn disk_fault(error: &rusqlite::Error) -> Option<&'static str> {
    Some(match error.sqlite_error_code()? {
        ErrorCode::DiskFull => "The disk is full",
        // So SQLite reports a quota, a limit on file size, and no room for its shared memory.
        ErrorCode::SystemIoFailure => "The disk is full or failing",
        ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
            "The data folder is read-only or cannot be written"
        }
        _ => return None,
    })
}

fn explain(error: &rusqlite::Error) -> String {
    if let Some(fault) = disk_fault(error) {
        return format!("{fault} ({error}). Nothing was changed. Mend that and try again.");
    }
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Another program is holding the database"
        }
        _ if is_corrupt(error) => "The database is damaged",
        _ => "The database failed",
    };
    format!("{cause} ({error}). Nothing was changed.")
}
