//! The games' content, read from the TOML files embedded in the program.

use std::sync::LazyLock;

use serde::Deserialize;

use super::class::{Class, ClassInfo};
use super::dungeon::Dungeon;
use super::effect::RowEffect;
use super::setting::Setting;
use super::shipyard::Shipyard;
use super::table::{Origin, Row, Table};
use crate::Refusal;
use crate::core::text;

macro_rules! pack_files {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../../../../templates/packs/", $path)))),*]
    };
}

static BUILT_IN: LazyLock<Result<Pack, Refusal>> = LazyLock::new(|| {
    Pack::read(&pack_files![
        "bugs-and-blasters/marines.toml",
        "bugs-and-blasters/classes.toml",
        "bugs-and-blasters/psychic.toml",
        "bugs-and-blasters/hulk.toml",
        "bugs-and-blasters/monsters.toml",
        "bugs-and-blasters/weapons.toml",
        "bugs-and-blasters/equipment.toml",
        "bugs-and-blasters/settings.toml",
        "hulks/missions.toml",
        "hulks/fates.toml",
        "hulks/shipyard.toml",
        "hulks/ends.toml",
        "hulks/halls.toml",
        "hulks/outer-rooms.toml",
        "hulks/cabins.toml",
        "hulks/hidden-rooms.toml",
        "hulks/any-room.toml",
        "tower-of-hylox/jars.toml",
        "escape/tables.toml",
        "escape/settings.toml",
        "tower-of-hylox/tower.toml",
        "tower-of-hylox/settings.toml",
    ])
});

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    pub tables: Vec<Table>,
    pub classes: Vec<ClassInfo>,
    pub shipyard: Shipyard,
    pub settings: Vec<Setting>,
    pub dungeons: Vec<Dungeon>,
    /// Rows that belong to no table, such as the sidearm and the hazards.
    pub fixtures: Vec<Row>,
    pub given_names: Vec<String>,
    pub family_names: Vec<String>,
}

impl Pack {
    pub fn built_in() -> Result<&'static Self, Refusal> {
        BUILT_IN.as_ref().map_err(Clone::clone)
    }

    fn read(files: &[(&str, &str)]) -> Result<Self, Refusal> {
        let mut pack = Self::default();
        for (path, source) in files {
            let part: Self = toml::from_str(source).map_err(|error| refusal!("{path}: {error}"))?;
            pack.tables.extend(part.tables);
            pack.classes.extend(part.classes);
            pack.shipyard.extend(part.shipyard);
            pack.settings.extend(part.settings);
            pack.dungeons.extend(part.dungeons);
            pack.fixtures.extend(part.fixtures);
            pack.given_names.extend(part.given_names);
            pack.family_names.extend(part.family_names);
        }
        pack.tables.iter_mut().for_each(fill_in_rows);
        Ok(pack)
    }

    pub fn table(&self, name: &str) -> Result<&Table, Refusal> {
        match self.tables.iter().find(|table| table.key == name) {
            Some(table) => Ok(table),
            None => text::find("table", name, &self.tables, |table| vec![&table.key, &table.name]),
        }
    }

    pub fn class(&self, class: Class) -> Result<&ClassInfo, Refusal> {
        let info = self.classes.iter().find(|info| info.class == class);
        info.ok_or_else(|| refusal!("The pack does not describe the {class}."))
    }

    /// The named enemy that the GM means by a name, if it is one of the pack’s.
    pub fn named_enemy(&self, name: &str) -> Option<&Row> {
        let rows = &self.keyed(super::keys::NAMED_ENEMIES)?.rows;
        rows.iter().find(|row| text::same_name(&row.name, name))
    }

    /// By its key alone. None once it has been deleted.
    pub fn monster(&self, key: &str) -> Option<&Row> {
        self.keyed(super::keys::MONSTERS)?.rows.iter().find(|row| row.key == key)
    }

    pub fn keyed(&self, key: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.key == key)
    }

    pub fn fixture(&self, key: &str) -> Result<&Row, Refusal> {
        let row = self.fixtures.iter().find(|row| row.key == key);
        row.ok_or_else(|| refusal!("The pack has no “{key}”."))
    }

    /// The dungeon of that name, or the first.
    pub fn dungeon(&self, name: Option<&str>) -> Result<&Dungeon, Refusal> {
        let Some(name) = name else {
            return self.dungeons.first().ok_or_else(|| refusal!("There is no speedrun dungeon."));
        };
        text::keyed("dungeon", name, &self.dungeons, |dungeon| vec![&dungeon.name, &dungeon.key])
    }
}

/// A row that states no totals takes the next one, and a row of our own table is our own. One of ours
/// past the end of a game’s die can only be picked, so that the game’s odds stay as they are.
fn fill_in_rows(table: &mut Table) {
    let mut next = 1;
    for row in &mut table.rows {
        let is_added = row.origin == Origin::Divemaster && next > table.die.highest();
        if table.origin != Origin::Game {
            row.origin = table.origin;
        }
        if !is_added && !row.effects_of().any(|effect| matches!(effect, RowEffect::Needs(_))) {
            let [_, high] = *row.totals.get_or_insert([next, next]);
            next = high + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::tape::Tape;

    #[test]
    fn every_total_of_every_die_has_exactly_one_row() {
        for table in &Pack::built_in().unwrap().tables {
            for total in 1..=table.die.highest() {
                let holds = |row: &&Row| row.totals.is_some_and(|[a, b]| (a..=b).contains(&total));
                assert_eq!(table.rows.iter().filter(holds).count(), 1, "{} {total}", table.key);
            }
        }
    }

    #[test]
    fn rows_have_keys_of_their_own_and_call_tables_that_exist() {
        let pack = Pack::built_in().unwrap();
        for table in &pack.tables {
            for row in &table.rows {
                assert_eq!(table.row(&row.key), Ok(row));
                row.follow_ups().for_each(|key| assert_eq!(pack.table(key).unwrap().key, key));
            }
        }
    }

    #[test]
    fn tables_use_the_dice_that_the_games_give() {
        let pack = Pack::built_in().unwrap();
        let dice = [
            ("pipe-contents", "1d20"),
            ("biohazards", "1d10"),
            ("injury", "1d10"),
            ("songs", "1d8"),
            ("psychic-abilities", "1d8"),
            ("psychic-disturbance", "1d10"),
            ("equipment", "1d20"),
            ("jars", "1d16"),
        ];
        for (key, die) in dice {
            assert_eq!(pack.table(key).unwrap().die.to_string(), die);
        }
    }

    #[test]
    fn follow_ups_form_a_tree_that_cannot_grow_for_ever() {
        let pack = Pack::built_in().unwrap();
        let pipes = pack.table("pipe-contents").unwrap();
        let mut tape = Tape::seeded(1);
        tape.faces = [19, 10, 3, 7].into();
        let roll = pipes.consult(pack, &mut tape, 0).unwrap();
        assert_eq!(roll.follow_ups[0].row.name, "Void Stabilizer");
        assert_eq!(roll.follow_ups[0].follow_ups[0].total, 3);
        assert_eq!(roll.follow_ups[1].row.name, "Fuel");

        let mut tape = Tape::seeded(1);
        tape.faces = [19; 11].into();
        pipes.consult(pack, &mut tape, 0).unwrap();
        let lines = tape.log.finish();
        assert!(lines[0].flattened().iter().any(|line| line.text.contains("stop here")));
    }
}
