//! The third stage: which die a table is for, and the totals of each row.

use super::draft::{Draft, quoted};
use super::key::Key;
use crate::Refusal;
use crate::content::table::cover::is_d6_digits;
use crate::content::table::{D66, D666, Table, plain_die};
use crate::core::dice::{Dice, Expression, MOST_SIDES};
use crate::core::text::count;

const USUAL_SIDES: [i32; 8] = [3, 4, 6, 8, 10, 12, 20, 100];

/// Gives every entry a key with both its ends, and says what to roll. `chosen` is the GM's die.
pub(super) fn decide(draft: &mut Draft, chosen: Option<&str>) -> Result<String, Refusal> {
    let mut named = draft.caption.die.take();
    match chosen {
        Some("") => return Ok(number_the_rows(draft, None)),
        // The preview stays while a die is half typed.
        Some(die) => match Table::new(String::new(), String::new()).set_die(die) {
            Ok(()) => named = Some(die.to_owned()),
            Err(fault) => draft.doubt(None, format!("{} is not used. {fault}", quoted(die))),
        },
        None => {}
    }
    let is_chosen = chosen.is_some() && chosen == named.as_deref();
    if let Some(unread) = named.take_if(|die| die.parse::<Expression>().is_err()) {
        let unread = quoted(&unread);
        draft
            .doubt(None, format!("{unread} cannot be rolled, so the die was taken from the rows."));
    }
    if draft.entries.iter().any(|entry| entry.weight.is_some()) {
        weigh(draft)?;
    }
    if draft.keys().next().is_none() {
        return Ok(match named {
            Some(die) if is_chosen => share_out(draft, die),
            _ => number_the_rows(draft, named),
        });
    }
    read_zeros(draft);
    fill_in(draft);
    let die = match named {
        Some(die) if is_chosen => die,
        _ => from_the_rolls(draft, named.as_deref()),
    };
    close_open_ends(draft, &die);
    Ok(die)
}

/// Each row takes as many totals as its weight, in the smallest whole numbers that keep the odds.
fn weigh(draft: &mut Draft) -> Result<(), Refusal> {
    let weights: Vec<f64> = draft.entries.iter().map(|e| e.weight.unwrap_or(1.0)).collect();
    let is_whole =
        |scale: &f64| weights.iter().all(|w| (w * scale - (w * scale).round()).abs() < 1e-6);
    let scale = [1.0, 10.0, 100.0, 1e3, 1e4].into_iter().find(is_whole);
    let sides = scale.map(|scale| (weights.iter().sum::<f64>() * scale).round());
    let Some(scale) = scale.filter(|_| sides <= Some(MOST_SIDES.into())) else {
        let line = draft.span()[0];
        refuse!("The weights from line {line} need a die of over 10,000 sides. Round them.");
    };
    let mut last = 0;
    for (entry, weight) in draft.entries.iter_mut().zip(weights) {
        let high = last + (weight * scale).round().max(1.0) as i32;
        entry.key = Some(Key::of(last + 1, high));
        last = high;
    }
    Ok(())
}

/// Zeros are the die's highest face, unless they lead a table that stops short of that.
fn read_zeros(draft: &mut Draft) {
    let mut keys: Vec<&mut Key> = draft.entries.iter_mut().flat_map(|e| &mut e.key).collect();
    match &mut keys[..] {
        [.., ninth, tenth] if ninth.high() == 9 && (tenth.high() == 0 || tenth.is_zeros) => {
            **tenth = Key::of(10, 10);
        }
        [first, .., last] if first.is_zeros && last.high() + 1 < first.low() => {
            **first = Key::of(0, 0);
        }
        _ => {}
    }
}

/// A row that the GM has added takes the gap where it stands, or else moves the later rows up.
fn fill_in(draft: &mut Draft) {
    let (mut last, mut moved) = (None, 0);
    for place in 0..draft.entries.len() {
        let next = draft.entries.get(place + 1).and_then(|next| next.key.as_ref()).map(Key::low);
        let entry = &mut draft.entries[place];
        match &mut entry.key {
            Some(key) => key.shift(moved),
            None => {
                let low = last.map_or(1, |last: i32| last + 1);
                let high = next.map_or(low - 1, |next| next + moved - 1);
                moved += i32::from(high < low);
                entry.key = Some(Key::of(low, high.max(low)));
            }
        }
        last = entry.key.as_ref().map(Key::high);
    }
}

