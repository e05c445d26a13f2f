//! Which die a table is for: the one it names, or else the one that its rolls imply.

use super::Draft;
use super::key::Key;
use crate::content::table::cover::is_d6_digits;
use crate::content::table::{D66, plain_die};
use crate::core::dice::{Dice, Expression};
use crate::core::text::count;

pub(crate) const D666: &str = "1d6 × 100 + 1d6 × 10 + 1d6";
const USUAL_SIDES: [i32; 8] = [3, 4, 6, 8, 10, 12, 20, 100];

/// The die that a column's header names: "d20", "dice: 1d%", "Roll (2d6)", "d20 + level".
pub(super) fn in_header(cell: &str) -> Option<String> {
    let header = pattern!(concat!(
        r"(?i)^(?:(?:dice|die|roll)\s*:?\s*)?\(?(\d*d(?:\d+|%|f)(?:\s*[-+]\s*\d*d?\d+)*)\)?",
        r"(?:\s*(?:\+\s*[a-z ]+|roll|result|total))?:?$"
    ));
    let cell = cell.trim_matches([' ', '*', '`']);
    let typed = header.captures(Some(cell).filter(|cell| cell.len() < 60)?)?;
    Some(percentile(&typed[1]))
}

/// Splits "d100 Title" or "Title (2d6)" into its die and its name.
pub(super) fn in_title(title: &str) -> (Option<String>, String) {
    let first = pattern!(r"(?i)^(?:roll )?(\d*d(?:\d+|%)(?:\+\d*d?\d+)*)(?:[\s:.,;|–—-]+(.*))?$");
    let last =
        pattern!(r"(?i)^(.*?)[\s:,–—-]*[(\[](?:roll )?(\d*d(?:\d+|%)(?:\+\d*d?\d+)*)[)\]]:?$");
    if let Some(found) = first.captures(title) {
        (Some(percentile(&found[1])), found.get(2).map_or("", |name| name.as_str()).to_owned())
    } else if let Some(found) = last.captures(title) {
        (Some(percentile(&found[2])), found[1].to_owned())
    } else {
        (None, title.to_owned())
    }
}

fn percentile(die: &str) -> String {
    die.to_lowercase().replace("d%", "d100").replace("d00", "d100")
}

/// Gives every entry a key with both its ends, and says what to roll.
pub(super) fn decide(draft: &mut Draft) -> String {
    let mut named = draft.die.take();
    if let Some(unread) = named.take_if(|die| die.parse::<Expression>().is_err()) {
        let unread = super::quoted(&unread);
        draft
            .guesses
            .push(format!("{unread} cannot be rolled, so the die was taken from the rows."));
    }
    if draft.entries.iter().any(|entry| entry.key.is_none()) {
        return number_the_rows(draft, named);
    }
    let mut keys: Vec<&mut Key> = draft.entries.iter_mut().flat_map(|e| &mut e.key).collect();
    if let [.., ninth, tenth] = &mut keys[..]
        && (ninth.high(), tenth.high()) == (9, 0)
    {
        **tenth = Key::of(10, 10);
    }
    let ends: Vec<i32> = keys.iter().flat_map(|key| key.spans.concat()).collect();
    let low = ends.iter().copied().min().unwrap_or(1);
    let high = ends.iter().copied().max().unwrap_or(1);
    let in_digits = |range: std::ops::RangeInclusive<i32>| {
        ends.iter().all(|end| range.contains(end) && is_d6_digits(*end))
    };
    let is_open = keys.iter().any(|key| key.or_more || key.or_less);

    let die = match named.as_deref() {
        Some("d66" | "1d66" | "2d6") | None if in_digits(11..=66) && high > 20 => D66.into(),
        Some("d666" | "1d666") | None if in_digits(111..=666) && high > 120 => D666.into(),
        Some("d66") if (low, high) == (1, 66) => "1d66".into(),
        Some("d100" | "1d100") if (low, high) == (0, 99) => "1d100-1".into(),
        Some("d10" | "1d10") if (low, high) == (0, 9) => "1d10-1".into(),
        Some(named) => named.to_owned(),
        None => {
            let (die, is_sure) = implied(low, high, keys.iter().any(|key| key.or_more));
            if !is_sure || is_open {
                draft.guesses.push(format!("No die is named, so {die} is a guess from the rolls."));
            }
            die.to_string()
        }
    };
    if let Ok(dice) = plain_die(&die) {
        for key in keys {
            if let Some(last) = key.spans.last_mut().filter(|_| key.or_more) {
                last[1] = last[1].max(dice.highest());
            }
            if let Some(first) = key.spans.first_mut().filter(|_| key.or_less) {
                first[0] = first[0].min(dice.count as i32 + dice.plus);
            }
        }
    }
    die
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

fn number_the_rows(draft: &mut Draft, named: Option<String>) -> String {
    let rows = draft.entries.len();
    let totals = |die: &str| -> Vec<i32> {
        match plain_die(die) {
            _ if die == D66 => (11..=66).filter(|&total| is_d6_digits(total)).collect(),
            Ok(dice) => (dice.count as i32 + dice.plus..=dice.highest()).take(rows + 1).collect(),
            Err(_) => Vec::new(),
        }
    };
    let die = match named {
        Some(named) if totals(&named).len() == rows => named,
        Some(named) => {
            let found = count(rows, "row");
            draft.guesses.push(format!("It names {named} but has {found}, so 1d{rows} is used."));
            format!("1d{rows}")
        }
        None => format!("1d{rows}"),
    };
    let totals = totals(&die).into_iter().chain(std::iter::repeat(1));
    for (entry, total) in draft.entries.iter_mut().zip(totals) {
        entry.key = Some(Key::of(total, total));
    }
    die
}
