//! Making, changing, copying and deleting a mission.

use std::path::PathBuf;

use divemaster_rules::bugs::scene::{Boss, Scope, SetPiece};
use divemaster_rules::content::keys::MONSTERS;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::id::{MapId, MarineId, MissionId, NoteId};
use divemaster_rules::core::text;
use divemaster_store::{Handout, LooseEnd, Mission, Plan};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::{blank, change, check, load};
use super::{between, diving, file, hulk, quick};
use crate::context::Action;
use crate::error::Result;
use crate::maps;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MissionCommand {
    #[serde(rename = "mission.create")]
    Create { name: String, map: Option<MapId> },
    /// Generates a hulk for a new mission, or for one that is given. A loose end can seed it.
    #[serde(rename = "mission.generate")]
    Generate {
        mission: Option<MissionId>,
        rooms: Option<i32>,
        seed: Option<u32>,
        loose_end: Option<LooseEnd>,
    },
    /// A generated mission whose dive is ready to launch, with `marines` rolled if none is on duty.
    #[serde(rename = "mission.quick")]
    Quick { marines: Option<i32> },
    #[serde(rename = "mission.edit")]
    Edit(MissionEdit),
    /// Each of these three takes away what it is not given.
    #[serde(rename = "mission.map")]
    Map { mission: MissionId, map: Option<MapId> },
    #[serde(rename = "mission.boss")]
    Boss { mission: MissionId, boss: Option<Boss> },
    #[serde(rename = "mission.monsters")]
    Monsters { mission: MissionId, monsters: Option<Vec<String>> },
    /// Makes its dive the current one, preparing it first if there is none.
    #[serde(rename = "mission.dive")]
    Dive { mission: MissionId },
    #[serde(rename = "mission.copy")]
    Copy { mission: MissionId },
    #[serde(rename = "mission.import")]
    Import { file: PathBuf },
    /// Its map, its notes and its dive stay.
    #[serde(rename = "mission.delete")]
    Delete { mission: MissionId },
    #[serde(rename = "mission.let_go")]
    LetGo { loose_end: LooseEnd },
}

/// Sets the values that are given and leaves the rest. A list is given whole.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct MissionEdit {
    pub mission: MissionId,
    pub name: Option<String>,
    pub briefing: Option<String>,
    pub objective: Option<String>,
    pub secrets: Option<String>,
    pub encounters: Option<Vec<SetPiece>>,
    pub handouts: Option<Vec<Handout>>,
    pub notes: Option<Vec<NoteId>>,
    pub squad: Option<Vec<MarineId>>,
}

impl MissionCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let (records, pack) = (action.records, action.pack);
        match self {
            Self::Create { name, map } => {
                let mut mission = blank(records, name)?;
                action.say(format!("A new mission: {}.", mission.name));
                hulk::take_map(action, &mut mission, *map)?;
                Ok(records.save_mission(&mission)?)
            }
            Self::Generate { mission, rooms, seed, loose_end } => {
                hulk::generate(action, *mission, (*rooms, *seed), loose_end.as_ref()).map(drop)
            }
            Self::Quick { marines } => quick::prepare(action, *marines),
            Self::Edit(edit) => change(action, edit.mission, &|action, it| edit.apply(action, it)),
            Self::Map { mission, map } => change(action, *mission, &|action, mission| {
                let has = if map.is_some() { "a map" } else { "no map now" };
                action.say(format!("The mission {} has {has}.", mission.name));
                hulk::take_map(action, mission, *map)
            }),
            Self::Boss { mission, boss } => change(action, *mission, &|action, mission| {
                mission.plan.boss =
                    boss.as_ref().map(|boss| checked_boss(pack, boss)).transpose()?;
                let mut lair = String::new();
                if let Some(room) = boss.as_ref().and_then(|boss| boss.room) {
                    let map = mission.map.ok_or_else(|| refusal!("The mission has no map."))?;
                    lair = format!(", in {}", maps::commands::stored(action, map)?.room(room)?);
                }
                let name = mission.plan.boss.as_ref().map_or("nobody", |boss| &boss.name);
                action.say(format!("The boss of {} is {name}{lair}.", mission.name));
                Ok(())
            }),
            Self::Monsters { mission, monsters } => change(action, *mission, &|action, mission| {
                let keys = |names: &Vec<String>| names.iter().map(|it| key_of(pack, it)).collect();
                mission.plan.monsters = monsters.as_ref().map(keys).transpose()?;
                action.say(format!("The monsters that roam {} are changed.", mission.name));
                Ok(())
            }),
            Self::Dive { mission } => diving::open(action, load(records, *mission)?),
            Self::Copy { mission } => copy(action, load(records, *mission)?),
            Self::Import { file } => file::import(action, file),
            Self::Delete { mission } => {
                let name = load(records, *mission)?.name;
                action.say(format!("The mission {name} is deleted. Its map and its notes stay."));
                Ok(records.delete_mission(*mission)?)
            }
            Self::LetGo { loose_end } => {
                let end = between::open_end(records, loose_end)?;
                action.say(format!("A loose end is let go: {}", end.text));
                Ok(records.close_end(loose_end, false)?)
            }
        }
    }
}

