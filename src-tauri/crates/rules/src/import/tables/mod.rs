//! Finds the random tables in a file or in pasted text. What had to be guessed gets a warning.

mod decode;
mod delimited;
mod die;
mod foundry;
mod grid;
mod key;
mod list;
mod markdown;
mod markup;

pub use decode::{LARGEST_FILE, decode, to_text};
pub(crate) use key::Key;

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::Refusal;
use crate::content::consult::calls;
use crate::content::pack::Pack;
use crate::content::table::{MOST_ROWS, Row, Table, name_and_text};
use crate::core::text::{self, LONGEST_NAME, LONGEST_NOTE, numbered};

pub const MOST_TABLES: usize = 1_000;
/// Room for every row to be wrapped over several lines.
const MOST_LINES: usize = 10 * MOST_ROWS;
const MOST_WARNINGS: usize = 12;

/// A table as it was read. It and its rows have no keys yet.
#[derive(Debug, Clone, PartialEq)]
pub struct Found {
    pub table: Table,
    /// What was guessed or left out. Gaps and overlaps are the table's own warnings.
    pub guesses: Vec<String>,
}

/// What each reader makes.
#[derive(Debug, Default)]
struct Draft {
    title: Option<String>,
    /// The header of the first column of results.
    column: Option<String>,
    /// What other tables of the file call it by.
    id: Option<String>,
    /// The die that the file names.
    die: Option<String>,
    text: String,
    entries: Vec<Entry>,
    guesses: Vec<String>,
}

#[derive(Debug, Default)]
struct Entry {
    key: Option<Key>,
    words: String,
    /// Further columns, or a description.
    detail: String,
}

/// A line of the file, with its number.
type Line<'a> = (usize, &'a str);

/// `file` is the file's name, or empty for pasted text. Rows may call the tables of `pack`.
pub fn tables(file: &str, bytes: &[u8], pack: &Pack) -> Result<Vec<Found>, Refusal> {
    let (source, encoding) = decode(bytes)?;
    let source = unfenced(source);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let mut drafts = drafts(&source, &extension.to_lowercase())?;
    let left_out: Vec<Draft> = drafts.extract_if(.., |draft| draft.entries.is_empty()).collect();
    within_limit(drafts.iter().map(Draft::rows).sum())?;
    if drafts.len() > MOST_TABLES {
        refuse!("There are {} tables here, and the limit is 1,000.", drafts.len());
    }
    let Some(first) = drafts.first_mut() else {
        refuse!("No table was found. A table has one result a line, such as “1-3 Rats”.");
    };
    first.guesses.extend(encoding.into_iter().chain(left_out.into_iter().flat_map(|d| d.guesses)));

    let names = names(&drafts, stem);
    let links = Links::new(&drafts, &names, pack);
    drafts.into_iter().zip(names).map(|(draft, name)| draft.finish(name, &links)).collect()
}

