//! Missions, and the loose ends that no longer call for one.

use divemaster_rules::bugs::scene::{Boss, SetPiece};
use divemaster_rules::core::id::{DiveId, MapId, MarineId, MissionId, NoteId, RoomId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pictures::Handout;
use crate::column::Json;
use crate::db::Records;
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Mission {
    pub id: MissionId,
    pub name: String,
    /// These two are None while the map or the dive is deleted.
    pub map: Option<MapId>,
    pub dive: Option<DiveId>,
    #[serde(flatten)]
    pub plan: Plan,
}

/// It is stored and exported whole, so a field’s name must never change. Its texts are Markdown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "MissionPlan")]
pub struct Plan {
    pub briefing: String,
    pub objective: String,
    pub secrets: String,
    /// The keys of the monsters that roam it. None for those of the campaign’s table.
    pub monsters: Option<Vec<String>>,
    pub boss: Option<Boss>,
    pub encounters: Vec<SetPiece>,
    pub handouts: Vec<Handout>,
    pub notes: Vec<NoteId>,
    /// None for everyone on active duty.
    pub squad: Option<Vec<MarineId>>,
    /// The dive whose lost gear lies in this hulk, and the room that it is in.
    pub salvage: Option<(DiveId, RoomId)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum LooseEnd {
    Enemy {
        dive: DiveId,
        name: String,
    },
    /// `dive` is their last, since a marine who is found can be lost again.
    Marine {
        marine: MarineId,
        dive: Option<DiveId>,
    },
    Gear {
        dive: DiveId,
    },
}

impl Plan {
    /// Every text that can hold links and pictures.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let encounters = self.encounters.iter_mut().map(|it| &mut it.text);
        let handouts = self.handouts.iter_mut().map(|it| &mut it.text);
        let own = [&mut self.briefing, &mut self.objective, &mut self.secrets];
        own.into_iter().chain(encounters).chain(handouts)
    }

    pub fn monster_keys_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let encounters = self.encounters.iter_mut().flat_map(|it| &mut it.monster);
        let boss = self.boss.iter_mut().map(|boss| &mut boss.monster);
        self.monsters.iter_mut().flatten().chain(boss).chain(encounters)
    }
}

const SELECT: &str = "SELECT id, name, plan,
        (SELECT id FROM maps WHERE campaign_id = :campaign AND id = m.map_id) AS map,
        (SELECT id FROM dives WHERE campaign_id = :campaign AND id = m.dive_id) AS dive
    FROM missions m WHERE campaign_id = :campaign";

fn read(row: &rusqlite::Row) -> rusqlite::Result<Mission> {
    Ok(Mission {
        id: MissionId(row.get("id")?),
        name: row.get("name")?,
        map: row.get::<_, Option<u32>>("map")?.map(MapId),
        dive: row.get::<_, Option<u32>>("dive")?.map(DiveId),
        plan: row.get::<_, Json<_>>("plan")?.0,
    })
}

impl Records<'_> {
    /// Newest first.
    pub fn missions(&self) -> Result<Vec<Mission>> {
        self.all(&format!("{SELECT} ORDER BY id DESC"), &[], read)
    }

    pub fn mission(&self, id: MissionId) -> Result<Option<Mission>> {
        self.one(&format!("{SELECT} AND id = :id"), values! { id: id.0 }, read)
    }

    /// The current dive’s.
    pub fn current_mission(&self) -> Result<Option<Mission>> {
        let Some(dive) = self.charter()?.dive else { return Ok(None) };
        self.one(&format!("{SELECT} AND dive_id = :dive"), values! { dive: dive.0 }, read)
    }

    pub fn save_mission(&self, Mission { id, name, map, dive, plan }: &Mission) -> Result<()> {
        let (map_id, dive_id) = (map.map(|id| id.0), dive.map(|id| id.0));
        self.save(
            "missions",
            values! { id: id.0 },
            values! { name, map_id, dive_id, plan: Json(plan) },
        )
    }

    pub fn delete_mission(&self, id: MissionId) -> Result<()> {
        self.delete("missions", values! { id: id.0 })
    }

    pub fn closed_ends(&self) -> Result<Vec<LooseEnd>> {
        let sql = "SELECT loose_end FROM closed_ends WHERE campaign_id = :campaign";
        self.all(sql, &[], |row| Ok(row.get::<_, Json<_>>("loose_end")?.0))
    }

    pub fn close_end(&self, end: &LooseEnd, seeded: bool) -> Result<()> {
        self.save("closed_ends", values! { loose_end: Json(end) }, values! { seeded })
    }
}
