//! Does to the drafts what the GM has said of their lines. The other stages need not know of it.

use super::correction::{Corrections, Mark, Spot};
use super::draft::{Caption, Draft, Entry, Part};
use super::headings::die_in_title;
use super::key::Key;
use super::line::{Line, has_words};
use super::markup;

/// Rows are mended first, since they decide where tables start and end.
pub(super) fn apply(drafts: &mut Vec<Draft>, listing: &[&str], corrections: &Corrections) {
    let marked = corrections.marks.iter().filter_map(|(&number, &mark)| {
        let text = listing.get(number.checked_sub(1)?).filter(|text| has_words(text))?;
        Some((Line::new(number, text, false), mark))
    });
    let marked: Vec<(Line, Mark)> = marked.collect();
    // The text stages never see a hidden line, but other programs' exports are read whole.
    for draft in drafts.iter_mut().filter(|_| !marked.is_empty()) {
        draft.entries.retain(|entry| !corrections.hides(entry.line()));
        draft.caption.title.take_if(|(line, _)| corrections.hides(*line));
        draft.caption.headings.retain(|line| !corrections.hides(*line));
        draft.caption.about.retain(|(line, _)| !corrections.hides(*line));
    }
    for (line, mark) in &marked {
        match mark {
            Mark::Row => make_row(drafts, line),
            Mark::JoinRow => join_row(drafts, line),
            _ => {}
        }
    }
    for (line, mark) in &marked {
        match mark {
            Mark::Title => entitle(drafts, line),
            Mark::SplitTable => _ = split_table(drafts, line.number),
            Mark::JoinTable => join_table(drafts, line.number),
            _ => {}
        }
    }
}

/// The draft and the entry that start last, on this line or above it.
fn entry_at(drafts: &[Draft], line: usize) -> Option<(usize, usize)> {
    let all = drafts.iter().enumerate().flat_map(|(table, draft)| {
        draft.entries.iter().enumerate().map(move |(row, entry)| (entry.line(), table, row))
    });
    all.filter(|(start, ..)| *start <= line).max().map(|(_, table, row)| (table, row))
}

/// Takes a line out of every caption. Gives the first table whose caption had it.
fn uncaption(drafts: &mut [Draft], line: usize) -> Option<usize> {
    let mut owner = None;
    for (place, Draft { caption, .. }) in drafts.iter_mut().enumerate() {
        let before = caption.about.len() + caption.headings.len();
        caption.about.retain(|(own, _)| *own != line);
        caption.headings.retain(|own| *own != line);
        let was_title = caption.title.take_if(|(own, _)| *own == line).is_some();
        if was_title || caption.about.len() + caption.headings.len() < before {
            owner.get_or_insert(place);
        }
    }
    owner
}

/// A line's words without the marks between its cells.
fn words(text: &str, draft: &Draft) -> String {
    let words = text.trim_matches(['|', ',', ';', ' ', '\t']).replace('|', " ");
    if draft.is_list { words } else { markup::markdown(&words) }
}

fn make_row(drafts: &mut Vec<Draft>, line: &Line) {
    let above = entry_at(drafts, line.number);
    let (table, row) = match (above, uncaption(drafts, line.number)) {
        (Some((table, row)), _) if drafts[table].entries[row].line() == line.number => {
            drafts[table].is_aside = false;
            return;
        }
        (_, Some(owner)) if above.is_none_or(|(table, _)| table != owner) => (owner, 0),
        (Some((table, row)), _) => (table, row + 1),
        (None, _) => (0, 0),
    };
    if drafts.is_empty() {
        drafts.push(Draft { is_list: true, ..Draft::default() });
    }
    let draft = &mut drafts[table];
    let text = line.text.trim_start_matches(['|', ' ']);
    let keyed = Key::start(text).filter(|(_, rest)| {
        draft.keys().next().is_some() && rest.starts_with(['.', ')', ':', ',', ';', '|', ' ', '\t'])
    });
    let (key, text) = keyed.map_or((None, text), |(key, rest)| (Some(key), &rest[1..]));
    let mut entry = Entry::new(key, Part::new(line.number, words(text, draft)));
    if let Some(above) = row.checked_sub(1).map(|above| &mut draft.entries[above]) {
        let later = above.parts.extract_if(.., |part| part.line >= line.number);
        entry.parts.extend(later.filter(|part| part.line > line.number));
    }
    draft.entries.insert(row, entry);
    draft.is_aside = false;
}

