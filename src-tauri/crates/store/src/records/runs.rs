//! Speedruns, the dungeons they were played in, and their stopwatches.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::id::RunId;
use divemaster_rules::speedrun::run::{Ending, Run};
use divemaster_rules::speedrun::stopwatch::{Reading, Stopwatch};

use crate::column::{Json, Word};
use crate::db::{CampaignId, Db, Records, Values};
use crate::error::Result;

/// Picks the runs of the dungeon whose key is `:key`.
const OF_DUNGEON: &str =
    "dungeon_id IN (SELECT id FROM run_dungeons WHERE campaign_id = :campaign AND key = :key)";

impl Db<'_> {
    /// The runs whose clocks are running, in every campaign that is not in the trash.
    pub fn running_clocks(&self) -> Result<Vec<(CampaignId, RunId)>> {
        let sql = "SELECT campaign_id, run_id FROM run_clocks JOIN campaigns ON id = campaign_id
            WHERE running AND shelf <> 'trash'";
        self.all(sql, &[], |row| {
            Ok((CampaignId(row.get("campaign_id")?), RunId(row.get("run_id")?)))
        })
    }
}

impl Records<'_> {
    pub fn run(&self, id: RunId) -> Result<Option<Run>> {
        Ok(self.runs_where("id = :id", values! { id: id.0 })?.pop())
    }

    pub fn live_run(&self) -> Result<Option<Run>> {
        Ok(self.runs_where("outcome IS NULL", &[])?.pop())
    }

    /// The run that last ended or was entered from paper.
    pub fn last_run(&self) -> Result<Option<Run>> {
        Ok(self.last_runs(1)?.pop())
    }

    /// The same, unless that was entered from paper and another was played after it.
    pub fn last_played_run(&self) -> Result<Option<Run>> {
        match self.last_run()? {
            Some(last) if last.paper => {
                let which = "position IS NOT NULL ORDER BY started_ms DESC, position DESC LIMIT 1";
                Ok(self.runs_where(which, &[])?.pop())
            }
            last => Ok(last),
        }
    }

    /// Newest first.
    pub fn last_runs(&self, most: u32) -> Result<Vec<Run>> {
        let which = "position IS NOT NULL ORDER BY position DESC LIMIT :most";
        self.runs_where(which, values! { most })
    }

    pub fn runs(&self, dungeon: &str) -> Result<Vec<Run>> {
        self.runs_where(&format!("{OF_DUNGEON} ORDER BY id"), values! { key: dungeon })
    }

    pub(crate) fn every_run(&self) -> Result<Vec<Run>> {
        self.runs_where("TRUE", &[])
    }

    /// The best finished run of the same dungeon, other than this one.
    pub fn run_to_beat(&self, run: &Run) -> Result<Option<Run>> {
        let which = format!(
            "{OF_DUNGEON} AND id <> :id AND score_ms IS NOT NULL
            ORDER BY score_ms, started_ms, id LIMIT 1"
        );
        Ok(self.runs_where(&which, values! { key: run.dungeon.key, id: run.id.0 })?.pop())
    }

    /// The latest version of each dungeon that has a run.
    pub fn dungeons_run(&self) -> Result<Vec<Dungeon>> {
        let sql = "SELECT dungeon, max(id) FROM run_dungeons WHERE campaign_id = :campaign
            AND id IN (SELECT dungeon_id FROM runs WHERE campaign_id = :campaign) GROUP BY key";
        self.all(sql, &[], |row| Ok(row.get::<_, Json<_>>("dungeon")?.0))
    }

    pub fn save_run(&self, run: &Run) -> Result<()> {
        let sql = "SELECT dungeon_id FROM runs WHERE campaign_id = :campaign AND id = :id";
        let known = self.one(sql, values! { id: run.id.0 }, |row| row.get("dungeon_id"))?;
        let dungeon: u32 = known.map_or_else(|| self.keep_dungeon(&run.dungeon), Ok)?;
        // `position` counts the runs in the order that they ended.
        let sql = "INSERT INTO runs (campaign_id, id, dungeon_id, started_ms, paper, edited,
                outcome, real_ms, score_ms, progress, before_ending, position)
            VALUES (:campaign, :id, :dungeon, :started, :paper, :edited,
                :outcome, :real, :score, :progress, :before_ending, iif(:outcome IS NULL, NULL,
                    1 + (SELECT coalesce(max(position), 0) FROM runs WHERE campaign_id = :campaign)))
            ON CONFLICT (campaign_id, id) DO UPDATE
            SET started_ms = :started, edited = :edited, outcome = :outcome, real_ms = :real,
                score_ms = :score, progress = :progress, before_ending = :before_ending,
                position = iif(:outcome IS NULL, NULL, coalesce(position, excluded.position))";
        let (outcome, real) = run.ending.map(|ending| (Word(ending.outcome), ending.real)).unzip();
        let values = values! {
            id: run.id.0, dungeon, started: run.started, paper: run.paper, edited: run.edited,
            outcome, real, score: run.final_score(), progress: Json(&run.progress),
            before_ending: run.before_ending.as_ref().map(Json),
        };
        self.execute(sql, values)
    }

    pub fn delete_run(&self, id: RunId) -> Result<()> {
        self.delete("runs", values! { id: id.0 })
    }

    /// Takes the steps that changed a run out of the history, so that neither undo nor redo can
    /// put back a row from before its clock stopped or restarted. Those steps change nothing
    /// else, so the rest of the history stays whole.
    pub fn seal_run(&self, id: RunId) -> Result<()> {
        let sql = r#"DELETE FROM steps WHERE campaign_id = :campaign AND instr(replay, '"run.')
            AND EXISTS (SELECT 1 FROM json_each(changes)
                WHERE value->>0 = 'runs' AND coalesce(value->>1, value->>2)->>'id' = :id)"#;
        self.execute(sql, values! { id: id.0 })
    }

    /// None for a run that was timed on paper.
    pub fn stopwatch(&self, run: RunId) -> Result<Option<Stopwatch>> {
        let sql = "SELECT running, counted_ms, gap_ms, boot, uptime_ms, wall_ms FROM run_clocks
            WHERE campaign_id = :campaign AND run_id = :run";
        self.one(sql, values! { run: run.0 }, |row| {
            let mark = Reading {
                boot: row.get("boot")?,
                uptime: row.get("uptime_ms")?,
                wall: row.get("wall_ms")?,
            };
            Ok(Stopwatch {
                running: row.get("running")?,
                counted: row.get("counted_ms")?,
                gap: row.get("gap_ms")?,
                mark,
            })
        })
    }

    pub fn save_stopwatch(&self, run: RunId, stopwatch: &Stopwatch) -> Result<()> {
        let Stopwatch { running, counted, gap, mark: Reading { boot, uptime, wall } } = stopwatch;
        let values = values! {
            running, counted_ms: counted, gap_ms: gap, boot, uptime_ms: uptime, wall_ms: wall,
        };
        self.save("run_clocks", values! { run_id: run.0 }, values)
    }

    /// Runs of the same version of a dungeon share one copy of it.
    fn keep_dungeon(&self, dungeon: &Dungeon) -> Result<u32> {
        let (key, dungeon) = (&dungeon.key, Json(dungeon));
        let sql =
            "SELECT id FROM run_dungeons WHERE campaign_id = :campaign AND dungeon = :dungeon";
        if let Some(id) = self.one(sql, values! { dungeon }, |row| row.get("id"))? {
            return Ok(id);
        }
        let id = self.new_id()?;
        self.save("run_dungeons", values! { id }, values! { key, dungeon })?;
        Ok(id)
    }

    fn runs_where(&self, which: &str, values: Values) -> Result<Vec<Run>> {
        let sql = format!(
            "SELECT id, dungeon_id, started_ms, paper, edited, outcome, real_ms, progress, before_ending
            FROM runs WHERE campaign_id = :campaign AND {which}"
        );
        let mut statement = self.prepare(&sql, values)?;
        let (mut rows, mut runs) = (statement.raw_query(), Vec::new());
        let mut dungeons: HashMap<u32, Arc<Dungeon>> = HashMap::new();
        while let Some(row) = rows.next()? {
            let dungeon = match dungeons.entry(row.get("dungeon_id")?) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let sql = "SELECT dungeon FROM run_dungeons WHERE campaign_id = :campaign AND id = :id";
                    let Json(dungeon) = self.value(sql, values! { id: new.key() })?;
                    new.insert(Arc::new(dungeon))
                }
            };
            let ending = row.get::<_, Option<Word<_>>>("outcome")?.zip(row.get("real_ms")?);
            let before_ending: Option<_> = row.get("before_ending")?;
            runs.push(Run {
                id: RunId(row.get("id")?),
                dungeon: Arc::clone(dungeon),
                started: row.get("started_ms")?,
                paper: row.get("paper")?,
                edited: row.get("edited")?,
                ending: ending.map(|(Word(outcome), real)| Ending { outcome, real }),
                progress: row.get::<_, Json<_>>("progress")?.0,
                before_ending: before_ending.map(|Json(before)| before),
            });
        }
        Ok(runs)
    }
}
