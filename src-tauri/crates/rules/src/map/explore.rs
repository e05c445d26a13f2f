//! What walking into a room reveals.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{Edge, Ways, distances};
use super::{Map, Room};
use crate::Result;
use crate::core::id::RoomId;

impl Map {
    /// The corridors between two rooms, if there is an open way with nothing else between them.
    /// Only the way to a secret room may be a secret corridor.
    fn corridors_between(&self, from: RoomId, to: &Room) -> Option<Vec<RoomId>> {
        let is_way = |room: &Room| room.is_corridor() && (to.secret || !room.secret);
        let to = to.id;
        let passable: BTreeSet<RoomId> = (self.rooms.iter())
            .filter(|room| is_way(room) || room.id == from || room.id == to)
            .map(|room| room.id)
            .collect();
        let mut ways: Ways = self.floor().ways(&self.doors, |door| !door.secret);
        ways.retain(|room, _| passable.contains(room));
        let moves: BTreeMap<RoomId, u32> = distances(&ways, [to]);
        let nearer = |room: &RoomId| {
            let left = moves.get(room)?.checked_sub(1)?;
            ways.get(room)?
                .iter()
                .copied()
                .find(|next| passable.contains(next) && moves.get(next) == Some(&left))
        };
        let first = nearer(&from)?;
        Some(std::iter::successors(Some(first), nearer).filter(|&room| room != to).collect())
    }

    /// The secret door that must have led into a room, and the square of its own that it has in an
    /// imported dungeon. It is the one from the room that the squad left, if there is one.
    fn hidden_way(&self, from: Option<RoomId>, to: RoomId) -> (Option<Edge>, Option<RoomId>) {
        let floor = self.floor();
        let door = |a: RoomId, b: Option<RoomId>| {
            let hidden = self.doors.iter().filter(|door| door.secret);
            hidden.map(|door| door.edge).find(|&edge| {
                let ids = floor.beside(edge).map(|room| room.map(|room| room.id));
                ids.contains(&Some(a)) && (b.is_none() || ids.contains(&b))
            })
        };
        let is_doorway =
            |id: &RoomId| self.room(*id).is_ok_and(|room| room.secret && room.area.squares() == 1);
        let ways = floor.ways(&self.doors, |_| true);
        let doorway = ways.get(&to).into_iter().flatten().copied().find(is_doorway);
        let found = door(to, from).or_else(|| door(to, None)).or_else(|| door(doorway?, None));
        (found, doorway)
    }

    /// Reveals a room and the way to it. A secret that the squad has walked into is one no longer.
    pub(crate) fn explore(&mut self, from: Option<RoomId>, to: RoomId) -> Result<()> {
        let room = self.room(to)?;
        // On a picture a corridor is any unwalled place, and is seen only by walking through it.
        let way_from = from.filter(|_| self.backdrop().is_none());
        let route = way_from.and_then(|from| self.corridors_between(from, room));
        let (found, doorway) =
            if room.secret && route.is_none() { self.hidden_way(from, to) } else { (None, None) };
        for door in self.doors.iter_mut().filter(|door| Some(door.edge) == found) {
            door.secret = false;
        }
        for id in route.into_iter().flatten().chain(doorway).chain([to]) {
            let room = self.room_mut(id)?;
            (room.revealed, room.secret) = (true, false);
        }
        Ok(())
    }
}
