//! Checks and saves: a d20 against a stat, where low is good.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::marine::{Marine, Stat};
use super::{Game, Scene};
use crate::Result;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::rulings::{Checks, Rulings};
use crate::table::Row;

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
}

impl<'a> Check<'a> {
    pub fn of(stat: Stat, why: &'a str) -> Self {
        Self { stat, why, purpose: None, bonus: 0 }
    }
}

impl Rulings {
    /// The highest face that passes against this number.
    pub fn passing_face(&self, against: i32) -> i32 {
        against - i32::from(self.checks == Checks::StrictlyUnder)
    }
}

impl Scene {
    /// What the Lament adds for its singer: 1 for each of this dive's dead.
    pub fn lament(&self, id: MarineId) -> i32 {
        let song = self.standing(id).and_then(|standing| standing.song.as_ref());
        let fallen = self
            .squad()
            .filter(|marine| self.standing(marine.id).is_some_and(|standing| standing.fell));
        if song.is_some_and(|song| song.has(&Effect::Lament)) { fallen.count() as i32 } else { 0 }
    }

    /// The song that lets this check be rolled twice.
    pub(super) fn song_for(&self, id: MarineId, purpose: Option<Purpose>) -> Option<&Row> {
        let effect = match purpose? {
            Purpose::Initiative => Effect::InitiativeTwice,
            Purpose::Morale => Effect::MoraleTwice,
            Purpose::Tracking => Effect::TrackingTwice,
        };
        self.hears(id, &effect)
    }

    /// The number to roll against, or why the check fails without a roll.
    pub fn check_against(&self, marine: &Marine, stat: Stat) -> Result<i32, String> {
        match self.hindered_by(marine, &Effect::FailsChecks(stat)) {
            Some(injury) => Err(injury.name.clone()),
            None if marine.stat(stat) == 0 => Err(format!("no {stat} left")),
            None => Ok(marine.stat(stat) + self.lament(marine.id)),
        }
    }
}

impl Game<'_> {
    pub(super) fn check(
        &mut self,
        id: MarineId,
        Check { stat, why, purpose, bonus }: Check,
    ) -> Result<bool> {
        let marine = self.scene.living(id)?;
        let name = &marine.name;
        let space = if why.is_empty() { "" } else { " " };
        let what = format_args!("{stat}{space}{why}");
        let against = match self.scene.check_against(marine, stat) {
            Ok(against) => against + bonus,
            Err(cause) => {
                say!(self.tape, Roll, id, "{name} fails {what}: {cause}.");
                return Ok(false);
            }
        };
        let song = self.scene.song_for(id, purpose);
        let faces = self.tape.roll_faces(
            format_args!("check.{id}"),
            format_args!("{name}: {what}, against {against}"),
            1 + u32::from(song.is_some()),
            1..=CHECK_DIE as i32,
        )?;
        let face = faces.iter().copied().min().unwrap_or_default();
        if let Some(worse) =
            self.tape.log.unsaid().iter_mut().max_by_key(|die| die.face).filter(|_| song.is_some())
        {
            worse.kept = false;
        }
        let passed = face <= self.rulings.passing_face(against);
        let helped = song.map(|song| format!(", with {}", song.name)).unwrap_or_default();
        let verdict = if passed { "passes" } else { "fails" };
        say!(self.tape, Roll, id, "{name} {verdict} {what}: {face} against {against}{helped}.");
        Ok(passed)
    }

    /// Enemies have no stats, so each has one number to save against.
    pub(super) fn enemy_saves(&mut self, name: &str, against: i32, from: &str) -> Result<bool> {
        let face = self.tape.die(
            "save",
            format!("{name}: save from {from}, against {against}"),
            CHECK_DIE,
        )?;
        let passed = face <= self.rulings.passing_face(against);
        let verdict = if passed { "saves" } else { "fails to save" };
        say!(self.tape, Roll, "{name} {verdict} from {from}: {face} against {against}.");
        Ok(passed)
    }
}
