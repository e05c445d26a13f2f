//! A GM's own tables and dungeons, laid over the built-in pack.

mod adopt;
pub mod arrival;
mod check;
mod edit;
pub mod file;
pub mod forms;
pub mod import;
mod numbers;
pub mod parcel;
mod purpose;
mod rows;
pub mod view;

pub use edit::{HomebrewCommand, RowForm};

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::content::pack::Pack;
use crate::content::table::Table;
use crate::core::text::{numbered, same_name};

/// A whole table or dungeon that the GM has made or changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Brew {
    Table(Table),
    Dungeon(Dungeon),
}

fn default_table(key: &str) -> Option<&'static Table> {
    Pack::built_in().ok()?.tables.iter().find(|table| table.key == key)
}

fn default_dungeon(key: &str) -> Option<&'static Dungeon> {
    Pack::built_in().ok()?.dungeons.iter().find(|dungeon| dungeon.key == key)
}

/// "Cutting Torch" as "cutting-torch".
fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    if slug.is_empty() { "entry".into() } else { slug }
}

impl Brew {
    /// Together, these tell it from every other.
    pub fn kind_and_key(&self) -> (&'static str, &str) {
        match self {
            Self::Table(table) => ("table", &table.key),
            Self::Dungeon(dungeon) => ("dungeon", &dungeon.key),
        }
    }
}

impl Pack {
    /// The built-in pack with a campaign's homebrew. What is unsound is left out, with the reason.
    pub fn with(brews: Vec<Brew>) -> Result<(Self, Vec<Refusal>), Refusal> {
        let (mut pack, mut faults) = (Self::built_in()?.clone(), Vec::new());
        let (own_tables, own_dungeons) = (pack.tables.len(), pack.dungeons.len());
        let mut dungeons = Vec::new();
        for brew in brews {
            match brew {
                Brew::Table(table) => match check::table(&table) {
                    Ok(()) => pack.put_table(table),
                    Err(fault) => faults.push(fault.in_table(&table)),
                },
                Brew::Dungeon(dungeon) => dungeons.push(dungeon),
            }
        }
        for dungeon in dungeons {
            match dungeon.check(&pack) {
                Ok(()) => pack.put_dungeon(dungeon),
                Err(fault) => faults.push(fault),
            }
        }
        pack.tables[own_tables..].sort_by_cached_key(|table| table.name.to_lowercase());
        pack.dungeons[own_dungeons..].sort_by_cached_key(|dungeon| dungeon.name.to_lowercase());
        Ok((pack, faults))
    }

    /// All that differs from the built-in pack.
    pub fn homebrew(&self) -> Vec<Brew> {
        let tables = self.tables.iter().filter(|&table| default_table(&table.key) != Some(table));
        let dungeons = self.dungeons.iter().filter(|&one| default_dungeon(&one.key) != Some(one));
        tables.cloned().map(Brew::Table).chain(dungeons.cloned().map(Brew::Dungeon)).collect()
    }

    /// Whether a table is one that Divemaster comes with, changed or not.
    pub fn is_built_in(table: &Table) -> bool {
        default_table(&table.key).is_some()
    }

    fn put_table(&mut self, table: Table) {
        match self.tables.iter_mut().find(|old| old.key == table.key) {
            Some(old) => *old = table,
            None => self.tables.push(table),
        }
    }

    fn put_dungeon(&mut self, dungeon: Dungeon) {
        match self.dungeons.iter_mut().find(|old| old.key == dungeon.key) {
            Some(old) => *old = dungeon,
            None => self.dungeons.push(dungeon),
        }
    }

    /// Another table that already answers to this name.
    fn namesake(&self, name: &str, own_key: &str) -> Option<&Table> {
        let mut others = self.tables.iter().filter(|table| table.key != own_key);
        others.find(|table| same_name(&table.name, name) || same_name(&table.key, name))
    }

    /// An empty table whose key no other answers to.
    fn new_table(&self, name: String) -> Table {
        Table::new(numbered(&slug(&name), "-", |key| self.namesake(key, "").is_some()), name)
    }
}
