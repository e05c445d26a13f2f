//! What the squad is sent for, what stands in its way, and what it may learn and find.

use super::Luck;
use super::plan::{Plan, WeakWall};
use crate::Refusal;
use crate::content::effect::RowEffect;
use crate::content::hulk::Hazard;
use crate::content::keys::{EQUIPMENT, MONSTERS, NAMED_ENEMIES};
use crate::content::pack::Pack;
use crate::content::shipyard::{Berth, Fate, Wall};
use crate::content::table::Row;
use crate::core::id::RoomId;
use crate::map::{Find, Map, Room};

const FATES: &str = "hulk-fates";
/// A larger hulk has two clues and not three, to keep its key on the page.
const MOST_ROOMS_FOR_THREE_CLUES: usize = 24;

pub fn set(pack: &Pack, map: &mut Map, plan: &Plan, luck: &mut Luck) -> Result<(), Refusal> {
    let relic = luck.percent(50);
    let sought = luck.row(pack, if relic { "hulk-relics" } else { NAMED_ENEMIES })?;
    let fate = luck.row(pack, FATES).ok();
    let pressure = luck.row(pack, "hulk-pressures").ok();
    let order = if relic { "Recover" } else { "Destroy" };
    let order = format!("{order} {}.", sought.name.replacen("The ", "the ", 1));
    let sentences = [
        fate.map(|row| &row.text),
        Some(&order),
        Some(&sought.text),
        pressure.map(|row| &row.text),
    ];
    map.briefing = sentences.into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    map.room_mut(plan.approach.goal)?.objective = sought.name.clone();

    place_monsters(pack, map, plan, sought, luck)?;
    place_finds(pack, map, plan, luck)?;
    weaken(map, &plan.weak_wall)?;
    let story = fate.and_then(|row| story_of(pack, row));
    if let Some(story) = story {
        place_clues(map, plan, story, luck)?;
    }
    let suits = |row: &&Row| relic || !pack.shipyard.relic_twists.contains(&row.key);
    let twist = (0..20).find_map(|_| luck.row(pack, "hulk-twists").ok().filter(suits));
    let notes = [
        twist.map(|row| row.text.clone()),
        story.map(|story| format!("What happened: {}", story.truth)),
        Some(set_risks(pack, map, plan)?),
    ];
    map.notes = notes.into_iter().flatten().collect::<Vec<_>>().join("\n");
    Ok(())
}

/// A fate that the GM has added or reworded has a truth that only the GM knows.
fn story_of<'a>(pack: &'a Pack, fate: &Row) -> Option<&'a Fate> {
    let ours = Pack::built_in().ok()?.table(FATES).ok()?.row(&fate.key).ok()?;
    pack.shipyard.fates.iter().find(|story| story.key == fate.key && ours.text == fate.text)
}

/// The rooms other than the airlocks, a secret and the objective's.
fn ordinary_rooms(plan: &Plan, luck: &mut Luck) -> Vec<RoomId> {
    let rooms =
        plan.berths.iter().filter(|(_, berth)| !matches!(berth, Berth::Airlock | Berth::Hidden));
    luck.shuffled(rooms.map(|(&id, _)| id).filter(|&id| id != plan.approach.goal))
}

fn add_note(room: &mut Room, note: &str) {
    room.notes = format!("{}\n{note}", room.notes).trim_start().into();
}

/// The second way has no lair on it.
fn place_monsters(
    pack: &Pack,
    map: &mut Map,
    plan: &Plan,
    sought: &Row,
    luck: &mut Luck,
) -> Result<(), Refusal> {
    let (approach, table) = (&plan.approach, pack.table(MONSTERS)?);
    let is_needed = |id: &RoomId| [approach.risks[0], plan.weak_wall.into].contains(id);
    let (mut lairs, spare): (Vec<RoomId>, Vec<RoomId>) = (ordinary_rooms(plan, luck).into_iter())
        .filter(|id| !approach.ways[1].contains(id))
        .partition(is_needed);
    let wanted = (plan.berths.len() + luck.between(0, 3) as usize) / 5;
    let spare = spare.into_iter().filter(|&id| id != plan.weak_wall.from);
    lairs.extend(spare.take(wanted.saturating_sub(lairs.len())));
    let monsters = luck.shuffled(table.rollable());
    for (id, monster) in lairs.into_iter().zip(monsters.iter().cycle()) {
        map.room_mut(id)?.set_monster(Some(monster));
    }
    let named = picked!(sought.effects_of(), RowEffect::Named(monster) => monster).next();
    let guard = named.and_then(|key| table.row(key).ok()).or_else(|| luck.row(pack, MONSTERS).ok());
    map.room_mut(approach.goal)?.set_monster(guard);
    Ok(())
}

