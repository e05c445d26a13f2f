//! Giving a mission its map, and taking from the map what the mission still lacks.

use divemaster_rules::bugs::scene::Boss;
use divemaster_rules::core::id::{MapId, MissionId};
use divemaster_rules::map::{Map, Room, generate};
use divemaster_store::{LooseEnd, Mission, Plan};

use super::between::{self, LooseEndView};
use super::record::{blank, change};
use crate::context::Action;
use crate::error::Result;
use crate::maps::commands::{add, stored};

pub fn add_unexplored(action: &mut Action, mut map: Map) -> Result<MapId> {
    let id = MapId(action.records.new_id()?);
    map.id = id;
    map.rooms.iter_mut().for_each(|room| room.revealed = false);
    add(action, map, "Its map")?;
    Ok(id)
}

pub fn take_map(action: &Action, mission: &mut Mission, id: Option<MapId>) -> Result<()> {
    let plan = &mut mission.plan;
    if std::mem::replace(&mut mission.map, id) != id {
        plan.boss.iter_mut().for_each(|boss| boss.room = None);
        plan.salvage = None;
    }
    let Some(map) = id.map(|id| stored(action, id)).transpose()? else { return Ok(()) };
    let goal = map.rooms.iter().find(|room| !room.objective.is_empty());
    let boss = goal.filter(|room| action.pack.named_enemy(&room.objective).is_some());
    let boss = boss.and_then(|room| {
        let monster = room.monster_row(action.pack)?.key.clone();
        Some(Boss { name: room.objective.clone(), monster, room: Some(room.id) })
    });
    let verb = if boss.is_some() { "Kill" } else { "Bring home" };
    let objective = goal.map(|room| format!("{verb} {}.", room.objective)).unwrap_or_default();
    for (own, from_map) in [
        (&mut plan.briefing, map.briefing.clone()),
        (&mut plan.objective, objective),
        (&mut plan.secrets, map.notes.clone()),
    ] {
        if own.is_empty() {
            *own = from_map;
        }
    }
    plan.boss = plan.boss.take().or(boss);
    Ok(())
}

pub fn generate(
    action: &mut Action,
    mission: Option<MissionId>,
    (rooms, seed): (Option<i32>, Option<u32>),
    loose_end: Option<&LooseEnd>,
) -> Result<MissionId> {
    let records = action.records;
    let end = loose_end.map(|end| between::open_end(records, end)).transpose()?;
    let seed = seed.unwrap_or_else(|| generate::draw_seed(action.tape));
    let map = generate::hulk(action.pack, MapId(0), seed, rooms.unwrap_or(generate::USUAL_SIZE))?;
    let id = match mission {
        Some(id) => id,
        None => {
            let mission = blank(records, &map.name)?;
            action.say(format!("A new mission: {}.", mission.name));
            records.save_mission(&mission)?;
            mission.id
        }
    };
    change(action, id, &|action, mission| {
        let mut map = Map { name: mission.name.clone(), ..map.clone() };
        let mut seeded = Plan::default();
        if let Some(end) = &end {
            sow(end, &mut map, &mut seeded);
            records.close_end(&end.end, true)?;
        }
        let map = add_unexplored(action, map)?;
        take_map(action, mission, Some(map))?;
        let plan = &mut mission.plan;
        if !seeded.objective.is_empty() {
            plan.objective = format!("{} {}", plan.objective, seeded.objective).trim().into();
        }
        (plan.boss, plan.salvage) = (seeded.boss.or(plan.boss.take()), seeded.salvage);
        Ok(())
    })?;
    Ok(id)
}

/// Puts a loose end in the last room of the key that holds nothing else, beside the hulk’s own goal.
fn sow(LooseEndView { end, name, monster, .. }: &LooseEndView, map: &mut Map, plan: &mut Plan) {
    let rooms = map.keyed();
    let is_free = |room: &&&Room| {
        !room.secret && !room.lost && room.objective.is_empty() && room.monster.is_empty()
    };
    let Some(id) = rooms.iter().rfind(is_free).or(rooms.last()).map(|room| room.id) else { return };
    let Ok(room) = map.room_mut(id) else { return };
    let found = match end {
        LooseEnd::Enemy { .. } => {
            let boss = |monster| Boss { name: name.clone(), monster, room: Some(id) };
            plan.boss = monster.clone().map(boss);
            plan.objective = format!("Settle the score with {name}.");
            format!("{name} has made a lair here, and remembers the squad.")
        }
        LooseEnd::Marine { .. } => {
            plan.objective = format!("Find [[{name}]], whose beacon has been heard aboard.");
            format!("[[{name}]] is here, alive.")
        }
        &LooseEnd::Gear { dive } => {
            plan.salvage = Some((dive, id));
            plan.objective = format!("Take back what was left in {name}.");
            format!("Something has dragged the squad’s gear here from {name}.")
        }
    };
    room.notes = format!("{} {found}", room.notes).trim().into();
}
