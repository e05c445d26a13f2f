//! The triggers that capture each changed row, and the statements that put one back.

use std::collections::HashMap;

use rusqlite::{Connection, Row, named_params};

use crate::error::Result;
use crate::schema::UNDOABLE;

/// For each undoable table, the statements that read a captured row, put it back and take it away.
pub struct Tables(pub(crate) HashMap<&'static str, Statements>);

/// Each takes `:campaign` and a captured `:row`, of which only `put` needs more than the keys.
pub(crate) struct Statements {
    /// The columns of the primary key, after `campaign_id`.
    pub keys: Vec<String>,
    pub get: String,
    pub put: String,
    pub remove: String,
}

impl Tables {
    /// The triggers are temporary, so the file holds none and a migration never meets them.
    pub(crate) fn watch(connection: &Connection) -> Result<Self> {
        let mut script =
            "CREATE TEMP TABLE changes (name TEXT, before TEXT, after TEXT);".to_owned();
        let mut tables = HashMap::new();
        for &table in UNDOABLE {
            let sql = "SELECT name, pk FROM pragma_table_info(:table) WHERE name <> 'campaign_id'";
            let mut query = connection.prepare_cached(sql)?;
            let read = |row: &Row| Ok((row.get("name")?, row.get::<_, u32>("pk")? > 0));
            let columns = query.query_map(named_params! { ":table": table }, read)?;
            let columns: Vec<(String, bool)> = columns.collect::<Result<_, _>>()?;
            // Repeats `form` for each column, with the column's name in place of @.
            let each = |form: &str, separator: &str| {
                let parts = columns.iter().map(|(name, _)| form.replace('@', name));
                parts.collect::<Vec<_>>().join(separator)
            };
            let old = format!("json_object({})", each(r#"'@', OLD."@""#, ","));
            let new = format!("json_object({})", each(r#"'@', NEW."@""#, ","));
            let changed = each(r#"OLD."@" IS NOT NEW."@""#, " OR ");
            script += &format!(
                "CREATE TEMP TRIGGER {table}_made AFTER INSERT ON {table}
                    BEGIN INSERT INTO changes (name, before, after) VALUES ('{table}', NULL, {new}); END;
                CREATE TEMP TRIGGER {table}_changed AFTER UPDATE ON {table} WHEN {changed}
                    BEGIN INSERT INTO changes (name, before, after) VALUES ('{table}', {old}, {new}); END;
                CREATE TEMP TRIGGER {table}_deleted AFTER DELETE ON {table}
                    BEGIN INSERT INTO changes (name, before, after) VALUES ('{table}', {old}, NULL); END;"
            );
            let (names, values) = (each(r#""@""#, ","), each(":row->>'@'", ","));
            let updates = each(r#""@" = excluded."@""#, ",");
            let put = format!(
                "INSERT INTO {table} (campaign_id, {names}) VALUES (:campaign, {values}) ON CONFLICT DO UPDATE SET {updates}"
            );
            let keys = columns.iter().filter(|(_, is_key)| *is_key).map(|(key, _)| key.clone());
            let keys: Vec<String> = keys.collect();
            let matches: String =
                keys.iter().map(|key| format!(r#" AND "{key}" = :row->>'{key}'"#)).collect();
            let from =
                format!("FROM {table} WHERE campaign_id = :campaign AND :row NOT NULL{matches}");
            let get = format!("SELECT json_object({}) {from}", each(r#"'@', "@""#, ","));
            tables.insert(table, Statements { keys, get, put, remove: format!("DELETE {from}") });
        }
        connection.execute_batch(&script)?;
        Ok(Self(tables))
    }
}
