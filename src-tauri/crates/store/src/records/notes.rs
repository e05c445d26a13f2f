//! The GM's notes, and drafts of what is being typed.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::NoteId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::Word;
use crate::db::Records;
use crate::error::Result;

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
        let sql = "SELECT id, title, kind, edited, text FROM notes WHERE campaign_id = :campaign ORDER BY id";
        self.all(sql, &[], |row| {
            Ok(Note {
                id: NoteId(row.get("id")?),
                title: row.get("title")?,
                kind: row.get::<_, Word<_>>("kind")?.0,
                edited: row.get("edited")?,
                text: row.get("text")?,
            })
        })
    }

    pub fn note_titles(&self) -> Result<Vec<(NoteId, String)>> {
        let sql = "SELECT id, title FROM notes WHERE campaign_id = :campaign ORDER BY id";
        self.all(sql, &[], |row| Ok((NoteId(row.get("id")?), row.get("title")?)))
    }

    pub fn save_note(&self, Note { id, title, kind, edited, text }: &Note) -> Result<()> {
        self.save("notes", values! { id: id.0 }, values! { title, kind: Word(kind), edited, text })
    }

    pub fn delete_note(&self, id: NoteId) -> Result<()> {
        self.delete("notes", values! { id: id.0 })
    }

    /// `record` is the id of a note or a night.
    pub fn draft(&self, record: u32) -> Result<Option<String>> {
        let sql = "SELECT text FROM drafts WHERE campaign_id = :campaign AND record_id = :record";
        self.one(sql, values! { record }, |row| row.get("text"))
    }

    pub fn set_draft(&self, record_id: u32, text: Option<&str>) -> Result<()> {
        match text {
            Some(text) => self.save("drafts", values! { record_id }, values! { text }),
            None => self.delete("drafts", values! { record_id }),
        }
    }
}
