//! The GM's notes, and drafts of what is being typed.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::NoteId;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::Word;
use crate::{Records, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Mission,
    Person,
    Place,
    Relic,
    #[default]
    Other,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub id: NoteId,
    pub title: String,
    pub kind: NoteKind,
    pub edited: DateTime<Utc>,
    /// Markdown.
    pub text: String,
}

impl Records<'_> {
    /// Oldest first.
    pub fn notes(&self) -> Result<Vec<Note>> {
        let sql =
            "SELECT id, title, kind, edited, text FROM notes WHERE campaign_id = ? ORDER BY id";
        self.db.all(sql, [self.campaign], |row| {
            Ok(Note {
                id: NoteId(row.get(0)?),
                title: row.get(1)?,
                kind: row.get::<_, Word<_>>(2)?.0,
                edited: row.get(3)?,
                text: row.get(4)?,
            })
        })
    }

    pub fn note_titles(&self) -> Result<Vec<(NoteId, String)>> {
        let sql = "SELECT id, title FROM notes WHERE campaign_id = ? ORDER BY id";
        self.db.all(sql, [self.campaign], |row| Ok((NoteId(row.get(0)?), row.get(1)?)))
    }

    pub fn save_note(&self, Note { id, title, kind, edited, text }: &Note) -> Result<()> {
        let sql = "INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (title, kind, edited, text) = (?3, ?4, ?5, ?6)";
        self.db.run(sql, params![self.campaign, id.0, title, Word(kind), edited, text]).map(drop)
    }

    pub fn delete_note(&self, id: NoteId) -> Result<()> {
        let sql = "DELETE FROM notes WHERE campaign_id = ? AND id = ?";
        self.db.run(sql, params![self.campaign, id.0]).map(drop)
    }

    /// `record` is the id of a note or a night.
    pub fn draft(&self, record: u32) -> Result<Option<String>> {
        let sql = "SELECT text FROM drafts WHERE campaign_id = ? AND record_id = ?";
        self.db.one(sql, params![self.campaign, record], |row| row.get(0))
    }

    pub fn set_draft(&self, record: u32, text: Option<&str>) -> Result<()> {
        let sql = match text {
            Some(_) => "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)",
            None => "DELETE FROM drafts WHERE campaign_id = ? AND record_id = ? AND ? IS NULL",
        };
        self.db.run(sql, params![self.campaign, record, text]).map(drop)
    }
}