/// Blanks the lines that open and close a block of code, so that the others keep their numbers.
fn unfenced(source: String) -> String {
    if !source.contains("```") {
        return source;
    }
    let lines = source.lines().map(|line| if line.trim().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn drafts(source: &str, extension: &str) -> Result<Vec<Draft>, Refusal> {
    if extension == "json" || foundry::is_json(source) {
        return foundry::read(source);
    }
    if pattern!(r"(?i)^\s*<(?:\?xml|!doctype|html)").is_match(source) {
        refuse!("This is a web page or an XML file. Copy the table out of it, and paste the text.");
    }
    let lines: Vec<Line> = (1..).zip(source.lines()).take(2 * MOST_LINES).collect();
    if lines.len() == 2 * MOST_LINES
        || lines.iter().filter(|l| !l.1.is_empty()).count() > MOST_LINES
    {
        within_limit(usize::MAX)?;
    }
    if let Some((number, _)) = lines.iter().find(|(_, line)| line.len() > LONGEST_NOTE) {
        refuse!("Line {number} is too long for a row: the limit is 100,000 characters.");
    }
    if markdown::has_table(&lines) {
        return markdown::read(&lines);
    }
    match delimited::read(source, extension)? {
        Some(drafts) => Ok(drafts),
        None => list::read(&lines, false),
    }
}

fn within_limit(rows: usize) -> Result<(), Refusal> {
    if rows > MOST_ROWS {
        refuse!("There are more than 10,000 rows here, which is the limit. Split the file.");
    }
    Ok(())
}

/// A name for each table that no other has. Tables that share a heading go by their columns.
fn names(drafts: &[Draft], stem: &str) -> Vec<String> {
    let stem = Some(stem.replace('_', " ")).filter(|stem| !stem.trim().is_empty());
    let mut taken = HashSet::new();
    let each = drafts.iter().map(|draft| {
        let shared = drafts.iter().filter(|other| other.title == draft.title).count() > 1;
        let column = draft.column.as_ref().filter(|column| !grid::is_plain_header(column));
        let name = column.filter(|_| shared).or(draft.title.as_ref()).or(stem.as_ref()).or(column);
        let name: String = name.map_or("", |name| name).chars().take(LONGEST_NAME - 10).collect();
        let name = text::name("", &name.replace(['[', ']'], ""));
        let name = numbered(name.as_deref().unwrap_or("New table"), " ", |name| {
            taken.contains(&name.to_lowercase())
        });
        taken.insert(name.to_lowercase());
        name
    });
    each.collect()
}

/// What the `[[calls]]` in a file can lead to.
struct Links {
    by_id: HashMap<String, String>,
    known: HashSet<String>,
}

impl Links {
    fn new(drafts: &[Draft], names: &[String], pack: &Pack) -> Self {
        let ids = drafts.iter().zip(names);
        let ids = ids.filter_map(|(draft, name)| Some((draft.id.clone()?, name.clone())));
        let in_pack = pack.tables.iter().flat_map(|table| [&table.key, &table.name]);
        Self {
            by_id: ids.collect(),
            known: in_pack.chain(names).map(|name| name.to_lowercase()).collect(),
        }
    }

    /// Readers write `[[^id]]` for a call by id, and `[[?name]]` for a link that may be a call.
    fn resolve(&self, words: &str) -> String {
        if !words.contains("[[") {
            return words.to_owned();
        }
        let resolved = |found: &regex_lite::Captures| match (&found[1], &found[2]) {
            ("^", id) => format!("[[{}]]", self.by_id.get(id).map_or(id, |name| name)),
            (_, name) if self.known.contains(&name.to_lowercase()) => format!("[[{name}]]"),
            (_, name) => name.to_owned(),
        };
        pattern!(r"\[\[([\^?])([^\[\]]*)\]\]").replace_all(words, resolved).into()
    }
}

impl Draft {
    fn rows(&self) -> usize {
        self.entries.iter().map(|entry| entry.key.as_ref().map_or(1, |key| key.spans.len())).sum()
    }

    fn finish(mut self, name: String, links: &Links) -> Result<Found, Refusal> {
        let die = die::decide(&mut self);
        let mut table = Table::new(String::new(), name);
        table.text = text::note("A table’s description", &self.text)?;
        let mut unknown = BTreeSet::new();
        for Entry { key, words, detail } in &self.entries {
            let (words, detail) = (links.resolve(words), links.resolve(detail));
            let called = calls(&words).chain(calls(&detail));
            unknown.extend(
                called.filter(|name| !links.known.contains(&name.to_lowercase())).map(String::from),
            );
            let (name, text) = match words.trim() {
                "" => name_and_text(&detail, ""),
                _ => name_and_text(&words, &detail),
            };
            let text = text::note(&format!("The row “{name}”"), &text)?;
            for &totals in key.iter().flat_map(|key| &key.spans) {
                if name.is_empty() {
                    let totals = crate::content::table::span(totals);
                    self.guesses.push(format!("The row for {totals} is empty, and was left out."));
                    continue;
                }
                let row = Row::made_up(name.clone(), text.clone(), Vec::new());
                table.rows.push(Row { key: String::new(), totals: Some(totals), ..row });
            }
        }
        if table.rows.is_empty() {
            refuse!("{} has rolls, but no results beside them.", table.name);
        }
        table.set_die(&die).map_err(|fault| refusal!("{} needs {die}. {fault}", table.name))?;
        let unknown = unknown.iter();
        self.guesses
            .extend(unknown.map(|name| format!("It calls “{name}”, which is no table yet.")));
        if self.guesses.len() > MOST_WARNINGS {
            let more = self.guesses.drain(MOST_WARNINGS - 1..).count();
            self.guesses.push(format!("There are {more} more warnings like these."));
        }
        Ok(Found { table, guesses: self.guesses })
    }
}

/// The start of a line, to quote in a message.
fn quoted(line: &str) -> String {
    let line = line.trim();
    let start: String = line.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < line.len() { "…" } else { "" })
}

fn left_out(number: usize, line: &str) -> String {
    format!("Line {number}, {}, is not a row and was left out.", quoted(line))
}