fn key_of(pack: &Pack, monster: &str) -> Result<String> {
    Ok(pack.table(MONSTERS)?.row(monster)?.key.clone())
}

/// With no name, it has its kind’s.
fn checked_boss(pack: &Pack, boss: &Boss) -> Result<Boss> {
    let kind = pack.table(MONSTERS)?.row(&boss.monster)?;
    let name = text::line("The boss’s name", &boss.name)?;
    let name = if name.is_empty() { kind.name.clone() } else { name };
    Ok(Boss { name, monster: kind.key.clone(), room: boss.room })
}

impl MissionEdit {
    fn apply(&self, action: &mut Action, mission: &mut Mission) -> Result<()> {
        let (records, plan) = (action.records, &mut mission.plan);
        let mut parts = Vec::new();
        for (what, typed, field) in [
            ("briefing", &self.briefing, &mut plan.briefing),
            ("objective", &self.objective, &mut plan.objective),
            ("secrets", &self.secrets, &mut plan.secrets),
        ] {
            parts.extend(typed.as_ref().map(|typed| field.clone_from(typed)).and(Some(what)));
        }
        if let Some(encounters) = &self.encounters {
            let old = std::mem::replace(&mut plan.encounters, encounters.clone());
            // One that was there before may name a monster that has been deleted since.
            for piece in plan.encounters.iter_mut().filter(|piece| !old.contains(piece)) {
                piece.monster =
                    piece.monster.as_ref().map(|it| key_of(action.pack, it)).transpose()?;
            }
            parts.push("encounters");
        }
        if let Some(handouts) = &self.handouts {
            plan.handouts.clone_from(handouts);
            parts.push("handouts");
        }
        if let Some(notes) = &self.notes {
            let known = records.note_titles()?;
            if let Some(id) = notes.iter().find(|id| known.iter().all(|(own, _)| own != *id)) {
                refuse!("This campaign has no note with the id {id}.");
            }
            plan.notes =
                known.into_iter().map(|(id, _)| id).filter(|id| notes.contains(id)).collect();
            parts.push("notes");
        }
        if let Some(squad) = &self.squad {
            let roster = records.scene_of(None, &Scope::roster())?;
            squad.iter().try_for_each(|&id| roster.marine(id).map(drop))?;
            plan.squad = Some(squad.clone());
            parts.push("squad");
        }
        check(records, plan)?;
        if let Some(name) = &self.name {
            let name = text::name("The mission’s name", name)?;
            let mut others = records.missions()?.into_iter().filter(|it| it.id != mission.id);
            if others.any(|other| text::same_name(&other.name, &name)) {
                refuse!("There is already a mission called {name}.");
            }
            action.say(format!("The mission {} is renamed {name}.", mission.name));
            mission.name = name;
        } else if parts.is_empty() {
            refuse!("There is nothing to change.");
        }
        if !parts.is_empty() {
            action.say(format!("The mission {} is edited: {}.", mission.name, text::list(parts)));
        }
        Ok(())
    }
}

/// The copy has a map of its own, with nothing revealed, and no dive. Notes are shared.
fn copy(action: &mut Action, original: Mission) -> Result<()> {
    let plan = Plan { salvage: None, ..original.plan };
    let mut mission = Mission { plan, ..blank(action.records, &original.name)? };
    action.say(format!("The mission {} is copied as {}.", original.name, mission.name));
    if let Some(id) = original.map {
        let mut map = maps::commands::stored(action, id)?;
        map.name.clone_from(&mission.name);
        mission.map = Some(hulk::add_unexplored(action, map)?);
    }
    Ok(action.records.save_mission(&mission)?)
}
