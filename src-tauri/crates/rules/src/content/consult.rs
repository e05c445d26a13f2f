//! Rolling on a table as from a reference page: its dice and follow-ups, and no effect on any game.

use serde::Serialize;

use super::pack::Pack;
use super::table::{DEEPEST_FOLLOW_UP, Origin, Row, Table, name_and_text};
use crate::Result;
use crate::core::dice::Expression;
use crate::core::log::SECRET;
use crate::core::tape::Tape;
use crate::core::text;

events! {
    /// In play, where a row may have been picked, there is no total.
    RowCameUp { table: String, row: String, total: Option<i32> } => Roll, SECRET;
    FollowUpsStopped {} => Warning, SECRET;
}

/// Depth alone is no bound: a row may call many tables, and each of their rows many more.
const MOST_FOLLOW_UPS: usize = 100;
const MOST_DICE_IN_WORDS: usize = 1_000;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TableRoll {
    pub table: String,
    pub total: i32,
    pub row: RolledRow,
    pub follow_ups: Vec<TableRoll>,
}

/// A row's words, with the dice and the calls in them rolled.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct RolledRow {
    pub name: String,
    /// The name again, for a row that has no more to say.
    pub text: String,
    pub omen: Option<String>,
}

/// The names in `[[double brackets]]`, but for those that are dice.
pub(crate) fn calls(words: &str) -> impl Iterator<Item = &str> {
    let inside = words.split("[[").skip(1).filter_map(|rest| Some(rest.split_once("]]")?.0.trim()));
    inside.filter(|name| !name.is_empty() && name.parse::<Expression>().is_err())
}

impl Table {
    /// Follow-ups, and the dice in a GM's row, are rolled and logged. Nothing else happens.
    pub fn consult(&self, pack: &Pack, tape: &mut Tape, plus: i32) -> Result<TableRoll> {
        text::within("The modifier", plus, -1000..=1000)?;
        Reader::new(pack, tape).roll(self, plus)
    }
}

impl Row {
    /// Logs a row that comes up in play, with the dice and the calls in its words rolled. Those
    /// of a row with effects are left alone: they describe what the effects will roll.
    pub(crate) fn tell(&self, pack: &Pack, tape: &mut Tape, table: &Table) -> Result<()> {
        let heading = &table.name;
        tell!(
            tape,
            Event::RowCameUp { table: table.key.clone(), row: self.name.clone(), total: None },
            "{heading}: {}",
            self.in_full()
        );
        if self.origin == Origin::Gm && self.effects.len() == self.follow_ups().count() {
            tape.log.open();
            let rolled = Reader::new(pack, tape).fill(self, &mut Vec::new())?;
            tape.log.close();
            tape.log.reword(format!("{heading}: {}", rolled.in_full()));
        }
        Ok(())
    }
}

struct Reader<'a> {
    pack: &'a Pack,
    tape: &'a mut Tape,
    /// The tables whose rolls have led here, outermost first.
    path: Vec<&'a str>,
    follow_ups: usize,
    dice: usize,
    stopped: bool,
}

impl<'a> Reader<'a> {
    fn new(pack: &'a Pack, tape: &'a mut Tape) -> Self {
        Self { pack, tape, path: Vec::new(), follow_ups: 0, dice: 0, stopped: false }
    }

    fn roll(&mut self, table: &'a Table, plus: i32) -> Result<TableRoll> {
        let total = table.total(self.tape, &table.key, &table.name)? + plus;
        let row = table.row_at(total)?;
        let modified = if plus == 0 { String::new() } else { format!(" (with {plus:+})") };
        let heading = format!("{} {total}{modified}", table.name);
        tell!(
            self.tape,
            Event::RowCameUp {
                table: table.key.clone(),
                row: row.name.clone(),
                total: Some(total)
            },
            "{heading}: {}",
            row.in_full()
        );

        let mut follow_ups = Vec::new();
        self.tape.log.open();
        self.path.push(&table.key);
        let rolled = self.fill(row, &mut follow_ups)?;
        for key in row.follow_ups() {
            follow_ups.extend(self.follow(self.pack.table(key)?)?);
        }
        self.mention_neighbors(table, row, total);
        self.path.pop();
        self.tape.log.close();
        self.tape.log.reword(format!("{heading}: {}", rolled.in_full()));

        let Row { name, text, omen, .. } = rolled;
        let text = if text.is_empty() { name.clone() } else { text };
        Ok(TableRoll {
            table: table.key.clone(),
            total,
            row: RolledRow { name, text, omen },
            follow_ups,
        })
    }

