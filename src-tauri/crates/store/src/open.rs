//! Opening the database, and the transactions that all work happens in.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::types::FromSql;
use rusqlite::{
    Connection, MAIN_DB, OptionalExtension, Params, Row, Transaction, TransactionBehavior,
};
use rusqlite_migration::Migrations;

use crate::folder::Lease;
use crate::history::Tables;
use crate::schema::MIGRATIONS;
use crate::{CampaignId, DataFolder, Reason, Result, StoreError};

pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    pub(crate) connection: Connection,
    tables: Tables,
    pub(crate) folder: DataFolder,
    /// Last, so that it outlasts the connection.
    _lease: Lease,
}

/// The whole database, inside a transaction.
#[derive(Clone, Copy)]
pub struct Db<'a> {
    pub(crate) connection: &'a Connection,
    pub(crate) tables: &'a Tables,
}

/// One campaign's records, inside a transaction. Each kind of record adds its methods in its own file.
#[derive(Clone, Copy)]
pub struct Records<'a> {
    pub db: Db<'a>,
    pub campaign: CampaignId,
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
        opened.inspect_err(|error| folder.noticed(error))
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
        let value = work(Db { connection: &self.connection, tables: &self.tables })?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }
}

impl DataFolder {
    /// Reads nothing yet, but makes the file if there is none.
    pub(crate) fn connect(&self) -> Result<Connection> {
        let connection =
            Connection::open(self.database()).map_err(|error| self.unwritable(error))?;
        // SQLite falls back on reading, and would go on refusing after the file was mended.
        if connection.is_readonly(MAIN_DB)? {
            return Err(self.unwritable("the database is read-only"));
        }
        connection.busy_timeout(PATIENCE)?;
        Ok(connection)
    }
}

/// How many migrations the file has had.
pub(crate) fn version(connection: &Connection) -> Result<usize> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version.try_into().unwrap_or(0))
}

/// Two programs may find a new file at once, and neither of these steps waits for the other.
fn migrate(connection: &mut Connection) -> Result<()> {
    let began = Instant::now();
    loop {
        let before = version(connection)?;
        let result =
            connection.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from);
        let Err(error) =
            result.and_then(|()| Ok(Migrations::from_slice(MIGRATIONS).to_latest(connection)?))
        else {
            return Ok(());
        };
        let raced = error.is_busy() || version(connection)? != before;
        if !raced || began.elapsed() > PATIENCE {
            return Err(error);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl<'a> Db<'a> {
    pub fn records(self, campaign: CampaignId) -> Records<'a> {
        Records { db: self, campaign }
    }

    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<Result<_, _>>()?)
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    /// The first column of a row that must exist.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }
}
