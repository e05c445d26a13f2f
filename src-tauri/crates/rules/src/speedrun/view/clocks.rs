//! The part of a run that changes by the second.

use serde::Serialize;
use ts_rs::TS;

use crate::id::RunId;
use crate::speedrun::dungeon::Alert;
use crate::speedrun::run::Run;
use crate::speedrun::stopwatch::{Reading, Stopwatch};
use crate::speedrun::time::{self, Millis};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RunClocks {
    pub run: RunId,
    pub real_ms: Millis,
    pub turns: i32,
    pub score_ms: Millis,
    pub real: String,
    pub score: String,
    pub finished: bool,
    /// Begun and not yet ended, whether running or paused.
    pub live: bool,
    pub running: bool,
    pub pace: Option<Pace>,
    /// Time that passed with the app closed, for the GM to rule on.
    pub gap: Option<String>,
    /// The alerts that are due.
    pub alerts: Vec<Alert>,
}

/// How a run stands against the best of the others.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Pace {
    /// Below zero is ahead.
    pub lead_ms: Millis,
    pub lead: String,
    /// The split where it was measured. None if against the best run's final score.
    pub at: Option<String>,
    pub best: String,
}

impl RunClocks {
    pub fn new(
        run: &Run,
        stopwatch: Option<&Stopwatch>,
        now: &Reading,
        best: Option<&Run>,
    ) -> Self {
        let stopwatch = stopwatch.filter(|_| run.ending.is_none());
        let elapsed = stopwatch.map(|stopwatch| stopwatch.elapsed(now));
        let real_ms = run.ending.map(|ending| ending.real).or(elapsed).unwrap_or(0);
        let score_ms = run.score(real_ms, run.progress.turns);
        let finished = run.final_score().is_some();
        let comparable = best.filter(|_| finished || run.ending.is_none());
        Self {
            run: run.id,
            real_ms,
            turns: run.progress.turns,
            score_ms,
            real: time::clock(real_ms),
            score: time::minutes(score_ms),
            finished,
            live: run.ending.is_none(),
            running: stopwatch.is_some_and(|stopwatch| stopwatch.running),
            pace: comparable.and_then(|best| Pace::new(run, score_ms, best)),
            gap: stopwatch.filter(|watch| watch.gap > 0).map(|watch| time::clock(watch.gap)),
            alerts: run.open_alerts().filter(|alert| run.is_due(alert, real_ms)).cloned().collect(),
        }
    }
}

impl Pace {
    /// Measured at the latest room that both runs dealt with, until the score so far is further
    /// behind the best run's final one than that.
    fn new(run: &Run, score: Millis, best: &Run) -> Option<Self> {
        let target = best.final_score()?;
        let overall = time::lead(score, target);
        let at_split = run.progress.splits.iter().rev().find_map(|split| {
            let theirs = best.split_score(best.progress.split(&split.room)?);
            Some((time::lead(run.split_score(split), theirs), Some(split.room.as_str())))
        });
        let (lead_ms, room) = at_split
            .filter(|&(lead, _)| run.ending.is_none() && lead >= overall)
            .unwrap_or((overall, None));
        Some(Self {
            lead_ms,
            lead: time::signed(lead_ms),
            at: room.map(|room| run.dungeon.split_name(Some(room))),
            best: time::minutes(target),
        })
    }
}
