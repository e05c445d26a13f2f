//! What each column of a table is for.

use crate::import::tables::blocks::Record;
use crate::import::tables::draft::{ColumnRole, Draft, quoted};
use crate::import::tables::headings::{die_in_header, is_among, is_roll_header, is_weight_header};
use crate::import::tables::key::Key;

pub(super) fn heading(header: Option<&Record>, column: usize) -> &str {
    header.map_or("", |header| header.cell(column))
}

pub(super) fn cells(rows: &[Record], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

fn used(rows: &[Record]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    (0..width).filter(|&column| cells(rows, column).next().is_some()).collect()
}

fn mostly(rows: &[Record], column: usize, wanted: impl Fn(&str) -> bool) -> bool {
    let found = cells(rows, column).filter(|cell| wanted(cell)).count();
    found > 0 && found * 2 >= cells(rows, column).count()
}

pub(super) fn holds_rolls(rows: &[Record], column: usize) -> bool {
    mostly(rows, column, |cell| Key::whole(cell).is_some())
}

/// Whether the numbers of these columns run on from 1, as rolls do and a monster's hp seldom does.
fn run_on(rows: &[Record], columns: &[usize]) -> bool {
    let all = columns.iter().flat_map(|&column| cells(rows, column));
    let mut keys: Vec<Key> = all.filter_map(Key::whole).collect();
    keys.sort_by_key(Key::low);
    let following = keys.windows(2).filter(|two| two[1].follows(&two[0])).count();
    keys.first().is_some_and(|key| key.low() == 1) && following * 4 >= keys.len().max(2) * 3 - 3
}

pub(super) fn runs_on(rows: &[Record], column: usize) -> bool {
    run_on(rows, &[column])
}

/// "5", "12.5%", "0,25" or "2 in 6".
pub(super) fn weight(cell: &str) -> Option<f64> {
    let number =
        |text: &str| text.trim_matches([' ', '-', '%']).replace(',', ".").parse::<f64>().ok();
    let weight = match cell.split_once("in").or(cell.split_once('/')) {
        Some((share, whole)) => number(whole).and(number(share))?,
        None => number(cell).filter(|_| !cell.starts_with('-'))?,
    };
    weight.is_finite().then_some(weight)
}

fn holds_weights(rows: &[Record], header: Option<&Record>, column: usize) -> bool {
    let is_named = is_weight_header(heading(header, column)) || heading(header, column) == "%";
    let is_share = |cell: &str| cell.ends_with('%') && weight(cell).is_some();
    let has_ranges = || {
        let keys = cells(rows, column).filter(|cell| !cell.contains(','));
        keys.filter_map(Key::whole).any(|key| key.is_range())
    };
    let sum = || cells(rows, column).filter_map(weight).sum::<f64>();
    match is_named {
        true => mostly(rows, column, |cell| weight(cell).is_some()) && !has_ranges(),
        false => cells(rows, column).all(is_share) && (sum() - 100.0).abs() <= 1.0,
    }
}

/// The column whose header says so, or the first, or one whose numbers run on from 1.
pub(super) fn roll_column(rows: &[Record], header: Option<&Record>) -> Option<usize> {
    let used = Some(used(rows)).filter(|used| used.len() > 1)?;
    let find = |wanted: &dyn Fn(usize) -> bool| {
        used.iter().copied().find(|&column| wanted(column) && holds_rolls(rows, column))
    };
    let is_first = |column| used.first() == Some(&column);
    let is_amount = |column| {
        let amounts = ["cost", "price", "qty", "quantity", "number", "appearing"];
        is_among(heading(header, column), &amounts) || holds_weights(rows, header, column)
    };
    let named = || find(&|column| die_in_header(heading(header, column)).is_some());
    let headed =
        || find(&|c| is_roll_header(heading(header, c)) && (is_first(c) || runs_on(rows, c)));
    let first = || find(&|column| is_first(column) && !is_amount(column));
    let running = || find(&|column| runs_on(rows, column) && !is_amount(column));
    named().or_else(headed).or_else(first).or_else(running)
}

pub(super) fn roles(
    rows: &[Record],
    header: Option<&Record>,
    draft: &mut Draft,
) -> Vec<ColumnRole> {
    let used = used(rows);
    let mut roles = vec![ColumnRole::Unused; used.last().map_or(0, |last| last + 1)];
    used.iter().for_each(|&column| roles[column] = ColumnRole::Detail);
    let line = header.or(rows.first()).map(Record::line);
    let weights = || used.iter().find(|&&c| used.len() > 1 && holds_weights(rows, header, c));
    if let Some(first) = roll_column(rows, header) {
        mark_rolls(&mut roles, first, rows, header);
        if !is_roll_header(heading(header, first)) && roles[..first].contains(&ColumnRole::Detail) {
            draft.doubt(
                line,
                format!("The numbers in column {} were taken for the rolls.", first + 1),
            );
        }
    } else if let Some(&column) = weights() {
        roles[column] = ColumnRole::Weight;
        // It may be in pounds.
        if is_among(heading(header, column), &["weight"]) {
            draft.doubt(line, "“Weight” was taken for how likely each row is.".into());
        }
    } else if let Some(first) = rows.first().filter(|_| used.len() > 1) {
        let (line, words) = (first.line(), quoted(&first.filled().collect::<Vec<_>>().join(", ")));
        let said = format!(
            "No column holds rolls, so each row is as likely. The first is line {line}, {words}."
        );
        draft.doubt(Some(line), said);
    }
    for group in groups(&roles) {
        let is_name = |&c: &usize| is_among(heading(header, c), &["name", "item", "result"]);
        let mut words = group.filter(|&column| roles[column] == ColumnRole::Detail);
        if let Some(column) = words.clone().find(is_name).or(words.next()) {
            roles[column] = ColumnRole::Result;
        }
    }
    roles
}

/// Books print a long table in halves side by side, and short tables next to each other.
fn mark_rolls(roles: &mut [ColumnRole], first: usize, rows: &[Record], header: Option<&Record>) {
    let (mut rolls, width) = (vec![first], roles.len());
    for (column, role) in roles.iter_mut().enumerate() {
        let name = heading(header, column);
        let is_clear = rolls.last().is_some_and(|last| column > last + 1);
        let is_named = || name == heading(header, first) || die_in_header(name).is_some();
        let goes_on = || {
            let has_words = column + 1 < width && !holds_rolls(rows, column + 1);
            has_words
                && rolls.len() < 10
                && (run_on(rows, &[&rolls[..], &[column]].concat()) || runs_on(rows, column))
        };
        *role = match column {
            _ if column == first => ColumnRole::Rolls,
            _ if !holds_rolls(rows, column) => continue,
            _ if is_among(name, &["max", "high", "to"]) => ColumnRole::HighRolls,
            // A program that saves a sheet may put its own row numbers first, under no header.
            _ if column < first && name.is_empty() => ColumnRole::Unused,
            _ if is_clear && (if name.is_empty() { goes_on() } else { is_named() }) => {
                rolls.push(column);
                ColumnRole::Rolls
            }
            _ => continue,
        };
    }
}

/// The columns that go with each column of rolls.
pub(super) fn groups(roles: &[ColumnRole]) -> Vec<std::ops::Range<usize>> {
    let is_rolls = |&column: &usize| roles[column] == ColumnRole::Rolls;
    let rolls: Vec<usize> = (0..roles.len()).filter(is_rolls).collect();
    let rolls_come_last = rolls.last().is_some_and(|last| last + 1 == roles.len());
    let cuts = rolls.windows(2).map(|two| if rolls_come_last { two[0] + 1 } else { two[1] });
    let edges: Vec<usize> = [0].into_iter().chain(cuts).chain([roles.len()]).collect();
    edges.windows(2).map(|two| two[0]..two[1]).collect()
}
