//! Dives and their squads.

use divemaster_rules::bugs::scene::{Dive, Stage};
use divemaster_rules::core::id::{DiveId, MarineId};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::{Records, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiveSummary {
    pub id: DiveId,
    pub name: String,
    pub stage: Stage,
    pub squad: Vec<String>,
}

impl Records<'_> {
    /// Newest first.
    pub fn dives(&self) -> Result<Vec<DiveSummary>> {
        let sql = "SELECT id, name, stage,
                (SELECT json_group_array(m.name ORDER BY position) FROM squads s
                    JOIN marines m ON m.campaign_id = s.campaign_id AND m.id = marine_id
                    WHERE s.campaign_id = d.campaign_id AND dive_id = d.id)
            FROM dives d WHERE campaign_id = ? ORDER BY id DESC";
        self.db.all(sql, [self.campaign], |row| {
            let (stage, squad) = (row.get::<_, Word<_>>(2)?.0, row.get::<_, Json<_>>(3)?.0);
            Ok(DiveSummary { id: DiveId(row.get(0)?), name: row.get(1)?, stage, squad })
        })
    }

    /// The current dive, if it has been launched and is not over.
    pub fn dive_underway(&self) -> Result<Option<DiveId>> {
        let sql = "SELECT id FROM dives JOIN charters USING (campaign_id)
            WHERE campaign_id = ? AND id = dive_id AND stage = 'underway'";
        self.db.one(sql, [self.campaign], |row| row.get(0).map(DiveId))
    }

    /// The squads of the dives that are under way, other than this one.
    pub(crate) fn aboard_others(&self, dive: Option<DiveId>) -> Result<Vec<(MarineId, String)>> {
        let sql = "SELECT marine_id, name FROM dives d CROSS JOIN squads s
            WHERE d.campaign_id = ? AND stage = 'underway' AND id IS NOT ?
                AND s.campaign_id = d.campaign_id AND dive_id = id";
        self.db.all(sql, params![self.campaign, dive.map(|id| id.0)], |row| {
            Ok((MarineId(row.get(0)?), row.get(1)?))
        })
    }

    pub(crate) fn dive(&self, id: DiveId) -> Result<Option<Dive>> {
        let sql = "SELECT name, briefing, stage, play,
                (SELECT json_group_array(marine_id ORDER BY position) FROM squads WHERE campaign_id = ?1 AND dive_id = ?2)
            FROM dives WHERE campaign_id = ?1 AND id = ?2";
        self.db.one(sql, params![self.campaign, id.0], |row| {
            Ok(Dive {
                id,
                name: row.get(0)?,
                briefing: row.get(1)?,
                stage: row.get::<_, Word<_>>(2)?.0,
                play: row.get::<_, Json<_>>(3)?.0,
                squad: row.get::<_, Json<_>>(4)?.0,
            })
        })
    }

    pub(crate) fn save_dive(&self, dive: &Dive, before: Option<&Dive>) -> Result<()> {
        let sql = "INSERT INTO dives (campaign_id, id, name, briefing, stage, play) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (name, briefing, stage, play) = (?3, ?4, ?5, ?6)";
        self.db.run(
            sql,
            params![
                self.campaign,
                dive.id.0,
                dive.name,
                dive.briefing,
                Word(dive.stage),
                Json(&dive.play)
            ],
        )?;
        if before.is_none_or(|before| before.squad != dive.squad) {
            self.db.run(
                "DELETE FROM squads WHERE campaign_id = ? AND dive_id = ?",
                params![self.campaign, dive.id.0],
            )?;
            for (marine, position) in dive.squad.iter().zip(0..) {
                self.db.run(
                    "INSERT INTO squads VALUES (?, ?, ?, ?)",
                    params![self.campaign, dive.id.0, position, marine.0],
                )?;
            }
        }
        Ok(())
    }

    pub(crate) fn delete_dive(&self, id: DiveId) -> Result<()> {
        self.db
            .run("DELETE FROM dives WHERE campaign_id = ? AND id = ?", params![self.campaign, id.0])
            .map(drop)
    }
}
