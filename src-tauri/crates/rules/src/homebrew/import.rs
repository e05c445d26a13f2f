//! Bringing tables or a pack into a campaign. A preview is the same work, with nothing kept.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::adopt::adopt;
use super::{Brew, file};
use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::content::effect::Effect;
use crate::content::pack::Pack;
use crate::content::table::{Origin, Row, Table};
use crate::core::text::{self, count, numbered, same_name};
use crate::import::tables::{self, Found};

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

/// What a file holds.
pub struct Delivery {
    /// None for anything but a pack.
    pub pack_name: Option<String>,
    parcels: Vec<(Brew, Vec<String>)>,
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
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ArrivalRow {
    /// Null for a row of a pack that is never rolled, and for a dungeon's room.
    pub min: Option<i32>,
    pub max: Option<i32>,
    pub text: String,
}

pub struct Placed {
    pub arrivals: Vec<Arrival>,
    /// The pack that results and what the GM should know of it, or why there is none.
    pub result: Result<(Pack, Vec<String>), Refusal>,
}

impl Delivery {
    pub fn read(file: &str, bytes: &[u8], pack: &Pack) -> Result<Self, Refusal> {
        let (source, doubt) = tables::decode(bytes)?;
        if file::is_pack(file, &source) {
            let (name, brews) = file::read(&source, pack)?;
            let parcels = brews.into_iter().map(|brew| (brew, doubt.iter().cloned().collect()));
            return Ok(Self { pack_name: Some(name), parcels: parcels.collect() });
        }
        let found = tables::tables(file, bytes, pack)?.into_iter();
        let parcels = found.map(|Found { table, guesses }| (Brew::Table(table), guesses));
        Ok(Self { pack_name: None, parcels: parcels.collect() })
    }

    /// As the file has them, before any is placed.
    pub fn contents(&self) -> Vec<Arrival> {
        self.parcels.iter().map(|(brew, guesses)| Arrival::of(brew, guesses)).collect()
    }

    /// A parcel with no placement gets the usual one: a pack's replaces its counterpart, and
    /// anything else is new.
    pub fn place(&self, before: &Pack, placements: &[Option<Placement>]) -> Placed {
        let mut arrivals = self.contents();
        let mut names: HashSet<String> = HashSet::new();
        for (place, (arrival, (brew, _))) in arrivals.iter_mut().zip(&self.parcels).enumerate() {
            arrival.counterpart = counterpart(brew, before);
            arrival.placement =
                match (placements.get(place).cloned().flatten(), &arrival.counterpart) {
                    (Some(chosen), _) => chosen,
                    (None, Some(key)) => Placement::Replace { target: key.clone() },
                    (None, None) => usual_placement(arrival, brew, before, &mut names),
                };
        }
        let result = self.apply(before, &mut arrivals);
        Placed { arrivals, result }
    }

