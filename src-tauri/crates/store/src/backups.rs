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
use crate::damage::check;
use crate::folder::{size, sync_name};
use crate::{DataFolder, Result, Store, StoreError, thinning};

const STAMP: &str = "%Y-%m-%d_%H-%M-%S-%3f";
const PARTIAL: &str = ".partial-";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BackupReason")]
pub enum Reason {
    Opening,
    Play,
    Manual,
    BeforeUpdate,
    BeforeRestore,
    BeforeImport,
    BeforeDeletion,
}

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

impl Store {
    /// Other programs go on reading and writing meanwhile.
    pub fn back_up(&self, reason: Reason) -> Result<Backup> {
        self.folder.back_up(&self.connection, reason)
    }

    /// True if something has changed since the latest backup, and that is at least this old.
    pub fn backup_is_due(&self, age: Duration) -> Result<bool> {
        let (now, mut saved) = (Utc::now(), Some("[]".to_owned()));
        // One from the future was made by a wrong clock.
        let latest = self
            .folder
            .backup_names()
            .into_iter()
            .find_map(|name| Some(((now - read_name(&name)?.0).to_std().ok()?, name)));
        if let Some((since, name)) = latest {
            if since < age {
                return Ok(false);
            }
            saved = self.folder.read_backup(&name).and_then(|backup| fingerprint(&backup)).ok();
        }
        Ok(saved != Some(fingerprint(&self.connection)?))
    }

    /// Reads every page, which is too slow to do as a large database opens.
    pub fn check(&self) -> Result<()> {
        check(&self.connection).inspect_err(|error| self.folder.noticed(error))
    }
}

impl DataFolder {
    /// Newest first.
    pub fn backups(&self) -> Vec<Backup> {
        self.backup_names().into_iter().filter_map(|name| self.backup(name)).collect()
    }

    /// The newest that this version can restore, after a check of its every page.
    pub fn newest_good_backup(&self) -> Option<Backup> {
        let is_good = |name: &String| {
            self.read_backup(name).and_then(|backup| self.vet(name, &backup)).is_ok()
        };
        self.backup(self.backup_names().into_iter().find(is_good)?)
    }

    pub(crate) fn back_up(&self, source: &Connection, reason: Reason) -> Result<Backup> {
        let attempt = || {
            let (partial, copy) = self.copy_of(source)?;
            // The copy is page for page, so this checks the database as well.
            check(&copy)?;
            drop(copy);
            let word = REASONS.iter().find(|known| known.0 == reason).map_or("", |known| known.1);
            let name = format!("{}_{word}", stamp(Utc::now()));
            self.put(partial, self.backup_file(&name))?;
            self.backup(name).ok_or_else(|| self.unwritable("the system’s clock is out of range"))
        };
        let backup = attempt().map_err(|error| StoreError::Backup(error.into()));
        let backup = backup.inspect_err(|error| self.noticed(error))?;
        self.note(format_args!("Backed up as {} ({} bytes).", backup.name, backup.bytes));
        // The backup that is being restored should still be there afterwards.
        if reason != Reason::BeforeRestore {
            self.thin(&backup.name);
        }
        Ok(backup)
    }

    /// A copy in one file, which is deleted unless it is [`Self::put`] somewhere.
    pub(crate) fn copy_of(&self, source: &Connection) -> Result<(TempPath, Connection)> {
        let partial = std::fs::create_dir_all(self.backup_folder())
            .and_then(|()| {
                // With the permissions of any new file, since it may become the database.
                let create = |path: &std::path::Path| std::fs::File::create_new(path);
                tempfile::Builder::new().prefix(PARTIAL).make_in(self.backup_folder(), create)
            })
            .map_err(|error| self.unwritable(error))?
            .into_temp_path();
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
    fn thin(&self, just_made: &str) {
        let names = self.backup_names();
        let made = names.iter().filter_map(|name| read_name(name)).map(|made| (made.0, made.1));
        for (name, kept) in names.iter().zip(thinning::kept(&made.collect::<Vec<_>>())) {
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
        let sql = "SELECT json_group_array(name ORDER BY id) FROM campaigns
            JOIN charters ON campaign_id = id WHERE shelf <> 'trash'";
        let campaigns = self.read_backup(&name).ok().and_then(|backup| {
            Some(backup.query_row(sql, [], |row| row.get::<_, Json<_>>(0)).ok()?.0)
        });
        let path = self.backup_file(&name);
        let (file, bytes) = (path.display().to_string(), size(&path));
        Some(Backup { name, time, reason, why, file, bytes, campaigns })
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

    fn backup_folder(&self) -> PathBuf {
        self.path().join("backups")
    }
}
