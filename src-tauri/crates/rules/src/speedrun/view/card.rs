//! A run's result: as one line of a list, and in full as on its scorecard.

use serde::Serialize;
use ts_rs::TS;

use crate::core::id::RunId;
use crate::speedrun::achievement::{Badge, Standing};
use crate::speedrun::records;
use crate::speedrun::run::{Outcome, Run};
use crate::speedrun::time::{self, Millis};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RunSummary {
    pub id: RunId,
    pub dungeon: String,
    /// Since 1970 in UTC.
    pub started_ms: Millis,
    pub real_ms: Millis,
    pub turns: i32,
    pub score_ms: Millis,
    pub real: String,
    pub score: String,
    pub finished: bool,
    /// None while the run is on.
    pub outcome: Option<Outcome>,
    pub rank: Option<usize>,
    pub paper: bool,
    pub edited: bool,
    pub runners: Vec<RunnerView>,
    /// The names of the achievements earned.
    pub earned: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RunnerView {
    pub name: String,
    pub class: String,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub damage: i32,
    pub dead: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RunCard {
    pub summary: RunSummary,
    /// How many finished runs the rank is among.
    pub ranked: usize,
    pub splits: Vec<SplitView>,
    pub badges: Vec<Badge>,
    /// The keys of the beginnings taken.
    pub began: Vec<String>,
    /// The names of the valuables found.
    pub found: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SplitView {
    /// None for the finish.
    pub room: Option<String>,
    pub name: String,
    pub real: String,
    pub turns: i32,
    pub score: String,
    pub segment: String,
    /// Against the best of the other runs at the same place. Below zero is ahead.
    pub lead_ms: Option<Millis>,
    pub lead: Option<String>,
    /// The records credit this run with the segment: no other was shorter, or as short and earlier.
    pub best_segment: bool,
}

impl RunSummary {
    /// `elapsed` is the real time so far of a run that is still on.
    pub fn new(run: &Run, elapsed: Millis, rank: Option<usize>) -> Self {
        let real_ms = run.ending.map_or(elapsed, |ending| ending.real);
        let score_ms = run.score(real_ms, run.progress.turns);
        let runners = run.progress.runners.iter().map(|runner| RunnerView {
            name: runner.name.clone(),
            class: runner.class.clone(),
            hp: runner.health.hp(),
            max_hp: runner.health.max_hp,
            damage: runner.health.damage,
            dead: runner.dead,
        });
        let finished = run.final_score().is_some();
        let badges = if finished { run.badges() } else { Vec::new() };
        let earned = badges.into_iter().filter(|badge| badge.standing == Standing::Earned);
        Self {
            id: run.id,
            dungeon: run.dungeon.name.clone(),
            started_ms: run.started,
            real_ms,
            turns: run.progress.turns,
            score_ms,
            real: time::clock(real_ms),
            score: time::minutes(score_ms),
            finished,
            outcome: run.ending.map(|ending| ending.outcome),
            rank,
            paper: run.paper,
            edited: run.edited,
            runners: runners.collect(),
            earned: earned.map(|badge| badge.name).collect(),
        }
    }
}

impl RunCard {
    /// `others` are the campaign's other runs of the same dungeon.
    pub fn new(run: &Run, elapsed: Millis, others: &[Run]) -> Self {
        let mut scores: Vec<Millis> =
            others.iter().chain([run]).filter_map(Run::final_score).collect();
        scores.sort_unstable();
        let rank = run.final_score().map(|score| records::rank(score, &scores));
        let best = records::best(others).map(Run::segments).unwrap_or_default();
        let mut in_order: Vec<&Run> = others.iter().chain([run]).collect();
        in_order.sort_by_key(|run| (run.started, run.id));
        let best_segments = records::best_segments(in_order);
        let splits = run.segments().into_iter().map(|segment| {
            let theirs = best.iter().find(|theirs| theirs.to == segment.to);
            let lead_ms = theirs.map(|theirs| time::lead(segment.score, theirs.score));
            let record = best_segments.iter().find(|(other, _)| other.has_ends_of(&segment));
            SplitView {
                room: segment.to.map(str::to_owned),
                name: run.dungeon.split_name(segment.to),
                real: time::clock(segment.real),
                turns: segment.turns,
                score: time::minutes(segment.score),
                segment: time::minutes(segment.length),
                lead_ms,
                lead: lead_ms.map(time::signed),
                best_segment: record.is_some_and(|(_, holder)| holder.id == run.id),
            }
        });
        let found = run.dungeon.valuables().filter(|one| run.progress.has_done(&one.key));
        Self {
            summary: RunSummary::new(run, elapsed, rank),
            ranked: scores.len(),
            splits: splits.collect(),
            badges: run.badges(),
            began: run.progress.began.iter().cloned().collect(),
            found: found.map(|valuable| valuable.name.clone()).collect(),
        }
    }
}
