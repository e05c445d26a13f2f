//! A table as it passes from stage to stage. Lines are counted from 1.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::key::Key;
use super::markup;
use crate::Refusal;
use crate::content::table::MOST_ROWS;

pub const MOST_TABLES: usize = 1_000;
/// A row for "1,3,5" is stored three times, so a small file could otherwise fill the memory.
const MOST_WORDS: usize = 30_000_000;

#[derive(Debug, Clone, Default)]
pub(super) struct Draft {
    pub caption: Caption,
    pub columns: Vec<Column>,
    pub entries: Vec<Entry>,
    pub doubts: Vec<Doubt>,
    /// Its rows are whole lines, which still hold their Markdown.
    pub is_list: bool,
    /// A list that is more likely a part of the prose than a table.
    pub is_aside: bool,
}

/// What the lines around a table's rows say of it.
#[derive(Debug, Clone, Default)]
pub(super) struct Caption {
    pub title: Option<(usize, String)>,
    /// The header of the column of results.
    pub column: Option<String>,
    pub die: Option<String>,
    /// What other tables of the file call it by.
    pub id: Option<String>,
    pub about: Vec<(usize, String)>,
    /// The lines that gave its die, its id or its columns' headers.
    pub headings: Vec<usize>,
    /// The captions of tables that the GM has joined to this one. They are left out with no warning.
    pub replaced: Vec<usize>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Entry {
    pub key: Option<Key>,
    /// How likely it is, in a table that gives that in place of rolls.
    pub weight: Option<f64>,
    pub parts: Vec<Part>,
}

/// What one line gives to a row.
#[derive(Debug, Clone, Default)]
pub(super) struct Part {
    pub line: usize,
    pub words: String,
    /// Further columns, or a description.
    pub detail: String,
}

/// Something that a stage was unsure of.
#[derive(Debug, Clone)]
pub(super) struct Doubt {
    pub line: Option<usize>,
    pub said: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ImportColumn")]
pub struct Column {
    /// Empty if there is no header.
    pub heading: String,
    /// Its first cell.
    pub sample: String,
    pub role: ColumnRole,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ColumnRole {
    Rolls,
    /// The top of each range, where `Rolls` has only its bottom.
    HighRolls,
    Weight,
    /// Each such column makes a table.
    Result,
    Detail,
    Unused,
}

impl Draft {
    pub fn doubt(&mut self, line: Option<usize>, said: String) {
        self.doubts.push(Doubt { line, said });
    }

    pub fn is_table(&self) -> bool {
        !self.is_aside && !self.entries.is_empty()
    }

    /// The first and last lines of its rows.
    pub fn span(&self) -> [usize; 2] {
        let lines = || self.entries.iter().flat_map(|entry| &entry.parts).map(|part| part.line);
        [lines().min().unwrap_or(0), lines().max().unwrap_or(0)]
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.entries.iter().flat_map(|entry| &entry.key)
    }
}

impl Part {
    pub fn new(line: usize, words: impl Into<String>) -> Self {
        Self { line, words: words.into(), detail: String::new() }
    }
}

impl Entry {
    pub fn new(key: Option<Key>, first: Part) -> Self {
        Self { key, weight: None, parts: vec![first] }
    }

    pub fn line(&self) -> usize {
        self.parts.first().map_or(0, |part| part.line)
    }

    /// Its words and its description, each joined from its lines.
    pub fn said(&self, is_markdown: bool) -> (String, String) {
        let (mut words, mut detail) = (String::new(), String::new());
        for part in &self.parts {
            // Words that come after a description carry it on.
            wrap(if detail.is_empty() { &mut words } else { &mut detail }, &part.words);
            let is_new_point = detail.ends_with(char::is_alphanumeric)
                && part.detail.starts_with(|c: char| !c.is_lowercase());
            detail.extend(is_new_point.then_some(';'));
            wrap(&mut detail, &part.detail);
        }
        if !is_markdown {
            return (words, detail);
        }
        // The bold of "**1. Name** words" opened before the roll.
        if !words.starts_with("**") && words.matches("**").count() == 1 {
            words.insert_str(0, "**");
        }
        // A bold start, or whatever comes before `###`, is a row's name.
        let bold = words.strip_prefix("**").and_then(|rest| rest.split_once("**"));
        let bold = bold.filter(|(_, rest)| !rest.trim_start().starts_with(char::is_lowercase));
        let (name, more) = words.split_once("###").or(bold).unwrap_or((&words, ""));
        let more = more.trim_start_matches([':', '.', ' ', '–', '—']).trim_start_matches("- ");
        (markup::markdown(name), markup::markdown(&format!("{more} {detail}")))
    }
}

fn wrap(words: &mut String, more: &str) {
    let is_broken = words.strip_suffix('-').is_some_and(|w| w.ends_with(char::is_alphabetic));
    let needs_space = !(is_broken || words.is_empty() || more.is_empty());
    words.extend([if needs_space { " " } else { "" }, more]);
}

pub(super) fn within_limits(drafts: &[Draft]) -> Result<(), Refusal> {
    let entries = || drafts.iter().flat_map(|draft| &draft.entries);
    let copies = |entry: &Entry| entry.key.as_ref().map_or(1, |key| key.spans.len());
    few_enough_rows(entries().map(copies).sum())?;
    few_enough_tables(drafts.len())?;
    let size = |entry: &Entry| -> usize {
        entry
            .parts
            .iter()
            .map(|part| size_of::<Part>() + part.words.len() + part.detail.len())
            .sum()
    };
    if entries().map(|entry| size(entry).saturating_mul(copies(entry))).sum::<usize>() > MOST_WORDS
    {
        refuse!("These rows would take over 30 MB, which is the limit. Split the file.");
    }
    Ok(())
}

pub(super) fn few_enough_tables(tables: usize) -> Result<(), Refusal> {
    if tables > MOST_TABLES {
        refuse!("There are more than 1,000 tables here, which is the limit. Split the file.");
    }
    Ok(())
}

pub(super) fn few_enough_rows(rows: usize) -> Result<(), Refusal> {
    if rows > MOST_ROWS {
        refuse!("There are more than 10,000 rows here, which is the limit. Split the file.");
    }
    Ok(())
}

/// The start of a line, to quote in a message.
pub(super) fn quoted(line: &str) -> String {
    let line = line.trim();
    let start: String = line.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < line.len() { "…" } else { "" })
}
