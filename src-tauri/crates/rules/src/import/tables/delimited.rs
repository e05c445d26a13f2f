//! CSV and TSV, split by comma, semicolon, tab or pipe.

use super::grid::{self, Cells};
use super::key::Key;
use super::{Draft, die, within_limit};
use crate::Refusal;

/// The likeliest to be in a row's own words comes last.
const SEPARATORS: [u8; 4] = *b"\t|;,";
/// How many records are looked at to choose a separator.
const SAMPLE: usize = 200;

/// None if the text is not in columns.
pub(super) fn read(source: &str, extension: &str) -> Result<Option<Vec<Draft>>, Refusal> {
    let Some(separator) = separator(source, extension) else { return Ok(None) };
    let mut rows: Vec<Cells> = records(source, separator).take(4 * super::MOST_ROWS).collect();
    within_limit(rows.len() / 2)?;
    rows.retain(|(_, cells)| !cells.first().is_some_and(|cell| cell.starts_with("sep=")));
    let joint = char::from(separator);
    for (number, cells) in &rows {
        let is_row =
            |line: &str| line.split_once(joint).is_some_and(|(k, _)| Key::whole(k).is_some());
        if cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            refuse!(
                "Line {number} opens a quotation mark that swallows the rows after it. Close it."
            );
        }
    }
    mend(&mut rows, joint);
    grid::read(rows, false).map(Some)
}

fn records(source: &str, separator: u8) -> impl Iterator<Item = Cells> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(source.as_bytes()).into_records().flatten();
    let records = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
    records.map(move |record| {
        // A record's position is that of any blank lines before it.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line(), at.byte()));
        let blank = source.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        (line as usize + blank, record.iter().map(String::from).collect())
    })
}

fn separator(source: &str, extension: &str) -> Option<u8> {
    let is_sheet = ["csv", "tsv", "psv", "tab"].contains(&extension);
    let samples = SEPARATORS.map(|separator| {
        let sample = records(source, separator).take(SAMPLE).map(|(_, cells)| cells);
        (separator, sample.collect::<Vec<_>>())
    });
    let keyed = |(separator, sample): &(u8, Vec<Vec<String>>)| {
        let has_header = sample.iter().take(5).any(|cells| {
            cells.len() > 1 && cells.iter().any(|cell| grid::is_roll_header(cell.trim()))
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
        let even = width > 1 && sample.iter().skip(1).all(|cells| cells.len() == width);
        let is_indented = sample.iter().any(|cells| cells.first().is_some_and(|c| c.len() < 2));
        even && sample.len() > 1 && (is_sheet || (*separator == b'\t' && !is_indented))
    };
    let is_quoted = is_sheet && source.lines().any(|line| line.starts_with('"'));
    let is_column = is_sheet && source.lines().next().is_some_and(grid::is_plain_header);
    samples.iter().find(is_even).map(|each| each.0).or((is_quoted || is_column).then_some(b','))
}

/// "13,14 Rats" is a line of a list, with no columns.
fn is_list_line(cells: &[String]) -> bool {
    let [first, second, ..] = cells else { return false };
    Key::whole(first).zip(Key::start(second.trim_start())).is_some_and(|(first, (next, rest))| {
        let is_marked = [": ", ") ", ". "].iter().any(|mark| rest.starts_with(mark));
        (is_marked && next.low() > first.high()) || (rest.starts_with(' ') && next.follows(&first))
    })
}

/// People who type a file leave out the quotes around a cell that holds its separator.
fn mend(rows: &mut [Cells], joint: char) {
    let is_header = |cells: &[String]| {
        cells.len() > 1 && cells.iter().any(|cell| die::in_header(cell).is_some())
    };
    let is_keyed = |cells: &[String]| cells.first().is_some_and(|cell| Key::whole(cell).is_some());
    let keyed = rows.iter().filter(|(_, cells)| is_keyed(cells) && cells.len() > 1);
    let narrowest = keyed.map(|(_, cells)| cells.len()).min();
    let above = rows.iter().take_while(|(_, cells)| !is_keyed(cells)).last();
    let header = above.filter(|(_, cells)| {
        is_header(cells) || cells.first().is_some_and(|cell| grid::is_roll_header(cell.trim()))
    });
    let width = match narrowest {
        Some(narrowest) => header.map_or(0, |(_, cells)| cells.len()).max(narrowest),
        None if rows.iter().skip(1).any(|(_, cells)| cells.len() == 1) => 1,
        None => usize::MAX,
    };
    for (_, cells) in rows {
        while cells.len() > width && cells.last().is_some_and(|cell| cell.trim().is_empty()) {
            cells.pop();
        }
        if cells.len() > width && (is_keyed(cells) || width == 1) {
            let keys =
                cells.iter().take(cells.len() - width + 1).map_while(|cell| Key::whole(cell));
            let keys: Vec<Key> = keys.collect();
            let run = 1 + keys.windows(2).take_while(|two| two[1].follows(&two[0])).count();
            let key = cells.drain(..run).collect::<Vec<_>>().join(",");
            cells.insert(0, key);
            let last = cells.split_off(width - 1).join(&joint.to_string());
            cells.push(last);
        }
        for cell in cells {
            // A space before the opening quote hides it from the CSV reader.
            let quoted = cell.strip_prefix(" \"").and_then(|c| c.trim_end().strip_suffix('"'));
            *cell = quoted.unwrap_or(cell).trim().to_owned();
        }
    }
}
