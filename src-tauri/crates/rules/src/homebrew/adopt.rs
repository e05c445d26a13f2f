//! Making rows that were read as plain words fit the table that they go into.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;

use super::check::MOST_ROWS_IN_PLAY;
use super::default_table;
use super::forms::{self, FilledEffect, parts};
use super::numbers::Numbers;
use super::purpose::Purpose;
use super::rows::Keys;
use crate::Refusal;
use crate::content::table::{Origin, Row, Table};
use crate::core::text::{LONGEST_NAME, count, list};

/// How many rows with stand-ins get a warning of their own.
const NAMED: usize = 8;

/// One of the numbers that a monster or a weapon must have.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ArrivalNumber")]
pub struct Number {
    pub label: String,
    pub value: String,
    pub from: NumberSource,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NumberSource {
    Text,
    /// The row of that name already had it.
    Kept,
    MadeUp,
}

/// Gives plain rows their keys. In a built-in table they also need a short name and effects.
/// Returns each row's numbers.
pub(super) fn adopt(
    rows: &mut [Row],
    old: &Table,
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<Number>>, Refusal> {
    let purpose = Purpose::of(&old.key);
    if purpose != Purpose::Own && rows.len() > MOST_ROWS_IN_PLAY {
        refuse!("{} is used by the rules, and holds 1,000 rows at most.", old.name);
    }
    let earlier = default_table(&old.key).into_iter().flat_map(|t| &t.rows).chain(&old.rows);
    let mut keys = Keys::besides(earlier.clone());
    let known: HashMap<String, &Row> = earlier.map(|row| (row.name.to_lowercase(), row)).collect();
    let (mut used, mut all, mut made_up) = (HashSet::new(), Vec::new(), Vec::new());
    for row in rows {
        if purpose != Purpose::Own {
            shorten(row);
        }
        if !wanted(purpose).is_empty() {
            move_numbers_out_of_name(row, purpose);
        }
        let name = row.name.to_lowercase();
        let one = name.strip_suffix('s').filter(|_| purpose == Purpose::Monster);
        let namesake = known.get(&name).or_else(|| known.get(one?)).copied();
        let given = std::mem::take(&mut row.text);
        row.effects = namesake.map(|namesake| namesake.effects.clone()).unwrap_or_default();
        let read =
            if wanted(purpose).is_empty() { Numbers::default() } else { Numbers::read(&given) };
        match namesake.filter(|namesake| used.insert(&namesake.key)) {
            Some(namesake) if purpose != Purpose::Own => {
                *row = Row { totals: row.totals, ..namesake.clone() };
                if !given.is_empty() {
                    row.origin = Origin::Gm;
                }
                let only_gives_numbers = !read.values.is_empty() && read.are_all_of(&given);
                if !given.is_empty() && !only_gives_numbers {
                    row.text = given;
                }
            }
            Some(namesake) => (row.key, row.text) = (namesake.key.clone(), given),
            None => (row.key, row.text) = (keys.next(&row.name), given),
        }
        let numbers = fill_in(row, purpose, &read)?;
        let guessed = numbers.iter().filter(|number| number.from == NumberSource::MadeUp);
        let guessed = list(guessed.map(|number| format!("{} ({})", number.label, number.value)));
        if !guessed.is_empty() || (namesake.is_none() && purpose == Purpose::Appearance) {
            let guessed = if guessed.is_empty() { "its effect".into() } else { guessed };
            made_up.push(format!("Stand-ins are made up for {}: {guessed}.", row.name));
        }
        all.push(numbers);
    }
    if made_up.len() > NAMED + 1 {
        let more = count(made_up.drain(NAMED..).count(), "more row");
        made_up.push(format!("{more} have stand-ins too."));
    }
    warnings.extend(made_up);
    Ok(all)
}

/// The paths and labels of the numbers that a row's words may give.
fn wanted(purpose: Purpose) -> &'static [(&'static str, &'static str)] {
    match purpose {
        Purpose::Monster => &[("appearing", "Number"), ("hp", "Hp"), ("damage", "Damage")],
        Purpose::Base => &[("damage", "Damage"), ("range", "Range")],
        _ => &[],
    }
}

/// Lays the numbers that were read over those that the row has, or else over a new form's.
fn fill_in(row: &mut Row, purpose: Purpose, read: &Numbers) -> Result<Vec<Number>, Refusal> {
    let Some(form) = purpose.needs() else { return Ok(Vec::new()) };
    let place = row.effects.iter().position(|effect| parts(effect).0 == form);
    let old = match place {
        Some(place) => row.effects[place].clone(),
        None => FilledEffect { form: form.into(), values: Default::default() }.build()?,
    };
    let mut values = forms::values(form, &old);
    let (mut numbers, mut is_changed) = (Vec::new(), false);
    for &(path, label) in wanted(purpose) {
        let from = match (read.values.get(path), place) {
            (Some(value), _) => {
                values.insert(path.into(), value.clone());
                is_changed = true;
                NumberSource::Text
            }
            (None, Some(_)) => NumberSource::Kept,
            (None, None) => NumberSource::MadeUp,
        };
        let value = values.get(path).filter(|value| !value.is_empty()).cloned();
        numbers.push(Number { label: label.into(), value: value.unwrap_or("none".into()), from });
    }
    if let Some(attack) = read.values.get("attack").filter(|_| purpose == Purpose::Monster) {
        values.insert("attack".into(), attack.clone());
    }
    let effect =
        if is_changed { FilledEffect { form: form.into(), values }.build() } else { Ok(old) };
    let effect = effect.map_err(|fault| refusal!("{}. {fault}", row.name))?;
    match place {
        Some(place) => row.effects[place] = effect,
        None => row.effects.insert(0, effect),
    }
    Ok(numbers)
}

/// "Ooze, 30 health" and "2d4 Oozes" have numbers where no mark has ended the name.
fn move_numbers_out_of_name(row: &mut Row, purpose: Purpose) {
    let (words, rest) = if row.is_abridged() { (&row.text, "") } else { (&row.name, &*row.text) };
    let counted = pattern!(r"^(\d*d\d+(?:\+\d+)?) (\D.*)$").captures(words);
    let counted = counted.filter(|_| purpose == Purpose::Monster);
    let number = counted.as_ref().map(|found| format!("{} appear.", &found[1])).unwrap_or_default();
    let words = counted.as_ref().and_then(|found| found.get(2)).map_or(&**words, |w| w.as_str());
    let first = Numbers::read(words).start().filter(|&first| first > 0);
    let end = first.map(|first| words[..first].find([',', ';', '(', ':']).unwrap_or(first));
    let (name, more) = words.split_at(end.unwrap_or(words.len()));
    let name = name.trim_end_matches([' ', '-', '–', '—', '#']);
    if name.is_empty()
        || name.chars().count() > LONGEST_NAME
        || (end.is_none() && number.is_empty())
    {
        return;
    }
    let text = [more.trim_start_matches([',', ';', ':', ' ']), rest, &number];
    let text: Vec<&str> = text.into_iter().filter(|part| !part.is_empty()).collect();
    (row.name, row.text) = (name.to_owned(), text.join("; "));
}

/// "Torch: cuts through walls" as a name and a text.
fn shorten(row: &mut Row) {
    let words = if row.is_abridged() { &row.text } else { &row.name };
    let parts = pattern!(r"^(.{1,40}?)(?:[:.]| [-–—]|,? \()\s*(.+)$").captures(words);
    let Some(parts) = parts.filter(|_| row.text.is_empty() || row.is_abridged()) else { return };
    let is_aside = words[parts[1].len()..].trim_start_matches([',', ' ']).starts_with('(');
    let is_spaced = words[..words.len() - parts[2].len()].ends_with(' ');
    if (is_aside && words.ends_with(')')) || (is_spaced && !is_aside) {
        let text = parts[2].strip_suffix(')').filter(|_| is_aside).unwrap_or(&parts[2]);
        (row.name, row.text) = (parts[1].to_owned(), text.to_owned());
    }
}