    /// Says so if the total fell in a gap, or on more rows than one.
    fn mention_neighbors(&mut self, table: &Table, taken: &Row, total: i32) {
        let holds = |row: &Row| row.totals.is_some_and(|[low, high]| (low..=high).contains(&total));
        if !holds(taken) && table.reach().iter().any(|&[low, high]| (low..=high).contains(&total)) {
            say!(self.tape, Warning, "{} has no row for {total}: this is the nearest.", table.name);
        }
        for row in table.rows.iter().filter(|row| holds(row)).skip(1).take(10) {
            say!(self.tape, Note, "Also on {total}: {}", row.in_full());
        }
    }

    fn follow(&mut self, table: &'a Table) -> Result<Option<TableRoll>> {
        if self.path.len() <= DEEPEST_FOLLOW_UP && self.follow_ups < MOST_FOLLOW_UPS {
            self.follow_ups += 1;
            return self.roll(table, 0).map(Some);
        }
        if self.path.contains(&table.key.as_str()) {
            self.stop(&format!("{} keeps calling itself", table.name));
        } else {
            self.stop("This roll calls for too many others");
        }
        Ok(None)
    }

    fn stop(&mut self, why: &str) {
        if !std::mem::replace(&mut self.stopped, true) {
            tell!(
                self.tape,
                Event::FollowUpsStopped {},
                "{why}, so the follow-up rolls stop here."
            );
        }
    }

    /// Dice in the games' own rows state a rule ("burns for 1d4 a round"), and are left alone.
    fn fill(&mut self, row: &Row, follow_ups: &mut Vec<TableRoll>) -> Result<Row> {
        let mut rolled = row.clone();
        if row.origin == Origin::Gm && row.is_abridged() {
            (rolled.name, rolled.text) = name_and_text(&self.words(&row.text, follow_ups)?, "");
        } else if row.origin == Origin::Gm {
            rolled.name = self.words(&row.name, follow_ups)?;
            rolled.text = self.words(&row.text, follow_ups)?;
        }
        Ok(rolled)
    }

    fn words(&mut self, words: &str, follow_ups: &mut Vec<TableRoll>) -> Result<String> {
        let live = pattern!(concat!(
            r"(?i)\[\[([^\[\]]+)\]\]|\b\d*d(?:\d+(?:(?:kh|kl|dh|dl)\d*)?(?:x(?:\d{1,3}(?:,\d{3})+|\d+))?\b|%)",
            r"(?: ?[-+−×x*] ?(?:\d*d\d+|\d{1,3}(?:,\d{3})+|\d+)\b)*"
        ));
        let (mut filled, mut done) = (String::new(), 0);
        for found in live.find_iter(words) {
            filled += &words[done..found.start()];
            done = found.end();
            let inside = found.as_str().trim_matches(['[', ']']).trim();
            filled += &match inside.parse::<Expression>() {
                Ok(dice) => self.dice(&dice, inside)?,
                Err(_) if found.as_str().starts_with('[') => self.call(inside, follow_ups)?,
                Err(_) => inside.to_owned(),
            };
        }
        Ok(filled + &words[done..])
    }

    fn dice(&mut self, dice: &Expression, typed: &str) -> Result<String> {
        if self.dice >= MOST_DICE_IN_WORDS {
            self.stop("This result holds too many dice");
            return Ok(typed.to_owned());
        }
        let rolled = dice.roll(self.tape)?;
        self.dice += rolled.dice.len().max(1);
        Ok(format!("{} ({typed})", rolled.total))
    }

    fn call(&mut self, name: &str, follow_ups: &mut Vec<TableRoll>) -> Result<String> {
        if self.follow_ups >= MOST_FOLLOW_UPS && self.stopped {
            return Ok(name.to_owned());
        }
        let Ok(table) = self.pack.table(name) else {
            self.follow_ups += 1;
            if self.follow_ups >= MOST_FOLLOW_UPS {
                self.stop("This roll calls for too many others");
            }
            say!(self.tape, Warning, "There is no table called “{name}” to roll on.");
            return Ok(name.to_owned());
        };
        let Some(roll) = self.follow(table)? else { return Ok(name.to_owned()) };
        let result = roll.row.name.clone();
        follow_ups.push(roll);
        Ok(result)
    }
}
