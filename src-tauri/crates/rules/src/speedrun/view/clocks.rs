//! The part of a run that changes by the second.

use serde::Serialize;
use ts_rs::TS;

use crate::content::dungeon::Alert;
use crate::core::id::RunId;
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
#[ts(rename = "RunPace")]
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
    /// Measured at the latest room that both runs dealt with. It grows once the score passes the
    /// best run's at its next room, if the route has been the same so far, or at its finish.
    fn new(run: &Run, score: Millis, best: &Run) -> Option<Self> {
        let target = best.final_score()?;
        let (ours, theirs) = (&run.progress.splits, &best.progress.splits);
        let at = |score, split| (time::lead(score, best.split_score(split)), Some(&split.room));
        let shared = (ours.iter().rev())
            .find_map(|split| Some(at(run.split_score(split), best.progress.split(&split.room)?)));
        let same_route = ours.iter().zip(theirs).all(|(a, b)| a.room == b.room);
        let next = theirs.get(ours.len()).filter(|_| same_route && shared.is_some());
        let measures = shared.into_iter().chain(next.map(|next| at(score, next)));
        let overall = (time::lead(score, target), None);
        let (lead_ms, room) = (measures.filter(|_| run.ending.is_none()))
            .fold(overall, |worst, other| if other.0 >= worst.0 { other } else { worst });
        Some(Self {
            lead_ms,
            lead: time::signed(lead_ms),
            at: room.map(|room| run.dungeon.split_name(Some(room))),
            best: time::minutes(target),
        })
    }
}
