//! One table or dungeon of an import: where it goes, and what that does to the campaign's pack.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Brew;
use super::adopt::{Number, adopt};
use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::content::pack::Pack;
use crate::content::table::{Origin, Row, Table};
use crate::core::text::{self, count};
use crate::import::tables::{Column, Spot};

/// Where one table or dungeon of a file goes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "as", rename_all = "snake_case", deny_unknown_fields)]
pub enum Placement {
    New {
        name: String,
    },
    Replace {
        target: String,
    },
    /// Rows that the table already has by name are updated, and the rest are added.
    Extend {
        target: String,
    },
    Skip {},
}

/// One table or dungeon, and what placing it does. Also what the CLI's `table read` gives.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Arrival {
    pub name: String,
    /// Empty for a dungeon.
    pub die: String,
    pub rows: Vec<ArrivalRow>,
    pub warnings: Vec<String>,
    pub row_count: usize,
    pub placement: Placement,
    /// The table or dungeon of the campaign that a pack means to replace.
    pub counterpart: Option<String>,
    /// What happens, in a sentence.
    pub summary: String,
    /// The names of rows, in a table that the campaign already has.
    pub adds: Vec<String>,
    pub changes: Vec<String>,
    pub removes: Vec<String>,
    /// What a correction calls it by.
    pub spot: Spot,
    pub columns: Vec<Column>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ArrivalRow {
    /// Null for a row of a pack that is never rolled, and for a dungeon's room.
    pub min: Option<i32>,
    pub max: Option<i32>,
    pub text: String,
    /// Those of a monster or a weapon, once it has a place among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Number>>", optional)]
    pub numbers: Vec<Number>,
}

impl Arrival {
    pub(super) fn of(brew: &Brew, guesses: &[String], spot: Spot, columns: &[Column]) -> Self {
        let mut warnings = guesses.to_vec();
        let (name, die, rows): (_, _, Vec<ArrivalRow>) = match brew {
            Brew::Table(table) => {
                warnings.extend(table.warnings());
                let rows = table.rows.iter().map(|row| ArrivalRow {
                    min: row.totals.map(|[low, _]| low),
                    max: row.totals.map(|[_, high]| high),
                    text: if row.text.is_empty() { row.name.clone() } else { row.in_full() },
                    numbers: Vec::new(),
                });
                (table.name.clone(), table.notation(), rows.collect())
            }
            Brew::Dungeon(dungeon) => {
                let rooms = dungeon.rooms.iter();
                let rows = rooms.map(|room| ArrivalRow {
                    min: None,
                    max: None,
                    text: room.title(),
                    numbers: Vec::new(),
                });
                (dungeon.name.clone(), String::new(), rows.collect())
            }
        };
        Self {
            placement: Placement::New { name: name.clone() },
            name,
            die,
            row_count: rows.len(),
            rows,
            warnings,
            counterpart: None,
            summary: String::new(),
            adds: Vec::new(),
            changes: Vec::new(),
            removes: Vec::new(),
            spot,
            columns: columns.to_vec(),
        }
    }

    pub(super) fn place_dungeon(
        &mut self,
        pack: &mut Pack,
        mut dungeon: Dungeon,
    ) -> Result<(), Refusal> {
        let rooms = count(dungeon.rooms.len(), "room");
        self.summary = match &self.placement {
            Placement::Skip {} => return Ok(()),
            Placement::Extend { .. } => {
                refuse!("A dungeon can replace another, but not extend it.")
            }
            Placement::Replace { target } => {
                let old = pack.dungeon(Some(target))?;
                dungeon.key.clone_from(&old.key);
                format!("Replaces the dungeon {} with one of {rooms}.", old.name)
            }
            Placement::New { name } => {
                dungeon.name = text::name("A dungeon’s name", name)?;
                if self.counterpart.is_some() {
                    dungeon.key = pack.free_dungeon_key(name);
                }
                format!("Adds the dungeon {}, of {rooms}.", dungeon.name)
            }
        };
        pack.put_dungeon(dungeon);
        Ok(())
    }

    pub(super) fn place_table(&mut self, pack: &mut Pack, new: Table) -> Result<(), Refusal> {
        let from_pack = !new.key.is_empty();
        let (old, extends) = match &self.placement {
            Placement::Skip {} => return Ok(()),
            Placement::Replace { target } => (pack.table(target)?.clone(), false),
            Placement::Extend { target } => (pack.table(target)?.clone(), true),
            Placement::New { name } => {
                let mut empty = pack.new_table(text::name("A table’s name", name)?);
                if from_pack && self.counterpart.is_none() {
                    empty.key.clone_from(&new.key);
                }
                (empty, false)
            }
        };
        let mut rows = new.rows;
        if !from_pack {
            let numbers = adopt(&mut rows, &old, &mut self.warnings)?;
            self.rows.iter_mut().zip(numbers).for_each(|(row, numbers)| row.numbers = numbers);
        }
        let mut table = old.clone();
        if extends {
            extend(&mut table, rows);
        } else {
            (table.rows, table.die, table.formula) = (rows, new.die, new.formula);
            table.text = new.text;
            if from_pack && new.key == table.key && pack.namesake(&new.name, &table.key).is_none() {
                table.name = new.name;
            }
        }
        self.tell(&old, &table, pack.keyed(&old.key).is_none(), extends);
        pack.put_table(table);
        Ok(())
    }

    fn tell(&mut self, old: &Table, new: &Table, is_new: bool, extends: bool) {
        let size = format!("{} on {}", count(new.rows.len(), "row"), new.notation());
        if is_new {
            self.summary = format!("Adds the table {}: {size}.", new.name);
            return;
        }
        let mut left: HashMap<&str, &Row> = old.rows.iter().map(|row| (&*row.key, row)).collect();
        for row in &new.rows {
            match left.remove(&*row.key) {
                None => self.adds.push(row.name.clone()),
                Some(was) if Row { totals: was.totals, ..row.clone() } != *was => {
                    self.changes.push(row.name.clone());
                }
                Some(_) => {}
            }
        }
        let gone = old.rows.iter().filter(|row| left.contains_key(&*row.key));
        self.removes = gone.map(|row| row.name.clone()).collect();
        self.summary = match extends {
            _ if old == new => format!("Leaves {} as it is.", old.name),
            true => format!("Extends {} to {size}.", old.name),
            false => format!("Replaces {} with {size}.", old.name),
        };
        if extends {
            self.warnings
                .extend(new.warnings().into_iter().map(|said| format!("{}: {said}", new.name)));
        }
    }
}

/// Each new row takes one total after the last, so that a d100 list does not swamp a d20 table.
fn extend(table: &mut Table, rows: Vec<Row>) {
    let (snug, mut next) = (table.is_snug(), table.top());
    let places = table.rows.iter().enumerate().map(|(place, row)| (row.key.clone(), place));
    let places: HashMap<String, usize> = places.collect();
    for row in rows {
        match places.get(&row.key) {
            // A pack's copy of a built-in row does not undo what this GM has done to it.
            Some(_) if row.origin != Origin::Gm => {}
            Some(&place) => table.rows[place] = Row { totals: table.rows[place].totals, ..row },
            None => {
                next += i32::from(row.totals.is_some());
                table.rows.push(Row { totals: row.totals.map(|_| [next; 2]), ..row });
            }
        }
    }
    if snug {
        table.fit_die();
    }
}
