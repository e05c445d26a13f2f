//! Reading an exported campaign. The file is untrusted, so it is loaded into a scratch database
//! of its own schema version, migrated and checked there, and only then copied in.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_rules::core::text;
use flate2::bufread::GzDecoder;
use rusqlite::{Connection, OptionalExtension};
use rusqlite_migration::Migrations;
use serde_json::Value;

use crate::db::{CampaignId, Db, Records};
use crate::error::{Result, StoreError};
use crate::export::{
    FORMAT, Header, LARGEST_UNPACKED, LONGEST_LINE, PICTURE_FILES, Section, Table, VERSION,
};
use crate::folder::DataFolder;
use crate::schema::MIGRATIONS;
use crate::triggers::Tables;

/// The campaign's id in the scratch database.
const ONLY: CampaignId = CampaignId(1);

/// A campaign that has been read from a file, and is not stored yet.
pub struct ImportedCampaign {
    connection: Connection,
    tables: Tables,
    folder: DataFolder,
}

fn damaged(fault: impl std::fmt::Display) -> StoreError {
    StoreError::refused(format!("The file is damaged: {fault}."))
}

impl ImportedCampaign {
    /// Its pictures go straight into the folder. If it is then refused, a backup clears them away.
    pub fn read(file: &File, folder: &DataFolder) -> Result<Self> {
        let Header { schema, .. } = header(file)?;
        // An empty name is a file in the system's temporary folder, which SQLite deletes.
        let mut connection = Connection::open("")?;
        let migrations = Migrations::from_slice(&MIGRATIONS);
        migrations.to_version(&mut connection, schema)?;
        load(&connection, file, folder)?;
        migrations.to_latest(&mut connection)?;
        let imported =
            Self { tables: Tables::watch(&connection)?, connection, folder: folder.clone() };
        imported.check_history()?;
        imported.records().digest_homebrew()?;
        Ok(imported)
    }

    pub fn records(&self) -> Records<'_> {
        Db { connection: &self.connection, tables: &self.tables, folder: &self.folder }
            .records(ONLY)
    }

    /// The ids in a table. One that the counter has yet to give would be overwritten later.
    pub fn ids(&self, table: &str) -> Result<Vec<u32>> {
        let db = self.records().db;
        let strays = "WHERE id NOT BETWEEN 0 AND (SELECT last_id FROM campaigns)";
        if db.value(&format!("SELECT count(*) > 0 FROM {table} {strays}"), &[])? {
            return Err(damaged(format!("a record of {table} has an id that was never given")));
        }
        db.all(&format!("SELECT id FROM {table}"), &[], |row| row.get("id"))
    }

    /// Adds it beside the campaigns that are there. Records keep their ids, which are per campaign.
    pub fn store(&self, db: Db, name: &str) -> Result<CampaignId> {
        self.records().rename_throughout(name)?;
        db.connection.pragma_update(None, "defer_foreign_keys", true)?;
        let mut campaign = None;
        for table in Table::all(&self.connection)? {
            let mut insert = table.inserter(db.connection, campaign)?;
            table.each_row(&self.connection, ONLY, |row| Ok(insert(row).map(drop)?))?;
            if campaign.is_none() {
                campaign = Some(CampaignId(db.value("SELECT last_insert_rowid()", &[])?));
            }
        }
        let campaign = campaign.ok_or_else(|| damaged("it holds no campaign"))?;
        db.records(campaign).begin_step()?;
        Ok(campaign)
    }

    /// What the constraints cannot say: that the counters are ahead of what they have counted.
    fn check_history(&self) -> Result<()> {
        let db = self.records().db;
        let sql = "SELECT last_id BETWEEN 0 AND 1 << 31 AND revision BETWEEN 0 AND 1 << 48
            AND step BETWEEN 0 AND revision
            AND NOT EXISTS (SELECT 1 FROM steps s WHERE s.id NOT BETWEEN 1 AND revision OR taken_back NOT BETWEEN 0 AND 1 << 31)
            AND NOT EXISTS (SELECT 1 FROM log l WHERE l.id NOT BETWEEN 1 AND 1 << 48)
            FROM campaigns";
        if !db.value::<bool>(sql, &[])? {
            return Err(damaged("its counters are out of range"));
        }
        self.records().check_steps().map_err(|error| match error.damage() {
            Some(_) => damaged("its undo history cannot be read"),
            None => error,
        })
    }
}

fn from_the_start(mut file: &File) -> Result<BufReader<&File>> {
    file.rewind().map_err(damaged)?;
    Ok(BufReader::new(file))
}

