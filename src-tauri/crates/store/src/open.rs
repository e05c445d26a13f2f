//! Opening the database, and the transactions that all work happens in.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::types::FromSql;
use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Params, Row, Transaction, TransactionBehavior,
};
use rusqlite_migration::Migrations;

use crate::history::Tables;
use crate::schema::MIGRATIONS;
use crate::{CampaignId, Result, StoreError};

pub const FILE_NAME: &str = "divemaster.db";
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    connection: Connection,
    tables: Tables,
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
    pub fn open(folder: &Path) -> Result<Self> {
        let unwritable = |cause: &dyn std::fmt::Display| StoreError::Folder {
            path: folder.into(),
            cause: cause.to_string(),
        };
        std::fs::create_dir_all(folder).map_err(|error| unwritable(&error))?;
        let path = folder.join(FILE_NAME);
        let mut connection = Connection::open(&path).map_err(|error| unwritable(&error))?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(128);
        if version(&connection)? > MIGRATIONS.len() {
            return Err(StoreError::Newer(path));
        }
        migrate(&mut connection)?;
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY",
        )?;
        let tables = Tables::watch(&connection)?;
        Ok(Self { connection, tables })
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

fn version(connection: &Connection) -> Result<usize> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
}

/// Two programs may find a new file at once, and neither of these steps waits for the other.
fn migrate(connection: &mut Connection) -> Result<()> {
    let began = Instant::now();
    loop {
        let before = version(connection)?;
        let result = connection
            .pragma_update(None, "journal_mode", "WAL")
            .map_err(rusqlite_migration::Error::from);
        let Err(error) =
            result.and_then(|()| Migrations::from_slice(MIGRATIONS).to_latest(connection))
        else {
            return Ok(());
        };
        let rusqlite_migration::Error::RusqliteError { err, .. } = error else {
            return Err(error.into());
        };
        let raced = err.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
            || version(connection)? != before;
        if !raced || began.elapsed() > PATIENCE {
            return Err(err.into());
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
