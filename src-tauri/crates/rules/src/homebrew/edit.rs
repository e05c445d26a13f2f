//! The changes that the Homebrew screen's forms make.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::forms::FilledEffect;
use super::rows::Keys;
use super::{check, default_dungeon, default_table, slug};
use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::content::pack::Pack;
use crate::content::table::{Origin, Row, Table};
use crate::core::tape::Tape;
use crate::core::text;
use crate::import::tables::Key;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum HomebrewCommand {
    /// With no `table`, makes a new one. With no `die`, each row gets one total.
    #[serde(rename = "homebrew.table")]
    Table { table: Option<String>, name: String, die: Option<String>, text: Option<String> },
    /// With no `row`, adds one.
    #[serde(rename = "homebrew.row")]
    Row { table: String, row: Option<String>, form: RowForm },
    /// With no `row`, the whole table.
    #[serde(rename = "homebrew.remove")]
    Remove { table: String, row: Option<String> },
    #[serde(rename = "homebrew.restore")]
    Restore { table: String, row: Option<String> },
    /// With an empty key, a new one.
    #[serde(rename = "homebrew.dungeon")]
    Dungeon { dungeon: Box<Dungeon> },
    /// Deletes the GM's own dungeon, or returns a built-in one to the default.
    #[serde(rename = "homebrew.discard_dungeon")]
    DiscardDungeon { dungeon: String },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct RowForm {
    pub name: String,
    pub text: String,
    pub omen: String,
    /// Such as "7" or "1-3". Empty keeps a row's rolls, and gives a new row the next one.
    pub rolls: String,
    /// It can be picked, but no roll lands on it.
    pub never_rolled: bool,
    pub effects: Vec<FilledEffect>,
}

impl HomebrewCommand {
    /// Gives the pack as the command leaves it.
    pub fn run(&self, before: &Pack, tape: &mut Tape) -> Result<Pack, Refusal> {
        let mut pack = before.clone();
        let said = self.apply(&mut pack)?;
        let notes = pack.finish_change(before)?;
        say!(tape, Note, "{said}");
        for note in notes {
            say!(tape, Warning, "{note}");
        }
        Ok(pack)
    }

    fn apply(&self, pack: &mut Pack) -> Result<String, Refusal> {
        let mut change = |name: &str, edit: &dyn Fn(&mut Table) -> Result<String, Refusal>| {
            let mut table = pack.table(name)?.clone();
            let said = edit(&mut table)?;
            pack.put_table(table);
            Ok(said)
        };
        match self {
            Self::Table { table: Some(table), name, die, text } => change(table, &|table| {
                describe(table, name, die.as_deref(), text.as_deref())?;
                Ok(format!("The table {} is changed.", table.name))
            }),
            Self::Table { table: None, name, die, text } => {
                let mut table = pack.new_table(name.clone());
                describe(&mut table, name, die.as_deref(), text.as_deref())?;
                let said = format!("The table {} is added.", table.name);
                pack.put_table(table);
                Ok(said)
            }
            Self::Row { table, row, form } => {
                change(table, &|table| form.save(table, row.as_deref()))
            }
            Self::Remove { table, row: Some(row) } => change(table, &|table| {
                let Row { key, name, .. } = table.row(row)?.clone();
                table.take_out(&key);
                Ok(format!("{name} is taken out of {}.", table.name))
            }),
            Self::Remove { table, row: None } => delete(pack, table),
            Self::Restore { table, row } => change(table, &|table| restore(table, row.as_deref())),
            Self::Dungeon { dungeon } => {
                let mut dungeon = Dungeon::clone(dungeon);
                dungeon.name = text::name("The dungeon’s name", &dungeon.name)?;
                let is_new = pack.dungeons.iter().all(|old| old.key != dungeon.key);
                if dungeon.key.is_empty() {
                    dungeon.key = pack.free_dungeon_key(&dungeon.name);
                }
                let done = if is_new { "added" } else { "changed" };
                let said = format!("The dungeon {} is {done}.", dungeon.name);
                pack.put_dungeon(dungeon);
                Ok(said)
            }
            Self::DiscardDungeon { dungeon } => {
                let Dungeon { key, name, .. } = pack.dungeon(Some(dungeon))?.clone();
                if let Some(default) = default_dungeon(&key) {
                    pack.put_dungeon(default.clone());
                    return Ok(format!("{} is back to the default.", default.name));
                }
                pack.dungeons.retain(|other| other.key != key);
                Ok(format!("The dungeon {name} is deleted."))
            }
        }
    }
}

impl Pack {
    pub(super) fn free_dungeon_key(&self, name: &str) -> String {
        text::numbered(&slug(name), "-", |key| self.dungeons.iter().any(|old| old.key == key))
    }
}

fn describe(
    table: &mut Table,
    name: &str,
    die: Option<&str>,
    text: Option<&str>,
) -> Result<(), Refusal> {
    table.name = text::name("The table’s name", name)?;
    table.text = text::note("The description", text.unwrap_or(&table.text))?;
    match die.filter(|die| !die.trim().is_empty()) {
        Some(die) => {
            table.set_die(die).map_err(|fault| refusal!("The die cannot be read. {fault}"))?
        }
        None => table.number_evenly(),
    }
    Ok(())
}

fn delete(pack: &mut Pack, name: &str) -> Result<String, Refusal> {
    let table = pack.table(name)?;
    let (key, name) = (table.key.clone(), table.name.clone());
    if Pack::is_built_in(table) {
        refuse!("{name} is one of the games’ own tables. Change it, or return it to the default.");
    }
    let calls_it =
        |row: &&Row| row.effects.iter().any(|effect| check::called(effect) == Some(&key));
    for other in pack.tables.iter().filter(|other| other.key != key) {
        if let Some(row) = other.rows.iter().find(calls_it) {
            refuse!("{} in {} rolls on {name}. Change that row first.", row.name, other.name);
        }
    }
    for dungeon in &pack.dungeons {
        let rolled = dungeon.features().filter_map(|(_, feature)| feature.table.as_deref());
        if rolled.filter_map(|table| pack.table(table).ok()).any(|table| table.key == key) {
            refuse!("{} rolls on {name}. Change that dungeon first.", dungeon.name);
        }
    }
    pack.tables.retain(|table| table.key != key);
    Ok(format!("The table {name} is deleted."))
}

fn restore(table: &mut Table, row: Option<&str>) -> Result<String, Refusal> {
    let Some(default) = default_table(&table.key) else {
        refuse!("{} is your own table, so it has no default.", table.name);
    };
    let Some(row) = row else {
        table.clone_from(default);
        return Ok(format!("{} is back to the default.", table.name));
    };
    let key = table.rows.iter().find(|own| own.name == row).map_or(row, |own| &own.key);
    let original = default.row(key)?;
    let own = table.rows.iter_mut().find(|own| own.key == original.key);
    if let Some(own) = own.filter(|own| own.totals.is_some() == original.totals.is_some()) {
        *own = Row { totals: own.totals, ..original.clone() };
    } else {
        table.take_out(&original.key);
        let earlier: Vec<&Row> = default.rows.iter().take_while(|row| *row != original).collect();
        let last = table.rows.iter().rposition(|own| earlier.iter().any(|row| row.key == own.key));
        table.insert(last.map_or(0, |place| place + 1), original.clone());
    }
    Ok(format!("{} in {} is back to the default.", original.name, table.name))
}

impl RowForm {
    fn save(&self, table: &mut Table, row: Option<&str>) -> Result<String, Refusal> {
        let old = row.map(|row| table.row(row).cloned()).transpose()?;
        let name = text::name("The name", &self.name)?;
        let mut row = Row {
            key: old
                .as_ref()
                .map_or_else(|| Keys::besides(&table.rows).next(&name), |old| old.key.clone()),
            name,
            text: text::note("The description", &self.text)?,
            omen: Some(text::note("The omen", &self.omen)?).filter(|omen| !omen.is_empty()),
            totals: self.totals()?.or(old.as_ref().and_then(|old| old.totals)),
            origin: Origin::Gm,
            effects: self.effects.iter().map(FilledEffect::build).collect::<Result<_, _>>()?,
        };
        // A row that says just what the default does is still its author's.
        let mut defaults = default_table(&table.key).into_iter().flat_map(|default| &default.rows);
        let same = |default: &&Row| {
            Row { totals: row.totals, origin: Origin::Gm, ..(*default).clone() } == row
        };
        row.origin = defaults.find(same).map_or(Origin::Gm, |default| default.origin);

        let done = if old.is_some() { "changed in" } else { "added to" };
        let said = format!("{} is {done} {}.", row.name, table.name);
        let place = table.rows.iter().position(|own| own.key == row.key);
        if self.never_rolled || row.totals.is_none() {
            let was_rolled = old.is_some_and(|old| old.totals.is_some());
            let place = place.filter(|_| self.never_rolled && !was_rolled);
            table.take_out(&row.key);
            row.totals = Some([1, 1]).filter(|_| !self.never_rolled);
            table.insert(place.unwrap_or(usize::MAX), row);
        } else {
            let snug = table.is_snug();
            let is_moved = old.is_none_or(|old| old.totals != row.totals);
            match place {
                Some(place) => table.rows[place] = row,
                None => table.rows.push(row),
            }
            if is_moved {
                table.sort();
            }
            if snug && table.top() > table.die.highest() {
                table.fit_die();
            }
        }
        Ok(said)
    }

    fn totals(&self) -> Result<Option<[i32; 2]>, Refusal> {
        let typed = text::line("The rolls", &self.rolls)?;
        match Key::whole(&typed) {
            _ if typed.is_empty() => Ok(None),
            Some(key) if key.spans.len() == 1 => Ok(Some([key.low(), key.high()])),
            _ => {
                refuse!("The rolls must be one total or a range, such as 7 or 1-3, not “{typed}”.")
            }
        }
    }
}
