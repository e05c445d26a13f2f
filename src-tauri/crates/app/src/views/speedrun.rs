//! The run at hand, and the records.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::id::RunId;
use divemaster_rules::core::text;
use divemaster_rules::speedrun::run::Run;
use divemaster_rules::speedrun::time;
use divemaster_rules::speedrun::view::{
    Board, BoardFilter, Entrant, RunCard, RunClocks, TowerView,
};
use divemaster_store::{Records, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::printing::Printout;
use crate::query::Desk;
use crate::speedrun::local;
use crate::views::home::Errand;
use crate::views::printables::PrintVersion;

#[derive(Debug, Clone, Serialize, TS)]
pub struct RunView {
    /// The run's own copy.
    pub dungeon: Dungeon,
    pub card: RunCard,
    pub tower: TowerView,
    pub clocks: RunClocks,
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
pub fn dungeons(desk: &Desk) -> Result<Vec<Dungeon>> {
    Ok(desk.pack.dungeons.clone())
}

/// With none named: the run in progress, or else the last.
pub fn run(desk: &Desk, id: Option<RunId>) -> Result<Option<RunView>> {
    let records = desk.records()?;
    let run = match id {
        Some(id) => records.run(id)?,
        None => at_hand(records)?,
    };
    let Some(run) = run else { return Ok(None) };
    let clocks = clocks_of(desk, &run)?;
    let mut others = records.runs(&run.dungeon.key)?;
    others.retain(|other| other.id != run.id && other.ending.is_some());
    Ok(Some(RunView {
        card: RunCard::new(&run, clocks.real_ms, &others),
        tower: TowerView::new(&run),
        dungeon: Dungeon::clone(&run.dungeon),
        clocks,
    }))
}

/// The clocks of the run in progress, or else of the last. Cheap enough to ask for every second.
pub fn clocks(desk: &Desk) -> Result<Option<RunClocks>> {
    at_hand(desk.records()?)?.map(|run| clocks_of(desk, &run)).transpose()
}

pub fn records(desk: &Desk, pool: RunPool, filter: BoardFilter) -> Result<RunRecords> {
    let (dungeon, entrants) = entrants(desk, &pool)?;
    let dungeons = known_dungeons(desk)?.into_iter().map(|one| (one.key, one.name)).collect();
    Ok(RunRecords { board: Board::new(&dungeon, &entrants, &filter)?, dungeon, dungeons })
}

/// For the Home page: the run in progress, if there is one.
pub(super) fn errand(desk: &Desk) -> Result<Option<Errand>> {
    let Some(run) = desk.records()?.live_run()? else { return Ok(None) };
    let RunClocks { running, gap, .. } = clocks_of(desk, &run)?;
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

/// For the Print screen: the latest runs, newest first.
pub(super) fn scorecards(desk: &Desk) -> Result<Vec<PrintVersion>> {
    let versions = desk.records()?.last_runs(30)?.into_iter().map(|run| {
        let score = run.final_score().map_or("Unfinished".into(), time::minutes);
        let label = format!("{score}, {}", local(run.started).format("%-d %b %Y"));
        PrintVersion { label, printout: Printout::Scorecard { run: Some(run.id) } }
    });
    Ok(versions.collect())
}

pub(super) fn blank_scorecards(desk: &Desk) -> Vec<PrintVersion> {
    let versions = desk.pack.dungeons.iter().map(|dungeon| PrintVersion {
        label: dungeon.name.clone(),
        printout: Printout::BlankScorecard { dungeon: Some(dungeon.key.clone()) },
    });
    versions.collect()
}

pub(crate) fn entrants(desk: &Desk, pool: &RunPool) -> Result<(Dungeon, Vec<Entrant>)> {
    let here = desk.records()?;
    let name = match &pool.dungeon {
        Some(name) => name.clone(),
        None => match at_hand(here)? {
            Some(run) => run.dungeon.key.clone(),
            None => desk.pack.dungeon(None)?.key.clone(),
        },
    };
    let known = known_dungeons(desk)?;
    let dungeon = text::find("dungeon", &name, &known, |one| vec![&one.name, &one.key])?;

    let mut sources = vec![(here, None)];
    if pool.everywhere == Some(true) {
        let others = desk.db.campaigns()?.into_iter();
        let others =
            others.filter(|other| other.id != here.campaign && other.shelf != Shelf::Trash);
        sources.extend(others.map(|other| (desk.db.records(other.id), Some(other.name))));
    }
    let mut entrants = Vec::new();
    for (records, elsewhere) in sources {
        let runs = records.runs(&dungeon.key)?.into_iter();
        entrants.extend(runs.map(|run| Entrant { run, elsewhere: elsewhere.clone() }));
    }
    Ok((dungeon.clone(), entrants))
}

/// The pack's dungeons, and any that have left it but were once run.
fn known_dungeons(desk: &Desk) -> Result<Vec<Dungeon>> {
    let mut gone = desk.records()?.dungeons_run()?;
    gone.retain(|old| desk.pack.dungeons.iter().all(|dungeon| dungeon.key != old.key));
    Ok(desk.pack.dungeons.iter().cloned().chain(gone).collect())
}

fn at_hand(records: Records) -> Result<Option<Run>> {
    Ok(records.live_run()?.map_or_else(|| records.last_run(), |run| Ok(Some(run)))?)
}

fn clocks_of(desk: &Desk, run: &Run) -> Result<RunClocks> {
    let records = desk.records()?;
    let (stopwatch, best) = (records.stopwatch(run.id)?, records.run_to_beat(run)?);
    Ok(RunClocks::new(run, stopwatch.as_ref(), &desk.clock.read(), best.as_ref()))
}
