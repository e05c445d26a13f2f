//! Looking into a data folder from outside, and harming it.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use rusqlite::types::Value as Cell;
use serde_json::Value;

use crate::Cli;

/// A running `exec`, which answers one command at a time.
pub struct Exec {
    pub child: Child,
    pub replies: BufReader<ChildStdout>,
}

impl Exec {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, command: &Value) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{command}").unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }
}

impl Drop for Exec {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}

impl Cli {
    /// With a campaign called Ninth, and these marines.
    pub fn with_marines(names: &[&str]) -> Self {
        let cli = Self::default();
        cli.text(&["campaign", "new", "Ninth"]);
        names.iter().for_each(|name| cli.recruit(name));
        cli
    }

    pub fn recruit(&self, name: &str) {
        self.text(&["character", "new", name, "--class", "slayer"]);
    }

    /// One field of each thing that `KIND list` gives.
    #[track_caller]
    pub fn listed(&self, kind: &str, field: &str) -> Vec<String> {
        let list = self.json(&[kind, "list"]);
        list.as_array().unwrap().iter().map(|each| each[field].as_str().unwrap().into()).collect()
    }

    pub fn database(&self) -> PathBuf {
        self.path("data/divemaster.db")
    }

    pub fn sql(&self) -> Connection {
        Connection::open(self.database()).unwrap()
    }

    #[track_caller]
    pub fn assert_sound(&self) {
        let sql = "SELECT integrity_check || (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check";
        assert_eq!(self.sql().query_row(sql, [], |row| row.get::<_, String>(0)).unwrap(), "ok0");
    }

    /// Every stored value of one campaign, by table.
    pub fn dump(&self, campaign: u32) -> BTreeMap<String, Vec<Vec<Cell>>> {
        let db = self.sql();
        let sql = "SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name <> 'preferences' AND c.name = iif(t.name = 'campaigns', 'id', 'campaign_id')";
        let mut tables = db.prepare(sql).unwrap();
        let tables = tables.query_map([], |row| <(String, String)>::try_from(row)).unwrap();
        let each = tables.map(Result::unwrap).map(|(table, owner)| {
            let sql = format!("SELECT * FROM {table} WHERE {owner} = ?");
            let mut select = db.prepare(&sql).unwrap();
            let (width, skipped) = (select.column_count(), select.column_index(&owner).unwrap());
            let rows = select.query_map([campaign], |row| {
                (0..width).filter(|&at| at != skipped).map(|at| row.get(at)).collect()
            });
            let mut rows: Vec<Vec<Cell>> = rows.unwrap().map(Result::unwrap).collect();
            rows.sort_by_cached_key(|row| format!("{row:?}"));
            (table, rows)
        });
        each.collect()
    }

    /// The damaged databases that have been set aside.
    pub fn set_aside(&self) -> Vec<Vec<u8>> {
        let folders = std::fs::read_dir(self.path("data/damaged")).into_iter().flatten();
        folders.map(|at| std::fs::read(at.unwrap().path().join("divemaster.db")).unwrap()).collect()
    }

    /// Makes every backup seem to be from the year 2020.
    pub fn age_backups(&self) {
        for name in self.listed("backup", "name") {
            let file = |name: &str| self.path(&format!("data/backups/{name}.db"));
            std::fs::rename(file(&name), file(&format!("2020{}", &name[4..]))).unwrap();
        }
    }
}

/// Repeats the log's last entry so many times.
pub fn lengthen_log(database: &Path, entries: u32) {
    let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO log (campaign_id, id, time, text, line)
        SELECT campaign_id, id + i, time, text, line FROM n, (SELECT * FROM log ORDER BY id DESC LIMIT 1)";
    Connection::open(database).unwrap().execute(sql, [entries]).unwrap();
}

/// Writes over one of the pages that hold a table's first rows.
pub fn scribble(database: &Path, table: &str) {
    let sql = "SELECT pgoffset FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path";
    let offset: u32 =
        Connection::open(database).unwrap().query_row(sql, [table], |row| row.get(0)).unwrap();
    let mut file = std::fs::File::options().write(true).open(database).unwrap();
    file.seek(SeekFrom::Start(offset.into())).unwrap();
    file.write_all(&[0xa5; 4096]).unwrap();
}

/// Turns one colon in each dive’s JSON into a semicolon, as one flipped bit would.
pub fn flip_a_bit(database: &Path) {
    let sql = r#"UPDATE dives SET play = replace(play, '"pending":', '"pending";')"#;
    assert_ne!(Connection::open(database).unwrap().execute(sql, []).unwrap(), 0);
}

pub fn unzip(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(std::fs::File::open(path).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn zip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}
