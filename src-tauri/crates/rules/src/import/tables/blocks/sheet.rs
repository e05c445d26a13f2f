//! CSV and TSV, split by comma, semicolon, tab or pipe.

use super::cut::{Cut, Record, Shape};
use crate::Refusal;
use crate::content::table::MOST_ROWS;
use crate::import::tables::draft::few_enough_rows;
use crate::import::tables::headings::{
    die_in_header, is_plain_header, is_roll_header, is_weight_header,
};
use crate::import::tables::key::Key;
use crate::import::tables::line::{self, Line};

/// The likeliest to be in a row's own words comes last.
const SEPARATORS: [u8; 4] = *b"\t|;,";
/// How many records are looked at to choose a separator.
const SAMPLE: usize = 200;

/// None unless the whole text is in columns.
pub(super) fn read(kept: &[Option<&str>], extension: &str) -> Result<Option<Vec<Record>>, Refusal> {
    let source = kept.iter().map(|line| line.unwrap_or_default()).collect::<Vec<_>>().join("\n");
    let is_sheet = ["csv", "tsv", "psv", "tab"].contains(&extension);
    let Some(separator) = separator(&source, is_sheet) else { return Ok(None) };
    let mut rows: Vec<Record> = records(&source, separator).take(4 * MOST_ROWS).collect();
    few_enough_rows(rows.len() / 2)?;
    let joint = char::from(separator);
    let is_row = |line: &str| line.split_once(joint).is_some_and(|(k, _)| Key::whole(k).is_some());
    for row in &mut rows {
        let is_open = row.lines.len() > 1 && {
            let lines = kept.iter().skip(row.line() - 1).take(row.lines.len()).flatten();
            lines.map(|line| line.matches('"').count()).sum::<usize>() % 2 == 1
        };
        if is_open || row.cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            let number = row.line();
            refuse!(
                "Line {number} opens a quotation mark that swallows the rows after it. Close it."
            );
        }
        join_padded_quotes(&mut row.cells, joint);
    }
    part_at_spaces(&mut rows);
    join_unquoted(&mut rows, joint);
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let quoted =
            quoted.filter(|_| cell.starts_with(' ')).map(|rest| rest.replace("\"\"", "\""));
        *cell = quoted.as_deref().unwrap_or(cell).trim().to_owned();
    }
    Ok(Some(rows))
}

