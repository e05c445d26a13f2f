//! Making and listing backups. Each is a whole database, named for when and why it was made.

use std::path::PathBuf;
use std::time::Duration;

use chrono::{DateTime, NaiveDateTime, Utc};
use rusqlite::backup::{Backup as Copying, StepResult};
use rusqlite::{Connection, OpenFlags};
use serde::Serialize;
use tempfile::TempPath;
use ts_rs::TS;

use crate::column::Json;
use crate::error::{Result, StoreError};
use crate::folder::{DataFolder, size, sync_name};
use crate::retention::{self, Reason};
use crate::schema::{MIGRATIONS, version};

const STAMP: &str = "%Y-%m-%d_%H-%M-%S-%3f";
const PARTIAL: &str = ".partial-";

/// Each reason as it is in a file's name, and in words.
const REASONS: [(Reason, &str, &str); 7] = [
    (Reason::Opening, "opening", "On opening"),
    (Reason::Play, "play", "During play"),
    (Reason::Manual, "manual", "Made by you"),
    (Reason::BeforeUpdate, "before-update", "Before an update"),
    (Reason::BeforeRestore, "before-restore", "Before a restore"),
    (Reason::BeforeImport, "before-import", "Before an import"),
    (Reason::BeforeDeletion, "before-deletion", "Before a deletion"),
];

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Backup {
    pub name: String,
    #[ts(type = "string")]
    pub time: DateTime<Utc>,
    pub reason: Reason,
    /// The reason, in words.
    pub why: &'static str,
    pub file: String,
    pub bytes: u64,
    /// Those that were not in the trash. None if the file cannot be read.
    pub campaigns: Option<Vec<String>>,
    /// Those that were in the trash.
    pub trashed: Vec<String>,
}

pub(crate) fn stamp(time: DateTime<Utc>) -> String {
    time.format(STAMP).to_string()
}

fn read_name(name: &str) -> Option<(DateTime<Utc>, Reason, &'static str)> {
    let (time, rest) = NaiveDateTime::parse_and_remainder(name, STAMP).ok()?;
    let (reason, _, why) = REASONS.iter().find(|known| Some(known.1) == rest.strip_prefix('_'))?;
    Some((time.and_utc(), *reason, why))
}

/// Differs after any command in any campaign.
fn fingerprint(connection: &Connection) -> Result<String> {
    let sql = "SELECT json_group_array(json_array(id, created, shelf, revision) ORDER BY id) FROM campaigns";
    Ok(connection.query_row(sql, [], |row| row.get(0))?)
}

/// Copies so many pages, or with -1 the rest.
pub(crate) fn copy_pages(copying: &Copying, pages: i32) -> Result<()> {
    match copying.step(pages)? {
        StepResult::Done | StepResult::More => Ok(()),
        _ => Err(StoreError::InUse),
    }
}

impl DataFolder {
    /// Newest first.
    pub fn backups(&self) -> Vec<Backup> {
        self.backup_names().into_iter().filter_map(|name| self.backup(name)).collect()
    }

    /// The newest that this version can restore, after a check of its every page and record.
    pub fn newest_good_backup(&self) -> Option<Backup> {
        let is_good = |name: &String| {
            self.read_backup(name).and_then(|backup| self.check_backup(name, &backup)).is_ok()
        };
        self.backup(self.backup_names().into_iter().find(is_good)?)
    }

    pub(crate) fn backup_is_due(&self, source: &Connection, age: Duration) -> Result<bool> {
        // A backup from the future was made by a wrong clock, and has no age.
        let age_of = |name: &str| (Utc::now() - read_name(name)?.0).to_std().ok();
        let latest = self.backup_names().into_iter().find_map(|name| Some((age_of(&name)?, name)));
        let saved = match latest {
            Some((since, _)) if since < age => return Ok(false),
            Some((_, name)) => self.read_backup(&name).and_then(|backup| fingerprint(&backup)).ok(),
            None => Some("[]".to_owned()),
        };
        Ok(saved != Some(fingerprint(source)?))
    }

    pub(crate) fn check_backup(&self, name: &str, backup: &Connection) -> Result<()> {
        let damaged = || {
            StoreError::refused(format!("The backup {name} is damaged, so nothing was restored."))
        };
        match version(backup).map_err(|_| damaged())? {
            0 => Err(damaged()),
            version if version > MIGRATIONS.len() => Err(StoreError::Newer(self.backup_file(name))),
            _ => self.check(backup).map_err(|_| damaged()),
        }
    }

