//! Adding, moving and removing rooms, with the doors following as a GM would expect.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::grid::{Area, Cell, Edge, Floor, Side, cell_at};
use super::{Door, DoorKind, LONGEST_SIDE, MOST_ROOMS, Map, Room, Shape};
use crate::Refusal;
use crate::content::shipyard::Wall;
use crate::core::drawing::{Point, at};
use crate::core::id::RoomId;

impl Map {
    pub(super) fn add_room(&mut self, area: Area, shape: Shape) -> Result<RoomId, Refusal> {
        if self.rooms.len() >= MOST_ROOMS {
            refuse!("A map can have at most {MOST_ROOMS} rooms and corridors.");
        }
        let (before, key) = (self.rooms.clone(), self.next_key());
        let is_keyed = shape != Shape::Corridor || self.backdrop().is_some();
        let room = self.add(area.checked()?, shape);
        if is_keyed {
            (room.key, room.name) = (key, "New room".into());
        }
        let id = room.id;
        self.refit_around(&before, id, at(0.0, 0.0))?;
        Ok(id)
    }

    /// Moves or resizes a room. It takes the floor from any room that it now overlaps.
    pub(super) fn place_room(&mut self, id: RoomId, area: Area) -> Result<(), Refusal> {
        let (before, room) = (self.rooms.clone(), self.room(id)?.clone());
        let (old, area) = (room.area, area.checked()?);
        if (old.width, old.height) == (area.width, area.height) {
            for (x, y) in self.columns.iter_mut().filter(|(x, y)| old.contains(cell_at(at(*x, *y))))
            {
                *x += f64::from(area.x - old.x);
                *y += f64::from(area.y - old.y);
            }
        }
        self.rooms.retain(|other| other.id != id);
        // A picture’s open ground stays under what is marked on it.
        let is_ground = self.backdrop().is_some() && !room.is_keyed();
        self.rooms.insert(if is_ground { 0 } else { self.rooms.len() }, Room { area, ..room });
        self.refit_around(&before, id, area.bounds().center() - old.bounds().center())
    }

    pub(super) fn delete_room(&mut self, id: RoomId) -> Result<(), Refusal> {
        self.room(id)?;
        if self.rooms.len() == 1 {
            refuse!("A map needs one room. Delete the map instead.");
        }
        let before = self.rooms.clone();
        self.rooms.retain(|room| room.id != id);
        self.rehang(&before, id, at(0.0, 0.0));
        Ok(())
    }

    /// Sets the wall on some sides of a room. A neighbor's stronger wall there gives way to it.
    pub(super) fn set_walls(
        &mut self,
        id: RoomId,
        sides: &[Side],
        wall: Wall,
    ) -> Result<(), Refusal> {
        let (floor, area) = (self.floor(), self.room(id)?.area);
        let facing = area.perimeter().filter(|(_, side)| sides.contains(side));
        let neighbors: Vec<(RoomId, Side)> = facing
            .filter_map(|(cell, side)| {
                let (beyond, back) = (side.beyond(cell), side.opposite());
                floor
                    .at(beyond)
                    .filter(|room| room.area.rim(back).contains(beyond))
                    .map(|room| (room.id, back))
            })
            .collect();
        for (neighbor, side) in neighbors {
            let theirs = &mut self.room_mut(neighbor)?.walls[side as usize];
            *theirs = wall.min(*theirs);
        }
        let room = self.room_mut(id)?;
        sides.iter().for_each(|&side| room.walls[side as usize] = wall);
        Ok(())
    }

    /// After the room `changed` has been laid on top of the others.
    fn refit_around(
        &mut self,
        before: &[Room],
        changed: RoomId,
        shift: Point,
    ) -> Result<(), Refusal> {
        let extent =
            self.rooms.iter().map(|room| room.area).reduce(Area::union).unwrap_or_default();
        if extent.width.max(extent.height) > LONGEST_SIDE {
            refuse!("A map can be at most {LONGEST_SIDE} squares on a side.");
        }
        let (floor, area) = (self.floor(), self.room(changed)?.area);
        let buried = |room: &&Room| room.area.overlaps(area) && floor.cells(room).next().is_none();
        let buried: Vec<&Room> = self.rooms.iter().filter(buried).collect();
        if let Some(room) = buried.iter().find(|room| room.is_keyed() || !room.is_corridor()) {
            refuse!("That would cover all of {room}. Move or delete it first.");
        }
        let buried: BTreeSet<RoomId> = buried.iter().map(|room| room.id).collect();
        self.rooms.retain(|room| !buried.contains(&room.id));
        self.rehang(before, changed, shift);
        self.connect(changed)
    }

