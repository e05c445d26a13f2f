//! Checks and saves: a d20 against a stat, where low is good.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, Marine, Scene};
use crate::content::rulings::{Checks, Rulings};
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::tape::{Keep, Roll};

pub const CHECK_DIE: u32 = 20;

/// The kinds of check that a song can help with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Initiative,
    Morale,
    Tracking,
}

#[derive(Debug, Clone, Copy)]
pub struct Check<'a> {
    pub stat: Stat,
    /// What it is for, such as "to stay conscious". May be empty.
    pub why: &'a str,
    pub purpose: Option<Purpose>,
    /// Added to the number to roll under.
    pub bonus: i32,
    /// It takes an effort, so a marine who cannot act fails it.
    pub effort: bool,
}

impl<'a> Check<'a> {
    /// Something that the marine tries to do.
    pub fn of(stat: Stat, why: &'a str) -> Self {
        Self { stat, why, purpose: None, bonus: 0, effort: true }
    }

    /// Something that happens to the marine, awake or not.
    pub fn save(stat: Stat, why: &'a str) -> Self {
        Self { effort: false, ..Self::of(stat, why) }
    }

    fn what(self) -> impl fmt::Display {
        let space = if self.why.is_empty() { "" } else { " " };
        fmt::from_fn(move |f| write!(f, "{}{space}{}", self.stat, self.why))
    }
}

impl Rulings {
    /// The highest face that passes against this number.
    pub fn passing_face(&self, against: i32) -> i32 {
        against - i32::from(self.checks == Checks::StrictlyUnder)
    }
}

impl Scene {
    /// The number to roll against, or why the check fails without a roll.
    pub fn check_against(&self, marine: &Marine, stat: Stat) -> Result<i32, String> {
        match self.hindrances(marine).fails_checks[stat as usize] {
            Some(injury) => Err(injury.name.clone()),
            None if marine.stat(stat) == 0 => Err(format!("no {stat} left")),
            None => Ok(marine.stat(stat) + self.lament(marine.id)),
        }
    }

    pub fn check_chance(
        &self,
        rulings: &Rulings,
        marine: &Marine,
        stat: Stat,
        purpose: Option<Purpose>,
    ) -> f64 {
        let Ok(against) = self.check_against(marine, stat) else { return 0.0 };
        let passing = f64::from(rulings.passing_face(against)) / f64::from(CHECK_DIE);
        let once = passing.clamp(0.0, 1.0);
        if self.song_for(marine.id, purpose).is_some() { once * (2.0 - once) } else { once }
    }
}

/// A check as one marine must roll it.
struct Throw<'a> {
    against: i32,
    /// The song that gives a second die.
    song: Option<&'a Row>,
}

impl Throw<'_> {
    fn dice(&self) -> u32 {
        1 + u32::from(self.song.is_some())
    }

    fn prompt(&self, name: &str, check: Check) -> impl fmt::Display {
        let lower = if self.song.is_some() { ", the lower of two" } else { "" };
        fmt::from_fn(move |f| {
            write!(f, "{name}: {}, against {}{lower}", check.what(), self.against)
        })
    }
}

impl Scene {
    /// Or why the check fails without a roll.
    fn throw_for(&self, marine: &Marine, check: Check) -> Result<Throw<'_>, String> {
        if let Some(condition) = self.cannot_act(marine).filter(|_| check.effort) {
            return Err(condition.name.clone());
        }
        let against = self.check_against(marine, check.stat)? + check.bonus;
        Ok(Throw { against, song: self.song_for(marine.id, check.purpose) })
    }
}

impl Game<'_> {
    pub(crate) fn check(&mut self, id: MarineId, check: Check) -> Result<bool> {
        let marine = self.scene.living(id)?;
        let (name, stat, what) = (&marine.name, check.stat, check.what());
        let throw = match self.scene.throw_for(marine, check) {
            Ok(throw) => throw,
            Err(cause) => {
                tell!(
                    self.tape,
                    id,
                    Event::CheckMade { stat, face: None, against: 0, passed: false },
                    "{name} fails {what}: {cause}."
                );
                return Ok(false);
            }
        };
        let (prompt, against) = (throw.prompt(name, check), throw.against);
        let face = self.tape.for_player(|tape| {
            tape.roll_and_keep(
                format_args!("check.{id}"),
                prompt,
                throw.dice(),
                CHECK_DIE,
                Keep::Lowest,
            )
        })?;
        let passed = face <= self.rulings.passing_face(against);
        let helped = throw.song.map(|song| format!(", with {}", song.name)).unwrap_or_default();
        let verdict = if passed { "passes" } else { "fails" };
        tell!(
            self.tape,
            id,
            Event::CheckMade { stat, face: Some(face), against, passed },
            "{name} {verdict} {what}: {face} against {against}{helped}."
        );
        Ok(passed)
    }

    /// Lets the players roll these checks at once. Each is then made with [`Game::check`].
    pub(crate) fn announce_checks<'c>(
        &mut self,
        title: impl fmt::Display,
        checks: impl IntoIterator<Item = (MarineId, Check<'c>)>,
    ) -> Result<()> {
        let rolls = checks.into_iter().filter_map(|(id, check)| {
            let marine = self.scene.living(id).ok()?;
            let throw = self.scene.throw_for(marine, check).ok()?;
            let roll = Roll::keeping(1, throw.dice(), 1..=CHECK_DIE as i32);
            Some((format!("check.{id}"), throw.prompt(&marine.name, check).to_string(), roll))
        });
        self.tape.for_player(|tape| tape.announce(title, rolls))
    }

    /// Has these marines make one check at once, and does `on_failure` to each who fails. Gives how many passed.
    pub(crate) fn check_each(
        &mut self,
        marines: &[MarineId],
        check: Check,
        mut on_failure: impl FnMut(&mut Self, MarineId) -> Result<()>,
    ) -> Result<usize> {
        self.announce_checks(check.what(), marines.iter().map(|&id| (id, check)))?;
        let mut passed = 0;
        for &id in marines {
            // One marine’s failure can kill another, who bears the burden for them.
            if !self.scene.is_active(id) {
                continue;
            } else if self.check(id, check)? {
                passed += 1;
            } else {
                on_failure(self, id)?;
            }
        }
        Ok(passed)
    }
}
