//! The current run, and the records.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::id::RunId;
use divemaster_rules::core::text;
use divemaster_rules::speedrun::run::Run;
use divemaster_rules::speedrun::view::{
    Board, BoardFilter, Entrant, RunCard, RunClocks, TowerView,
};
use divemaster_store::{Records, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::{Errand, QueryContext};
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct RunView {
    /// The run's own copy.
    pub dungeon: Dungeon,
    pub card: RunCard,
    pub tower: TowerView,
    pub clocks: RunClocks,
}

impl RunView {
    pub(super) fn new(run: &Run, clocks: RunClocks, others: &[Run]) -> Self {
        Self {
            card: RunCard::new(run, clocks.real_ms, others),
            tower: TowerView::new(run),
            dungeon: Dungeon::clone(&run.dungeon),
            clocks,
        }
    }
}

/// Which runs are set against each other.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RunPool {
    /// By default the latest run's.
    pub dungeon: Option<String>,
    /// Every campaign that is not in the trash, and not only this one.
    pub everywhere: Option<bool>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RunRecords {
    pub dungeon: Dungeon,
    /// The key and name of each dungeon that there could be records of.
    pub dungeons: Vec<(String, String)>,
    pub board: Board,
}

/// The dungeons that a run can be started in.
pub fn dungeons(context: &QueryContext) -> Result<Vec<Dungeon>> {
    Ok(context.pack.dungeons.clone())
}

/// With none named: the run in progress, or else the last.
pub fn run(context: &QueryContext, id: Option<RunId>) -> Result<Option<RunView>> {
    let records = context.records()?;
    let run = match id {
        Some(id) => records.run(id)?,
        None => current_run(records)?,
    };
    let Some(run) = run else { return Ok(None) };
    let clocks = clocks_of(context, &run)?;
    let mut others = records.runs(&run.dungeon.key)?;
    others.retain(|other| other.id != run.id && other.ending.is_some());
    Ok(Some(RunView::new(&run, clocks, &others)))
}

/// What the Speedrun screen shows: the run in progress, or else the one that was played last.
pub fn latest(context: &QueryContext) -> Result<Option<RunView>> {
    latest_run(context.records()?)?.map_or(Ok(None), |latest| run(context, Some(latest.id)))
}

pub(crate) fn latest_run(records: Records) -> Result<Option<Run>> {
    Ok(records.live_run()?.map_or_else(|| records.last_played_run(), |run| Ok(Some(run)))?)
}

/// The clocks of the run in progress, or else of the last. Cheap enough to ask for every second.
pub fn clocks(context: &QueryContext) -> Result<Option<RunClocks>> {
    current_run(context.records()?)?.map(|run| clocks_of(context, &run)).transpose()
}

pub fn records(context: &QueryContext, pool: RunPool, filter: BoardFilter) -> Result<RunRecords> {
    let (dungeon, entrants) = entrants(context, &pool)?;
    let dungeons = known_dungeons(context)?.into_iter().map(|one| (one.key, one.name)).collect();
    Ok(RunRecords { board: Board::new(&dungeon, &entrants, &filter)?, dungeon, dungeons })
}

/// For the Home page: the run in progress, if there is one.
pub(crate) fn errand(context: &QueryContext) -> Result<Option<Errand>> {
    let Some(run) = context.records()?.live_run()? else { return Ok(None) };
    let RunClocks { running, gap, .. } = clocks_of(context, &run)?;
    let turns = text::count(run.progress.turns, "turn");
    let away = gap.map(|gap| format!("{gap} passed with the app closed. Say whether it counts."));
    Ok(Some(Errand {
        caption: if running { "The clock is running" } else { "Run paused" },
        title: run.dungeon.name.clone(),
        text: format!("{} · {turns}", run.dungeon.split_name(Some(&run.progress.here))),
        warnings: away.into_iter().collect(),
        action: "Back to the run",
        screen: "speedrun",
    }))
}

pub(crate) fn entrants(context: &QueryContext, pool: &RunPool) -> Result<(Dungeon, Vec<Entrant>)> {
    let here = context.records()?;
    let name = match &pool.dungeon {
        Some(name) => name.clone(),
        None => match current_run(here)? {
            Some(run) => run.dungeon.key.clone(),
            None => context.pack.dungeon(None)?.key.clone(),
        },
    };
    let known = known_dungeons(context)?;
    let dungeon = text::find("dungeon", &name, &known, |one| vec![&one.name, &one.key])?;

    let mut sources = vec![(here, None)];
    if pool.everywhere == Some(true) {
        let others = context.db.campaigns()?.into_iter();
        let others =
            others.filter(|other| other.id != here.campaign && other.shelf != Shelf::Trash);
        sources.extend(others.map(|other| (context.db.records(other.id), Some(other.name))));
    }
    let mut entrants = Vec::new();
    for (records, elsewhere) in sources {
        let runs = records.runs(&dungeon.key)?.into_iter();
        entrants.extend(runs.map(|run| Entrant { run, elsewhere: elsewhere.clone() }));
    }
    Ok((dungeon.clone(), entrants))
}

/// The pack's dungeons, and any that have left it but were once run.
fn known_dungeons(context: &QueryContext) -> Result<Vec<Dungeon>> {
    let mut gone = context.records()?.dungeons_run()?;
    gone.retain(|old| context.pack.dungeons.iter().all(|dungeon| dungeon.key != old.key));
    Ok(context.pack.dungeons.iter().cloned().chain(gone).collect())
}

fn current_run(records: Records) -> Result<Option<Run>> {
    Ok(records.live_run()?.map_or_else(|| records.last_run(), |run| Ok(Some(run)))?)
}

pub(crate) fn clocks_of(context: &QueryContext, run: &Run) -> Result<RunClocks> {
    let records = context.records()?;
    let (stopwatch, best) = (records.stopwatch(run.id)?, records.run_to_beat(run)?);
    Ok(RunClocks::new(run, stopwatch.as_ref(), &context.clock.read(), best.as_ref()))
}