fn join_row(drafts: &mut [Draft], line: &Line) {
    let Some((table, row)) = entry_at(drafts, line.number - 1) else { return };
    if drafts[table].entries[row].parts.iter().any(|part| part.line == line.number) {
        return;
    }
    uncaption(drafts, line.number);
    let mut parts = Vec::new();
    for draft in drafts.iter_mut() {
        let own = draft.entries.extract_if(.., |entry| entry.line() == line.number);
        parts.extend(own.flat_map(|entry| entry.parts));
    }
    let draft = &mut drafts[table];
    // What was taken for its roll is one of its words.
    if draft.is_list || parts.is_empty() {
        parts.retain(|part| part.line != line.number);
        parts.insert(0, Part::new(line.number, words(line.text, draft)));
    }
    let starts_above = |entry: &&mut Entry| entry.line() < line.number;
    if let Some(above) = draft.entries.iter_mut().filter(starts_above).max_by_key(|e| e.line()) {
        above.parts.extend(parts);
        above.parts.sort_by_key(|part| part.line);
    }
}

fn table_at(drafts: &[Draft], line: usize) -> Option<usize> {
    Spot { line, part: 0 }.find(&drafts.iter().map(Draft::span).collect::<Vec<_>>())
}

/// Makes the rows from this line on a table, unless they are one already. Gives its place.
fn split_table(drafts: &mut Vec<Draft>, line: usize) -> Option<usize> {
    let place = table_at(drafts, line)?;
    let first = &mut drafts[place];
    first.is_aside = false;
    if first.span()[0] >= line {
        return Some(place);
    }
    let mut second = Draft {
        caption: Caption { column: first.caption.column.clone(), ..Caption::default() },
        columns: first.columns.clone(),
        entries: first.entries.extract_if(.., |entry| entry.line() >= line).collect(),
        doubts: first.doubts.extract_if(.., |doubt| doubt.line >= Some(line)).collect(),
        is_list: first.is_list,
        is_aside: false,
    };
    // Rolls that ran on through both were for one die, which now fits neither.
    let low = second.keys().map(Key::low).min();
    if let Some(low) = low.filter(|&low| first.keys().all(|key| key.high() < low)) {
        second.entries.iter_mut().flat_map(|e| &mut e.key).for_each(|key| key.shift(1 - low));
        first.caption.die = None;
    }
    drafts.insert(place + 1, second);
    Some(place + 1)
}

fn entitle(drafts: &mut Vec<Draft>, line: &Line) {
    let Some(place) = split_table(drafts, line.number) else { return };
    let plain = || markup::markdown(&line.text.trim_matches(['|', ',', ';']).replace('|', " "));
    let (die, name) = die_in_title(line.heading.clone().unwrap_or_else(plain).trim());
    let caption = &mut drafts[place].caption;
    caption.die = die.or(caption.die.take());
    caption.title = Some((line.number, name.trim_end_matches(':').to_owned()));
}

fn join_table(drafts: &mut Vec<Draft>, line: usize) {
    let Some(place) = table_at(drafts, line) else { return };
    let Some(before) = drafts[..place].iter().rposition(Draft::is_table) else { return };
    let mut second = drafts.remove(place);
    let first = &mut drafts[before];
    let (high, low) = (first.keys().map(Key::high).max(), second.keys().map(Key::low).min());
    if high.zip(low).is_none_or(|(high, low)| low <= high) {
        let by = high.unwrap_or(first.entries.len() as i32) + 1 - low.unwrap_or(1);
        second.entries.iter_mut().flat_map(|e| &mut e.key).for_each(|key| key.shift(by));
        first.caption.die = None;
    }
    for mut entry in second.entries {
        if first.is_list != second.is_list {
            let (words, detail) = entry.said(second.is_list);
            entry.parts.iter_mut().for_each(|part| *part = Part::new(part.line, ""));
            entry.parts.iter_mut().take(1).for_each(|part| {
                (part.words, part.detail) = (words.clone(), detail.clone());
            });
        }
        first.entries.push(entry);
    }
    let Caption { title, about, headings, replaced, .. } = second.caption;
    first
        .caption
        .replaced
        .extend(title.iter().chain(&about).map(|(line, _)| *line).chain(replaced));
    first.caption.headings.extend(headings);
    first.doubts.extend(second.doubts);
}