fn from_the_rolls(draft: &mut Draft, named: Option<&str>) -> String {
    let ends: Vec<i32> = draft.keys().flat_map(|key| key.spans.concat()).collect();
    let low = ends.iter().copied().min().unwrap_or(1);
    let high = ends.iter().copied().max().unwrap_or(1);
    let in_digits = |range: std::ops::RangeInclusive<i32>| {
        ends.iter().all(|end| range.contains(end) && is_d6_digits(*end))
    };
    let counts_from_zero = |die: &str| {
        low == 0 && plain_die(die).is_ok_and(|dice| dice == Dice::new(1, high as u32 + 1))
    };
    match named {
        Some("d66" | "1d66" | "2d6") | None if in_digits(11..=66) && high > 20 => D66.into(),
        Some("d666" | "1d666") | None if in_digits(111..=666) && high > 120 => D666.into(),
        Some("d66") if (low, high) == (1, 66) => "1d66".into(),
        Some("d666") if (low, high) == (1, 666) => "1d666".into(),
        Some(named) if counts_from_zero(named) => format!("1d{}-1", high + 1),
        Some(named) => named.to_owned(),
        None => {
            let or_more = draft.keys().any(|key| key.or_more);
            let or_less = low > 1 && draft.keys().any(|key| key.or_less && key.low() == low);
            let (die, is_sure) = match (or_less, or_more, high) {
                (true, true, 10..=12) => (Dice::new(2, 6), false),
                (true, ..) => implied(1, high, or_more),
                _ => implied(low, high, or_more),
            };
            if !is_sure || or_more || or_less {
                draft.doubt(None, format!("No die is named, so {die} is a guess from the rolls."));
            }
            die.to_string()
        }
    }
}

/// The die for rolls from `low` to `high`, and whether there is little doubt of it.
fn implied(low: i32, high: i32, or_more: bool) -> (Dice, bool) {
    let one = |sides: i32| Dice::new(1, sides as u32);
    match low {
        1 if or_more => {
            (one(USUAL_SIDES.into_iter().find(|&sides| sides >= high).unwrap_or(high)), false)
        }
        1 => (one(high), true),
        2..=10 if high % low == 0 && USUAL_SIDES[1..7].contains(&(high / low)) => {
            (Dice::new(low as u32, (high / low) as u32), high / low == 6 || low == 2)
        }
        2.. if USUAL_SIDES.contains(&high) => (one(high), false),
        _ => (Dice { plus: low - 1, ..one(high - low + 1) }, false),
    }
}

/// "16+" reaches to the top of the die, and "6-" to its bottom.
fn close_open_ends(draft: &mut Draft, die: &str) {
    let Ok(dice) = plain_die(die) else { return };
    let lowest = draft.keys().map(Key::low).min();
    for key in draft.entries.iter_mut().flat_map(|entry| &mut entry.key) {
        // In "1- Dust, 2- Rats" the dashes only mark the rolls off.
        let or_less = key.or_less && Some(key.low()) == lowest;
        if let Some(last) = key.spans.last_mut().filter(|_| key.or_more) {
            last[1] = last[1].max(dice.highest());
        }
        if let Some(first) = key.spans.first_mut().filter(|_| or_less) {
            first[0] = first[0].min(dice.count as i32 + dice.plus);
        }
    }
}

/// A die's totals from the lowest up, if it is a plain one, and no more than `most`.
fn totals(die: &str, most: usize) -> Vec<i32> {
    match plain_die(die) {
        _ if die == D66 => (11..=66).filter(|&total| is_d6_digits(total)).collect(),
        Ok(dice) => (dice.count as i32 + dice.plus..=dice.highest()).take(most).collect(),
        Err(_) => Vec::new(),
    }
}

fn number_the_rows(draft: &mut Draft, named: Option<String>) -> String {
    let rows = draft.entries.len();
    match named {
        Some(named) if totals(&named, rows + 1).len() == rows => return share_out(draft, named),
        Some(named) => {
            let found = count(rows, "row");
            draft.doubt(None, format!("It names {named} but has {found}, so 1d{rows} is used."));
        }
        None => {}
    }
    share_out(draft, format!("1d{rows}"))
}

/// Gives the rows equal shares of a die's totals, as nearly as they divide.
fn share_out(draft: &mut Draft, die: String) -> String {
    let (rows, mut totals) = (draft.entries.len(), totals(&die, MOST_SIDES as usize));
    while totals.len() < rows {
        totals.push(totals.last().map_or(1, |last| last + 1));
    }
    if !totals.len().is_multiple_of(rows) {
        draft.doubt(None, format!("{die} does not divide evenly among {rows} rows."));
    }
    for (place, entry) in draft.entries.iter_mut().enumerate() {
        let share = |place: usize| place * totals.len() / rows;
        entry.key = Some(Key::of(totals[share(place)], totals[share(place + 1) - 1]));
    }
    die
}
