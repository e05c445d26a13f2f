//! Starting, pausing and ending a run. None of this is within undo's reach.

use std::sync::Arc;

use super::event::Event;
use super::play::Attempt;
use super::run::{Ending, Outcome};
use super::time::{self, Millis};
use crate::Result;
use crate::content::dungeon::Fate;

impl Attempt<'_> {
    pub fn announce_start(&mut self) {
        let party = self.run.party();
        let by = if party.is_empty() { party } else { format!(", run by {party}") };
        tell!(
            self.tape,
            Event::RunStarted {
                dungeon: self.run.dungeon.name.clone(),
                run: Some(self.run.title())
            },
            "The clock starts on {}{by}.",
            self.run.dungeon.name
        );
    }

    pub fn set_running(&mut self, running: bool) -> Result<()> {
        self.must_be_live()?;
        if self.stopwatch.running == running {
            refuse!("The clock is already {}.", if running { "running" } else { "paused" });
        }
        self.stopwatch.set_running(running, self.now);
        let verb = if running { "resumes" } else { "is paused" };
        say!(self.tape, Note, "The clock {verb} at {}.", time::clock(self.real()));
        Ok(())
    }

    pub fn decide_gap(&mut self, counts: bool) -> Result<()> {
        self.must_be_live()?;
        if self.stopwatch.gap == 0 {
            refuse!("There is no time away to rule on.");
        }
        let gap = time::clock(self.stopwatch.decide_gap(counts));
        let verb = if counts { "counts" } else { "is taken off the clock" };
        say!(self.tape, Note, "The {gap} away from the run {verb}.");
        Ok(())
    }

    /// Ends the run on the GM's word. If turns are being counted by room, the boss's room counts.
    pub fn end(&mut self, outcome: Outcome) -> Result<()> {
        self.must_be_live()?;
        self.run.before_ending = Some(self.run.progress.clone());
        let dungeon = Arc::clone(&self.run.dungeon);
        if let Some(boss) = dungeon.boss.as_ref().filter(|_| outcome == Outcome::Finished) {
            let boss = self.creature_state(boss)?;
            boss.fate = Fate::Disposed;
            let lair = dungeon.room(&boss.room)?;
            if !self.run.progress.splits.is_empty() {
                self.visit(lair, true)?;
            }
        }
        self.stop(outcome);
        Ok(())
    }

    /// Takes back the action that ended the run. The time since counts, unless the GM takes it off.
    pub fn reopen(&mut self) -> Result<()> {
        let (Some(ending), Some(before)) = (self.run.ending, self.run.before_ending.take()) else {
            refuse!("Only a run that was timed here, and has ended, can be reopened.");
        };
        (self.run.progress, self.run.ending, self.run.edited) = (before, None, true);
        (self.stopwatch.counted, self.stopwatch.running) = (ending.real, true);
        self.stopwatch.come_back(self.now);
        let event = Event::RunReopened { run: self.run.title() };
        tell!(self.tape, event, "The run is reopened, and marked as edited.");
        Ok(())
    }

    pub fn real(&self) -> Millis {
        self.stopwatch.elapsed(self.now)
    }

    pub(super) fn must_be_live(&self) -> Result<()> {
        if self.run.ending.is_some() {
            refuse!("That run is over. Correct it, or start another.");
        }
        Ok(())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let progress = &self.run.progress;
        let boss = self.run.dungeon.boss.as_ref().and_then(|key| progress.creatures.get(key));
        if boss.is_some_and(|boss| !matches!(boss.fate, Fate::Present | Fate::Absent)) {
            return Some(Outcome::Finished);
        }
        let wiped = !progress.runners.is_empty() && progress.runners.iter().all(|one| one.dead);
        wiped.then_some(Outcome::Wiped)
    }

    pub(super) fn stop(&mut self, outcome: Outcome) {
        self.let_gap_stand();
        self.stopwatch.set_running(false, self.now);
        let real = self.real();
        self.run.ending = Some(Ending { outcome, real });
        self.run.progress.fighting = false;
        let score = self.run.score_in_words(real);
        let how = match outcome {
            Outcome::Finished => "The run is finished in",
            Outcome::Abandoned => "The run is abandoned at",
            Outcome::Wiped => "No runner is left. The run ends at",
        };
        let event = Event::RunEnded { outcome, score: score.clone(), run: Some(self.run.title()) };
        tell!(self.tape, event, "{how} {score}.");
    }

    /// Once a time that includes the gap is written down, the gap can no longer be taken off.
    pub(super) fn let_gap_stand(&mut self) {
        let gap = self.stopwatch.decide_gap(true);
        if gap > 0 {
            say!(self.tape, Note, "The {} away from the run counts.", time::clock(gap));
        }
    }
}
