//! Game nights, the log grouped by them, and notes with their links followed both ways.

use chrono::{DateTime, Local, TimeDelta, Utc};
use divemaster_rules::core::id::{NightId, NoteId};
use divemaster_rules::core::log::Line;
use divemaster_rules::core::markdown::{self, Directory, Node, Target};
use divemaster_rules::core::search::{Terms, fold};
use divemaster_store::{Entry, LogFilter, Night, Note, NoteKind};
use serde::Serialize;
use ts_rs::TS;

use super::links::link_names;
use super::recap::Recap;
use crate::bugs;
use crate::context::QueryContext;
use crate::error::Result;

/// How far back a night that is started late offers to reach.
const AN_EVENING: TimeDelta = TimeDelta::hours(8);
const SUGGESTIONS: usize = 8;

#[derive(Debug, Clone, Serialize, TS)]
pub struct NightView {
    pub id: NightId,
    pub number: u32,
    pub name: String,
    pub title: String,
    /// As 2026-03-07, and in words.
    pub date: String,
    pub day: String,
    pub came: Vec<String>,
    pub open: bool,
}

/// What to suggest for a night that is about to start.
#[derive(Debug, Clone, Serialize, TS)]
pub struct NightPlan {
    pub number: u32,
    pub day: String,
    /// Everyone who has played, and whether they are likely to be here.
    pub players: Vec<(String, bool)>,
    pub earlier: Option<EarlierPlay>,
}

/// This evening's log entries that belong to no night.
#[derive(Debug, Clone, Serialize, TS)]
pub struct EarlierPlay {
    pub from: i64,
    pub entries: i64,
    #[ts(type = "string")]
    pub since: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct JournalPage {
    /// Oldest first.
    pub chapters: Vec<Chapter>,
    /// Earlier entries pass the filter too.
    pub more: bool,
}

/// A night's entries, or one day's that belong to no night.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "JournalChapter")]
pub struct Chapter {
    pub night: Option<NightId>,
    pub name: String,
    pub day: String,
    pub entries: Vec<Entry>,
}

impl From<Night> for NightView {
    fn from(night: Night) -> Self {
        Self {
            id: night.id,
            number: night.number,
            name: night.name(),
            date: night.date.to_string(),
            day: night.day(),
            open: night.is_open(),
            title: night.title,
            came: night.came,
        }
    }
}

fn day(time: DateTime<Utc>) -> String {
    time.with_timezone(&Local).format("%-d %B %Y").to_string()
}

/// Newest first.
pub fn nights(context: &QueryContext) -> Result<Vec<NightView>> {
    Ok(context.records()?.nights()?.into_iter().rev().map(NightView::from).collect())
}

pub fn plan(context: &QueryContext) -> Result<NightPlan> {
    let (records, now) = (context.records()?, Utc::now());
    let nights = records.nights()?;
    let last = nights.last();

    let roster = bugs::queries::roster(context)?;
    let regulars = last.iter().flat_map(|night| &night.came).map(|name| (name, true));
    let on_sheets = roster.iter().map(|marine| (&marine.player, last.is_none()));
    let others = nights.iter().flat_map(|night| &night.came).map(|name| (name, false));
    let mut players: Vec<(String, bool)> = Vec::new();
    for (name, likely) in regulars.chain(on_sheets).chain(others) {
        if !name.is_empty() && players.iter().all(|(known, _)| fold(known) != fold(name)) {
            players.push((name.clone(), likely));
        }
    }

    let newest = records.last_entry()?;
    let taken = last.map_or(0, |night| night.last_entry.unwrap_or(newest));
    let from = taken.max(records.last_entry_before(now - AN_EVENING)?) + 1;
    let entries = newest - from + 1;
    let earlier =
        records.entry(from)?.map(|first| EarlierPlay { from, entries, since: first.time });
    Ok(NightPlan {
        number: last.map_or(1, |night| night.number + 1),
        day: day(now),
        players,
        earlier,
    })
}

/// The latest entries that pass the filter, in one night or in the whole log.
pub fn page(
    context: &QueryContext,
    night: Option<NightId>,
    filter: LogFilter,
    latest: u16,
) -> Result<JournalPage> {
    let records = context.records()?;
    let nights = records.nights()?;
    let span = nights.iter().find(|each| Some(each.id) == night).map_or(1..=i64::MAX, Night::span);
    let entries = records.search_log(&filter, span, usize::from(latest) + 1)?;
    let more = entries.len() > latest.into();

    let terms = Terms::new(&filter.words);
    let is_sought =
        |line: &Line| filter.admits(line) && (terms.is_empty() || terms.any_in(&fold(&line.text)));
    let mut chapters: Vec<Chapter> = Vec::new();
    for mut entry in entries.into_iter().skip(more.into()) {
        entry.line = pruned(&entry.line, &is_sought).unwrap_or(entry.line);
        let night = nights.iter().rfind(|night| night.span().contains(&entry.id));
        let (id, day) =
            (night.map(|night| night.id), night.map_or_else(|| day(entry.time), Night::day));
        match chapters.last_mut() {
            Some(last) if last.night == id && last.day == day => last.entries.push(entry),
            _ => {
                let name = night.map_or("Outside game nights".into(), Night::name);
                chapters.push(Chapter { night: id, name, day, entries: vec![entry] });
            }
        }
    }
    Ok(JournalPage { chapters, more })
}

/// The lines that were sought, with their causes and consequences and without the rest.
fn pruned(line: &Line, is_sought: &impl Fn(&Line) -> bool) -> Option<Line> {
    if is_sought(line) {
        return Some(line.clone());
    }
    let children: Vec<Line> =
        line.children.iter().filter_map(|child| pruned(child, is_sought)).collect();
    (!children.is_empty()).then(|| Line { children, ..line.clone() })
}

/// With no night given, the latest. None if the one given has been deleted.
pub fn recap(
    context: &QueryContext,
    night: Option<NightId>,
    secrets: Option<bool>,
) -> Result<Option<Recap>> {
    let nights = context.records()?.nights()?;
    let exists = night.is_none_or(|id| nights.iter().any(|night| night.id == id));
    exists.then(|| Recap::of(context, night, secrets == Some(true))).transpose()
}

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
pub fn notes(context: &QueryContext, words: String) -> Result<Vec<NoteLine>> {
    let (terms, mut notes) = (Terms::new(&words), context.records()?.notes()?);
    notes.retain(|note| terms.fit(&note.title, &[&note.text]).is_some());
    notes.sort_by_cached_key(|note| fold(&note.title));
    Ok(notes.iter().map(NoteLine::from).collect())
}

/// None once it has been deleted.
pub fn note(context: &QueryContext, id: NoteId) -> Result<Option<NoteView>> {
    let records = context.records()?;
    let notes = records.notes()?;
    let Some(note) = notes.iter().find(|note| note.id == id) else { return Ok(None) };
    let directory = Directory::new(&link_names(records, context.pack)?);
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

/// Any of the GM’s text, such as a room’s, with its links followed.
pub fn prose(context: &QueryContext, text: String) -> Result<Vec<Node>> {
    Ok(markdown::parse(&text, &Directory::new(&link_names(context.records()?, context.pack)?)))
}

/// For a link that has been typed this far.
pub fn suggestions(context: &QueryContext, typed: String) -> Result<Vec<LinkSuggestion>> {
    let (terms, names) = (Terms::new(&typed), link_names(context.records()?, context.pack)?);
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