/// Equipment rewards the lock and the secret.
fn place_finds(pack: &Pack, map: &mut Map, plan: &Plan, luck: &mut Luck) -> Result<(), Refusal> {
    let approach = &plan.approach;
    let before_the_goal = approach.reached(&plan.ways, &[approach.goal, plan.locked]);
    // A key that opens one way is no use at the end of the other.
    let safe = approach.reached(&plan.ways, &[approach.risks[0], approach.goal, plan.locked]);
    let is_next_door =
        |id: &RoomId| plan.ways.get(id).is_some_and(|next| next.contains(&plan.locked));
    let mut rooms = ordinary_rooms(plan, luck);
    rooms.retain(|id| before_the_goal.contains_key(id));
    rooms.sort_by_key(|id| (!safe.contains_key(id), is_next_door(id)));
    let mut rooms = rooms.into_iter();

    if let Some(id) = rooms.next() {
        let name = luck.pick(&pack.shipyard.key_names).cloned().unwrap_or_else(|| "Key".into());
        map.room_mut(id)?.find = Some(Find { name, equipment: None, opens: Some(plan.locked) });
    }
    let hidden = plan.berths.iter().filter(|(_, berth)| **berth == Berth::Hidden);
    let caches = hidden.map(|(&id, _)| id).chain([plan.locked]).chain(rooms.next_back());
    let equipment =
        luck.shuffled(pack.table(EQUIPMENT).into_iter().flat_map(|table| table.rollable()));
    for (id, row) in caches.zip(equipment) {
        let find = Find { name: row.name.clone(), equipment: Some(row.key.clone()), opens: None };
        map.room_mut(id)?.find = Some(find);
    }
    Ok(())
}

fn weaken(map: &mut Map, &WeakWall { from, into, side }: &WeakWall) -> Result<(), Refusal> {
    let (near, far) = (map.room(from)?, map.room(into)?);
    let wall = near.walls[side as usize].max(far.walls[side.opposite() as usize]).min(Wall::Thick);
    let note = format!("Shoot through: the {} wall to room {}.", wall.name(), far.key);
    map.set_walls(from, &[side], wall)?;
    add_note(map.room_mut(from)?, &note);
    Ok(())
}

/// One clue is on each way, so that a squad in a hurry still meets one.
fn place_clues(map: &mut Map, plan: &Plan, story: &Fate, luck: &mut Luck) -> Result<(), Refusal> {
    let rooms = ordinary_rooms(plan, luck);
    let ways = &plan.approach.ways;
    let on_the_ways = ways.iter().filter_map(|way| rooms.iter().find(|id| way.contains(id)));
    let aside = rooms.iter().find(|id| ways.iter().all(|way| !way.contains(id)));
    let aside = aside.filter(|_| plan.berths.len() <= MOST_ROOMS_FOR_THREE_CLUES);
    for (&id, clue) in on_the_ways.chain(aside).zip(luck.shuffled(&story.clues)) {
        add_note(map.room_mut(id)?, &format!("Clue: {clue}"));
    }
    Ok(())
}

/// Leaves the first way free of hazards, gives the second one if it has no lock, and says so.
fn set_risks(pack: &Pack, map: &mut Map, plan: &Plan) -> Result<String, Refusal> {
    let approach = &plan.approach;
    for &id in approach.ways[0].iter().filter(|&&id| id != approach.goal) {
        map.room_mut(id)?.hazards.clear();
    }
    let room = map.room_mut(approach.risks[1])?;
    let second = if room.id == plan.locked {
        format!("through the locked doors of room {}", room.key)
    } else {
        // Interference and foam do a marine no harm.
        let hazard = match room.hazards.contains(&Hazard::ExtremeRadiation) {
            true => Hazard::ExtremeRadiation,
            false => Hazard::Radiation,
        };
        room.hazards.insert(hazard);
        let name = pack.fixture(hazard.key())?.name.to_lowercase();
        format!("through the {name} in room {}", room.key)
    };
    let lair = map.room(approach.risks[0])?;
    let first = match lair.monster.as_str() {
        "" => format!("by room {}", lair.key),
        monster => format!("past the {monster} in room {}", lair.key),
    };
    Ok(format!("Two ways: {first}, or {second}."))
}
