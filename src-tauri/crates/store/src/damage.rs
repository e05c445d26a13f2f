//! Noticing a damaged database, and setting it aside.
//!
//! Whoever meets damage leaves `damaged.txt` in the data folder. While it is there, every program
//! checks the whole database before using it, and none starts an empty one.

use std::path::PathBuf;

use chrono::Utc;
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::folder::{DATABASE, size, sync_name};
use crate::open::version;
use crate::schema::MIGRATIONS;
use crate::{DataFolder, Result, StoreError};

/// A larger file would hold up the launch. Its every page is checked as it is backed up.
const CHECKED_AT_ONCE: u64 = 2 << 20;

/// Checks every page, index and constraint.
pub(crate) fn check(connection: &Connection) -> Result<()> {
    let verdict: String =
        connection.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(damaged(fault.unwrap_or_default())),
    }
}

fn damaged(fault: &str) -> StoreError {
    StoreError::Damaged(format!("The database is damaged ({fault})."))
}

impl DataFolder {
    fn marker(&self) -> PathBuf {
        self.path().join("damaged.txt")
    }

    /// True once any program has met damage. One that has the database open should let go of it.
    pub fn is_suspect(&self) -> bool {
        self.marker().exists()
    }

    /// Logs a failure of storage, and if it is damage, tells the other programs.
    pub fn noticed(&self, error: &StoreError) {
        if error.damage().is_some() {
            self.suspect(error);
        } else if !matches!(error, StoreError::Refused(_)) {
            self.note(error);
        }
    }

    pub(crate) fn suspect(&self, error: &StoreError) {
        if let Some(words) = error.damage().filter(|_| !self.is_suspect()) {
            self.note(&words);
            // If this fails the database stays where it is, and is refused again.
            let _ = std::fs::write(self.marker(), words);
        }
    }

    pub(crate) fn clear_suspicion(&self) -> Result<()> {
        match std::fs::remove_file(self.marker()) {
            Err(error) if self.is_suspect() => Err(self.unwritable(error)),
            _ => Ok(()),
        }
    }

    /// Connects to a database that is sound and not too new, or to a first, empty one.
    pub(crate) fn inspect(&self) -> Result<Connection> {
        // Asked first, since another program may be making the database and then backing it up.
        let (suspect, backed_up) = (self.is_suspect(), !self.backup_names().is_empty());
        let (bytes, journal) = (size(&self.database()), size(&self.beside("-wal")));
        if bytes == 0 && (suspect || backed_up || journal > 0) && size(&self.database()) == 0 {
            let told = std::fs::read_to_string(self.marker()).ok().filter(|told| !told.is_empty());
            let words = told.unwrap_or_else(|| "The database is missing or empty.".into());
            return Err(StoreError::Damaged(words));
        }
        let connection = self.connect()?;
        // Closing would otherwise write the journal into a file that we may be about to refuse.
        let hands_off =
            |on| connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on);
        hands_off(journal > 0)?;
        let reading = connection.unchecked_transaction()?;
        let version = version(&reading)?;
        if version > MIGRATIONS.len() {
            return Err(StoreError::Newer(self.database()));
        }
        let has_tables: bool =
            reading.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0))?;
        if version == 0 && has_tables || !has_tables && (version > 0 || backed_up) {
            return Err(damaged("it does not hold Divemaster’s tables"));
        }
        if suspect || bytes <= CHECKED_AT_ONCE {
            check(&reading)?;
        }
        drop(reading);
        hands_off(false)?;
        if suspect {
            self.clear_suspicion()?;
        }
        Ok(connection)
    }

    /// Moves a damaged database into `damaged/`, and says so as the error. Ok if it proves sound.
    pub(crate) fn set_aside(&self) -> Result<()> {
        let alone = if self.holds_database() { self.take_over()? } else { None };
        let Err(error) = self.inspect() else { return Ok(()) };
        let Some(words) = error.damage() else { return Err(error) };
        if !self.holds_database() {
            return Err(StoreError::Damaged(words));
        }
        if alone.is_none() {
            return Err(StoreError::Damaged(format!("{words} {}", StoreError::InUse)));
        }
        let aside = self.path().join("damaged").join(crate::backups::stamp(Utc::now()));
        let words = format!("{words} It has been set aside in {}.", aside.display());
        let attempt = || {
            std::fs::create_dir_all(&aside)?;
            std::fs::write(self.marker(), &words)?;
            sync_name(&self.marker());
            for ending in ["", "-wal", "-shm", "-journal"] {
                let file = self.beside(ending);
                if file.exists() {
                    std::fs::rename(file, aside.join(format!("{DATABASE}{ending}")))?;
                }
            }
            Ok(())
        };
        attempt().map_err(|error: std::io::Error| self.unwritable(error))?;
        self.note(&words);
        Err(StoreError::Damaged(words))
    }

    /// A journal left on its own counts, since SQLite would apply it to the next database.
    pub(crate) fn holds_database(&self) -> bool {
        ["", "-wal", "-journal"].iter().any(|ending| self.beside(ending).exists())
    }

    fn beside(&self, ending: &str) -> PathBuf {
        self.path().join(format!("{DATABASE}{ending}"))
    }
}
