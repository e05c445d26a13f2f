//! The list of missions, and one mission’s page with what is still to do.

use divemaster_rules::bugs::scene::{Boss, Scope, Stage};
use divemaster_rules::bugs::view::MoveView;
use divemaster_rules::content::effect::RowEffect;
use divemaster_rules::content::keys::MONSTERS;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::table::Row;
use divemaster_rules::core::id::{MarineId, MissionId, RoomId};
use divemaster_rules::core::text;
use divemaster_rules::map::{Audience, Map};
use divemaster_store::Mission;
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct MissionLine {
    pub id: MissionId,
    pub name: String,
    /// Of its dive, if it has one.
    pub stage: Option<Stage>,
    pub current: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct MissionView {
    #[serde(flatten)]
    pub mission: Mission,
    pub stage: Option<Stage>,
    /// Its dive is the current one.
    pub current: bool,
    pub to_do: Vec<String>,
    pub hulk: Option<HulkView>,
    pub boss_card: Option<BossCard>,
    /// Every monster of the campaign.
    pub bestiary: Vec<Beast>,
    /// The rolls of the encounter die, each with what it usually gives.
    pub rolls: Vec<(i32, String)>,
    /// Everyone who could go, and whether they do.
    pub marines: Vec<(MarineId, String, bool)>,
    /// A forecast is for the current squad, so there is none while another dive is under way.
    pub can_forecast: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct HulkView {
    pub name: String,
    pub caption: String,
    pub rooms: Vec<(RoomId, String)>,
    /// "Thrope in Bridge (1)", for each room that has a monster.
    pub lairs: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct BossCard {
    pub kind: String,
    /// "4d8 hp and 1d10 damage".
    pub numbers: String,
    pub moves: Vec<MoveView>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Beast {
    pub key: String,
    pub name: String,
    pub roams: bool,
}

pub fn missions(context: &QueryContext) -> Result<Vec<MissionLine>> {
    let records = context.records()?;
    let (dives, current) = (records.dives()?, records.charter()?.dive);
    let lines = records.missions()?.into_iter().map(|Mission { id, name, dive, .. }| MissionLine {
        id,
        name,
        stage: dives.iter().find(|it| Some(it.id) == dive).map(|it| it.stage),
        current: dive.is_some() && dive == current,
    });
    Ok(lines.collect())
}

/// None once it has been deleted.
pub fn mission(context: &QueryContext, id: MissionId) -> Result<Option<MissionView>> {
    mission_among(context, id, &Scope::roster())
}

/// With only the marines of the scope to pick its squad from.
pub(super) fn mission_among(
    context: &QueryContext,
    id: MissionId,
    scope: &Scope,
) -> Result<Option<MissionView>> {
    let (records, pack) = (context.records()?, context.pack);
    let Some(mut mission) = records.mission(id)? else { return Ok(None) };
    let (charter, scene) = (records.charter()?, records.scene_of(mission.dive, scope)?);
    let map = mission.map.map(|id| records.map(id)).transpose()?.flatten();
    let (plan, notes) = (&mut mission.plan, records.note_titles()?);
    // What has been deleted since is left out.
    plan.notes.retain(|id| notes.iter().any(|(own, _)| own == id));
    for boss in plan.boss.iter_mut() {
        boss.room =
            boss.room.filter(|&room| map.as_ref().is_some_and(|map| map.room(room).is_ok()));
    }
    let goes = |id: &MarineId| match (&scene.dive, &plan.squad) {
        (Some(dive), _) => dive.squad.contains(id),
        (None, squad) => squad.as_ref().is_none_or(|squad| squad.contains(id)),
    };
    let marines = scene.marines.iter().filter(|it| it.is_active() || scene.is_aboard(it.id));
    let marines: Vec<_> = marines.map(|it| (it.id, it.name.clone(), goes(&it.id))).collect();
    let boss_card = plan.boss.as_ref().and_then(|boss| boss_card(pack, boss));

    let stage = scene.dive.as_ref().map(|dive| dive.stage);
    let is_boss_unplaced = map.is_some() && plan.boss.as_ref().is_some_and(|it| it.room.is_none());
    let gaps = [
        (plan.briefing.is_empty(), "Write the briefing."),
        (plan.objective.is_empty(), "Say what the objective is."),
        (map.is_none(), "Give it a map, unless you play without one."),
        (plan.boss.is_some() && boss_card.is_none(), "Choose the boss again: its monster is gone."),
        (is_boss_unplaced, "Put the boss in a room."),
        (stage.is_none() && marines.iter().all(|(.., goes)| !goes), "Pick the squad."),
        (stage.is_none(), "Draft the loadout."),
    ];
    let gaps = gaps.into_iter().filter(|gap| gap.0).map(|gap| gap.1.to_owned());
    let unready = scene.dive.iter().flat_map(|dive| scene.shortcomings(&charter.rulings, dive));
    let is_prep = stage.is_none_or(|stage| stage == Stage::Preparing);

    let roams =
        |row: &Row| plan.monsters.as_ref().map_or(row.totals.is_some(), |it| it.contains(&row.key));
    let beast =
        |row: &Row| Beast { key: row.key.clone(), name: row.name.clone(), roams: roams(row) };
    let encounters = pack.table("encounter")?;
    let rolls = (1..=encounters.die.highest().min(100))
        .filter_map(|roll| Some((roll, encounters.row_at(roll).ok()?.name.clone())));
    Ok(Some(MissionView {
        stage,
        current: mission.dive.is_some() && mission.dive == charter.dive,
        to_do: gaps.chain(unready).filter(|_| is_prep).collect(),
        hulk: map.map(|map| hulk(pack, &map)),
        boss_card,
        bestiary: pack.table(MONSTERS)?.rows.iter().map(beast).collect(),
        rolls: rolls.collect(),
        marines,
        can_forecast: is_prep && records.dive_underway()?.is_none(),
        mission,
    }))
}

fn hulk(pack: &Pack, map: &Map) -> HulkView {
    let rooms = map.listed();
    let lairs = rooms.iter().filter(|room| !room.monster.is_empty());
    HulkView {
        name: map.name.clone(),
        caption: map.caption(Audience::Gm),
        lairs: lairs.map(|room| format!("{} in {room}", room.monster_name(pack))).collect(),
        rooms: rooms.iter().map(|room| (room.id, room.to_string())).collect(),
    }
}

fn boss_card(pack: &Pack, boss: &Boss) -> Option<BossCard> {
    let kind = pack.monster(&boss.monster)?;
    let block = kind.effects_of().find_map(|effect| match effect {
        RowEffect::StatBlock(block) => Some(block),
        _ => None,
    })?;
    let damage = block.damage.map(|dice| format!("{dice} damage"));
    let traits = block.traits.words().into_iter().map(|word| word.text);
    let numbers = [format!("{} hp", block.hp)].into_iter().chain(damage).chain(traits);
    Some(BossCard {
        kind: kind.name.clone(),
        numbers: text::list(numbers),
        moves: MoveView::all_of(pack, [kind].into_iter().chain(pack.named_enemy(&boss.name))),
    })
}
