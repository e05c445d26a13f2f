//! Putting a backup in the database's place, and starting again when there is none.

use divemaster_rules::core::text;
use rusqlite::backup::Backup as Copying;
use rusqlite::types::Value;
use rusqlite::{Connection, named_params};
use rusqlite_migration::Migrations;
use tempfile::TempPath;

use crate::backups::{Backup, copy_pages};
use crate::error::{Result, StoreError};
use crate::folder::DataFolder;
use crate::open::Store;
use crate::retention::Reason;
use crate::schema::MIGRATIONS;

impl DataFolder {
    /// Finds a backup by its name, or by its file's.
    pub fn find_backup(&self, typed: &str) -> Result<Backup> {
        let backups = self.backups();
        let typed = typed.strip_suffix(".db").unwrap_or(typed);
        let found = text::find("backup", typed, &backups, |backup| {
            vec![&backup.name, backup.file.trim_end_matches(".db")]
        })?;
        Ok(found.clone())
    }

    /// Gives the backup that reverses this, or None if what it replaced was damaged and set aside.
    pub fn restore(&self, backup: &Backup) -> Result<Option<Backup>> {
        let source = self.read_backup(&backup.name)?;
        self.check_backup(&backup.name, &source)?;
        let (partial, mut copy) = self.copy_of(&source)?;
        Migrations::from_slice(&MIGRATIONS).to_latest(&mut copy)?;
        let before = match Store::open(self.path()).and_then(|store| store.overwrite_with(&copy)) {
            Err(error) if error.damage().is_some() => {
                drop(copy);
                self.replace_damaged(partial).map(|()| None)
            }
            before => before.map(Some),
        }?;
        self.note(format_args!("Restored {}.", backup.name));
        Ok(before)
    }

    /// After damage, goes on with no campaigns. The damaged file and the backups stay.
    pub fn start_empty(&self) -> Result<()> {
        let mut empty = Connection::open_in_memory()?;
        Migrations::from_slice(&MIGRATIONS).to_latest(&mut empty)?;
        let (partial, _) = self.copy_of(&empty)?;
        self.replace_damaged(partial)?;
        self.note("Started an empty database.");
        Ok(())
    }

    fn replace_damaged(&self, partial: TempPath) -> Result<()> {
        match Store::open(self.path()) {
            Ok(_) => {
                let words = "The database is sound, so it has been left as it is.";
                return Err(StoreError::refused(words.into()));
            }
            Err(error) if error.damage().is_none() => return Err(error),
            Err(_) => {}
        }
        let alone = self.take_over()?;
        if alone.is_none() || self.holds_database() {
            return Err(StoreError::InUse);
        }
        self.put(partial, self.database())?;
        self.clear_suspicion()
    }
}

impl Store {
    /// One transaction in the same file, so other programs that have it open simply see the change.
    fn overwrite_with(mut self, copy: &Connection) -> Result<Backup> {
        self.carry_over(copy).inspect_err(|error| self.folder.note_failure(error))?;
        let copying = Copying::new(copy, &mut self.connection)?;
        // This takes the write lock, so that no command falls between the backup and the restore.
        copy_pages(&copying, 0)?;
        let before = self.folder.back_up(&self.folder.connect()?, Reason::BeforeRestore)?;
        copy_pages(&copying, -1)?;
        Ok(before)
    }

    /// Preferences stay as they are. So that other programs are not misled, no campaign's id is
    /// used again and no revision comes round twice.
    fn carry_over(&self, copy: &Connection) -> Result<()> {
        let carry = |select: &str, write: &str| -> Result<usize> {
            let value: Value = self.connection.query_row(select, [], |row| row.get(0))?;
            Ok(copy.execute(write, named_params! { ":value": value })?)
        };
        // The copy is used even if this database then proves damaged.
        let prefer = "UPDATE preferences SET choices = :value WHERE json_valid(:value)";
        carry("SELECT choices FROM preferences", prefer)?;
        let revision = "SELECT coalesce(max(revision), 0) FROM campaigns";
        carry(revision, "UPDATE campaigns SET revision = max(revision, :value) + 1")?;
        let last_id = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'campaigns'";
        let update = "UPDATE sqlite_sequence SET seq = max(seq, :value) WHERE name = 'campaigns'";
        if carry(last_id, update)? == 0 {
            carry(last_id, "INSERT INTO sqlite_sequence (name, seq) VALUES ('campaigns', :value)")?;
        }
        Ok(())
    }
}
