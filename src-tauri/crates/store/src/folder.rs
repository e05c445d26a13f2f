//! The data folder: where things are in it, who has it open, and the log file for bug reports.

use std::fmt::Display;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::Utc;
use rusqlite::{Connection, MAIN_DB};

use crate::error::{Result, StoreError};

pub const DATABASE: &str = "divemaster.db";
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const LOCK: &str = "divemaster.lock";
const LONGEST_LOG: u64 = 1 << 20;

/// What else in a data folder is the app’s own. The GM may keep other files beside these.
const OWN_NAMES: [&str; 10] = [
    "backups",
    "pictures",
    "damaged",
    "damaged.txt",
    "divemaster.log",
    "divemaster.old.log",
    LOCK,
    "window.lock",
    "window.call",
    "window.json",
];

/// Works whether or not the database in it can be opened.
#[derive(Debug, Clone)]
pub struct DataFolder(PathBuf);

/// Held by each program that has the database open, so that nobody moves the file from under it.
pub(crate) struct Lease {
    _locked: File,
}

impl DataFolder {
    pub fn at(path: &Path) -> Self {
        // SQLite would read a relative path that begins with "file:" as an address.
        Self(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether a path leads to something that Divemaster keeps, in this or any other data folder.
    pub fn owns(path: &Path) -> bool {
        let is_data_folder = |at: &Path| [DATABASE, LOCK].iter().any(|name| at.join(name).exists());
        let mut steps = path.ancestors().map_while(|at| at.parent().zip(at.file_name()));
        steps.any(|(folder, name)| {
            // Windows and macOS ignore letter case, and Windows a dot or a space at the end.
            let name = name.to_string_lossy().to_lowercase();
            let name = name.trim_end_matches(['.', ' ']);
            (OWN_NAMES.contains(&name) || name.starts_with(DATABASE)) && is_data_folder(folder)
        })
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.0.join(DATABASE)
    }

    /// Adds a line to `divemaster.log`. Users send it with bug reports, so note faults and not play.
    pub fn note(&self, what: impl Display) {
        let path = self.0.join("divemaster.log");
        if size(&path) > LONGEST_LOG {
            let _ = std::fs::rename(&path, self.0.join("divemaster.old.log"));
        }
        let (time, version) = (Utc::now().format("%FT%TZ"), env!("CARGO_PKG_VERSION"));
        let line = format!("{time} {version} [{}] {what}\n", std::process::id());
        // The disk may be the very thing that failed.
        let file = OpenOptions::new().create(true).append(true).open(path);
        let _ = file.and_then(|mut file| file.write_all(line.as_bytes()));
    }

    pub(crate) fn unwritable(&self, cause: impl Display) -> StoreError {
        StoreError::Folder { path: self.0.clone(), cause: cause.to_string() }
    }

    /// Reads nothing yet, but makes the file if there is none.
    pub(crate) fn connect(&self) -> Result<Connection> {
        let connection =
            Connection::open(self.database()).map_err(|error| self.unwritable(error))?;
        // SQLite falls back on reading, and would go on refusing after the file was mended.
        if connection.is_readonly(MAIN_DB)? {
            return Err(self.unwritable("the database is read-only"));
        }
        connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok(connection)
    }

    pub(crate) fn marker(&self) -> PathBuf {
        self.path().join("damaged.txt")
    }

    /// True once any program has met damage. One that has the database open should let go of it.
    pub fn is_suspect(&self) -> bool {
        self.marker().exists()
    }

    /// Logs a failure of storage, and if it is damage, tells the other programs.
    pub fn note_failure(&self, error: &StoreError) {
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

    /// An empty file to lock. The system lets go of a lock when its holder dies.
    pub fn lock_file(&self, name: &str) -> Result<File> {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create(true).truncate(false);
        std::fs::create_dir_all(&self.0)
            .and_then(|()| options.open(self.0.join(name)))
            .map_err(|error| self.unwritable(error))
    }

    pub(crate) fn share(&self) -> Result<Lease> {
        self.lease(File::try_lock_shared, BUSY_TIMEOUT)?.ok_or(StoreError::InUse)
    }

    /// None if another program keeps the database open.
    pub(crate) fn take_over(&self) -> Result<Option<Lease>> {
        self.lease(File::try_lock, Duration::from_secs(2))
    }

    fn lease(
        &self,
        lock: fn(&File) -> Result<(), TryLockError>,
        timeout: Duration,
    ) -> Result<Option<Lease>> {
        let (file, began) = (self.lock_file(LOCK)?, Instant::now());
        // Any other failure is a file system without locks, where SQLite has the last word.
        while let Err(TryLockError::WouldBlock) = lock(&file) {
            if began.elapsed() > timeout {
                return Ok(None);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(Some(Lease { _locked: file }))
    }
}

/// 0 for a file that is not there.
pub(crate) fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Makes the new name of the file at `path` outlast a power cut, on the systems that can.
pub(crate) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
