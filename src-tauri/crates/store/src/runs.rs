//! Speedruns, the dungeons they were played in, and their stopwatches.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::id::RunId;
use divemaster_rules::speedrun::run::{Ending, Run};
use divemaster_rules::speedrun::stopwatch::{Reading, Stopwatch};
use rusqlite::{Params, params};

use crate::column::{Json, Word};
use crate::{CampaignId, Db, Records, Result};

/// Picks the runs of the dungeon whose key is `?2`.
const OF_DUNGEON: &str =
    "dungeon_id IN (SELECT id FROM run_dungeons WHERE campaign_id = ?1 AND key = ?2)";

impl Db<'_> {
    /// The runs whose clocks are running, in every campaign that is not in the trash.
    pub fn running_clocks(&self) -> Result<Vec<(CampaignId, RunId)>> {
        let sql = "SELECT campaign_id, run_id FROM run_clocks JOIN campaigns ON id = campaign_id
            WHERE running AND shelf <> 'trash'";
        self.all(sql, [], |row| Ok((CampaignId(row.get(0)?), RunId(row.get(1)?))))
    }
}

impl Records<'_> {
    pub fn run(&self, id: RunId) -> Result<Option<Run>> {
        Ok(self.runs_where("id = ?2", params![self.campaign, id.0])?.pop())
    }

    pub fn live_run(&self) -> Result<Option<Run>> {
        Ok(self.runs_where("outcome IS NULL", [self.campaign])?.pop())
    }

    /// The run that last ended or was entered from paper.
    pub fn last_run(&self) -> Result<Option<Run>> {
        Ok(self.last_runs(1)?.pop())
    }

    /// Newest first.
    pub fn last_runs(&self, most: u32) -> Result<Vec<Run>> {
        let which = "position IS NOT NULL ORDER BY position DESC LIMIT ?2";
        self.runs_where(which, params![self.campaign, most])
    }

    pub fn runs(&self, dungeon: &str) -> Result<Vec<Run>> {
        self.runs_where(&format!("{OF_DUNGEON} ORDER BY id"), params![self.campaign, dungeon])
    }

    /// The best finished run of the same dungeon, other than this one.
    pub fn run_to_beat(&self, run: &Run) -> Result<Option<Run>> {
        let which = format!(
            "{OF_DUNGEON} AND id <> ?3 AND score_ms IS NOT NULL
            ORDER BY score_ms, started_ms, id LIMIT 1"
        );
        Ok(self.runs_where(&which, params![self.campaign, run.dungeon.key, run.id.0])?.pop())
    }

    /// The latest version of each dungeon that has a run.
    pub fn dungeons_run(&self) -> Result<Vec<Dungeon>> {
        let sql = "SELECT dungeon, max(id) FROM run_dungeons WHERE campaign_id = ?1
            AND id IN (SELECT dungeon_id FROM runs WHERE campaign_id = ?1) GROUP BY key";
        self.db.all(sql, [self.campaign], |row| Ok(row.get::<_, Json<_>>(0)?.0))
    }

    pub fn save_run(&self, run: &Run) -> Result<()> {
        let sql = "SELECT dungeon_id FROM runs WHERE campaign_id = ? AND id = ?";
        let known = self.db.one(sql, params![self.campaign, run.id.0], |row| row.get(0))?;
        let dungeon: u32 = known.map_or_else(|| self.keep_dungeon(&run.dungeon), Ok)?;
        let sql = "INSERT INTO runs (campaign_id, id, dungeon_id, started_ms, paper, edited,
                outcome, real_ms, score_ms, progress, before_ending, position)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, iif(?7 IS NULL, NULL,
                1 + (SELECT coalesce(max(position), 0) FROM runs WHERE campaign_id = ?1)))
            ON CONFLICT (campaign_id, id) DO UPDATE
            SET (started_ms, edited, outcome, real_ms, score_ms, progress, before_ending)
                    = (?4, ?6, ?7, ?8, ?9, ?10, ?11),
                position = iif(?7 IS NULL, NULL, coalesce(position, excluded.position))";
        let (outcome, real) = run.ending.map(|ending| (Word(ending.outcome), ending.real)).unzip();
        let values = params![
            self.campaign,
            run.id.0,
            dungeon,
            run.started,
            run.paper,
            run.edited,
            outcome,
            real,
            run.final_score(),
            Json(&run.progress),
            run.before_ending.as_ref().map(Json),
        ];
        self.db.run(sql, values).map(drop)
    }

    pub fn delete_run(&self, id: RunId) -> Result<()> {
        let sql = "DELETE FROM runs WHERE campaign_id = ? AND id = ?";
        self.db.run(sql, params![self.campaign, id.0]).map(drop)
    }

    /// Takes the steps that changed a run out of the history, so that neither undo nor redo can
    /// put back a row from before its clock stopped or restarted. Those steps change nothing
    /// else, so the rest of the history stays whole.
    pub fn seal_run(&self, id: RunId) -> Result<()> {
        let sql = r#"DELETE FROM steps WHERE campaign_id = ? AND instr(replay, '"run.')
            AND EXISTS (SELECT 1 FROM json_each(changes)
                WHERE value->>0 = 'runs' AND coalesce(value->>1, value->>2)->>'id' = ?)"#;
        self.db.run(sql, params![self.campaign, id.0]).map(drop)
    }

    /// None for a run that was timed on paper.
    pub fn stopwatch(&self, run: RunId) -> Result<Option<Stopwatch>> {
        let sql = "SELECT running, counted_ms, gap_ms, boot, uptime_ms, wall_ms FROM run_clocks
            WHERE campaign_id = ? AND run_id = ?";
        self.db.one(sql, params![self.campaign, run.0], |row| {
            let mark = Reading { boot: row.get(3)?, uptime: row.get(4)?, wall: row.get(5)? };
            Ok(Stopwatch { running: row.get(0)?, counted: row.get(1)?, gap: row.get(2)?, mark })
        })
    }

    pub fn save_stopwatch(&self, run: RunId, stopwatch: &Stopwatch) -> Result<()> {
        let Stopwatch { running, counted, gap, mark: Reading { boot, uptime, wall } } = stopwatch;
        let sql = "INSERT OR REPLACE INTO run_clocks VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![self.campaign, run.0, running, counted, gap, boot, uptime, wall];
        self.db.run(sql, values).map(drop)
    }

    /// Runs of the same version of a dungeon share one copy of it.
    fn keep_dungeon(&self, dungeon: &Dungeon) -> Result<u32> {
        let sql = "SELECT id FROM run_dungeons WHERE campaign_id = ? AND dungeon = ?";
        if let Some(id) =
            self.db.one(sql, params![self.campaign, Json(dungeon)], |row| row.get(0))?
        {
            return Ok(id);
        }
        let (id, sql) = (self.new_id()?, "INSERT INTO run_dungeons VALUES (?, ?, ?, ?)");
        self.db.run(sql, params![self.campaign, id, dungeon.key, Json(dungeon)])?;
        Ok(id)
    }

    fn runs_where(&self, which: &str, values: impl Params) -> Result<Vec<Run>> {
        let sql = format!(
            "SELECT id, dungeon_id, started_ms, paper, edited, outcome, real_ms, progress, before_ending
            FROM runs WHERE campaign_id = ?1 AND {which}"
        );
        let sql_for_dungeon = "SELECT dungeon FROM run_dungeons WHERE campaign_id = ? AND id = ?";
        let mut read_dungeon = self.db.connection.prepare_cached(sql_for_dungeon)?;
        let mut dungeons: HashMap<u32, Arc<Dungeon>> = HashMap::new();
        self.db.all(&sql, values, |row| {
            let dungeon = match dungeons.entry(row.get(1)?) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let key = params![self.campaign, new.key()];
                    let Json(dungeon) = read_dungeon.query_row(key, |row| row.get(0))?;
                    new.insert(Arc::new(dungeon))
                }
            };
            let ending = row.get::<_, Option<Word<_>>>(5)?.zip(row.get(6)?);
            Ok(Run {
                id: RunId(row.get(0)?),
                dungeon: Arc::clone(dungeon),
                started: row.get(2)?,
                paper: row.get(3)?,
                edited: row.get(4)?,
                ending: ending.map(|(Word(outcome), real)| Ending { outcome, real }),
                progress: row.get::<_, Json<_>>(7)?.0,
                before_ending: row.get::<_, Option<Json<_>>>(8)?.map(|before| before.0),
            })
        })
    }
}