    pub(crate) fn back_up(&self, source: &Connection, reason: Reason) -> Result<Backup> {
        let attempt = || {
            let (partial, copy) = self.copy_of(source)?;
            // The copy is page for page, so this checks the database as well.
            self.check(&copy)?;
            // Reading every picture is too slow for a backup that is made every few minutes.
            match reason {
                Reason::Manual => self.mend_pictures(&copy)?,
                _ => self.back_up_pictures(&copy)?,
            }
            drop(copy);
            let word = REASONS.iter().find(|known| known.0 == reason).map_or("", |known| known.1);
            let name = format!("{}_{word}", stamp(Utc::now()));
            self.put(partial, self.backup_file(&name))?;
            self.backup(name).ok_or_else(|| self.unwritable("the system’s clock is out of range"))
        };
        let backup = attempt().map_err(|error| StoreError::Backup(error.into()));
        let backup = backup.inspect_err(|error| self.note_failure(error))?;
        self.note(format_args!("Backed up as {} ({} bytes).", backup.name, backup.bytes));
        // The backup that is being restored should still be there afterwards.
        if reason != Reason::BeforeRestore {
            self.delete_old_backups(&backup.name);
            let _ = self.delete_unused_pictures(source);
        }
        Ok(backup)
    }

    /// A copy in one file, which is deleted unless it is [`Self::put`] somewhere.
    pub(crate) fn copy_of(&self, source: &Connection) -> Result<(TempPath, Connection)> {
        let folder = self.backup_folder();
        std::fs::create_dir_all(&folder).map_err(|error| self.unwritable(error))?;
        // With the permissions of any new file, since it may become the database.
        let create = |path: &std::path::Path| std::fs::File::create_new(path);
        let file = tempfile::Builder::new().prefix(PARTIAL).make_in(folder, create);
        let partial = file.map_err(|error| self.unwritable(error))?.into_temp_path();
        let mut copy = Connection::open(&partial)?;
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        copy_pages(&Copying::new(source, &mut copy)?, -1)?;
        // The header came over too, and asks for a journal beside the file.
        copy = Connection::open(&partial)?;
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        Ok((partial, copy))
    }

    pub(crate) fn put(&self, partial: TempPath, path: PathBuf) -> Result<()> {
        let file = std::fs::File::options().write(true).open(&partial);
        file.and_then(|file| file.sync_all())
            .and_then(|()| Ok(partial.persist(&path)?))
            .map_err(|error| self.unwritable(error))?;
        sync_name(&path);
        Ok(())
    }

    /// Also clears away what a killed program left. What cannot be deleted now is tried next time.
    fn delete_old_backups(&self, just_made: &str) {
        let names = self.backup_names();
        let made = names.iter().filter_map(|name| read_name(name)).map(|made| (made.0, made.1));
        for (name, kept) in names.iter().zip(retention::kept(&made.collect::<Vec<_>>())) {
            if !kept && name != just_made {
                let _ = std::fs::remove_file(self.backup_file(name));
            }
        }
        for name in self.backup_files().filter(|name| name.starts_with(PARTIAL)) {
            let path = self.backup_folder().join(name);
            let age = path.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
            if age.is_some_and(|age| age > Duration::from_secs(3600)) {
                let _ = std::fs::remove_file(path);
            }
        }
    }

    pub(crate) fn backup(&self, name: String) -> Option<Backup> {
        let (time, reason, why) = read_name(&name)?;
        let sql =
            "SELECT json_group_array(name ORDER BY id) FILTER (WHERE shelf <> 'trash') AS kept,
                json_group_array(name ORDER BY id) FILTER (WHERE shelf = 'trash') AS trashed
            FROM campaigns JOIN charters ON campaign_id = id";
        let read = |row: &rusqlite::Row| {
            Ok((row.get::<_, Json<_>>("kept")?.0, row.get::<_, Json<_>>("trashed")?.0))
        };
        let names = self.read_backup(&name).ok().and_then(|it| it.query_row(sql, [], read).ok());
        let (campaigns, trashed) = names.unzip();
        let path = self.backup_file(&name);
        let (file, bytes) = (path.display().to_string(), size(&path));
        Some(Backup {
            name,
            time,
            reason,
            why,
            file,
            bytes,
            campaigns,
            trashed: trashed.unwrap_or_default(),
        })
    }

    pub(crate) fn read_backup(&self, name: &str) -> Result<Connection> {
        Ok(Connection::open_with_flags(self.backup_file(name), OpenFlags::SQLITE_OPEN_READ_ONLY)?)
    }

    /// Newest first. A file that is named in any other way is the user's, and is left alone.
    pub(crate) fn backup_names(&self) -> Vec<String> {
        let names = self.backup_files().filter_map(|file| Some(file.strip_suffix(".db")?.into()));
        let mut names: Vec<String> =
            names.filter(|name: &String| read_name(name).is_some()).collect();
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }

    fn backup_files(&self) -> impl Iterator<Item = String> {
        let entries = std::fs::read_dir(self.backup_folder()).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    pub(crate) fn backup_file(&self, name: &str) -> PathBuf {
        self.backup_folder().join(format!("{name}.db"))
    }

    pub(crate) fn backup_folder(&self) -> PathBuf {
        self.path().join("backups")
    }
}
