//! Where the tables of a grid start, and which of their records are titles and headers.

use super::columns::{holds_rolls, roll_column, runs_on};
use crate::import::tables::blocks::Record;
use crate::import::tables::correction::{Corrections, Mark};
use crate::import::tables::headings::{is_plain_header, is_roll_header, is_weight_header};
use crate::import::tables::key::Key;

/// How far down a header is looked for.
const REACH: usize = 10;

pub(super) struct Sheet<'a> {
    pub titles: &'a [Record],
    pub header: Option<&'a Record>,
    pub body: &'a [Record],
}

fn first_key(record: &Record) -> Option<Key> {
    record.filled().find_map(Key::whole)
}

fn is_wide(record: &Record) -> bool {
    record.filled().nth(1).is_some()
}

/// A further table starts with a title or a header, under which the rolls start again.
pub(super) fn tables(records: &[Record]) -> Vec<&[Record]> {
    let keys: Vec<Option<Key>> = records.iter().map(first_key).collect();
    let (mut tables, mut from, mut last) = (Vec::new(), 0, None);
    for (place, record) in records.iter().enumerate() {
        if let Some(key) = &keys[place] {
            last = Some(key);
            continue;
        }
        let is_like_first = record.cell(0) == records[0].cell(0) && keys[0].is_none();
        let is_heading =
            || !is_wide(record) || is_like_first || record.filled().any(is_roll_header);
        let next = keys.iter().skip(place + 1).take(3).flatten().next();
        if next.zip(last).is_some_and(|(next, last)| next.low() < last.high()) && is_heading() {
            tables.push(&records[from..place]);
            (from, last) = (place, None);
        }
    }
    tables.push(&records[from..]);
    tables
}

/// `has_header` is for a layout that marks its first record as one.
pub(super) fn part<'a>(
    records: &'a [Record],
    has_header: bool,
    corrections: &Corrections,
) -> Sheet<'a> {
    let marked = |mark| records.iter().position(|record| corrections.is(record.line(), mark));
    let key = |place: usize| Key::whole(records.get(place)?.cell(0));
    // Markdown needs a header, so people put the first row there.
    let is_row = key(0).zip(key(1)).is_some_and(|(first, second)| second.follows(&first));
    let (first_row, is_header) = match marked(Mark::Header) {
        Some(header) => (header + 1, true),
        None if has_header => (usize::from(!is_row), true),
        None => (first_row(records), false),
    };
    let first_row = first_row.min(marked(Mark::Row).unwrap_or(records.len()));
    let (above, body) = records.split_at(first_row);
    let is_header = |row: &&Record| is_header || is_wide(row) || row.filled().all(is_plain_header);
    let header = above.last().filter(is_header);
    Sheet { titles: &above[..above.len() - header.iter().count()], header, body }
}

fn first_row(records: &[Record]) -> usize {
    let names_rolls = |&place: &usize| {
        let (header, below) = (&records[place], &records[place + 1..]);
        // A row such as "Ooze, 3d8" holds dice too, so a later column must also look like rolls.
        let first = header.cells.iter().position(|cell| !cell.is_empty());
        let mut named = (0..header.cells.len()).filter(|&c| is_roll_header(header.cell(c)));
        let has_rolls =
            named.any(|c| holds_rolls(below, c) && (Some(c) == first || runs_on(below, c)));
        is_wide(header)
            && first_key(header).is_none()
            && (has_rolls || header.filled().any(is_weight_header))
    };
    if let Some(header) = (0..records.len().min(REACH)).find(names_rolls) {
        return header + 1;
    }
    if let Some(column) = roll_column(records, None) {
        let is_row = |record: &Record| {
            let roll = record.cell(column);
            let is_mangled = roll.starts_with(char::is_numeric) && record.cells.len() > 1;
            Key::whole(roll).is_some() || is_mangled
        };
        return records.iter().position(is_row).unwrap_or(0);
    }
    // With no rolls: titles, which are narrower than the rows, and a header.
    let mostly_wide = records.iter().filter(|record| is_wide(record)).count() * 2 > records.len();
    let titles = records.iter().take_while(|record| mostly_wide && !is_wide(record)).count();
    let is_header = |record: &Record| record.filled().any(is_plain_header);
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    // A header may have a row of wider headings over it.
    let mut wordy =
        records.iter().skip(titles).take(2).take_while(|row| !row.filled().skip(1).any(has_digit));
    if let Some(header) = wordy.position(|row| is_wide(row) && is_header(row)) {
        return titles + header + 1;
    }
    let Some((first, below)) = records[titles..].split_first() else { return titles };
    let heads_numbers = !first.filled().any(has_digit)
        && (1..first.cells.len()).any(|c| below.iter().all(|row| has_digit(row.cell(c))));
    titles + usize::from(!below.is_empty() && (heads_numbers || is_header(first)))
}
