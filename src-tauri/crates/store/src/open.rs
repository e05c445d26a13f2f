//! Opening the database, and the transactions that all work happens in.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::Migrations;

use crate::backups::Backup;
use crate::db::Db;
use crate::error::{Result, StoreError};
use crate::folder::{BUSY_TIMEOUT, DataFolder, Lease};
use crate::retention::Reason;
use crate::schema::{MIGRATIONS, version};
use crate::triggers::Tables;

pub struct Store {
    pub(crate) connection: Connection,
    tables: Tables,
    pub(crate) folder: DataFolder,
    /// Last, so that it outlasts the connection.
    _lease: Lease,
}

impl Store {
    /// Never starts an empty database in place of a damaged one: it sets that aside and refuses.
    pub fn open(folder: &Path) -> Result<Self> {
        let folder = DataFolder::at(folder);
        let opened = match Self::open_in(&folder) {
            Err(error) if error.damage().is_some() => {
                folder.set_aside().and_then(|()| Self::open_in(&folder))
            }
            opened => opened,
        };
        opened.inspect_err(|error| folder.note_failure(error))
    }

    fn open_in(folder: &DataFolder) -> Result<Self> {
        let lease = folder.share()?;
        let mut connection = folder.inspect().inspect_err(|error| folder.suspect(error))?;
        connection.set_prepared_statement_cache_capacity(128);
        if (1..MIGRATIONS.len()).contains(&version(&connection)?) {
            folder.back_up(&connection, Reason::BeforeUpdate)?;
        }
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
            PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608",
        )?;
        migrate(&mut connection)?;
        let tables = Tables::watch(&connection)?;
        Ok(Self { connection, tables, folder: folder.clone(), _lease: lease })
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Other programs go on reading and writing meanwhile.
    pub fn back_up(&self, reason: Reason) -> Result<Backup> {
        self.folder.back_up(&self.connection, reason)
    }

    /// True if something has changed since the latest backup, and that is at least this old.
    pub fn backup_is_due(&self, age: Duration) -> Result<bool> {
        self.folder.backup_is_due(&self.connection, age)
    }

    /// Reads every page and record, which is too slow to do as the database opens.
    pub fn check(&self) -> Result<()> {
        let checked = self.read(|db| self.folder.check(db.connection));
        checked.inspect_err(|error| self.folder.note_failure(error))
    }

    /// A number that changes whenever another connection has written.
    pub fn outside_writes(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// Commits if the work succeeds, and otherwise leaves no trace.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db) -> Result<T, E>,
    ) -> Result<T, E> {
        // A deferred transaction that starts to write fails at once if another writer got in first.
        self.transact(TransactionBehavior::Immediate, work)
    }

    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    fn transact<T, E: From<StoreError>>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction =
            Transaction::new_unchecked(&self.connection, behavior).map_err(StoreError::from)?;
        let value =
            work(Db { connection: &self.connection, tables: &self.tables, folder: &self.folder })?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }
}

/// Two programs may find a new file at once, and neither of these steps waits for the other.
fn migrate(connection: &mut Connection) -> Result<()> {
    let began = Instant::now();
    loop {
        let before = version(connection)?;
        let result =
            connection.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from);
        let Err(error) =
            result.and_then(|()| Ok(Migrations::from_slice(&MIGRATIONS).to_latest(connection)?))
        else {
            return Ok(());
        };
        let raced = error.is_busy() || version(connection)? != before;
        if !raced || began.elapsed() > BUSY_TIMEOUT {
            return Err(error);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}
