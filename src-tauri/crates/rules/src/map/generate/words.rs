//! Gives a room a line of description that fits the state it is in.

use super::Luck;
use crate::Refusal;
use crate::content::pack::Pack;
use crate::content::shipyard::{Berth, Description, Need};
use crate::core::id::RoomId;
use crate::map::{Air, Map, Room};

/// How often, in percent, a room takes a line that would suit any room. At about this rate,
/// no line comes up much more often than another.
const ANY_ROOM: i32 = 36;

fn meets(room: &Room, need: Need) -> bool {
    let has_air = room.air != Air::Vacuum && !room.lost;
    let has_gravity = room.gravity && !room.lost;
    match need {
        Need::Air => has_air,
        Need::Vacuum => !has_air,
        Need::Gravity => has_gravity,
        Need::NoGravity => !has_gravity,
        Need::NoMonster => room.monster.is_empty(),
    }
}

/// Never with a line that the hulk has already, this room's own included.
pub fn describe(pack: &Pack, map: &mut Map, id: RoomId, luck: &mut Luck) -> Result<(), Refusal> {
    let room = map.room(id)?;
    let name = room.name.trim_start_matches("Port ").trim_start_matches("Starboard ");
    let kind = pack.shipyard.compartments.iter().find(|kind| kind.name == name);
    let own = kind.map_or(&[][..], |kind| &kind.descriptions);
    let mut lists = [own, &pack.shipyard.descriptions];
    if kind.is_none_or(|kind| kind.berth != Berth::Hidden) && luck.percent(ANY_ROOM) {
        lists.reverse();
    }
    let fits = |line: &&Description| {
        line.needs.iter().all(|&need| meets(room, need))
            && map.rooms.iter().all(|room| room.description != line.text)
    };
    let line = lists.into_iter().find_map(|lines| {
        let fitting: Vec<&Description> = lines.iter().filter(fits).collect();
        luck.pick(&fitting).map(|line| line.text.clone())
    });
    map.room_mut(id)?.description = line.unwrap_or_default();
    Ok(())
}
