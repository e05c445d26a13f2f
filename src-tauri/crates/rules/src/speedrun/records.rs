//! Runs of one dungeon set against each other: ranks, the best run and the best segments.

use super::run::Run;
use super::time::{Millis, SECOND};

/// The stretch from one split to the next. Rooms come in any order, so two segments are
/// compared only if they have the same ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment<'a> {
    /// None is the start.
    pub from: Option<&'a str>,
    /// None is the finish.
    pub to: Option<&'a str>,
    /// The run's real time, turns and score where the segment ends.
    pub real: Millis,
    pub turns: i32,
    pub score: Millis,
    /// The score that this segment added, in whole seconds so that the segments shown add up.
    pub length: Millis,
}

impl Segment<'_> {
    pub fn has_ends_of(&self, other: &Segment) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }
}

impl Run {
    /// Each split in order, and then the finish if there was one.
    pub fn segments(&self) -> Vec<Segment<'_>> {
        let splits = self.progress.splits.iter();
        let finish = self.final_score().and(self.ending);
        let ends = (splits.map(|split| (Some(split.room.as_str()), split.real, split.turns)))
            .chain(finish.map(|finish| (None, finish.real, self.progress.turns)));
        let (mut from, mut before) = (None, 0);
        let segments = ends.map(|(to, real, turns)| {
            let score = self.score(real, turns);
            let segment =
                Segment { from, to, real, turns, score, length: super::time::lead(score, before) };
            (from, before) = (to, score);
            segment
        });
        segments.collect()
    }
}

/// The finished run with the lowest score. Of two that tie, the earlier holds the record.
pub fn best(runs: &[Run]) -> Option<&Run> {
    let finished = runs.iter().filter(|run| run.final_score().is_some());
    finished.min_by_key(|run| (run.final_score(), run.started, run.id))
}

/// A score's place among `sorted` ones. Scores that show the same second share a rank.
pub fn rank(score: Millis, sorted: &[Millis]) -> usize {
    1 + sorted.partition_point(|other| other / SECOND < score / SECOND)
}

/// The shortest segment between each pair of ends, and whose it is. Unfinished runs count, as
/// in LiveSplit. A run with no splits has no segments to offer.
pub fn best_segments<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<(Segment<'a>, &'a Run)> {
    let mut best: Vec<(Segment, &Run)> = Vec::new();
    for run in runs.into_iter().filter(|run| !run.progress.splits.is_empty()) {
        for segment in run.segments() {
            match best.iter_mut().find(|(other, _)| other.has_ends_of(&segment)) {
                Some(held) if segment.length < held.0.length => *held = (segment, run),
                Some(_) => {}
                None => best.push((segment, run)),
            }
        }
    }
    best
}
