//! The whole check of a database: its pages, its references, and what is inside each record.

use std::collections::HashMap;

use divemaster_rules::core::id::DiveId;
use rusqlite::backup::Backup as Copying;
use rusqlite::{Connection, OptionalExtension};
use rusqlite_migration::Migrations;

use crate::db::{Db, Records};
use crate::error::{Result, StoreError};
use crate::folder::DataFolder;
use crate::log;
use crate::schema::{MIGRATIONS, check_pages, version};
use crate::triggers::Tables;

impl DataFolder {
    /// Too slow to do as the database opens. The connection must see one state throughout.
    pub(crate) fn check(&self, connection: &Connection) -> Result<()> {
        check_pages(connection)?;
        let orphan = connection
            .query_row("PRAGMA main.foreign_key_check", [], |row| row.get::<_, String>("table"));
        if let Some(table) = orphan.optional()? {
            let fault = format!("a row of {table} refers to a record that is missing");
            return Err(StoreError::damaged(&fault));
        }
        match version(connection)? {
            0 => Ok(()),
            version if version == MIGRATIONS.len() => self.check_records(connection),
            // Records can be read only from today’s tables.
            _ => {
                let mut scratch = Connection::open("")?;
                Copying::new(connection, &mut scratch)?.step(-1)?;
                Migrations::from_slice(&MIGRATIONS).to_latest(&mut scratch)?;
                self.check_records(&scratch)
            }
        }
    }

    fn check_records(&self, connection: &Connection) -> Result<()> {
        let db = Db { connection, tables: &Tables(HashMap::new()), folder: self };
        reading("the preferences", || db.preferences::<serde_json::Map<_, _>>())?;
        let campaigns = reading("the list of campaigns", || db.campaigns())?;
        campaigns.iter().try_for_each(|campaign| db.records(campaign.id).check())
    }
}

/// Says what it was that could not be read, in place of the parser’s words.
fn reading<T>(what: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    read().map_err(|error| match error.damage() {
        Some(_) => StoreError::damaged(&format!("{what} cannot be read")),
        None => error,
    })
}

impl Records<'_> {
    /// Reads every record as the screens do, so that whatever they cannot read is found here too.
    pub fn check(&self) -> Result<()> {
        let name = reading("a campaign’s rulings", || self.charter())?.name;
        let parts: [(&str, &dyn Fn() -> Result<()>); 11] = [
            ("a marine", &|| self.roster().map(drop)),
            ("a map", &|| self.read_maps()),
            ("a dive or its gear", &|| self.read_dives()),
            ("a mission", &|| self.missions().and(self.closed_ends()).map(drop)),
            ("a picture’s record", &|| {
                self.pictures().and(self.portraits()).and(self.on_show()).map(drop)
            }),
            ("a note or a night", &|| self.read_journal()),
            ("a speedrun", &|| self.read_runs()),
            ("a game of ESCAPE!", &|| self.read_escapes()),
            ("the homebrew", &|| match self.homebrew()?.into_iter().find_map(Result::err) {
                Some(key) => Err(StoreError::damaged(&key)),
                None => Ok(()),
            }),
            ("the undo history", &|| self.check_steps()),
            ("the log", &|| self.read_log()),
        ];
        parts.iter().try_for_each(|(what, read)| reading(&format!("{what} in {name}"), read))
    }

    fn ids_in(&self, table: &str) -> Result<Vec<u32>> {
        let sql = format!("SELECT id FROM {table} WHERE campaign_id = :campaign");
        self.all(&sql, &[], |row| row.get("id"))
    }

    fn read_maps(&self) -> Result<()> {
        self.map_names()?.into_iter().try_for_each(|(id, _)| self.map(id).map(drop))
    }

    fn read_dives(&self) -> Result<()> {
        for id in self.ids_in("dives")? {
            self.dive(DiveId(id))?;
        }
        self.every_item().map(drop)
    }

    fn read_journal(&self) -> Result<()> {
        let drafts = "SELECT text FROM drafts WHERE campaign_id = :campaign";
        self.all(drafts, &[], |row| row.get::<_, String>("text").map(drop))?;
        self.notes().and(self.nights()).map(drop)
    }

    fn read_runs(&self) -> Result<()> {
        self.every_run()?.iter().try_for_each(|run| self.stopwatch(run.id).map(drop))
    }

    fn read_escapes(&self) -> Result<()> {
        for id in self.ids_in("escape_games")? {
            self.escape_game(Some(id))?;
        }
        for id in self.ids_in("subways")? {
            self.subway(id)?;
        }
        for id in self.ids_in("subway_pictures")? {
            self.subway_picture(id)?;
        }
        self.escape_games(u32::MAX).map(drop)
    }

    fn read_log(&self) -> Result<()> {
        let index = "SELECT digests FROM log_index WHERE campaign_id = :campaign";
        self.all(index, &[], |row| row.get::<_, String>("digests").map(drop))?;
        self.all(log::SELECT, &[], |row| log::read(row).map(drop)).map(drop)
    }
}