/// Tables of three columns or more that were copied from a page, with its prose.
pub(super) fn find_tabbed<'a>(lines: &'a [Line<'a>]) -> Vec<Cut<'a>> {
    let tabs = |line: &Line| line.text.matches('\t').count();
    let (mut cuts, mut from) = (Vec::new(), 0);
    for run in lines.chunk_by(|a, b| tabs(a) > 0 && tabs(b) > 0 && !b.after_blank) {
        if run.len() > 2 && run.iter().filter(|line| tabs(line) > 1).count() * 2 > run.len() {
            let records = run.iter().map(|line| Record {
                lines: vec![line.number],
                cells: line.text.split('\t').map(|cell| cell.trim().to_owned()).collect(),
            });
            let shape = Shape::Grid { records: records.collect(), has_header: false };
            cuts.push(Cut::new(from..from + run.len(), shape));
        }
        from += run.len();
    }
    cuts
}

fn records(source: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(source.as_bytes()).into_records().flatten();
    let records = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
    let records = records.filter(|record| !record.as_slice().starts_with("sep="));
    records.map(move |record| {
        // A record's position is that of any blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let rest = source.as_bytes().get(byte as usize..).unwrap_or_default();
        let first = line as usize + rest.iter().take_while(|&&byte| byte == b'\n').count();
        let lines = (first..=first + record.as_slice().matches('\n').count()).collect();
        Record { lines, cells: record.iter().map(String::from).collect() }
    })
}

fn separator(source: &str, is_sheet: bool) -> Option<u8> {
    let samples = SEPARATORS.map(|separator| {
        let sample = records(source, separator).take(SAMPLE).map(|record| record.cells);
        (separator, sample.collect::<Vec<_>>())
    });
    let keyed = |(separator, sample): &(u8, Vec<Vec<String>>)| {
        let has_header = sample.iter().take(5).any(|cells| {
            let names_chances = |cell: &String| is_roll_header(cell) || is_weight_header(cell);
            cells.len() > 1 && cells.iter().any(names_chances) && is_header_line(cells)
        });
        let is_keyed = |cells: &&Vec<String>| {
            let looked_at = if is_sheet || has_header { cells.len() } else { 1 };
            let is_key = |cell: &String| Key::whole(cell).is_some();
            let first = cells.iter().skip_while(|cell| cell.trim().is_empty());
            cells.len() > 1
                && first.take(looked_at).any(is_key)
                && (*separator != b',' || !is_list_line(cells))
        };
        let keyed = sample.iter().filter(is_keyed).count();
        if keyed * 2 >= sample.len() || (is_sheet && keyed > 1) { keyed } else { 0 }
    };
    if let Some(best) = samples.iter().rev().max_by_key(|each| keyed(each)).filter(|s| keyed(s) > 0)
    {
        return Some(best.0);
    }
    // With no rolls, columns show as the same number of cells on every line but a title.
    let is_even = |(separator, sample): &&(u8, Vec<Vec<String>>)| {
        let width = sample.last().map_or(0, Vec::len);
        let rows = || sample.iter().skip(1).skip_while(|cells| is_sheet && cells.len() == 1);
        let even = width > 1 && rows().all(|cells| cells.len() == width);
        let is_indented = sample.iter().any(|cells| cells.first().is_some_and(|c| c.len() < 2));
        let is_named = |cell: &String| !cell.trim().is_empty() && is_plain_header(cell);
        let is_prose = |cell: &String| {
            cell.strip_prefix(' ').is_some_and(|c| c.starts_with(char::is_lowercase))
        };
        let has_header = sample
            .first()
            .is_some_and(|cells| cells.iter().any(is_named) && !cells.iter().any(is_prose));
        even && sample.len() > 1
            && (is_sheet || has_header || (*separator == b'\t' && !is_indented))
    };
    let is_quoted = is_sheet && source.lines().any(|line| line.starts_with('"'));
    let header = samples.iter().filter(|_| is_sheet).find(|(_, sample)| {
        sample.first().is_some_and(|cells| cells.iter().any(|cell| is_plain_header(cell)))
    });
    let found = samples.iter().find(is_even).or(header.filter(|(_, sample)| sample[0].len() > 1));
    found.map(|each| each.0).or((is_quoted || header.is_some()).then_some(b','))
}

/// "1. Wolves, 2d4" holds dice, but is a row of a list.
fn is_header_line(cells: &[String]) -> bool {
    cells.first().is_some_and(|cell| line::start(cell.trim()).is_none())
}

/// "13,14 Rats" and "1,000 coins" are lines of a list, with no columns.
fn is_list_line(cells: &[String]) -> bool {
    let [first, second, ..] = cells else { return false };
    Key::whole(first).zip(Key::start(second.trim_start())).is_some_and(|(first, (next, rest))| {
        let is_marked = [": ", ") ", ". "].iter().any(|mark| rest.starts_with(mark));
        second.starts_with("000 ")
            || (is_marked && next.low() > first.high())
            || (rest.starts_with(' ') && next.follows(&first))
    })
}

/// A space before the opening quote hides it from the CSV reader.
fn join_padded_quotes(cells: &mut Vec<String>, joint: char) {
    let closes = |cell: &str| cell.trim_end().ends_with('"');
    let last_close = cells.iter().rposition(|cell| closes(cell));
    let mut is_open = false;
    for (place, cell) in std::mem::take(cells).into_iter().enumerate() {
        let opens = cell.starts_with(' ') && cell.trim_start().starts_with('"');
        let was_open = is_open;
        is_open = (was_open || opens) && !closes(&cell) && Some(place) < last_close;
        match cells.last_mut().filter(|_| was_open) {
            Some(last) => last.extend([joint].into_iter().chain(cell.chars())),
            None => cells.push(cell),
        }
    }
}

/// One row of many may have a space where the others have their separator.
fn part_at_spaces(rows: &mut [Record]) {
    let key = |row: &Record| Key::whole(row.cell(0));
    for place in 0..rows.len() {
        let first = rows[place].cell(0).trim();
        let Some(start) = line::start(first).filter(|start| !start.words.is_empty()) else {
            continue;
        };
        let before = place.checked_sub(1).and_then(|before| key(&rows[before]));
        let after = rows.get(place + 1).and_then(key);
        let fits = before.is_some_and(|before| start.key.follows(&before))
            || after.is_some_and(|after| after.follows(&start.key));
        // With no space, "04-Feb" is a roll that a spreadsheet has spoiled.
        let is_spaced = first[..first.len() - start.words.len()].ends_with(' ');
        if fits && is_spaced && Key::whole(first).is_none() {
            let rolls = first[..first.len() - start.words.len()].trim_end_matches([' ', '-', '=']);
            let parted = [rolls.to_owned(), start.words.to_owned()];
            rows[place].cells.splice(..1, parted);
        }
    }
}

/// People who type a file leave out the quotes around a cell that holds its separator.
fn join_unquoted(rows: &mut [Record], joint: char) {
    let is_keyed = |row: &Record| Key::whole(row.cell(0)).is_some();
    let is_header = |row: &&Record| {
        let names_die = row.cells.iter().any(|cell| die_in_header(cell).is_some());
        (row.cells.len() > 1 && names_die) || is_roll_header(row.cell(0))
    };
    let keyed = rows.iter().filter(|row| is_keyed(row) && row.cells.len() > 1);
    let narrowest = keyed.map(|row| row.cells.len()).min();
    let header = rows.iter().take_while(|row| !is_keyed(row)).last().filter(is_header);
    let is_one_column = || rows.iter().filter(|row| row.cells.len() == 1).count() * 2 >= rows.len();
    let mut width = match narrowest {
        Some(narrowest) => header.map_or(0, |row| row.cells.len()).max(narrowest),
        None if is_one_column() => 1,
        None => return,
    };
    for row in rows {
        let is_row = is_keyed(row) || width == 1;
        if !is_row && is_roll_header(row.cell(0)) {
            width = row.cells.len().max(narrowest.unwrap_or(0));
        }
        let cells = &mut row.cells;
        while cells.len() > width && cells.last().is_some_and(|cell| cell.trim().is_empty()) {
            cells.pop();
        }
        if cells.len() > width && is_row {
            let keys =
                cells.iter().take(cells.len() - width + 1).map_while(|cell| Key::whole(cell));
            let keys: Vec<Key> = keys.collect();
            let run = 1 + keys.windows(2).take_while(|two| two[1].follows(&two[0])).count();
            let key = cells.drain(..run).collect::<Vec<_>>().join(",");
            cells.insert(0, key);
            let last = cells.split_off(width - 1).join(&joint.to_string());
            cells.push(last);
        }
    }
}
