//! A map as something to stand on: where there is floor, and what lies between two squares.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draw::{Outlines, heart, radius};
use super::grid::{Area, Cell, Edge, Side, cell_at, middle};
use super::{Door, DoorKind, Map, Room, Shape};
use crate::Refusal;
use crate::content::shipyard::Wall;
use crate::core::drawing::{Point, at};
use crate::core::id::RoomId;

/// Tokens stand this far apart, and distances are rounded to it.
pub const PACE: u32 = 5;
/// How far a wall reaches to each side of its line, in squares.
const HALF_A_WALL: f64 = 0.04;

/// What a dive has done to a map that the map itself does not keep.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Alterations {
    /// Doors that stand open.
    pub opened: BTreeSet<Edge>,
    /// Thin walls of repair foam.
    pub foam: BTreeSet<Edge>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Barrier {
    pub kind: BarrierKind,
    pub wall: Wall,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BarrierKind {
    /// Shut, but anyone can open it.
    Door,
    Locked,
    Barred,
    Portcullis,
    Secret,
    Foam,
    Wall,
}

pub struct Deck {
    pub map: Arc<Map>,
    pub extent: Area,
    /// For each square, its room’s place in the map’s list.
    owners: Vec<Option<u32>>,
    doors: BTreeMap<Edge, Door>,
    alterations: Alterations,
    outlines: Outlines,
}

impl Deck {
    pub fn new(map: Arc<Map>, alterations: Alterations) -> Self {
        let floor = map.floor();
        let (extent, outlines) = (floor.extent, Outlines::new(&map, &floor));
        let mut owners = vec![None; extent.squares() as usize];
        for (room, place) in map.rooms.iter().zip(0..) {
            let necks = necks(room, &map.doors);
            for cell in room.area.cells() {
                let is_floor = is_within(room, cell) || necks.contains(&cell);
                owners[extent.index(cell)] = is_floor.then_some(place);
            }
        }
        let doors = map.doors.iter().map(|door| (door.edge, *door)).collect();
        Self { map, extent, owners, doors, alterations, outlines }
    }

    /// None also for the corners of a round room, which are solid.
    pub fn room(&self, cell: Cell) -> Option<&Room> {
        let place = self.extent.contains(cell).then(|| self.owners[self.extent.index(cell)])??;
        self.map.rooms.get(place as usize)
    }

    /// Whether the players have been shown the room that this is in.
    pub fn is_seen(&self, spot: Point) -> bool {
        self.room_at(spot).is_some_and(Room::is_seen)
    }

    pub fn room_at(&self, point: Point) -> Option<&Room> {
        self.room(cell_at(point))
    }

    pub fn is_in(&self, point: Point, room: RoomId) -> bool {
        self.room_at(point).is_some_and(|own| own.id == room)
    }

    pub fn heart(&self, room: &Room) -> Point {
        self.snap(heart(room, &self.map.floor()))
    }

    pub fn door(&self, edge: Edge) -> Option<Door> {
        self.doors.get(&edge).copied()
    }

    /// What stands on one side of a square.
    pub fn barrier(&self, cell: Cell, side: Side) -> Option<Barrier> {
        let (edge, beyond) = (side.edge(cell), side.beyond(cell));
        if self.alterations.foam.contains(&edge) {
            return Some(Barrier { kind: BarrierKind::Foam, wall: Wall::Thin });
        }
        let (near, far) = (self.room(cell), self.room(beyond));
        if near.map(|room| room.id) == far.map(|room| room.id) {
            return None;
        }
        let runs_on = near.is_some_and(Room::is_corridor) && far.is_some_and(Room::is_corridor);
        let kind = match self.door(edge) {
            Some(Door { secret: true, .. }) => BarrierKind::Secret,
            Some(Door { kind: DoorKind::Locked, .. }) => BarrierKind::Locked,
            Some(Door { kind: DoorKind::Barred, .. }) => BarrierKind::Barred,
            Some(Door { kind: DoorKind::Portcullis, .. }) => BarrierKind::Portcullis,
            Some(door) if door.kind.shuts() && !self.alterations.opened.contains(&edge) => {
                BarrierKind::Door
            }
            Some(_) => return None,
            None if runs_on => return None,
            None => BarrierKind::Wall,
        };
        let walls = [(near, cell, side), (far, beyond, side.opposite())];
        let walls = walls.into_iter().filter_map(|(room, cell, side)| own_wall(room?, cell, side));
        Some(Barrier { kind, wall: walls.max().unwrap_or_default() })
    }

    pub fn barrier_on(&self, edge: Edge) -> Option<Barrier> {
        let [(cell, side), _] = edge.sides();
        self.barrier(cell, side)
    }

    /// A pace, in squares.
    pub fn pace(&self) -> f64 {
        self.squares(PACE)
    }

    pub fn squares(&self, feet: u32) -> f64 {
        f64::from(feet) / f64::from(self.map.feet_per_square())
    }

    /// A length in squares, to the nearest pace.
    pub fn in_feet(&self, squares: f64) -> u32 {
        ((squares / self.pace()).round() as u32).saturating_mul(PACE)
    }

    pub fn feet(&self, from: Point, to: Point) -> u32 {
        self.in_feet(from.distance(to))
    }

    /// The middle of the 5 ft spot that a point is in.
    pub fn snap(&self, point: Point) -> Point {
        let snap = |along: f64| ((along / self.pace()).floor() + 0.5) * self.pace();
        at(snap(point.x), snap(point.y))
    }

    pub fn can_stand(&self, spot: Point) -> bool {
        self.room_at(spot).is_some_and(|room| {
            room.shape == Shape::Round || self.outlines.depth(room, spot) > HALF_A_WALL
        })
    }

    /// The spot where a token would stand, or why none can.
    pub fn spot(&self, point: Point) -> Result<Point, Refusal> {
        let (spot, cell) = (self.snap(point), cell_at(point));
        let is_in_wall = |side: Side| {
            let (outward, off) = (side.outward(), point - middle(cell));
            off.dot(outward) > 0.5 - HALF_A_WALL && self.barrier(cell, side).is_some()
        };
        if !self.extent.bounds().contains(point) {
            refuse!("That place is off the map.");
        } else if !self.can_stand(spot) || Side::ALL.into_iter().any(is_in_wall) {
            refuse!("That place is inside a wall, or has no floor.");
        }
        Ok(spot)
    }

    /// The spots of a square that can be stood on.
    pub fn spots(&self, cell: Cell) -> impl Iterator<Item = Point> {
        let (across, pace) = ((self.map.feet_per_square() / PACE) as i32, self.pace());
        let along =
            move |square: i32, step: i32| f64::from(square) + (f64::from(step) + 0.5) * pace;
        let spots = Area::new(0, 0, across, across).cells();
        spots
            .map(move |(x, y)| at(along(cell.0, x), along(cell.1, y)))
            .filter(|&spot| self.can_stand(spot))
    }

    /// The nearest bare wall to the outside, or else between two rooms, with a spot beside it.
    pub fn nearest_wall(&self, point: Point, outer: bool) -> Option<(Edge, Point)> {
        let is_whole = |room: &Room| !room.secret && !room.lost;
        let rooms = self.map.rooms.iter().filter(|room| is_whole(room));
        let rims = rooms.flat_map(|room| room.area.perimeter());
        let walls = rims.filter(|&(cell, side)| {
            let fits = self.room(side.beyond(cell)).map_or(outer, |far| !outer && is_whole(far));
            fits && self.barrier(cell, side).is_some_and(|it| it.kind == BarrierKind::Wall)
        });
        let beside = walls.map(|(cell, side)| {
            (side.edge(cell), self.snap(middle(cell) + side.outward() * (self.pace() / 4.0)))
        });
        let beside = beside.filter(|&(_, spot)| self.can_stand(spot));
        beside.min_by(|a, b| point.distance(a.1).total_cmp(&point.distance(b.1)))
    }
}

fn is_within(room: &Room, cell: Cell) -> bool {
    room.shape != Shape::Round || middle(cell).distance(room.area.bounds().center()) < radius(room)
}

/// The squares that join a round room to doors that stand away from its wall.
fn necks(room: &Room, doors: &[Door]) -> Vec<Cell> {
    let doors = doors.iter().filter(|_| room.shape == Shape::Round);
    let inward = doors.flat_map(|door| door.edge.sides()).flat_map(|(cell, side)| {
        let cells = std::iter::successors(Some(cell), move |&it| Some(side.opposite().beyond(it)));
        cells.take_while(|&cell| room.area.contains(cell) && !is_within(room, cell))
    });
    inward.collect()
}

/// None where another room has been laid over this one, and the wall is that room’s.
fn own_wall(room: &Room, cell: Cell, side: Side) -> Option<Wall> {
    match room.shape {
        Shape::Round => room.walls.into_iter().max(),
        _ => room.area.rim(side).contains(cell).then(|| room.walls[side as usize]),
    }
}

/// "Armored wall", "Locked door".
impl fmt::Display for Barrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wall = self.wall.name();
        match self.kind {
            BarrierKind::Door => write!(f, "Shut {wall} door"),
            BarrierKind::Locked => write!(f, "Locked {wall} door"),
            BarrierKind::Barred => write!(f, "Barred {wall} door"),
            BarrierKind::Secret => write!(f, "Secret {wall} door"),
            BarrierKind::Portcullis => f.write_str("Portcullis"),
            BarrierKind::Foam => f.write_str("Thin wall of foam"),
            BarrierKind::Wall => write!(f, "{wall} wall"),
        }
    }
}
