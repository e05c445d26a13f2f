//! Results that the GM types in: a run timed on paper, or a correction to one that has ended.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::achievement::Standing;
use super::event::Event;
use super::run::{Ending, NewRunner, Outcome, Run, Split};
use super::time::{self, Millis};
use crate::content::dungeon::Dungeon;
use crate::core::id::RunId;
use crate::core::tape::Tape;
use crate::core::text::{self, LARGEST};
use crate::{Refusal, Result};

/// What is written on a scorecard. A correction changes what is given and leaves the rest.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct RunResult {
    pub time: Option<String>,
    pub turns: Option<i32>,
    pub runners: Option<Vec<NewRunner>>,
    /// Every achievement that was earned.
    pub earned: Option<Vec<String>>,
    pub splits: Option<Vec<TypedSplit>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TypedSplit {
    pub room: String,
    pub time: String,
    pub turns: i32,
}

impl Run {
    pub fn on_paper(
        id: RunId,
        dungeon: &Dungeon,
        started: Millis,
        result: &RunResult,
        tape: &mut Tape,
    ) -> Result<Self> {
        if result.time.is_none() || result.turns.is_none() {
            refuse!("A run needs its real time and its turns, such as 12:34 and 5.");
        }
        let mut run = Self { paper: true, ..Self::new(id, dungeon, started, &[], &[])? };
        run.ending = Some(Ending { outcome: Outcome::Finished, real: 0 });
        let real = run.write(result)?;
        let score = run.score_in_words(real);
        let event = Event::RunRecorded { score: score.clone(), run: run.title() };
        tell!(tape, event, "A run of {} is entered from paper: {score}.", dungeon.name);
        run.doubt_achievements(tape);
        Ok(run)
    }

    pub fn correct(&mut self, result: &RunResult, started: Millis, tape: &mut Tape) -> Result<()> {
        let before = self.clone();
        let real = self.write(result)?;
        self.started = started;
        if *self == before {
            refuse!("There is nothing to change.");
        }
        self.edited = true;
        let score = self.score_in_words(real);
        let event = Event::RunCorrected { score: score.clone(), run: self.title() };
        tell!(tape, event, "A run is corrected, and marked as edited: {score}.");
        self.doubt_achievements(tape);
        Ok(())
    }

    fn doubt_achievements(&self, tape: &mut Tape) {
        for achievement in &self.dungeon.achievements {
            let claimed = self.badge(achievement).standing == Standing::Earned;
            if let Some(why) = self.rules_out(achievement).filter(|_| claimed) {
                say!(tape, Warning, "{} is claimed against its rule. {why}", achievement.name);
            }
        }
    }

    /// Gives the real time afterwards.
    fn write(&mut self, result: &RunResult) -> Result<Millis, Refusal> {
        let Some(ending) = &mut self.ending else {
            refuse!("That run is still going. Only one that has ended can be corrected.");
        };
        if let Some(typed) = &result.time {
            ending.real = retyped(typed, Some(ending.real))?;
        }
        let real = ending.real;
        if let Some(turns) = result.turns {
            self.progress.turns = text::within("The number of turns", turns, 0..=LARGEST)?;
        }
        if let Some(runners) = &result.runners {
            self.write_runners(runners)?;
        }
        match &result.splits {
            Some(splits) => self.write_splits(splits, real)?,
            None => {
                for split in &mut self.progress.splits {
                    split.real = split.real.min(real);
                    split.turns = split.turns.min(self.progress.turns);
                }
            }
        }
        if let Some(earned) = &result.earned {
            self.write_achievements(earned)?;
        }
        Ok(real)
    }

    /// Those who are still listed keep their wounds, whether they were moved or renamed.
    fn write_runners(&mut self, runners: &[NewRunner]) -> Result<(), Refusal> {
        let before = std::mem::take(&mut self.progress.runners);
        runners.iter().try_for_each(|runner| self.progress.add_runner(runner))?;
        let same_size = before.len() == runners.len();
        for (place, runner) in self.progress.runners.iter_mut().enumerate() {
            let in_place = before.get(place);
            let named = in_place.into_iter().chain(&before).find(|old| old.name == runner.name);
            if let Some(old) = named.or(in_place.filter(|_| same_size)) {
                runner.dead = old.dead;
                runner.health.take(old.health.damage);
            }
        }
        Ok(())
    }

    fn write_splits(&mut self, typed: &[TypedSplit], total: Millis) -> Result<(), Refusal> {
        let mut splits: Vec<Split> = Vec::new();
        for TypedSplit { room, time, turns } in typed {
            let room = self.dungeon.room(room)?;
            let name = room.title();
            if splits.iter().any(|split| split.room == room.key) {
                refuse!("{name} has two splits, and can have only one.");
            }
            let real = retyped(time, self.progress.split(&room.key).map(|split| split.real))
                .map_err(|fault| refusal!("{name}: {fault}"))?;
            if time::lead(real, total) > 0 {
                refuse!("The split for {name} is later than the end, {}.", time::clock(total));
            }
            text::within(&format!("The turns at {name}"), *turns, 0..=self.progress.turns)?;
            splits.push(Split { room: room.key.clone(), real: real.min(total), turns: *turns });
        }
        splits.sort_by_key(|split| (split.real, split.turns));
        for (earlier, later) in splits.iter().zip(splits.iter().skip(1)) {
            if later.turns < earlier.turns {
                let [earlier, later] =
                    [earlier, later].map(|split| self.dungeon.split_name(Some(&split.room)));
                refuse!("{later} comes after {earlier}, so it cannot have fewer turns.");
            }
        }
        self.progress.splits = splits;
        Ok(())
    }

    /// Overrules the rules only where the GM's list differs from theirs.
    fn write_achievements(&mut self, earned: &[String]) -> Result<(), Refusal> {
        let dungeon = Arc::clone(&self.dungeon);
        let earned = earned.iter().map(|name| dungeon.achievement(name));
        let earned = earned.collect::<Result<Vec<_>, _>>()?;
        for achievement in &dungeon.achievements {
            let wanted = earned.contains(&achievement);
            let agrees =
                |run: &Self| (run.badge(achievement).standing == Standing::Earned) == wanted;
            if !agrees(self) {
                self.progress.verdicts.remove(&achievement.key);
            }
            if !agrees(self) {
                self.progress.verdicts.insert(achievement.key.clone(), wanted);
            }
        }
        Ok(())
    }
}

/// A time typed just as it was shown keeps its fraction of a second.
fn retyped(typed: &str, old: Option<Millis>) -> Result<Millis, Refusal> {
    old.filter(|&old| time::clock(old) == typed.trim()).map_or_else(|| time::read(typed), Ok)
}
