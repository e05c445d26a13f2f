//! Random tables, and rolling on them with no effect on any game.

use std::fmt::Display;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::dice::Dice;
use crate::effect::Effect;
use crate::log::LineKind;
use crate::pack::Pack;
use crate::tape::{Choice, Tape};
use crate::{Refusal, Result, text};

/// How deep follow-up rolls may go, since a table can call itself.
pub const DEEPEST_FOLLOW_UP: usize = 10;

/// Whose idea a row is. The wording is always ours or the GM's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Game,
    Divemaster,
    Gm,
}

/// Records keep their own copy of the rows they are made from, so they outlive a pack's edits.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub key: String,
    pub name: String,
    pub text: String,
    /// The warning that comes before `text` happens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omen: Option<String>,
    /// The lowest and highest totals that land here. None for a row that can only be picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<[i32; 2]>,
    pub origin: Origin,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

impl Row {
    pub fn made_up(name: String, text: String, effects: Vec<Effect>) -> Self {
        Self { key: name.clone(), name, text, origin: Origin::Gm, effects, ..Self::default() }
    }

    /// The whole comparison is too large to be inlined, and the kind nearly always settles it.
    #[inline]
    pub fn has(&self, effect: &Effect) -> bool {
        self.effects.iter().any(|own| discriminant(own) == discriminant(effect) && own == effect)
    }

    pub fn choice(&self) -> Choice {
        Choice::new(&self.key, &self.name).explained(&self.text)
    }

    /// "Fuel. It may catch fire.", or the name alone if there is no more to say.
    pub fn in_full(&self) -> String {
        format!("{}. {}", self.name, self.text).trim_end().to_owned()
    }

    pub fn follow_ups(&self) -> impl Iterator<Item = &str> {
        picked!(&self.effects, Effect::RollOn(table) => table.as_str())
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub key: String,
    pub name: String,
    /// The heading it is listed under.
    pub group: String,
    pub die: Dice,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub origin: Origin,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TableRoll {
    pub table: String,
    pub total: i32,
    pub row: RolledRow,
    pub follow_ups: Vec<TableRoll>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct RolledRow {
    pub name: String,
    pub text: String,
    pub omen: Option<String>,
}

impl Table {
    /// The row for a total. Totals off either end of the table land on that end.
    pub fn row_at(&self, total: i32) -> Result<&Row, Refusal> {
        let distance = |[low, high]: [i32; 2]| total.abs_diff(total.min(high).max(low));
        let rollable = self.rows.iter().filter_map(|row| Some((distance(row.totals?), row)));
        let nearest = rollable.min_by_key(|(distance, _)| *distance);
        nearest.map(|(_, row)| row).ok_or_else(|| refusal!("{} has no rows to roll.", self.name))
    }

    pub fn row(&self, name: &str) -> Result<&Row, Refusal> {
        let what = format!("row of {}", self.name);
        text::find(&what, name, &self.rows, |row| vec![&row.name, &row.key])
    }

    pub fn roll(&self, tape: &mut Tape, key: impl Display, prompt: impl Display) -> Result<&Row> {
        Ok(self.row_at(tape.roll(key, prompt, self.die)?)?)
    }

    /// Rolls as from a reference page: follow-ups are rolled and logged, and nothing else happens.
    pub fn consult(&self, pack: &Pack, tape: &mut Tape, plus: i32) -> Result<TableRoll> {
        text::within("The modifier", plus, -1000..=1000)?;
        let total = tape.roll(&self.key, &self.name, self.die)? + plus;
        let row = self.row_at(total)?;
        let modified = if plus == 0 { String::new() } else { format!(" (with {plus:+})") };
        tape.log.write(
            LineKind::Roll,
            None,
            format!("{} {total}{modified}: {}", self.name, row.in_full()),
        );

        let mut follow_ups = Vec::new();
        tape.log.open();
        for table in row.follow_ups() {
            if tape.log.depth() > DEEPEST_FOLLOW_UP {
                tape.log.write(LineKind::Warning, None, "The follow-up rolls stop here.".into());
                break;
            }
            follow_ups.push(pack.table(table)?.consult(pack, tape, 0)?);
        }
        tape.log.close();
        let row =
            RolledRow { name: row.name.clone(), text: row.text.clone(), omen: row.omen.clone() };
        Ok(TableRoll { table: self.key.clone(), total, row, follow_ups })
    }
}
