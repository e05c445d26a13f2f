//! Adding and removing rows so that a table's die keeps fitting them.

use std::collections::{HashMap, HashSet};

use super::purpose::Purpose;
use super::{check, default_table, slug};
use crate::Refusal;
use crate::content::effect::EquipmentEffect;
use crate::content::pack::Pack;
use crate::content::table::{Row, Table};
use crate::core::dice::{Dice, MOST_SIDES};
use crate::core::text;
use crate::import::tables::MOST_TABLES;

/// Hands out keys that no other row of a table has.
pub(super) struct Keys {
    taken: HashSet<String>,
    /// The last number tried for each name, since thousands of rows may share one.
    tried: HashMap<String, u32>,
}

impl Keys {
    pub fn besides<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        Self { taken: rows.into_iter().map(|row| row.key.clone()).collect(), tried: HashMap::new() }
    }

    pub fn next(&mut self, name: &str) -> String {
        let stem = slug(name);
        let number = self.tried.entry(stem.clone()).or_insert(1);
        let mut key = stem.clone();
        while !self.taken.insert(key.clone()) {
            *number += 1;
            key = format!("{stem}-{number}");
        }
        key
    }
}

impl Table {
    /// Whether it rolls one die with as many sides as its rows take, so that they grow together.
    pub(super) fn is_snug(&self) -> bool {
        let fits = self.formula.is_none() && self.die == Dice::new(1, self.top().max(1) as u32);
        fits && Purpose::of(&self.key) != Purpose::Fixed
    }

    pub(super) fn fit_die(&mut self) {
        (self.die, self.formula) =
            (Dice::new(1, self.top().clamp(1, MOST_SIDES as i32) as u32), None);
    }

    /// Gives each row that can be rolled one total, in order, and a die to match.
    pub(super) fn number_evenly(&mut self) {
        let rolled = self.rows.iter_mut().filter_map(|row| row.totals.as_mut());
        rolled.zip(1..).for_each(|(totals, total)| *totals = [total; 2]);
        self.fit_die();
    }

    pub(super) fn sort(&mut self) {
        self.rows.sort_by_key(|row| row.totals.map_or(i32::MAX, |[low, _]| low));
    }

    /// Moves the rows that start at `from` or later.
    fn shift(&mut self, from: i32, by: i32) {
        let totals = self.rows.iter_mut().filter_map(|row| row.totals.as_mut());
        totals.filter(|[low, _]| *low >= from).for_each(|each| *each = each.map(|end| end + by));
    }

    /// Puts a row in at a place, on as many totals as it has. The rows after it move up.
    pub(super) fn insert(&mut self, place: usize, mut row: Row) {
        let (snug, place) = (self.is_snug(), place.min(self.rows.len()));
        if let Some([low, high]) = row.totals.filter(|_| snug || place == self.rows.len()) {
            let before = self.rows[..place].iter().filter_map(|row| Some(row.totals?[1])).max();
            let from = before.unwrap_or(0) + 1;
            self.shift(from, high - low + 1);
            row.totals = Some([from, from + high - low]);
        }
        self.rows.insert(place, row);
        if snug {
            self.fit_die();
        }
    }

    /// The rows after it move down, if the die can shrink with them.
    pub(super) fn take_out(&mut self, key: &str) {
        let snug = self.is_snug();
        let Some(place) = self.rows.iter().position(|row| row.key == key) else { return };
        let Some([low, high]) = self.rows.remove(place).totals.filter(|_| snug) else { return };
        if !self.rows.iter().filter_map(|row| row.totals).any(|[a, b]| a <= high && low <= b) {
            self.shift(high + 1, low - high - 1);
        }
        self.fit_die();
    }
}

impl Pack {
    /// Finishes a change to `before`: keeps the rows that rules depend on, and refuses what is
    /// unsound. Gives what the GM should know.
    pub(super) fn finish_change(&mut self, before: &Self) -> Result<Vec<String>, Refusal> {
        if self.tables.len() > MOST_TABLES + Self::built_in()?.tables.len() {
            refuse!("A campaign can have 1,000 tables of its own at most.");
        }
        let notes = self.keep_needed_rows(before);
        for table in &self.tables {
            let old = before.keyed(&table.key);
            if old != Some(table) {
                check::table(table).map_err(|fault| fault.in_table(table))?;
            }
            if old.is_none_or(|old| old.name != table.name)
                && let Some(other) = self.namesake(&table.name, &table.key)
            {
                refuse!("There is already a table called {}.", other.name);
            }
            check::links(table, self).map_err(|fault| fault.in_table(table))?;
        }
        for (place, dungeon) in self.dungeons.iter().enumerate() {
            dungeon.check(self)?;
            if self.dungeons[..place].iter().any(|old| text::same_name(&old.name, &dungeon.name)) {
                refuse!("There is already a dungeon called {}.", dungeon.name);
            }
        }
        Ok(notes)
    }

    /// A row that another names, or the last to hold a supply, leaves the die but not its table.
    pub(super) fn keep_needed_rows(&mut self, before: &Self) -> Vec<String> {
        let mut needed: Vec<(String, String)> = Vec::new();
        for table in &self.tables {
            let effects = table.rows.iter().flat_map(|row| &row.effects);
            let named = effects.filter_map(|effect| check::named(effect, &table.key));
            needed.extend(named.map(|(table, row)| (table.to_owned(), row.to_owned())));
            let supply = |row: &Row| {
                picked!(row.effects_of(), EquipmentEffect::Holds { supply, .. } => *supply).next()
            };
            let Some(old) = before.keyed(&table.key).filter(|old| Self::is_built_in(old)) else {
                continue;
            };
            for row in old.rows.iter().filter(|row| supply(row).is_some()) {
                if !table.rows.iter().any(|other| supply(other) == supply(row)) {
                    needed.push((table.key.clone(), row.key.clone()));
                }
            }
        }
        let mut notes = Vec::new();
        for (home, key) in needed {
            let Some(table) = self.tables.iter_mut().find(|table| table.key == home) else {
                continue;
            };
            let earlier = before.keyed(&home).into_iter().chain(default_table(&home));
            let row = earlier.flat_map(|old| &old.rows).find(|row| row.key == key);
            if let Some(row) = row.filter(|_| table.rows.iter().all(|row| row.key != key)) {
                let (name, list) = (&row.name, &table.name);
                notes.push(format!(
                    "The rules need {name}, so it stays in {list} but is never rolled."
                ));
                table.rows.push(Row { totals: None, ..row.clone() });
            }
        }
        notes
    }
}
