//! The records of one dungeon: the leaderboard, every attempt, and the best segments.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::RunSummary;
use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::speedrun::achievement::Standing;
use crate::speedrun::records;
use crate::speedrun::run::Run;
use crate::speedrun::time::{self, Millis};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct BoardFilter {
    pub achievement: Option<String>,
    pub party_size: Option<usize>,
}

/// A run, and its campaign's name if that is not the one that is open.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub run: Run,
    pub elsewhere: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "RunBoard")]
pub struct Board {
    /// The runs that have ended and pass the filter: the finished ones, best first, then the rest.
    pub rows: Vec<BoardRow>,
    pub best_segments: Vec<BestSegment>,
    /// The sizes of party that have run, whatever the filter.
    pub party_sizes: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BoardRow {
    #[serde(flatten)]
    pub summary: RunSummary,
    pub elsewhere: Option<String>,
    /// Its place in the order that the runs were played, from 1.
    pub attempt: usize,
    /// It beat every run before it.
    pub was_record: bool,
    /// How far it is behind the first.
    pub behind: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BestSegment {
    pub from: String,
    pub to: String,
    pub length: String,
    pub party: String,
}

impl Board {
    pub fn new(dungeon: &Dungeon, all: &[Entrant], filter: &BoardFilter) -> Result<Self, Refusal> {
        let wanted =
            filter.achievement.as_ref().map(|name| dungeon.achievement(name)).transpose()?;
        let ended = all.iter().filter(|entrant| entrant.run.ending.is_some());
        let mut party_sizes: Vec<usize> =
            ended.clone().map(|entrant| entrant.run.progress.runners.len()).collect();
        party_sizes.retain(|&size| size > 0);
        party_sizes.sort_unstable();
        party_sizes.dedup();

        let mut shown: Vec<&Entrant> = ended
            .filter(|Entrant { run, .. }| {
                filter.party_size.is_none_or(|size| run.progress.runners.len() == size)
                    && wanted.is_none_or(|wanted| has_earned(run, &wanted.key))
            })
            .collect();
        shown.sort_by_key(|entrant| (entrant.run.started, entrant.run.id));
        let best_segments = best_segments(dungeon, &shown);
        Ok(Self { rows: rows(&shown), best_segments, party_sizes })
    }
}

/// Each run is judged by its own copy of the dungeon.
fn has_earned(run: &Run, key: &str) -> bool {
    let achievement = run.dungeon.achievements.iter().find(|one| one.key == key);
    run.final_score().is_some()
        && achievement.is_some_and(|one| run.badge(one).standing == Standing::Earned)
}

fn rows(in_order: &[&Entrant]) -> Vec<BoardRow> {
    let mut scores: Vec<Millis> = in_order.iter().filter_map(|one| one.run.final_score()).collect();
    scores.sort_unstable();
    let mut record = Millis::MAX;
    let rows = in_order.iter().zip(1..).map(|(Entrant { run, elsewhere }, attempt)| {
        let score = run.final_score();
        let was_record = score.is_some_and(|score| score < record);
        record = record.min(score.unwrap_or(record));
        let behind = score.zip(scores.first()).map(|(score, &first)| time::lead(score, first));
        BoardRow {
            summary: RunSummary::new(run, 0, score.map(|score| records::rank(score, &scores))),
            elsewhere: elsewhere.clone(),
            attempt,
            was_record,
            behind: behind.filter(|&behind| behind > 0).map(time::signed),
        }
    });
    let mut rows: Vec<BoardRow> = rows.collect();
    rows.sort_by_key(|row| if row.summary.finished { row.summary.score_ms } else { Millis::MAX });
    rows
}

fn best_segments(dungeon: &Dungeon, shown: &[&Entrant]) -> Vec<BestSegment> {
    let mut best = records::best_segments(shown.iter().map(|entrant| &entrant.run));
    let place = |key| dungeon.rooms.iter().position(|room| room.key == key);
    best.sort_by_key(|(segment, _)| {
        (segment.from.and_then(place), segment.to.and_then(place).unwrap_or(usize::MAX))
    });
    let views = best.into_iter().map(|(segment, run)| BestSegment {
        from: segment.from.map_or("Start".into(), |room| run.dungeon.split_name(Some(room))),
        to: run.dungeon.split_name(segment.to),
        length: time::minutes(segment.length),
        party: run.party(),
    });
    views.collect()
}
