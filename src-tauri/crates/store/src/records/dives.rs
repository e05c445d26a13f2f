//! Dives and their squads.

use std::sync::Arc;

use divemaster_rules::bugs::scene::{Dive, Play, Stage};
use divemaster_rules::core::id::{DiveId, MarineId};
use serde::Serialize;
use ts_rs::TS;

use super::maps::Whereabouts;
use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiveSummary {
    pub id: DiveId,
    pub name: String,
    pub stage: Stage,
    pub squad: Vec<String>,
}

/// A dive that was launched, without its map.
pub struct PastDive {
    pub id: DiveId,
    pub name: String,
    pub stage: Stage,
    pub play: Play,
}

impl Records<'_> {
    /// One marine’s, or everyone’s. Newest first.
    pub fn past_dives(&self, marine: Option<MarineId>) -> Result<Vec<PastDive>> {
        let sql = "SELECT id, name, stage, play FROM dives d
            WHERE campaign_id = :campaign AND stage <> 'preparing' AND (:marine IS NULL OR EXISTS
                (SELECT 1 FROM squads WHERE campaign_id = :campaign AND dive_id = d.id AND marine_id = :marine))
            ORDER BY id DESC";
        self.all(sql, values! { marine: marine.map(|id| id.0) }, |row| {
            let (stage, play) =
                (row.get::<_, Word<_>>("stage")?.0, row.get::<_, Json<_>>("play")?.0);
            Ok(PastDive { id: DiveId(row.get("id")?), name: row.get("name")?, stage, play })
        })
    }

    /// Newest first.
    pub fn dives(&self) -> Result<Vec<DiveSummary>> {
        let sql = "SELECT id, name, stage,
                (SELECT json_group_array(m.name ORDER BY position) FROM squads s
                    JOIN marines m ON m.campaign_id = s.campaign_id AND m.id = marine_id
                    WHERE s.campaign_id = d.campaign_id AND dive_id = d.id) AS squad
            FROM dives d WHERE campaign_id = :campaign ORDER BY id DESC";
        self.all(sql, &[], |row| {
            let (stage, squad) =
                (row.get::<_, Word<_>>("stage")?.0, row.get::<_, Json<_>>("squad")?.0);
            Ok(DiveSummary { id: DiveId(row.get("id")?), name: row.get("name")?, stage, squad })
        })
    }

    /// The current dive, if it has been launched and is not over.
    pub fn dive_underway(&self) -> Result<Option<DiveId>> {
        let sql = "SELECT id FROM dives JOIN charters USING (campaign_id)
            WHERE campaign_id = :campaign AND id = dive_id AND stage = 'underway'";
        self.one(sql, &[], |row| row.get("id").map(DiveId))
    }

    /// The squads of the dives that are under way, other than this one.
    pub(crate) fn aboard_others(&self, dive: Option<DiveId>) -> Result<Vec<(MarineId, String)>> {
        let sql = "SELECT marine_id, name FROM dives d CROSS JOIN squads s
            WHERE d.campaign_id = :campaign AND stage = 'underway' AND id IS NOT :dive
                AND s.campaign_id = d.campaign_id AND dive_id = id";
        self.all(sql, values! { dive: dive.map(|id| id.0) }, |row| {
            Ok((MarineId(row.get("marine_id")?), row.get("name")?))
        })
    }

    pub fn dive(&self, id: DiveId) -> Result<Option<Dive>> {
        let sql = "SELECT id, name, briefing, stage, play,
                (SELECT json_group_array(marine_id ORDER BY position) FROM squads WHERE campaign_id = :campaign AND dive_id = :id) AS squad
            FROM dives WHERE campaign_id = :campaign AND id = :id";
        let place = self.whereabouts(id)?;
        let map = place.map(|place| self.map(place.map)).transpose()?.flatten().map(Arc::new);
        let dive = self.one(sql, values! { id: id.0 }, |row| {
            Ok(Dive {
                map: None,
                room: None,
                id: DiveId(row.get("id")?),
                name: row.get("name")?,
                briefing: row.get("briefing")?,
                stage: row.get::<_, Word<_>>("stage")?.0,
                play: row.get::<_, Json<_>>("play")?.0,
                squad: row.get::<_, Json<_>>("squad")?.0,
            })
        })?;
        Ok(dive.map(|dive| Dive { map, room: place.and_then(|place| place.room), ..dive }))
    }

    pub(crate) fn save_dive(&self, dive: &Dive, before: Option<&Dive>) -> Result<()> {
        let Dive { id: DiveId(id), name, briefing, stage, play, squad, map, room } = dive;
        let values = values! { name, briefing, stage: Word(stage), play: Json(play) };
        self.save("dives", values! { id }, values)?;
        if let Some((map, before)) = map.as_deref().zip(before) {
            if before.map.as_deref() != Some(map) {
                self.save_map(map, before.map.as_deref())?;
            }
            if before.room != *room {
                self.set_whereabouts(dive.id, Some(Whereabouts { map: map.id, room: *room }))?;
            }
        }
        if before.is_none_or(|before| before.squad != *squad) {
            self.delete("squads", values! { dive_id: id })?;
            for (MarineId(marine_id), position) in squad.iter().zip(0..) {
                self.save("squads", values! { dive_id: id, position }, values! { marine_id })?;
            }
        }
        Ok(())
    }

    pub(crate) fn delete_dive(&self, id: DiveId) -> Result<()> {
        self.delete("dives", values! { id: id.0 })
    }
}