    /// Each door stays between the same two rooms, as near as it can to where it was, or goes.
    fn rehang(&mut self, before: &[Room], moved: RoomId, shift: Point) {
        let (old, new) = (Floor::new(before), self.floor());
        let ids =
            |floor: &Floor, edge: Edge| floor.beside(edge).map(|room| room.map(|room| room.id));
        let mut used: BTreeSet<Edge> = self.doors.iter().map(|door| door.edge).collect();
        let rehung = |door: &Door| {
            let was = ids(&old, door.edge);
            if ids(&new, door.edge) == was {
                return Some(*door);
            }
            let room = self.room(was.into_iter().flatten().next()?).ok()?;
            let other = was.into_iter().flatten().nth(1).and_then(|id| self.room(id).ok());
            let target =
                door.edge.middle() + if was.contains(&Some(moved)) { shift } else { at(0.0, 0.0) };
            let rims =
                [Some(room), other].into_iter().flatten().flat_map(|room| room.area.perimeter());
            let edges = rims.map(|(cell, side)| side.edge(cell)).filter(|&edge| {
                let now = ids(&new, edge);
                !used.contains(&edge) && (now == was || now == [was[1], was[0]])
            });
            let distance = |edge: &Edge| (edge.middle() - target).length();
            let edge = edges.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            used.insert(edge);
            Some(Door { edge, ..*door })
        };
        self.doors = self.doors.iter().filter_map(rehung).collect();
    }

    /// Gives a room that has no way in a door, with a corridor if it touches nothing. A corridor
    /// gets a door at each end that meets a room.
    fn connect(&mut self, id: RoomId) -> Result<(), Refusal> {
        let (floor, room) = (self.floor(), self.room(id)?);
        let ways = floor.ways(&self.doors, |_| true).remove(&id).unwrap_or_default();
        let contacts = floor.contacts().into_iter().filter(|(pair, _)| pair.contains(&id));
        let unopened = contacts.filter(|(pair, _)| !pair.iter().any(|other| ways.contains(other)));
        let mut walls: Vec<Vec<Edge>> = unopened.map(|(_, edges)| edges).collect();
        walls.sort_by_key(Vec::len);
        let lengthwise = room.area.width >= room.area.height;
        let is_end = |edges: &&Vec<Edge>| {
            room.is_corridor()
                && edges.iter().all(|edge| edge.upright == lengthwise || room.area.squares() == 1)
        };
        let mut chosen: Vec<&Vec<Edge>> = walls.iter().filter(is_end).collect();
        if chosen.is_empty() && ways.is_empty() && !room.lost {
            chosen.extend(walls.last());
            if chosen.is_empty() {
                let route = route(&floor, room);
                self.dig(&route);
            }
        }
        for edges in chosen {
            self.set_door(edges[edges.len() / 2], DoorKind::Door, false);
        }
        Ok(())
    }

    /// Lays corridor along a route, from the square after its first to the one before its last.
    fn dig(&mut self, route: &[Cell]) {
        let [_, tunnel @ .., _] = route else { return };
        let mut lengths: Vec<Area> = Vec::new();
        for square in tunnel.iter().map(|&(x, y)| Area::new(x, y, 1, 1)) {
            match lengths.last_mut() {
                Some(last) if last.union(square).squares() == last.squares() + 1 => {
                    *last = last.union(square)
                }
                _ => lengths.push(square),
            }
        }
        for length in lengths {
            self.add(length, Shape::Corridor);
        }
        for &[from, to] in [route.first_chunk(), route.last_chunk()].into_iter().flatten() {
            let side = Side::ALL.into_iter().find(|side| side.beyond(from) == to);
            side.into_iter().for_each(|side| self.set_door(side.edge(from), DoorKind::Door, false));
        }
    }
}

/// The shortest way over empty squares from a room to any other, with a square of each at its ends.
fn route(floor: &Floor, room: &Room) -> Vec<Cell> {
    let center = room.area.bounds().center();
    let mut rim: Vec<Cell> = room.area.perimeter().map(|(cell, _)| cell).collect();
    rim.sort_by_key(|&cell| ((super::grid::middle(cell) - center).length() * 8.0) as u32);
    let mut came_from: BTreeMap<Cell, Option<Cell>> =
        rim.iter().map(|&cell| (cell, None)).collect();
    let mut queue = VecDeque::from(rim);
    while let Some(cell) = queue.pop_front() {
        if floor.at(cell).is_some_and(|other| other.id != room.id) {
            return std::iter::successors(Some(cell), |cell| *came_from.get(cell)?).collect();
        }
        for next in Side::ALL.map(|side| side.beyond(cell)) {
            let open = floor.at(next).is_none_or(|other| other.id != room.id && !other.lost);
            if floor.extent.contains(next) && open && !came_from.contains_key(&next) {
                came_from.insert(next, Some(cell));
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}