    fn apply(
        &self,
        before: &Pack,
        arrivals: &mut [Arrival],
    ) -> Result<(Pack, Vec<String>), Refusal> {
        // Calls between the tables of a file follow them to wherever they go, by name and by key.
        let (mut moved, mut keys) = (HashMap::new(), HashMap::new());
        for (arrival, (brew, _)) in arrivals.iter().zip(&self.parcels) {
            let Brew::Table(table) = brew else { continue };
            let (key, name) = match &arrival.placement {
                Placement::New { name } => {
                    let Table { key, name, .. } =
                        before.new_table(text::name("A table’s name", name)?);
                    (arrival.counterpart.as_ref().map(|_| key), name)
                }
                Placement::Replace { target } | Placement::Extend { target } => {
                    let Table { key, name, .. } = before.table(target)?;
                    (Some(key.clone()), name.clone())
                }
                Placement::Skip {} => continue,
            };
            moved.extend((name != arrival.name).then(|| (arrival.name.to_lowercase(), name)));
            keys.extend(key.map(|key| (table.key.as_str(), key)));
        }
        let follow = |key: &mut String| {
            if let Some(new) = keys.get(key.as_str()) {
                key.clone_from(new);
            }
        };
        let mut pack = before.clone();
        for (arrival, (brew, _)) in arrivals.iter_mut().zip(&self.parcels) {
            match brew {
                Brew::Table(table) => {
                    let mut table = redirected(table, &moved);
                    let effects = table.rows.iter_mut().flat_map(|row| &mut row.effects);
                    effects.filter_map(Effect::table_mut).for_each(follow);
                    arrival.place_table(&mut pack, table)?;
                }
                Brew::Dungeon(dungeon) => {
                    let mut dungeon = dungeon.clone();
                    let features = dungeon.rooms.iter_mut().flat_map(|room| &mut room.features);
                    features.filter_map(|feature| feature.table.as_mut()).for_each(follow);
                    arrival.place_dungeon(&mut pack, dungeon)?;
                }
            }
        }
        let notes = pack.finish_change(before)?;
        Ok((pack, notes))
    }
}

/// Only what comes from a pack has a key.
fn counterpart(brew: &Brew, pack: &Pack) -> Option<String> {
    let exists = match brew {
        Brew::Table(table) => pack.keyed(&table.key).is_some(),
        Brew::Dungeon(dungeon) => pack.dungeons.iter().any(|own| own.key == dungeon.key),
    };
    exists.then(|| brew.kind_and_key().1.to_owned())
}

fn usual_placement(
    arrival: &mut Arrival,
    brew: &Brew,
    pack: &Pack,
    given: &mut HashSet<String>,
) -> Placement {
    let same_rows = |old: &Table, new: &Table| {
        let said = |row: &Row| (row.totals, row.in_full());
        old.rows.iter().map(said).eq(new.rows.iter().map(said))
    };
    if let (Brew::Table(new), Some(old)) = (brew, pack.namesake(&arrival.name, ""))
        && new.key.is_empty()
        && same_rows(old, new)
    {
        return Placement::Replace { target: old.key.clone() };
    }
    let name = numbered(&arrival.name, " ", |name| match brew {
        Brew::Table(_) => pack.namesake(name, "").is_some() || given.contains(&name.to_lowercase()),
        Brew::Dungeon(_) => pack.dungeons.iter().any(|own| same_name(&own.name, name)),
    });
    given.insert(name.to_lowercase());
    if name != arrival.name {
        arrival.warnings.push(format!("The name {} is taken, so this is {name}.", arrival.name));
    }
    Placement::New { name }
}

fn redirected(table: &Table, moved: &HashMap<String, String>) -> Table {
    let mut table = table.clone();
    let words = table.rows.iter_mut().flat_map(|row| [&mut row.name, &mut row.text]);
    for words in words.filter(|words| !moved.is_empty() && words.contains("[[")) {
        let follow = |call: &regex_lite::Captures| match moved.get(&call[1].to_lowercase()) {
            Some(name) => format!("[[{name}]]"),
            None => call[0].to_owned(),
        };
        *words = pattern!(r"\[\[([^\[\]]+)\]\]").replace_all(words, follow).into_owned();
    }
    table
}

impl Arrival {
    fn of(brew: &Brew, guesses: &[String]) -> Self {
        let mut warnings = guesses.to_vec();
        let (name, die, rows): (_, _, Vec<ArrivalRow>) = match brew {
            Brew::Table(table) => {
                warnings.extend(table.warnings());
                let rows = table.rows.iter().map(|row| ArrivalRow {
                    min: row.totals.map(|[low, _]| low),
                    max: row.totals.map(|[_, high]| high),
                    text: if row.text.is_empty() { row.name.clone() } else { row.in_full() },
                });
                (table.name.clone(), table.notation(), rows.collect())
            }
            Brew::Dungeon(dungeon) => {
                let rooms = dungeon.rooms.iter();
                let rows =
                    rooms.map(|room| ArrivalRow { min: None, max: None, text: room.title() });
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
        }
    }

    fn place_dungeon(&mut self, pack: &mut Pack, mut dungeon: Dungeon) -> Result<(), Refusal> {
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

    fn place_table(&mut self, pack: &mut Pack, new: Table) -> Result<(), Refusal> {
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
        let rows = if from_pack { new.rows } else { adopt(new.rows, &old, &mut self.warnings)? };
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
