//! Tears the hull, and leaves one pocket of air and one stretch with no gravity.

use std::collections::BTreeSet;

use super::Luck;
use super::plan::Plan;
use crate::content::shipyard::Berth;
use crate::core::id::RoomId;
use crate::map::grid::{Side, distances};
use crate::map::{Air, DoorKind, Map};

/// The most of a hulk, in percent, that has air.
const MOST_AIR: i32 = 40;

pub fn wreck(map: &mut Map, plan: &Plan, luck: &mut Luck) {
    let torn = tear(map, plan, luck);
    let with_air = region(map, luck.between(28, MOST_AIR), &torn, luck);
    let adrift = region(map, luck.between(15, 30), &[], luck);
    for room in &mut map.rooms {
        room.air = match with_air.contains(&room.id) {
            // Only the key tells of thin air, and corridors are not in it.
            true if room.is_keyed() && luck.percent(20) => Air::LowOxygen,
            true => Air::Breathable,
            false => Air::Vacuum,
        };
        room.gravity = !adrift.contains(&room.id);
    }
}

/// Gives the rooms that are breached. A large hulk may be torn once on each side.
fn tear(map: &mut Map, plan: &Plan, luck: &mut Luck) -> Vec<RoomId> {
    let (floor, approach) = (map.floor(), &plan.approach);
    let outer = map.rooms.iter().filter(|room| {
        plan.berths.get(&room.id) == Some(&Berth::Outer)
            && ![approach.goal, plan.locked].contains(&room.id)
            // A tear at the stern would be lost among the fins.
            && room.area.x > 0
    });
    let mut tears = luck.shuffled(outer.filter_map(|room| {
        let side = if room.area.y < 0 { Side::Top } else { Side::Bottom };
        let edge = side.edge((room.area.x + room.area.width / 2, room.area.rim(side).y));
        floor.outer(edge).map(|_| (room.id, side, edge))
    }));
    // A tear is a way in, so it had better not be beyond the risks.
    let safe = approach.reached(&plan.ways, &approach.risks);
    tears.sort_by_key(|(id, ..)| (!safe.contains_key(id), !approach.risks.contains(id)));
    tears.dedup_by_key(|(_, side, _)| *side);
    tears.truncate(1 + plan.berths.len() / 20);
    tears.iter().for_each(|&(.., edge)| map.set_door(edge, DoorKind::Breach, false));
    tears.into_iter().map(|(id, ..)| id).collect()
}

/// Places that adjoin and end at shut doors: at most `percent` of all places, and of keyed rooms.
fn region(map: &Map, percent: i32, barred: &[RoomId], luck: &mut Luck) -> BTreeSet<RoomId> {
    let floor = map.floor();
    let (doors, open) = (floor.ways(&map.doors, |_| true), floor.ways(&map.doors, |_| false));
    let keyed: BTreeSet<RoomId> = map.keyed().iter().map(|room| room.id).collect();
    let share = |all: usize| all * percent as usize / 100;
    let starts = map.keyed().into_iter().filter(|room| !room.secret && !barred.contains(&room.id));
    let starts: Vec<RoomId> = starts.map(|room| room.id).collect();

    let mut next: Vec<RoomId> = luck.pick(&starts).copied().into_iter().collect();
    let (mut region, mut tried) = (BTreeSet::new(), BTreeSet::new());
    while !next.is_empty() {
        let id = next.swap_remove(luck.between(0, next.len() as i32 - 1) as usize);
        if !tried.insert(id) {
            continue;
        }
        let space = distances(&open, [id]);
        let grown: BTreeSet<RoomId> = region.iter().chain(space.keys()).copied().collect();
        let fits = grown.len() <= share(map.rooms.len())
            && grown.intersection(&keyed).count() <= share(keyed.len());
        if fits && barred.iter().all(|id| !space.contains_key(id)) {
            region = grown;
            next.extend(space.keys().filter_map(|id| doors.get(id)).flatten());
        }
    }
    region
}
