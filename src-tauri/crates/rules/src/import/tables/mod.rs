//! Finds the random tables in a file or in pasted text, in stages.
//!
//! | Stage | Decides |
//! |---|---|
//! | `blocks` | Which lines make a table, and which lines above it are its caption |
//! | `rows` | A block's header, columns and rows |
//! | `mend` | Nothing: it does what the GM has said of lines and tables |
//! | `rolls` | The die, and each row's totals |
//! | `names` | Each table's name, and so where calls between them lead |
//!
//! A stage keeps the line that each word came from, and adds its doubts to the draft. `account`
//! then lists every line that no table took, so nothing can be lost unseen.

mod account;
mod blocks;
mod correction;
mod decode;
mod draft;
mod enrichers;
mod formats;
mod foundry;
mod headings;
mod key;
mod line;
mod markup;
mod mend;
mod names;
mod roll20;
mod rolls;
mod rows;

pub use account::{Fate, LineRole};
pub use correction::{Correction, Mark, Spot};
pub use decode::{LARGEST_FILE, decode, to_text};
pub use draft::{Column, ColumnRole, MOST_TABLES};
pub(crate) use key::Key;

use std::collections::BTreeSet;

use account::Account;
use correction::Corrections;
use draft::{Draft, few_enough_tables, quoted, within_limits};
use names::Links;

use crate::Refusal;
use crate::content::consult::calls;
use crate::content::pack::Pack;
use crate::content::table::{Row, Table, name_and_text, span};
use crate::core::text;

const MOST_WARNINGS: usize = 12;

/// All that was made of a text.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub tables: Vec<Found>,
    /// What became of each line that has words, in order.
    pub lines: Vec<Fate>,
    /// JSON's own lines mean nothing, so `lines` then counts those of this, one for each result.
    pub outline: Option<String>,
}

/// A table as it was read. It and its rows have no keys yet.
#[derive(Debug, Clone, PartialEq)]
pub struct Found {
    pub table: Table,
    /// What was guessed or left out. Gaps and overlaps are the table's own warnings.
    pub guesses: Vec<String>,
    /// Empty for a list.
    pub columns: Vec<Column>,
    /// The first and last lines of its rows.
    pub lines: [usize; 2],
}

/// `file` is the file's name, or empty for pasted text. Rows may call the tables of `pack`.
pub fn read(
    file: &str,
    bytes: &[u8],
    pack: &Pack,
    corrections: &[Correction],
) -> Result<Reading, Refusal> {
    let corrections = Corrections::new(corrections)?;
    let (source, encoding) = decode(bytes)?;
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let extension = extension.to_lowercase();
    formats::refuse_unread_text(&source, &extension)?;

    let is_json = extension == "json" || foundry::is_json(&source);
    let from_json = is_json.then(|| foundry::read(&source)).transpose()?;
    let (outline, from_json) = from_json.unzip();
    let listing = line::listing(outline.as_deref().unwrap_or(&source))?;
    let mut drafts = match from_json {
        Some(drafts) => drafts,
        None if roll20::is_export(&listing) => roll20::read(&listing),
        None => from_text(&listing, &extension, &corrections)?,
    };
    within_limits(&drafts)?;
    mend::apply(&mut drafts, &listing, &corrections);

    let mut account = Account::new(&listing);
    drafts.extract_if(.., |draft| !draft.is_table()).for_each(|draft| account.set_aside(draft));
    within_limits(&drafts)?;
    let Some(first) = drafts.first_mut() else {
        refuse!("No table was found. A table has one result a line, such as “1-3 Rats”.");
    };
    encoding.into_iter().for_each(|said| first.doubt(None, said));

    let spans: Vec<[usize; 2]> = drafts.iter().map(Draft::span).collect();
    let dice = corrections.dice(&spans);
    let names = names::decide(&mut drafts, stem);
    let links = Links::new(&drafts, &names, pack);
    let mut tables = Vec::new();
    for (place, (mut draft, name)) in drafts.into_iter().zip(names).enumerate() {
        let die = rolls::decide(&mut draft, dice.get(&place).copied())?;
        let table =
            table(&mut draft, name, &die, &links, |part, row| account.row(part, place, row))?;
        // A page may give each result a numbered heading of its own.
        if spans.len() > 1 && table.rows.len() == 1 && table.name.starts_with(char::is_numeric) {
            let said =
                "Its numbered heading was read as a table’s name. It may be a row of a table.";
            draft.doubt(Some(spans[place][0]), said.into());
        }
        account.table(place, &mut draft);
        tables.push(Found {
            table,
            guesses: Vec::new(),
            columns: draft.columns,
            lines: spans[place],
        });
    }
    let (lines, warnings) = account.close(&spans, &corrections);
    for (found, mut guesses) in tables.iter_mut().zip(warnings) {
        if guesses.len() > MOST_WARNINGS {
            let more = guesses.drain(MOST_WARNINGS - 1..).count();
            guesses.push(format!("There are {more} more warnings like these."));
        }
        found.guesses = guesses;
    }
    Ok(Reading { tables, lines, outline })
}

fn from_text(
    listing: &[&str],
    extension: &str,
    corrections: &Corrections,
) -> Result<Vec<Draft>, Refusal> {
    let kept = line::kept(listing, |number| corrections.hides(number));
    let lines = line::classify(&kept);
    let mut drafts = Vec::new();
    for block in blocks::cut(&kept, &lines, extension)? {
        drafts.extend(rows::read(block, corrections)?);
        few_enough_tables(drafts.len())?;
    }
    Ok(drafts)
}

/// `took` is told of the lines of each row that is kept, and of that row's place.
fn table(
    draft: &mut Draft,
    name: String,
    die: &str,
    links: &Links,
    mut took: impl FnMut(&[draft::Part], usize),
) -> Result<Table, Refusal> {
    let mut table = Table::new(String::new(), name);
    let about: Vec<&str> = draft.caption.about.iter().map(|(_, words)| words.as_str()).collect();
    table.text = text::note("A table’s description", &links.resolve(&about.join("\n")))?;
    let mut unknown = BTreeSet::new();
    for entry in std::mem::take(&mut draft.entries) {
        let (words, detail) = entry.said(draft.is_list);
        let (words, detail) = (links.resolve(&words), links.resolve(&detail));
        let called = calls(&words).chain(calls(&detail));
        unknown.extend(called.filter(|name| !links.knows(name)).map(String::from));
        let (name, text) = match words.trim() {
            "" => name_and_text(&detail, ""),
            _ => name_and_text(&words, &detail),
        };
        let text = text::note(&format!("The row {}", quoted(&name)), &text)?;
        for &totals in entry.key.iter().flat_map(|key| &key.spans) {
            if name.is_empty() {
                let said = format!("The row for {} is empty, and was left out.", span(totals));
                draft.doubt(Some(entry.line()), said);
                continue;
            }
            took(&entry.parts, table.rows.len());
            let row = Row::made_up(name.clone(), text.clone(), Vec::new());
            table.rows.push(Row { key: String::new(), totals: Some(totals), ..row });
        }
    }
    if table.rows.is_empty() {
        refuse!("{} has rolls, but no results beside them.", table.name);
    }
    table.set_die(die).map_err(|fault| refusal!("{} needs {die}. {fault}", table.name))?;
    for name in unknown {
        draft.doubt(None, format!("It calls “{name}”, which is no table yet."));
    }
    Ok(table)
}