/// Says what the file is, and that all of it is there, before any of it is believed.
fn header(file: &File) -> Result<Header> {
    let foreign =
        || StoreError::refused("The file is not a campaign that Divemaster exported.".into());
    let mut file = from_the_start(file)?;
    match file.fill_buf().map_err(damaged)? {
        [] => return Err(StoreError::refused("The file is empty.".into())),
        [0x1f, 0x8b, ..] => {}
        _ => return Err(foreign()),
    }
    let broken = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::UnexpectedEof => damaged("it is cut short"),
        _ => damaged("its checksum does not match"),
    };
    let mut unpacked = BufReader::new(GzDecoder::new(file));
    let mut first = Vec::new();
    unpacked.by_ref().take(4096).read_until(b'\n', &mut first).map_err(broken)?;
    let room = LARGEST_UNPACKED - first.len() as u64;
    let rest = std::io::copy(&mut unpacked.by_ref().take(room + 1), &mut std::io::sink());
    if rest.map_err(broken)? > room {
        return Err(StoreError::refused("The file unpacks to more than the limit of 1 GB.".into()));
    }
    if !unpacked.into_inner().into_inner().fill_buf().map_err(damaged)?.is_empty() {
        return Err(damaged("something has been added after its end"));
    }
    let first: Value = serde_json::from_slice(&first).map_err(|_| foreign())?;
    if first["format"] != FORMAT {
        return Err(foreign());
    }
    if first["version"].as_u64() > Some(VERSION)
        || first["schema"].as_u64() > Some(MIGRATIONS.len() as u64)
    {
        let words = "The file was exported by a newer Divemaster. Update to import it.";
        return Err(StoreError::refused(words.into()));
    }
    let header = serde_json::from_value::<Header>(first).ok();
    let header = header.filter(|header| header.version > 0 && header.schema > 0);
    header.ok_or_else(|| damaged("it does not say its version"))
}

fn keep_picture(row: &str, folder: &DataFolder) -> Result<()> {
    let jpeg = serde_json::from_str::<[String; 1]>(row).ok();
    match jpeg.and_then(|[jpeg]| BASE64_STANDARD.decode(jpeg).ok()).as_deref() {
        // It had been lost before the export.
        Some([]) => Ok(()),
        Some(jpeg @ [0xFF, 0xD8, ..]) => folder.keep_picture(jpeg).map(drop),
        _ => Err(damaged("a picture cannot be read")),
    }
}

fn load(connection: &Connection, file: &File, folder: &DataFolder) -> Result<()> {
    let mut unpacked = BufReader::new(GzDecoder::new(from_the_start(file)?));
    let mut next_line = || {
        let mut line = String::new();
        match unpacked.by_ref().take(LONGEST_LINE).read_line(&mut line).map_err(damaged)? as u64 {
            0 => Ok(None),
            LONGEST_LINE if !line.ends_with('\n') => Err(damaged("a record is over 128 MB")),
            _ => Ok(Some(line)),
        }
    };
    next_line()?;
    let (mut awaited, mut picture_files) = (Table::all(connection)?, 0);
    connection.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
    while let Some(line) = next_line()? {
        let section: Section = serde_json::from_str(&line)
            .map_err(|_| damaged("a row stands where a table should begin"))?;
        if section.table == PICTURE_FILES {
            for _ in 0..section.rows {
                keep_picture(&next_line()?.ok_or_else(|| damaged("it is cut short"))?, folder)?;
            }
            picture_files = section.rows;
            continue;
        }
        let at = awaited.iter().position(|table| table.name == section.table);
        let table = awaited.remove(at.ok_or_else(|| damaged("a table is unknown or repeated"))?);
        let name = &table.name;
        if section.columns != table.column_names() {
            return Err(damaged(format_args!("the table {name} has the wrong columns")));
        }
        let mut insert = table.inserter(connection, Some(ONLY))?;
        for number in 1..=section.rows {
            let row = next_line()?.ok_or_else(|| damaged("it is cut short"))?;
            let fault = match insert(&row).map_err(StoreError::from) {
                Ok(true) => continue,
                Ok(false) => "it has the wrong number of values".into(),
                Err(error) if error.is_disk() => return Err(error),
                Err(StoreError::Sql(error)) => error.to_string(),
                Err(error) => return Err(error),
            };
            return Err(damaged(format_args!("row {number} of {name} is refused ({fault})")));
        }
    }
    if !awaited.is_empty() {
        let names = text::list(awaited.iter().map(|table| &table.name));
        return Err(damaged(format_args!("it lacks {names}")));
    }
    let count = |row: &rusqlite::Row| row.get::<_, u32>(0);
    if connection.table_exists(None, "pictures")?
        && connection.query_row("SELECT count(*) FROM pictures", [], count)? > picture_files
    {
        return Err(damaged("it lacks some of its pictures"));
    }
    let orphan =
        connection.query_row("PRAGMA foreign_key_check", [], |row| row.get::<_, String>("table"));
    if let Some(table) = orphan.optional()? {
        return Err(damaged(format_args!("a row of {table} refers to a record that is missing")));
    }
    if !connection.query_row("SELECT count(*) = 1 FROM charters", [], |row| row.get(0))? {
        return Err(damaged("it holds no campaign"));
    }
    Ok(connection.execute_batch("COMMIT; PRAGMA foreign_keys = ON")?)
}
