//! Rows of cells, from Markdown or a spreadsheet: which is the header, and which hold the rolls.

use super::key::Key;
use super::{Draft, Entry, die, left_out, quoted};
use crate::Refusal;

/// A line's number and its cells.
pub(super) type Cells = (usize, Vec<String>);

const MOST_COLUMNS: usize = 100;

fn is_among(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.trim().eq_ignore_ascii_case(word))
}

pub(super) fn is_roll_header(cell: &str) -> bool {
    let words = ["roll", "rolls", "range", "die", "dice", "die roll", "#", "min", "low", "from"];
    is_among(cell, &words) || die::in_header(cell).is_some()
}

/// A header that says nothing of what the table is about.
pub(super) fn is_plain_header(cell: &str) -> bool {
    let words = ["result", "results", "name", "text", "item", "entry", "description", "effect"];
    is_among(cell, &words) || is_among(cell, &["outcome", "value", ""])
}

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", |cell| cell)
}

fn filled(cells: &[String]) -> impl Iterator<Item = &str> {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn has_key(cells: &[String]) -> bool {
    filled(cells).any(|cell| Key::whole(cell).is_some())
}

/// `has_header` is for a format that marks its first row as one.
pub(super) fn read(mut rows: Vec<Cells>, has_header: bool) -> Result<Vec<Draft>, Refusal> {
    let has_header = has_header && rows.first().is_some_and(|(_, row)| filled(row).count() > 0);
    rows.retain(|(_, cells)| filled(cells).count() > 0);
    for (number, cells) in &mut rows {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if cells.len() > MOST_COLUMNS {
            refuse!("Line {number} has {} columns, and the limit is 100.", cells.len());
        }
    }
    let mut drafts = Vec::new();
    let mut rest = &rows[..];
    while !rest.is_empty() {
        let (part, after) = rest.split_at(if has_header { rest.len() } else { first_table(rest) });
        drafts.extend(table(part, has_header)?);
        rest = after;
    }
    Ok(drafts)
}

/// How many rows the first table has, in a sheet where another may start with its own header.
fn first_table(rows: &[Cells]) -> usize {
    let key = |place: usize| filled(&rows.get(place)?.1).find_map(Key::whole);
    let Some(first) = (0..rows.len()).find(|&place| key(place).is_some()) else {
        return rows.len();
    };
    let starts_again = |place: &usize| {
        let cells = &rows[*place].1;
        let is_heading = filled(cells).count() == 1 || filled(cells).take(1).any(is_roll_header);
        let next = key(place + 1).or_else(|| key(place + 2));
        let restarts =
            next.zip(key(place - 1)).is_some_and(|(next, last)| next.low() < last.high());
        !has_key(cells) && is_heading && restarts
    };
    (first + 1..rows.len()).find(starts_again).unwrap_or(rows.len())
}

fn table(rows: &[Cells], has_header: bool) -> Result<Vec<Draft>, Refusal> {
    let names_rolls = |(_, cells): &Cells| {
        filled(cells).count() > 1 && filled(cells).any(is_roll_header) && !has_key(cells)
    };
    let named = rows.iter().take(10).position(names_rolls).filter(|&place| {
        let (header, below) = (&rows[place].1, &rows[place + 1..]);
        // A row such as "Ooze, 3d8" holds dice too, so a later column must also look like rolls.
        let first = header.iter().position(|cell| !cell.is_empty());
        let mut named = (0..header.len()).filter(|&column| is_roll_header(&header[column]));
        named.any(|c| holds_rolls(below, c) && (Some(c) == first || runs_on(below, c)))
    });
    let first_row = match named {
        _ if has_header => 1,
        Some(header) => header + 1,
        None => match roll_column(rows, &[]) {
            Some(column) => {
                let is_row = |(_, cells): &Cells| {
                    let roll = cell(cells, column);
                    let is_mangled = roll.starts_with(char::is_numeric) && cells.len() > 1;
                    Key::whole(roll).is_some() || is_mangled
                };
                rows.iter().position(is_row).unwrap_or(0)
            }
            None => rows_above_results(rows),
        },
    };
    let (above, body) = rows.split_at(first_row.min(rows.len()));
    let is_header = |(_, cells): &&Cells| {
        has_header || filled(cells).count() > 1 || filled(cells).all(is_plain_header)
    };
    let header = above.last().filter(is_header);
    let titles = &above[..above.len() - header.iter().count()];
    let header = header.map_or(&[][..], |(_, cells)| cells);

    let mut drafts = match roll_column(body, header) {
        Some(column) => side_by_side(body, header, column)?,
        None => vec![unnumbered(body, header)],
    };
    let mut titles = titles.iter().map(|(_, cells)| filled(cells).collect::<Vec<_>>().join(", "));
    let (die, title) =
        die::in_title(titles.next().unwrap_or_default().trim_start_matches(['#', ' ']));
    let text = titles.collect::<Vec<_>>().join("\n");
    for draft in &mut drafts {
        draft.title = Some(title.clone()).filter(|title| !title.is_empty());
        draft.die = draft.die.take().or(die.clone());
        draft.text.clone_from(&text);
    }
    Ok(drafts)
}

/// In a table with no rolls: a title, which is narrower than the rows, and a header.
fn rows_above_results(rows: &[Cells]) -> usize {
    let is_wide = |(_, cells): &Cells| filled(cells).count() > 1;
    let mostly_wide = rows.iter().filter(|row| is_wide(row)).count() * 2 > rows.len();
    let titles = usize::from(mostly_wide && !rows.first().is_some_and(is_wide));
    let header = rows.get(titles).filter(|(_, cells)| filled(cells).any(is_plain_header));
    titles + header.iter().count()
}

fn holds_rolls(rows: &[Cells], column: usize) -> bool {
    let cells = rows.iter().map(|(_, cells)| cell(cells, column)).filter(|cell| !cell.is_empty());
    let (keys, others): (Vec<&str>, Vec<&str>) = cells.partition(|cell| Key::whole(cell).is_some());
    !keys.is_empty() && keys.len() >= others.len()
}

/// Whether a column's numbers run on from 1, as rolls do and a monster's hp seldom does.
fn runs_on(rows: &[Cells], column: usize) -> bool {
    let keys = rows.iter().filter_map(|(_, cells)| Key::whole(cell(cells, column)));
    let mut keys: Vec<Key> = keys.collect();
    keys.sort_by_key(Key::low);
    let following = keys.windows(2).filter(|two| two[1].follows(&two[0])).count();
    keys.first().is_some_and(|key| key.low() == 1) && following * 4 >= keys.len().max(2) * 3 - 3
}

/// The column whose header says so, or the first, or one whose numbers run on from 1.
fn roll_column(rows: &[Cells], header: &[String]) -> Option<usize> {
    let width = rows.iter().map(|(_, cells)| cells.len()).max()?;
    let is_used = |&column: &usize| rows.iter().any(|(_, cells)| !cell(cells, column).is_empty());
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let find = |wanted: &dyn Fn(usize) -> bool| {
        used.iter().copied().find(|&column| wanted(column) && holds_rolls(rows, column))
    };
    let is_first = |column| used.first() == Some(&column);
    let is_amount = |column| is_among(cell(header, column), &["weight", "chance", "cost", "price"]);
    let named = || find(&|column| die::in_header(cell(header, column)).is_some());
    let headed = || find(&|c| is_roll_header(cell(header, c)) && (is_first(c) || runs_on(rows, c)));
    let first = || find(&|column| is_first(column) && !is_amount(column));
    let running = || find(&|column| runs_on(rows, column) && !is_amount(column));
    named().or_else(headed).or_else(first).or_else(running).filter(|_| used.len() > 1)
}

/// Books print a long table in two halves side by side, and short tables next to each other.
fn side_by_side(rows: &[Cells], header: &[String], first: usize) -> Result<Vec<Draft>, Refusal> {
    let is_next = |&column: &usize| {
        let same = header[column] == header[first] && !header[first].is_empty();
        (same || die::in_header(&header[column]).is_some()) && holds_rolls(rows, column)
    };
    let mut starts = vec![first];
    starts.extend((first + 2..header.len()).filter(is_next));
    let mut drafts: Vec<Draft> = Vec::new();
    for (place, &rolls) in starts.iter().enumerate() {
        let from = if place == 0 { 0 } else { rolls };
        let to = starts.get(place + 1).copied().unwrap_or(MOST_COLUMNS);
        let draft = numbered(rows, header, rolls, from..to)?;
        let low = draft.entries.first().and_then(|entry| entry.key.as_ref()).map(Key::low);
        let goes_on = |last: &&mut Draft| {
            let first = last.entries.first().and_then(|entry| entry.key.as_ref()).map(Key::low);
            last.die == draft.die && low > first
        };
        match drafts.last_mut().filter(goes_on) {
            Some(last) => {
                last.entries.extend(draft.entries);
                last.entries.sort_by_key(|entry| entry.key.as_ref().map(Key::low));
                last.guesses.extend(draft.guesses);
            }
            None => drafts.push(draft),
        }
    }
    Ok(drafts)
}

fn numbered(
    rows: &[Cells],
    header: &[String],
    rolls: usize,
    columns: std::ops::Range<usize>,
) -> Result<Draft, Refusal> {
    let highs = columns.clone().find(|&c| is_among(cell(header, c), &["max", "high", "to"]));
    let highs = highs.filter(|&column| holds_rolls(rows, column));
    // A program that saves a sheet may put its own row numbers first, under no header.
    let is_index = |c| c < rolls && cell(header, c).is_empty() && holds_rolls(rows, c);
    let is_used = |c| rows.iter().any(|(_, cells)| !cell(cells, c).is_empty());
    let results = columns.filter(|&c| c != rolls && Some(c) != highs && !is_index(c) && is_used(c));
    let results = name_first(results.collect(), header);
    let mut draft = Draft {
        die: die::in_header(cell(header, rolls)),
        column: results.first().and_then(|&column| header.get(column).cloned()),
        ..Draft::default()
    };
    if !is_roll_header(cell(header, rolls)) && results.iter().any(|&column| column < rolls) {
        draft
            .guesses
            .push(format!("The numbers in column {} were taken for the rolls.", rolls + 1));
    }
    for (number, cells) in rows.iter().filter(|(_, cells)| cells != header) {
        let mut entry = entry(cells, header, &results);
        let typed = match highs.map(|column| cell(cells, column)).filter(|high| !high.is_empty()) {
            Some(high) => format!("{} to {high}", cell(cells, rolls)),
            None => cell(cells, rolls).to_owned(),
        };
        entry.key = Key::whole(&typed);
        let said = format!("{} {}", entry.words, entry.detail).trim().to_owned();
        match draft.entries.last_mut() {
            _ if entry.key.is_some() => draft.entries.push(entry),
            _ if typed.is_empty() && said.is_empty() => {}
            Some(last) if typed.is_empty() => {
                last.detail.extend([" ", &said]);
                draft.guesses.push(format!("Line {number} has no roll, and joins the row above."));
            }
            _ if typed.contains(char::is_numeric) && !said.is_empty() => refuse!(
                "Line {number}: {} is not a roll such as 7 or 1-4. If a spreadsheet made a date \
                 of it, format that column as text and type it again.",
                quoted(&typed)
            ),
            _ => draft.guesses.push(left_out(*number, &format!("{typed} {said}"))),
        }
    }
    Ok(draft)
}

fn unnumbered(rows: &[Cells], header: &[String]) -> Draft {
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let is_used = |&column: &usize| rows.iter().any(|(_, cells)| !cell(cells, column).is_empty());
    let results = name_first((0..width).filter(is_used).collect(), header);
    let mut draft = Draft {
        column: results.first().and_then(|&column| header.get(column).cloned()),
        entries: rows.iter().map(|(_, cells)| entry(cells, header, &results)).collect(),
        ..Draft::default()
    };
    if let Some((number, cells)) = rows.first().filter(|_| results.len() > 1) {
        let first = quoted(&filled(cells).collect::<Vec<_>>().join(", "));
        draft.guesses.push(format!(
            "No column holds rolls, so each row is as likely. The first is line {number}, {first}."
        ));
    }
    draft
}

fn name_first(mut columns: Vec<usize>, header: &[String]) -> Vec<usize> {
    columns.sort_by_key(|&column| !is_among(cell(header, column), &["name", "item", "result"]));
    columns
}

/// The first result is the row's words. The others follow, each after its header.
fn entry(cells: &[String], header: &[String], results: &[usize]) -> Entry {
    let first = results.first().map_or("", |&column| cell(cells, column));
    let (words, description) = first.split_once("###").unwrap_or((first, ""));
    let others = results.iter().skip(1).map(|&column| (cell(header, column), cell(cells, column)));
    let others = others.filter(|(_, said)| !["", "-", "–", "—"].contains(said));
    let others = others.map(|(header, said)| match header {
        _ if is_plain_header(header) => said.to_owned(),
        _ => format!("{header}: {said}"),
    });
    let detail = Some(description.trim().to_owned()).filter(|words| !words.is_empty());
    let detail: Vec<String> = detail.into_iter().chain(others).collect();
    Entry { key: None, words: words.trim().to_owned(), detail: detail.join("; ") }
}
