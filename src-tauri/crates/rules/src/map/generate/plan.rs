//! Lays out frames and doors until they make a hulk that is worth a night. No table is read here,
//! so no pack can make that harder.

use super::approach::{self, Approach};
use super::frames::{self, Berths};
use super::{Luck, doors};
use crate::Refusal;
use crate::content::shipyard::{Berth, Lines};
use crate::core::id::RoomId;
use crate::map::grid::{Side, Ways};
use crate::map::{Door, DoorKind, Map};

/// Nine layouts in ten serve at the usual size, and one in ten at the hardest.
const TRIES: usize = 400;

pub struct Plan {
    pub berths: Berths,
    pub approach: Approach,
    /// Nothing else lies only beyond it, so its key may be anywhere.
    pub locked: RoomId,
    pub weak_wall: WeakWall,
    /// What joins what, without finding or forcing a door.
    pub ways: Ways,
}

/// A wall with no door in it, and a lair or the objective behind it.
pub struct WeakWall {
    pub from: RoomId,
    pub into: RoomId,
    /// The side of `from` that it is on.
    pub side: Side,
}

pub fn draw_up(
    empty: &Map,
    lines: Lines,
    rooms: i32,
    luck: &mut Luck,
) -> Result<(Map, Plan), Refusal> {
    // Two ways of this many rooms each are what the hulk has rooms for.
    let depth: usize = match rooms {
        ..=6 => 1,
        7..=11 => 2,
        12..=21 => 3,
        _ => 4,
    };
    let attempt = |tries: usize| {
        // A shallower hulk is better than none.
        let depth = if tries < TRIES / 2 { depth } else { (depth - 1).max(1) };
        let mut map = empty.clone();
        let mut berths = frames::lay(&mut map, lines, rooms, luck);
        let approach = approach::find(&map, &berths, depth, luck)?;
        doors::hide_a_room(&mut map, &mut berths, &approach, luck);
        doors::hang(&mut map, &berths, &approach, luck);
        let is_plain = |door: &Door| !door.secret && door.kind != DoorKind::Barred;
        let ways = map.floor().ways(&map.doors, is_plain);
        let locked = lock_a_room(&mut map, &berths, &approach, &ways, luck)?;
        let weak_wall = weak_wall(&map, &berths, &approach, &ways, locked, luck)?;
        Some((map, Plan { berths, approach, locked, weak_wall, ways }))
    };
    (0..TRIES).find_map(attempt).ok_or_else(|| refusal!("That seed makes no hulk. Try another."))
}

/// The lock is the second way's risk, or else is on a room off both ways.
fn lock_a_room(
    map: &mut Map,
    berths: &Berths,
    approach: &Approach,
    ways: &Ways,
    luck: &mut Luck,
) -> Option<RoomId> {
    let is_aside = |id: &RoomId| approach.ways.iter().all(|way| !way.contains(id));
    let lockable =
        berths.iter().filter(|(_, berth)| !matches!(berth, Berth::Airlock | Berth::Hidden));
    let mut rooms = luck.shuffled(lockable.map(|(&id, _)| id).filter(is_aside));
    rooms.insert(if luck.percent(35) { 0 } else { rooms.len() }, approach.risks[1]);
    let open = map.rooms.iter().filter(|room| !room.secret).count();
    let locked = rooms.into_iter().find(|&id| approach.reached(ways, &[id]).len() + 1 == open)?;

    let area = map.room(locked).ok()?.area;
    for door in map.doors.iter_mut().filter(|door| !door.secret && door.kind != DoorKind::Barred) {
        if door.edge.sides().iter().any(|&(cell, _)| area.contains(cell)) {
            door.kind = DoorKind::Locked;
        }
    }
    Some(locked)
}

fn weak_wall(
    map: &Map,
    berths: &Berths,
    approach: &Approach,
    ways: &Ways,
    locked: RoomId,
    luck: &mut Luck,
) -> Option<WeakWall> {
    let is_open = |id: RoomId| berths.get(&id).is_some_and(|berth| *berth != Berth::Hidden);
    let may_be_a_lair = |id: RoomId| {
        id == approach.goal || !approach.ways[1].contains(&id) && !approach.entries.contains(&id)
    };
    let floor = map.floor();
    let blank = (floor.contacts().into_values()).filter(|edges| {
        edges.len() > 1 && map.doors.iter().all(|door| !edges.contains(&door.edge))
    });
    let walls = blank.flat_map(|edges| edges[0].sides()).filter_map(|(cell, side)| {
        let (from, into) = (floor.at(cell)?.id, floor.at(side.beyond(cell))?.id);
        let serves = is_open(from) && from != locked && from != approach.goal;
        (serves && is_open(into) && may_be_a_lair(into)).then_some(WeakWall { from, into, side })
    });
    // The best is one that the squad comes to before the danger behind it.
    let safe = approach.reached(ways, &[approach.risks[0], approach.risks[1], locked]);
    luck.shuffled(walls).into_iter().max_by_key(|wall| {
        let matters = [approach.goal, approach.risks[0]].contains(&wall.into);
        (wall.from != approach.risks[0], matters, safe.contains_key(&wall.from))
    })
}
