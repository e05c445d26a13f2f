//! Noticing a damaged database, and setting it aside.
//!
//! Whoever meets damage leaves `damaged.txt` in the data folder. While it is there, every program
//! checks the whole database before using it, and none starts an empty one.

use std::path::PathBuf;

use chrono::Utc;
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::backups::stamp;
use crate::error::{Result, StoreError};
use crate::folder::{DATABASE, DataFolder, size, sync_name};
use crate::schema::{MIGRATIONS, check_pages, version};

/// A larger file would hold up the launch. Its pages, and any file’s records, are checked as it is
/// backed up.
const CHECKED_AT_ONCE: u64 = 2 << 20;

impl DataFolder {
    /// Connects to a database that is sound and not too new, or to a first, empty one.
    pub(crate) fn inspect(&self) -> Result<Connection> {
        // Asked first, since another program may be making the database and then backing it up.
        let (suspect, backed_up) = (self.is_suspect(), !self.backup_names().is_empty());
        let (bytes, journal) = (size(&self.database()), size(&self.beside("-wal")));
        let was_in_use = suspect || backed_up || journal > 0;
        if bytes == 0 && was_in_use && size(&self.database()) == 0 {
            let told = std::fs::read_to_string(self.marker()).ok().filter(|told| !told.is_empty());
            let words = told.unwrap_or_else(|| "The database is missing or empty.".into());
            return Err(StoreError::Damaged(words));
        }
        let connection = self.connect()?;
        // Closing would otherwise write the journal into a file that we may be about to refuse.
        let skip_checkpoint =
            |on| connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on);
        skip_checkpoint(journal > 0)?;
        let reading = connection.unchecked_transaction()?;
        let version = version(&reading)?;
        if version > MIGRATIONS.len() {
            return Err(StoreError::Newer(self.database()));
        }
        let has_tables: bool =
            reading.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0))?;
        let is_foreign = has_tables && version == 0;
        let is_emptied = !has_tables && (version > 0 || backed_up);
        if is_foreign || is_emptied {
            return Err(StoreError::damaged("it does not hold Divemaster’s tables"));
        }
        if suspect {
            self.check(&reading)?;
        } else if bytes <= CHECKED_AT_ONCE {
            check_pages(&reading)?;
        }
        drop(reading);
        skip_checkpoint(false)?;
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
        let aside = self.path().join("damaged").join(stamp(Utc::now()));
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
