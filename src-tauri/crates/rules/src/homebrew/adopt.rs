//! Making rows that were read as plain words fit the table that they go into.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::default_table;
use super::forms::{FilledEffect, parts};
use super::purpose::Purpose;
use super::rows::Keys;
use crate::Refusal;
use crate::content::table::{Row, Table};
use crate::core::text::count;

/// Gives plain rows their keys. In a built-in table they also need a short name and effects.
pub(super) fn adopt(
    mut rows: Vec<Row>,
    old: &Table,
    warnings: &mut Vec<String>,
) -> Result<Vec<Row>, Refusal> {
    let purpose = Purpose::of(&old.key);
    let earlier = default_table(&old.key).into_iter().flat_map(|t| &t.rows).chain(&old.rows);
    let mut keys = Keys::besides(earlier.clone());
    let known: HashMap<String, &Row> = earlier.map(|row| (row.name.to_lowercase(), row)).collect();
    let (mut used, mut bare) = (HashSet::new(), 0);
    for row in &mut rows {
        if purpose != Purpose::Own {
            shorten(row);
        }
        let namesake = known.get(&row.name.to_lowercase());
        match namesake.filter(|namesake| used.insert(&namesake.key)) {
            Some(&namesake) if row.text.is_empty() && purpose != Purpose::Own => {
                *row = Row { totals: row.totals, ..namesake.clone() };
                continue;
            }
            Some(namesake) => row.key.clone_from(&namesake.key),
            None => row.key = keys.next(&row.name),
        }
        row.effects = namesake.map(|namesake| namesake.effects.clone()).unwrap_or_default();
        let Some(form) = purpose.needs() else { continue };
        let values = numbers_in(&row.text, purpose);
        if values.is_empty() && namesake.is_some() {
            continue;
        }
        bare += usize::from(values.len() < 2);
        let effect = FilledEffect { form: form.into(), values }.build();
        let effect = effect.map_err(|fault| refusal!("{}. {fault}", row.name))?;
        row.effects.retain(|other| parts(other).0 != form);
        row.effects.insert(0, effect);
    }
    if bare > 0 {
        let (rows, table) = (count(bare, "row"), &old.name);
        warnings.push(format!("{table} needs numbers that {rows} left out. Check the stand-ins."));
    }
    Ok(rows)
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

/// A monster's or a weapon's numbers, from words such as "Hp: 2d8; Damage: 1d6" or "12 hp".
fn numbers_in(words: &str, purpose: Purpose) -> BTreeMap<String, String> {
    let named = pattern!(
        r"(?i)\b(hp|hit points|damage|dmg|appearing|number|range)\b\s*[:=]?\s*(\d*d\d+(?:[-+]\d+)?|\d+|melee|grapple)"
    );
    let counted = pattern!(
        r"(?i)\b(\d*d\d+(?:[-+]\d+)?|\d+) ?(hp|hit points|damage|dmg|appearing|ft|feet)\b"
    );
    let pair = |found: regex_lite::Captures, [label, value]: [usize; 2]| {
        (found[label].to_lowercase(), found[value].to_owned())
    };
    // In "12 hp 1d6 damage", the numbers come first. In "hp 12 damage 1d6", the labels do.
    let starts =
        |pattern: &regex_lite::Regex| pattern.find(words).map_or(usize::MAX, |f| f.start());
    let after = named.captures_iter(words).map(|found| pair(found, [1, 2]));
    let before = counted.captures_iter(words).map(|found| pair(found, [2, 1]));
    let pairs: Vec<_> = match starts(named) <= starts(counted) {
        true => after.chain(before).collect(),
        false => before.chain(after).collect(),
    };
    let mut values = BTreeMap::new();
    for (label, value) in pairs {
        let path = match (purpose, label.as_str()) {
            (Purpose::Monster | Purpose::Base, "damage" | "dmg") => "damage",
            (Purpose::Monster, "hp" | "hit points") => "hp",
            (Purpose::Monster, "appearing" | "number") => "appearing",
            (Purpose::Base, "range" | "ft" | "feet") => "range",
            _ => continue,
        };
        values.entry(path.to_owned()).or_insert(value);
    }
    values
}
