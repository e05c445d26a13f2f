//! Notes, with their links followed both ways.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::NoteId;
use divemaster_rules::core::markdown::{self, Directory, Node, Target};
use divemaster_rules::core::search::{Terms, fold};
use divemaster_store::{Note, NoteKind};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::journal::link_names;
use crate::query::Desk;

const SUGGESTIONS: usize = 8;

#[derive(Debug, Clone, Serialize, TS)]
pub struct NoteLine {
    pub id: NoteId,
    pub title: String,
    pub kind: NoteKind,
    #[ts(type = "string")]
    pub edited: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct NoteView {
    #[serde(flatten)]
    pub line: NoteLine,
    pub text: String,
    pub nodes: Vec<Node>,
    pub draft: Option<String>,
    pub linked_from: Vec<NoteLine>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct LinkSuggestion {
    pub name: String,
    /// What goes between the brackets.
    pub spelling: String,
    pub target: Target,
}

impl From<&Note> for NoteLine {
    fn from(note: &Note) -> Self {
        Self { id: note.id, title: note.title.clone(), kind: note.kind, edited: note.edited }
    }
}

/// The notes that hold these words, by title.
pub fn list(desk: &Desk, words: String) -> Result<Vec<NoteLine>> {
    let (terms, mut notes) = (Terms::new(&words), desk.records()?.notes()?);
    notes.retain(|note| terms.fit(&note.title, &[&note.text]).is_some());
    notes.sort_by_cached_key(|note| fold(&note.title));
    Ok(notes.iter().map(NoteLine::from).collect())
}

/// None once it has been deleted.
pub fn note(desk: &Desk, id: NoteId) -> Result<Option<NoteView>> {
    let records = desk.records()?;
    let notes = records.notes()?;
    let Some(note) = notes.iter().find(|note| note.id == id) else { return Ok(None) };
    let directory = Directory::new(&link_names(records, desk.pack)?);
    let links_here = |other: &&Note| {
        let mut names = markdown::linked_names(&other.text);
        other.id != id && names.any(|name| directory.find(&name) == Some(&Target::Note(id)))
    };
    Ok(Some(NoteView {
        line: note.into(),
        text: note.text.clone(),
        nodes: markdown::parse(&note.text, &directory),
        draft: records.draft(id.0)?,
        linked_from: notes.iter().filter(links_here).map(NoteLine::from).collect(),
    }))
}

/// For a link that has been typed this far.
pub fn suggestions(desk: &Desk, typed: String) -> Result<Vec<LinkSuggestion>> {
    let (terms, names) = (Terms::new(&typed), link_names(desk.records()?, desk.pack)?);
    let directory = Directory::new(&names);
    let fits = names.into_iter().filter_map(|named| Some((terms.fit(&named.0, &[])?, named)));
    let mut fits: Vec<_> = fits.collect();
    fits.sort_by_key(|(fit, _)| *fit);
    let best = fits.into_iter().take(SUGGESTIONS).map(|(_, (name, target))| LinkSuggestion {
        spelling: directory.spelling(&name, &target),
        name,
        target,
    });
    Ok(best.collect())
}
