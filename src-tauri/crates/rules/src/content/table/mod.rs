//! Random tables and their rows.

pub(crate) mod cover;

pub use cover::span;

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::effect::{Effect, Family, RowEffect, VictimEffect};
use super::hulk::Lasts;
use crate::core::dice::{Dice, Expression, MOST_SIDES};
use crate::core::tape::{Choice, Tape};
use crate::core::text::{self, LONGEST_NAME};
use crate::{Refusal, Result};

/// How deep follow-up rolls may go, since a table can call itself.
pub const DEEPEST_FOLLOW_UP: usize = 10;
pub const MOST_ROWS: usize = 10_000;
/// No row lands on a total further from zero than this.
pub const LARGEST_TOTAL: i32 = 100_000;
pub(crate) const D66: &str = "d66";
pub(crate) const D666: &str = "d666";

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

    /// The row's effects of one family.
    pub fn effects_of<'a, F: Family + 'a>(&'a self) -> impl Iterator<Item = &'a F> {
        self.effects.iter().filter_map(F::of)
    }

    pub fn has<F: Family + PartialEq>(&self, effect: F) -> bool {
        self.effects_of::<F>().any(|own| *own == effect)
    }

    pub fn choice(&self) -> Choice {
        Choice::new(&self.key, &self.name).explained(&self.text)
    }

    /// "Fuel. It may catch fire.", or the name alone if there is no more to say.
    pub fn in_full(&self) -> String {
        if self.is_abridged() {
            return self.text.clone();
        }
        let stop = if self.name.ends_with(['.', '!', '?', '…', ':']) { "" } else { "." };
        format!("{}{stop} {}", self.name, self.text).trim_end().to_owned()
    }

    /// Whether the name is only the start of the text, as for an imported row too long for a name.
    pub fn is_abridged(&self) -> bool {
        self.name.strip_suffix('…').is_some_and(|start| self.text.starts_with(start))
    }

    pub fn follow_ups(&self) -> impl Iterator<Item = &str> {
        picked!(self.effects_of(), RowEffect::RollOn(table) => table.as_str())
    }

    pub fn added_damage(&self) -> i32 {
        picked!(self.effects_of(), RowEffect::Damage(amount) => amount).sum()
    }

    /// For how long it stays as a condition, if it says.
    pub fn lasts(&self) -> Option<Lasts> {
        picked!(self.effects_of(), VictimEffect::Condition(lasts) => *lasts).next()
    }
}

/// A campaign stores the tables that its GM has changed, so a field's name must never change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub key: String,
    pub name: String,
    /// The heading it is listed under.
    pub group: String,
    /// With a `formula`, one die that reaches as far. Roll with [`Table::roll`], which heeds both.
    #[serde(deserialize_with = "read_die")]
    pub die: Dice,
    /// What is rolled if plain dice cannot say it, such as `d66` or `1d8 + 1d12`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formula: Option<String>,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub origin: Origin,
    pub rows: Vec<Row>,
}

/// A table can have 66 rows, so here `1d66` has 66 sides, and only `d66` is two d6 as digits.
/// The same goes for `1d666` and `d666`.
pub(crate) fn plain_die(typed: &str) -> Result<Dice, Refusal> {
    match typed.strip_prefix("1d66").filter(|rest| !rest.starts_with(char::is_numeric)) {
        Some(rest) => format!("1d6{rest}").parse().map(|dice| Dice { sides: 66, ..dice }),
        None => typed.parse(),
    }
}

fn read_die<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Dice, D::Error> {
    plain_die(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

impl Table {
    /// An empty table of the GM's own.
    pub fn new(key: String, name: String) -> Self {
        Self {
            key,
            name,
            group: "Your tables".into(),
            die: Dice::new(1, 1),
            formula: None,
            text: String::new(),
            origin: Origin::Gm,
            rows: Vec::new(),
        }
    }

    /// "1d20", "2d6", "d66".
    pub fn notation(&self) -> String {
        self.formula.clone().unwrap_or_else(|| self.die.to_string())
    }

    /// Takes anything that the dice box does.
    pub fn set_die(&mut self, typed: &str) -> Result<(), Refusal> {
        let typed = text::name("The die", typed)?;
        (self.die, self.formula) = match plain_die(&typed) {
            _ if typed.eq_ignore_ascii_case(D666) => (Dice::new(1, 666), Some(D666.into())),
            Ok(Dice { count: 0, plus, .. }) => (Dice { count: 0, sides: 0, plus }, None),
            Ok(plain) => (plain, None),
            Err(_) => {
                typed.parse::<Expression>()?;
                let formula = if typed.eq_ignore_ascii_case(D66) { D66.into() } else { typed };
                (Dice::new(1, self.top().clamp(1, MOST_SIDES as i32) as u32), Some(formula))
            }
        };
        Ok(())
    }

    /// The highest total that has a row, or 0.
    pub fn top(&self) -> i32 {
        self.rows.iter().filter_map(|row| Some(row.totals?[1])).max().unwrap_or(0)
    }

    /// The row for a total. Totals off either end of the table land on that end.
    pub fn row_at(&self, total: i32) -> Result<&Row, Refusal> {
        let distance = |[low, high]: [i32; 2]| total.abs_diff(total.min(high).max(low));
        let rollable = self.rows.iter().filter_map(|row| Some((distance(row.totals?), row)));
        let nearest = rollable.min_by_key(|(distance, _)| *distance);
        nearest.map(|(_, row)| row).ok_or_else(|| refusal!("{} has no rows to roll.", self.name))
    }

    /// Without the rows that are kept only to be picked.
    pub fn rollable(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.totals.is_some())
    }

    pub fn row(&self, name: &str) -> Result<&Row, Refusal> {
        let what = format!("row of {}", self.name);
        text::keyed(&what, name, &self.rows, |row| vec![&row.name, &row.key])
    }

    pub fn roll(&self, tape: &mut Tape, key: impl Display, prompt: impl Display) -> Result<&Row> {
        Ok(self.row_at(self.total(tape, key, prompt)?)?)
    }

    /// Rolls the table's die.
    pub fn total(&self, tape: &mut Tape, key: impl Display, prompt: impl Display) -> Result<i32> {
        match self.formula.as_deref() {
            None => tape.roll(key, prompt, self.die),
            Some(D66) => {
                let faces = tape.roll_faces(key, format!("{prompt}, tens then units"), 2, 1..=6)?;
                Ok(faces.iter().fold(0, |tens, face| tens * 10 + face))
            }
            Some(formula) => {
                let total = formula.parse::<Expression>()?.roll_unsaid(tape)?.total;
                Ok(total.clamp((-LARGEST_TOTAL).into(), LARGEST_TOTAL.into()) as i32)
            }
        }
    }

    /// Rolls with the table's own key and name as the question's, and gives a copy to keep.
    pub fn roll_row(&self, tape: &mut Tape) -> Result<Row> {
        self.roll(tape, &self.key, &self.name).cloned()
    }
}

/// A row's name and text. Words too long for a name are abridged in it, and whole in the text.
pub(crate) fn name_and_text(words: &str, detail: &str) -> (String, String) {
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    if words.chars().count() <= LONGEST_NAME {
        return (words, detail.trim().to_owned());
    }
    let start: String = words.chars().take(60).collect();
    let start = start.rsplit_once(' ').map_or(start.as_str(), |(whole_words, _)| whole_words);
    (format!("{start}…"), format!("{words} {detail}").trim_end().to_owned())
}
