//! One campaign as a file: JSON lines in gzip, whose checksum covers them all.
//!
//! A [`Header`] comes first. Then each table has a [`Section`] and a line for each of its rows.
//! The tables are found in the schema, so a new kind of record needs nothing here. If there are
//! pictures, a last section has each one's file in Base64.

use std::io::{BufWriter, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chrono::{DateTime, Utc};
use flate2::Compression;
use flate2::write::GzEncoder;
use rusqlite::{Connection, named_params};
use serde::{Deserialize, Serialize};

use crate::db::{CampaignId, Records};
use crate::error::{Result, StoreError};
use crate::schema::version;

pub(crate) const FORMAT: &str = "divemaster-campaign";
pub(crate) const VERSION: u64 = 1;
pub(crate) const PICTURE_FILES: &str = "picture_files";
/// In bytes: the file, what it unpacks to, and one line of that.
pub const LARGEST_EXPORT: u64 = 1 << 30;
pub(crate) const LARGEST_UNPACKED: u64 = 1 << 30;
pub(crate) const LONGEST_LINE: u64 = 128 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    pub format: String,
    /// Of this layout.
    pub version: u64,
    /// How many migrations the tables have had.
    pub schema: usize,
    /// The rest is for whoever looks into the file.
    #[serde(default)]
    app: String,
    #[serde(default)]
    exported: DateTime<Utc>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Section {
    pub table: String,
    pub columns: Vec<String>,
    pub rows: u32,
}

/// A table that holds part of each campaign. A row travels as a JSON array, with BLOBs in hex.
pub(crate) struct Table {
    pub name: String,
    /// The column that says which campaign a row is in, which is left out of the file.
    owner: &'static str,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    is_blob: bool,
    /// Its place in the primary key, or 0.
    key: u32,
}

impl Table {
    /// `campaigns` comes first.
    pub fn all(connection: &Connection) -> Result<Vec<Self>> {
        let sql = "SELECT s.name FROM sqlite_schema s JOIN pragma_table_list t ON t.name = s.name
            WHERE t.schema = 'main' AND t.type = 'table' AND s.name <> 'preferences' AND (s.name = 'campaigns'
                OR EXISTS (SELECT 1 FROM pragma_table_info(s.name) c WHERE c.name = 'campaign_id'))
            ORDER BY s.name <> 'campaigns', s.rowid";
        let mut names = connection.prepare(sql)?;
        let mut columns = connection
            .prepare("SELECT name, type = 'BLOB' AS is_blob, pk FROM pragma_table_info(:name) WHERE name <> :owner")?;
        let tables = names.query_and_then([], |row| {
            let name: String = row.get("name")?;
            let owner = if name == "campaigns" { "id" } else { "campaign_id" };
            let columns =
                columns.query_map(named_params! { ":name": name, ":owner": owner }, |row| {
                    Ok(Column {
                        name: row.get("name")?,
                        is_blob: row.get("is_blob")?,
                        key: row.get("pk")?,
                    })
                })?;
            Ok(Self { columns: columns.collect::<Result<_, _>>()?, name, owner })
        })?;
        tables.collect()
    }

    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    pub fn count(&self, connection: &Connection, campaign: CampaignId) -> Result<u32> {
        let sql =
            format!(r#"SELECT count(*) FROM "{}" WHERE {} = :campaign"#, self.name, self.owner);
        Ok(connection.query_row(&sql, named_params! { ":campaign": campaign }, |row| row.get(0))?)
    }

    pub fn each_row(
        &self,
        connection: &Connection,
        campaign: CampaignId,
        mut take: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let Self { name, owner, columns } = self;
        let values = columns.iter().map(|Column { name, is_blob, .. }| match is_blob {
            true => format!(r#"iif("{name}" IS NULL, NULL, hex("{name}"))"#),
            false => format!(r#""{name}""#),
        });
        let values = values.collect::<Vec<_>>().join(",");
        let mut keys: Vec<_> = columns.iter().filter(|column| column.key > 0).collect();
        keys.sort_by_key(|column| column.key);
        let keys: String = keys.iter().map(|column| format!(r#","{}""#, column.name)).collect();
        let mut select = connection.prepare(&format!(
            r#"SELECT json_array({values}) FROM "{name}" WHERE {owner} = :campaign ORDER BY {owner}{keys}"#
        ))?;
        let mut rows = select.query(named_params! { ":campaign": campaign })?;
        while let Some(row) = rows.next()? {
            take(&row.get::<_, String>(0)?)?;
        }
        Ok(())
    }

    /// Gives a function that stores a row, or says false if it has the wrong number of values.
    /// Without a campaign, a row of `campaigns` takes the next id.
    pub fn inserter<'a>(
        &self,
        connection: &'a Connection,
        campaign: Option<CampaignId>,
    ) -> Result<impl FnMut(&str) -> rusqlite::Result<bool> + use<'a>> {
        let Self { name, owner, columns } = self;
        let names: String = columns.iter().map(|column| format!(r#","{}""#, column.name)).collect();
        // Left as text, what is not hex fails the column's type.
        let values = columns.iter().enumerate().map(|(at, column)| match column.is_blob {
            true => format!(",coalesce(unhex(:row->>{at}), :row->>{at})"),
            false => format!(",:row->>{at}"),
        });
        let (values, width) = (values.collect::<String>(), columns.len());
        let mut insert = connection.prepare(&format!(
            r#"INSERT INTO "{name}" ({owner}{names}) SELECT :campaign{values} WHERE json_array_length(:row) = {width}"#
        ))?;
        Ok(move |row: &str| {
            Ok(insert.execute(named_params! { ":campaign": campaign, ":row": row })? == 1)
        })
    }
}

impl Records<'_> {
    /// The whole campaign, with its log and its undo history. It writes one row at a time.
    /// Gives the number of pictures that are lost, and so not in the file.
    pub fn export(&self, now: DateTime<Utc>, out: &mut dyn Write, path: &Path) -> Result<u32> {
        self.check()?;
        let (connection, name) = (self.db.connection, self.charter()?.name);
        // A file that could not be imported would be worse than none.
        let too_large = || StoreError::refused(format!("{name} is too large for one file."));
        let failed =
            |error| StoreError::refused(format!("{} cannot be written: {error}.", path.display()));
        let mut packer = GzEncoder::new(out, Compression::fast());
        let (mut file, mut unpacked) = (BufWriter::new(&mut packer), 0);
        let mut write = |line: &str| {
            unpacked += line.len() as u64 + 1;
            if line.len() as u64 >= LONGEST_LINE || unpacked > LARGEST_UNPACKED {
                return Err(too_large());
            }
            writeln!(file, "{line}").map_err(failed)
        };
        write(&serde_json::to_string(&Header {
            format: FORMAT.into(),
            version: VERSION,
            schema: version(connection)?,
            app: env!("CARGO_PKG_VERSION").into(),
            exported: now,
        })?)?;
        for table in Table::all(connection)? {
            let (columns, rows) = (table.column_names(), table.count(connection, self.campaign)?);
            write(&serde_json::to_string(&Section { table: table.name.clone(), columns, rows })?)?;
            table.each_row(connection, self.campaign, &mut write)?;
        }
        let pictures = self.pictures()?;
        if !pictures.is_empty() {
            let (table, rows) = (PICTURE_FILES.into(), pictures.len() as u32);
            write(&serde_json::to_string(&Section { table, columns: vec!["jpeg".into()], rows })?)?;
        }
        let mut lost = 0;
        for picture in pictures {
            // A picture that is lost must not keep the rest of the campaign from being saved.
            let jpeg = self.jpeg(&picture).inspect_err(|error| self.db.folder.note(error));
            lost += u32::from(jpeg.is_err());
            write(&format!(r#"["{}"]"#, BASE64_STANDARD.encode(jpeg.unwrap_or_default())))?;
        }
        file.into_inner().map_err(|error| failed(error.into_error()))?;
        packer.finish().map_err(failed)?;
        Ok(lost)
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::types::Value;

    use super::*;

    #[test]
    fn a_new_table_travels_with_its_blobs_and_fractions() {
        let db = Connection::open_in_memory().unwrap();
        let sql = "CREATE TABLE things (campaign_id INTEGER, id INTEGER, bytes BLOB, part REAL,
                PRIMARY KEY (campaign_id, id)) STRICT;
            INSERT INTO things (campaign_id, id, bytes, part)
                VALUES (1, 1, x'00ff10', 0.1 + 0.2), (1, 2, x'', 2), (1, 3, NULL, NULL)";
        db.execute_batch(sql).unwrap();
        let (table, mut rows) = (Table::all(&db).unwrap().remove(0), Vec::new());
        let keep = |row: &str| {
            rows.push(row.to_owned());
            Ok(())
        };
        table.each_row(&db, CampaignId(1), keep).unwrap();
        let mut insert = table.inserter(&db, Some(CampaignId(2))).unwrap();
        assert!(rows.iter().all(|row| insert(row).unwrap()));
        assert!(insert(r#"[4, "not hex", 0]"#).is_err());

        let mut select =
            db.prepare("SELECT bytes, part FROM things WHERE campaign_id = 2").unwrap();
        let copies = select.query_map([], |row| <(Value, Value)>::try_from(row)).unwrap();
        let wanted = [
            (Value::Blob(vec![0, 255, 16]), Value::Real(0.1 + 0.2)),
            (Value::Blob(vec![]), Value::Real(2.0)),
            (Value::Null, Value::Null),
        ];
        assert_eq!(copies.map(Result::unwrap).collect::<Vec<_>>(), wanted);
    }
}
