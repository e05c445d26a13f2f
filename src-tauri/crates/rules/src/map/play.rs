//! The squad on a map: what entering a room reveals, and what it exposes them to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid::{Ways, distances};
use super::{Map, Room};
use crate::Result;
use crate::bugs::Game;
use crate::bugs::play::Hazard;
use crate::id::RoomId;

/// What has given way when the hulk deteriorates. The GM says where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wreckage {
    Wall,
    Hull,
    Room,
}

impl Map {
    /// The corridors between two rooms, if nothing but corridors lies between them.
    fn corridors_between(&self, from: RoomId, to: RoomId) -> Vec<RoomId> {
        let passable: BTreeSet<RoomId> = (self.rooms.iter())
            .filter(|room| room.is_corridor() || room.id == from || room.id == to)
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
        std::iter::successors(nearer(&from), nearer).filter(|&room| room != to).collect()
    }

    /// Reveals a room and the way to it. A secret that the squad has walked into is one no longer.
    fn explore(&mut self, from: Option<RoomId>, to: RoomId) -> Result<()> {
        let route = from.map(|from| self.corridors_between(from, to)).unwrap_or_default();
        let floor = self.floor();
        let joins = |edge, a: RoomId, b: Option<RoomId>| {
            let ids = floor.beside(edge).map(|room| room.map(|room| room.id));
            ids.contains(&Some(a)) && (b.is_none() || ids.contains(&b))
        };
        // With no open way in, they must have found a hidden one: the one they came by, if any.
        let was_secret = self.room(to)?.secret;
        let hidden = || self.doors.iter().filter(|door| door.secret).map(|door| door.edge);
        let used = hidden().find(|&edge| from.is_some() && joins(edge, to, from));
        let found =
            used.or_else(|| hidden().find(|&edge| joins(edge, to, None))).filter(|_| was_secret);
        // In an imported dungeon, the door is at the far end of a square of its own.
        let ways = floor.ways(&self.doors, |_| true);
        let is_doorway = |id: &RoomId| {
            self.room(*id).is_ok_and(|room| was_secret && room.secret && room.area.squares() == 1)
        };
        let doorway = ways.get(&to).into_iter().flatten().copied().find(is_doorway);
        let found = found.or_else(|| {
            hidden().find(|&edge| doorway.is_some_and(|square| joins(edge, square, None)))
        });

        self.doors
            .iter_mut()
            .filter(|door| Some(door.edge) == found)
            .for_each(|door| door.secret = false);
        for id in route.into_iter().chain(doorway).chain([to]) {
            let room = self.room_mut(id)?;
            (room.revealed, room.secret) = (true, false);
        }
        Ok(())
    }
}

impl Game<'_> {
    /// Moves the squad's marker, and makes the room's hazards theirs.
    pub fn enter(&mut self, map: &mut Map, from: Option<RoomId>, to: RoomId) -> Result<()> {
        self.scene.play()?;
        let room = map.room(to)?.clone();
        map.explore(from, to)?;
        let known = room.revealed;
        say!(self.tape, Note, "The squad {} {room}.", if known { "returns to" } else { "enters" });
        self.tape.log.open();
        if !known {
            self.describe(&room);
        }
        if room.lost {
            say!(self.tape, Warning, "{room} has broken away from the hulk.");
        }
        self.expose(room.exposure())?;
        self.tape.log.close();
        Ok(())
    }

    fn describe(&mut self, room: &Room) {
        let facts = [
            ("", &room.description),
            ("Monster: ", &room.monster),
            ("The objective is here: ", &room.objective),
        ];
        for (lead, words) in facts.into_iter().filter(|(_, words)| !words.is_empty()) {
            say!(self.tape, Note, "{lead}{words}{}", if lead.is_empty() { "" } else { "." });
        }
    }

    /// The room that the squad stands in has changed around them. Hazards that the room has no
    /// say in, such as a burst pipe's, stay.
    pub fn feel_change(&mut self, before: &Room, after: &Room) -> Result<()> {
        if after.lost && !before.lost {
            say!(self.tape, Warning, "The squad is in {after}, and goes with it.");
        }
        let (old, new) = (before.exposure(), after.exposure());
        let Ok(play) = self.scene.play() else { return Ok(()) };
        let kept =
            play.hazards.iter().filter(|hazard| !old.contains(hazard) || new.contains(hazard));
        self.expose(kept.chain(new.difference(&old)).copied().collect())
    }

    /// Makes these the hazards that the whole squad is in.
    fn expose(&mut self, hazards: BTreeSet<Hazard>) -> Result<()> {
        let old = self.scene.play()?.hazards.clone();
        for &hazard in old.symmetric_difference(&hazards) {
            self.set_hazard(hazard, None, hazards.contains(&hazard))?;
        }
        self.settle()
    }
}
