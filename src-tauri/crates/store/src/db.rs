//! The database inside a transaction, and the few ways in which SQL is run on it.

use rusqlite::types::{FromSql, ToSql, ToSqlOutput};
use rusqlite::{CachedStatement, Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Result;
use crate::folder::DataFolder;
use crate::triggers::Tables;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CampaignId(pub u32);

/// The whole database, inside a transaction.
#[derive(Clone, Copy)]
pub struct Db<'a> {
    pub(crate) connection: &'a Connection,
    pub(crate) tables: &'a Tables,
    /// Where the pictures’ files are.
    pub(crate) folder: &'a DataFolder,
}

/// One campaign's records, inside a transaction. Each kind of record adds its methods in its own file.
#[derive(Clone, Copy)]
pub struct Records<'a> {
    pub db: Db<'a>,
    pub campaign: CampaignId,
}

/// A statement's parameters, by name. Make them with `values!`.
pub(crate) type Values<'a> = &'a [(&'static str, &'a dyn ToSql)];

/// Makes a value from a row.
type Reader<T> = fn(&Row) -> rusqlite::Result<T>;

/// `values! { id: id.0, name }` binds `:id` and `:name`.
macro_rules! values {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(: $value:expr)?),* $(,)?) => {
        &[$((
            concat!(":", stringify!($name)),
            &values!(@value $name $($value)?) as &dyn rusqlite::ToSql,
        )),*]
    };
}

impl ToSql for CampaignId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl<'a> Db<'a> {
    pub fn records(self, campaign: CampaignId) -> Records<'a> {
        Records { db: self, campaign }
    }

    fn prepare(&self, sql: &str, values: Values) -> Result<CachedStatement<'a>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        // SQLite would take a forgotten parameter for NULL.
        let wanted = statement.parameter_count();
        if values.len() != wanted {
            return Err(rusqlite::Error::InvalidParameterCount(values.len(), wanted).into());
        }
        for (name, value) in values {
            statement.raw_bind_parameter(*name, value)?;
        }
        Ok(statement)
    }

    /// Gives the number of rows changed.
    pub(crate) fn execute(&self, sql: &str, values: Values) -> Result<usize> {
        Ok(self.prepare(sql, values)?.raw_execute()?)
    }

    pub(crate) fn all<T>(&self, sql: &str, values: Values, read: Reader<T>) -> Result<Vec<T>> {
        Ok(self.prepare(sql, values)?.raw_query().mapped(read).collect::<Result<_, _>>()?)
    }

    /// The only column of a row that must exist.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, values: Values) -> Result<T> {
        let value = self.all(sql, values, |row| row.get(0))?.pop();
        Ok(value.ok_or(rusqlite::Error::QueryReturnedNoRows)?)
    }
}

/// As for [`Db`], with `:campaign` bound.
impl Records<'_> {
    /// For rows that are read one at a time, with `raw_query`.
    pub(crate) fn prepare(&self, sql: &str, values: Values) -> Result<CachedStatement<'_>> {
        self.db.prepare(sql, &[values! { campaign: self.campaign }, values].concat())
    }

    pub(crate) fn execute(&self, sql: &str, values: Values) -> Result<()> {
        Ok(self.prepare(sql, values)?.raw_execute().map(drop)?)
    }

    pub(crate) fn all<T>(&self, sql: &str, values: Values, read: Reader<T>) -> Result<Vec<T>> {
        self.db.all(sql, &[values! { campaign: self.campaign }, values].concat(), read)
    }

    /// For a statement that gives one row at most.
    pub(crate) fn one<T>(&self, sql: &str, values: Values, read: Reader<T>) -> Result<Option<T>> {
        Ok(self.all(sql, values, read)?.pop())
    }

    pub(crate) fn value<T: FromSql>(&self, sql: &str, values: Values) -> Result<T> {
        self.db.value(sql, &[values! { campaign: self.campaign }, values].concat())
    }

    /// Inserts a row, or updates the one with this key. Each value is named for its column.
    pub(crate) fn save(&self, table: &str, key: Values, rest: Values) -> Result<()> {
        let values = [key, rest].concat();
        let parameters: String = values.iter().map(|(name, _)| format!(", {name}")).collect();
        let (columns, updates) = (parameters.replace(':', ""), equations(rest, ", "));
        let sql = format!(
            "INSERT INTO {table} (campaign_id{columns}) VALUES (:campaign{parameters})
            ON CONFLICT DO UPDATE SET {updates}"
        );
        self.execute(&sql, &values)
    }

    /// Deletes the rows whose columns have these values.
    pub(crate) fn delete(&self, table: &str, key: Values) -> Result<()> {
        let matches = equations(key, " AND ");
        let sql = format!("DELETE FROM {table} WHERE campaign_id = :campaign AND {matches}");
        self.execute(&sql, key)
    }
}

/// `name = :name` for each value.
fn equations(values: Values, separator: &str) -> String {
    let each = values.iter().map(|(name, _)| format!("{} = {name}", name.trim_start_matches(':')));
    each.collect::<Vec<_>>().join(separator)
}
