//! Writing, renaming and deleting notes, and keeping drafts.

use divemaster_rules::core::id::NoteId;
use divemaster_rules::core::search::fold;
use divemaster_rules::core::text;
use divemaster_store::{Note, NoteKind, Records};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::links::keeping_links;
use crate::context::Action;
use crate::error::Result;

/// More than a note holds, so that a text which is refused can be cut down later.
const LONGEST_DRAFT: usize = 10 * text::LONGEST_NOTE;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum NoteCommand {
    #[serde(rename = "note.create")]
    Create { title: String, kind: Option<NoteKind>, text: Option<String> },
    /// A new title is also written into the links that lead to the note.
    #[serde(rename = "note.edit")]
    Edit { note: NoteId, title: Option<String>, kind: Option<NoteKind>, text: Option<String> },
    #[serde(rename = "note.delete")]
    Delete { note: NoteId },
}

impl NoteCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        match self {
            Self::Create { title, kind, text } => {
                let id = NoteId(records.new_id()?);
                let note = Note {
                    id,
                    title: free_title(records, id, title)?,
                    kind: kind.unwrap_or_default(),
                    edited: action.now,
                    text: text::note("The note", text.as_deref().unwrap_or_default())?,
                };
                action.say(format!("A new note: “{}”.", note.title));
                Ok(records.save_note(&note)?)
            }
            Self::Edit { note, title, kind, text } => {
                let mut note = load(records, *note)?;
                note.kind = kind.unwrap_or(note.kind);
                note.edited = action.now;
                if let Some(typed) = text {
                    note.text = text::note("The note", typed)?;
                    records.set_draft(note.id.0, None)?;
                }
                records.save_note(&note)?;
                match title {
                    Some(title) => rename(action, &note, free_title(records, note.id, title)?)?,
                    None => action.say(format!("The note “{}” is edited.", note.title)),
                }
                Ok(())
            }
            Self::Delete { note } => {
                action.say(format!("The note “{}” is deleted.", load(records, *note)?.title));
                records.set_draft(note.0, None)?;
                Ok(records.delete_note(*note)?)
            }
        }
    }
}

fn load(records: Records, id: NoteId) -> Result<Note> {
    let note = records.notes()?.into_iter().find(|note| note.id == id);
    note.ok_or_else(|| refusal!("This campaign has no note with the id {id}."))
}

/// Titles must differ, since links find a note by its title.
fn free_title(records: Records, own: NoteId, typed: &str) -> Result<String> {
    let title = text::name("The note's title", typed)?;
    let mut others = records.note_titles()?.into_iter().filter(|(id, _)| *id != own);
    if let Some((_, other)) = others.find(|(_, other)| fold(other) == fold(&title)) {
        refuse!("There is already a note called “{other}”.");
    }
    Ok(title)
}

fn rename(action: &mut Action, note: &Note, title: String) -> Result<()> {
    action.say(format!("The note “{}” is renamed “{title}”.", note.title));
    keeping_links(action, |action| Ok(action.records.save_note(&Note { title, ..note.clone() })?))
}

/// Keeps what is being typed into a note or a recap, without a log entry or an undo step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
pub enum DraftCommand {
    /// With no text, the draft is dropped.
    #[serde(rename = "draft")]
    Keep { record: u32, text: Option<String> },
}

impl DraftCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let Self::Keep { record, text } = self;
        action.is_step = false;
        if text.as_ref().is_some_and(|typed| typed.chars().count() > LONGEST_DRAFT) {
            refuse!(
                "The text is over {LONGEST_DRAFT} characters, too long to keep even as a draft."
            );
        }
        Ok(action.records.set_draft(*record, text.as_deref())?)
    }
}
