//! The homebrew that travels with a mission. It adds to another campaign, and replaces nothing there.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{check, default_table};
use crate::Refusal;
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::table::{Row, Table};
use crate::core::markdown::Target;
use crate::core::text::{numbered, same_name};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parcel {
    pub monsters: Vec<Row>,
    pub tables: Vec<Table>,
}

/// A monster or a table that had to take another key or name.
pub struct Renamed {
    pub old: (String, Target),
    pub name: String,
    pub key: String,
}

impl Pack {
    /// The GM’s own monsters and tables among these, with all of theirs that those lead to.
    pub fn parcel(&self, mut wanted: Vec<Target>) -> Parcel {
        let (mut parcel, mut seen) = (Parcel::default(), BTreeSet::new());
        while let Some(target) = wanted.pop() {
            let rows = match &target {
                Target::Monster(key) if seen.insert((MONSTERS, key.clone())) => {
                    let row = self.monster(key);
                    parcel.monsters.extend(row.filter(|row| !is_built_in(row)).cloned());
                    Vec::from_iter(row)
                }
                Target::Table(key) if seen.insert(("", key.clone())) => {
                    let table = self.keyed(key).filter(|table| !Self::is_built_in(table));
                    parcel.tables.extend(table.cloned());
                    table.into_iter().flat_map(|table| &table.rows).collect()
                }
                _ => continue,
            };
            for effect in rows.into_iter().flat_map(|row| &row.effects) {
                wanted.extend(check::called(effect).map(|key| Target::Table(key.into())));
                let monster = check::named(effect, "").filter(|(table, _)| *table == MONSTERS);
                wanted.extend(monster.map(|(_, key)| Target::Monster(key.into())));
            }
        }
        parcel
    }

    /// What the pack already has is not added twice. A new monster is never rolled.
    pub fn with_parcel(&self, parcel: Parcel) -> Result<(Self, Vec<Renamed>), Refusal> {
        let Parcel { mut monsters, mut tables } = parcel;
        let (mut pack, mut renamed) = (self.clone(), Vec::new());
        let mut known = self.table(MONSTERS)?.clone();
        monsters.retain(|row| !known.rows.iter().any(|own| is_same(own, row)));
        tables.retain(|table| !self.tables.contains(table));
        for row in &mut monsters {
            let old = (row.name.clone(), Target::Monster(row.key.clone()));
            let rows = || known.rows.iter();
            row.name = numbered(&row.name, " ", |name| rows().any(|it| same_name(&it.name, name)));
            row.key = numbered(&row.key, "-", |key| rows().any(|it| it.key == key));
            known.rows.push(Row { totals: None, ..row.clone() });
            renamed.push(Renamed { old, name: row.name.clone(), key: row.key.clone() });
        }
        for table in &mut tables {
            let old = (table.name.clone(), Target::Table(table.key.clone()));
            table.name = numbered(&table.name, " ", |name| pack.namesake(name, "").is_some());
            table.key = numbered(&table.key, "-", |key| pack.namesake(key, "").is_some());
            pack.put_table(table.clone());
            renamed.push(Renamed { old, name: table.name.clone(), key: table.key.clone() });
        }

        let follow = |key: &mut String, target: fn(String) -> Target| {
            if let Some(moved) = renamed.iter().find(|it| it.old.1 == target(key.clone())) {
                key.clone_from(&moved.key);
            }
        };
        let added = known.rows.iter_mut().rev().take(monsters.len());
        let rows = added.chain(tables.iter_mut().flat_map(|table| &mut table.rows));
        for effect in rows.flat_map(|row| &mut row.effects) {
            effect.table_mut().into_iter().for_each(|key| follow(key, Target::Table));
            effect.monster_mut().into_iter().for_each(|key| follow(key, Target::Monster));
        }
        tables.into_iter().chain([known]).for_each(|table| pack.put_table(table));
        pack.finish_change(self)?;
        Ok((pack, renamed))
    }
}

fn is_built_in(row: &Row) -> bool {
    default_table(MONSTERS).is_some_and(|table| table.rows.iter().any(|own| is_same(own, row)))
}

/// Whatever rolls they come up on.
fn is_same(a: &Row, b: &Row) -> bool {
    (&a.key, &a.name, &a.text, &a.effects) == (&b.key, &b.name, &b.text, &b.effects)
}
