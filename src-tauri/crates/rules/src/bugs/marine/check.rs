//! Checks and saves: a d20 against a stat, where low is good.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, Marine, Scene};
use crate::content::rulings::{Checks, Rulings};
use crate::content::stat::Stat;
use crate::core::id::MarineId;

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

impl Game<'_> {
    pub(crate) fn check(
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
                tell!(
                    self.tape,
                    id,
                    Event::CheckMade { stat, face: None, against: 0, passed: false },
                    "{name} fails {what}: {cause}."
                );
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
        tell!(
            self.tape,
            id,
            Event::CheckMade { stat, face: Some(face), against, passed },
            "{name} {verdict} {what}: {face} against {against}{helped}."
        );
        Ok(passed)
    }
}
