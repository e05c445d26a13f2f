//! Bringing tables or a pack into a campaign. A preview is the same work, with nothing kept.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::arrival::{Arrival, Placement};
use super::{Brew, file};
use crate::Refusal;
use crate::content::effect::Effect;
use crate::content::pack::Pack;
use crate::content::table::{Row, Table};
use crate::core::text::{self, numbered, same_name};
use crate::import::tables::{self, Column, Correction, Fate, Found, Reading, Spot};

/// What a file holds.
pub struct Delivery {
    /// None for anything but a pack.
    pub pack_name: Option<String>,
    /// What became of each line. Empty for a pack.
    pub lines: Vec<Fate>,
    /// What `lines` counts in, if not the text itself.
    pub outline: Option<String>,
    parts: Vec<Part>,
}

struct Part {
    brew: Brew,
    guesses: Vec<String>,
    columns: Vec<Column>,
    /// The first and last lines of its rows. A pack's parts are all taken to stand side by side.
    lines: [usize; 2],
}

/// A placement that stays with its table while the text around that changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub table: Spot,
    pub placement: Placement,
}

pub struct Placed {
    pub arrivals: Vec<Arrival>,
    /// The pack that results and what the GM should know of it, or why there is none.
    pub result: Result<(Pack, Vec<String>), Refusal>,
}

impl Delivery {
    pub fn read(file: &str, bytes: &[u8], pack: &Pack) -> Result<Self, Refusal> {
        Self::corrected(file, bytes, pack, &[])
    }

    pub fn corrected(
        file: &str,
        bytes: &[u8],
        pack: &Pack,
        corrections: &[Correction],
    ) -> Result<Self, Refusal> {
        let (source, doubt) = tables::decode(bytes)?;
        if file::is_pack(file, &source) {
            let (name, brews) = file::read(&source, pack)?;
            let guesses = Vec::from_iter(doubt);
            let part =
                |brew| Part { brew, guesses: guesses.clone(), columns: Vec::new(), lines: [0; 2] };
            let parts = brews.into_iter().map(part).collect();
            return Ok(Self { pack_name: Some(name), lines: Vec::new(), outline: None, parts });
        }
        let Reading { tables, lines, outline } = tables::read(file, bytes, pack, corrections)?;
        let parts = tables.into_iter().map(|Found { table, guesses, columns, lines }| Part {
            brew: Brew::Table(table),
            guesses,
            columns,
            lines,
        });
        Ok(Self { pack_name: None, lines, outline, parts: parts.collect() })
    }

    fn spans(&self) -> Vec<[usize; 2]> {
        self.parts.iter().map(|part| part.lines).collect()
    }

    /// As the file has them, before any is placed.
    pub fn contents(&self) -> Vec<Arrival> {
        let spans = self.spans();
        let each = self.parts.iter().enumerate().map(|(place, part)| {
            Arrival::of(&part.brew, &part.guesses, Spot::of(place, &spans), &part.columns)
        });
        each.collect()
    }

    /// The placements in order, with each destination's laid over them.
    pub fn placements(
        &self,
        in_order: &[Option<Placement>],
        destinations: &[Destination],
    ) -> Vec<Option<Placement>> {
        let (spans, mut placements) = (self.spans(), in_order.to_vec());
        placements.resize(spans.len(), None);
        for Destination { table, placement } in destinations {
            if let Some(place) = table.find(&spans) {
                placements[place] = Some(placement.clone());
            }
        }
        placements
    }

    /// A part with no placement gets the usual one: a pack's replaces its counterpart, and
    /// anything else is new.
    pub fn place(&self, before: &Pack, placements: &[Option<Placement>]) -> Placed {
        let mut arrivals = self.contents();
        let mut names: HashSet<String> = HashSet::new();
        for (place, (arrival, Part { brew, .. })) in
            arrivals.iter_mut().zip(&self.parts).enumerate()
        {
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
        for (arrival, Part { brew, .. }) in arrivals.iter().zip(&self.parts) {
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
        for (arrival, Part { brew, .. }) in arrivals.iter_mut().zip(&self.parts) {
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
