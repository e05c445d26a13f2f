//! Rolls one room's contents afresh.

use super::{Luck, stock, words};
use crate::Refusal;
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::shipyard::Berth;
use crate::core::id::RoomId;
use crate::map::{DoorKind, Map};

/// Its place, walls, doors, air, gravity, notes, find and any objective stay. So do its monster and
/// hazards, if the GM's notes count on them.
pub fn reroll(pack: &Pack, map: &mut Map, id: RoomId, seed: u32) -> Result<(), Refusal> {
    let luck = &mut Luck::new(seed);
    let room = map.room(id)?;
    if !map.is_hulk() {
        refuse!("Only the rooms of a hulk can be rerolled.");
    } else if room.is_corridor() {
        refuse!("A corridor has nothing to reroll.");
    }
    // The bridge, the engine room and the airlocks keep their jobs.
    let floor = map.floor();
    let is_airlock = (floor.entries(&map.doors))
        .any(|(entry, door)| entry.id == id && door.kind == DoorKind::Airlock);
    let berth = match room.area {
        _ if is_airlock => Berth::Airlock,
        _ if room.secret => Berth::Hidden,
        area if area.y > 0 || area.bottom() <= 0 => Berth::Outer,
        area if area.x == floor.extent.x => Berth::Engine,
        area if area.right() == floor.extent.right() => Berth::Bridge,
        _ => Berth::Hall,
    };
    let locked =
        map.rooms.iter().filter_map(|room| room.find.as_ref()?.opens).any(|room| room == id);
    let kind = stock::compartment(pack, map, room.area, berth, locked, luck)?;
    let (is_counted_on, hazards) = (map.notes_mention(room), room.hazards.clone());

    let room = map.room_mut(id)?;
    stock::fit_out(pack, room, kind, luck)?;
    if is_counted_on {
        room.hazards = hazards;
    } else if room.objective.is_empty() {
        room.set_monster(luck.row(pack, MONSTERS).ok().filter(|_| luck.percent(25)));
    }
    words::describe(pack, map, id, luck)
}
