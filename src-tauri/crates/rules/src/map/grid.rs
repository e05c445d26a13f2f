//! Squares and their edges: which room has each square, and which rooms are joined.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Door, LONGEST_SIDE, Room};
use crate::Refusal;
use crate::core::drawing::{Bounds, Point, at};
use crate::core::id::RoomId;
use crate::core::text;

/// How far from the origin a room may start.
const FARTHEST: i32 = 2 * LONGEST_SIDE;

/// A square, as its column and row.
pub type Cell = (i32, i32);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "RoomArea")]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RoomSide")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// The left edge of a square if upright, and otherwise its top edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "WallEdge")]
pub struct Edge {
    pub x: i32,
    pub y: i32,
    pub upright: bool,
}

pub fn middle((x, y): Cell) -> Point {
    at(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

pub fn cell_at(point: Point) -> Cell {
    (point.x.floor() as i32, point.y.floor() as i32)
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        text::within("A room's column", self.x, -FARTHEST..=FARTHEST)?;
        text::within("A room's row", self.y, -FARTHEST..=FARTHEST)?;
        text::within("A room's width", self.width, 1..=LONGEST_SIDE)?;
        text::within("A room's height", self.height, 1..=LONGEST_SIDE)?;
        Ok(self)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn squares(self) -> i32 {
        self.width * self.height
    }

    pub fn bounds(self) -> Bounds {
        Bounds::new(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }

    pub fn contains(self, (x, y): Cell) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// A square’s place in the order of [`Area::cells`].
    pub(super) fn index(self, (x, y): Cell) -> usize {
        ((y - self.y) * self.width + x - self.x) as usize
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.bounds().overlaps(other.bounds())
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    /// The squares along one side.
    pub fn rim(self, side: Side) -> Self {
        match side {
            Side::Top => Self { height: 1, ..self },
            Side::Right => Self { x: self.right() - 1, width: 1, ..self },
            Side::Bottom => Self { y: self.bottom() - 1, height: 1, ..self },
            Side::Left => Self { width: 1, ..self },
        }
    }

    /// Every square of the rim, with the side that it faces.
    pub fn perimeter(self) -> impl Iterator<Item = (Cell, Side)> {
        Side::ALL.into_iter().flat_map(move |side| self.rim(side).cells().map(move |c| (c, side)))
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn beyond(self, (x, y): Cell) -> Cell {
        match self {
            Self::Top => (x, y.saturating_sub(1)),
            Self::Right => (x.saturating_add(1), y),
            Self::Bottom => (x, y.saturating_add(1)),
            Self::Left => (x.saturating_sub(1), y),
        }
    }

    pub fn outward(self) -> Point {
        let (x, y) = self.beyond((0, 0));
        at(x.into(), y.into())
    }

    pub fn edge(self, cell: Cell) -> Edge {
        let (x, y) = cell.max(self.beyond(cell));
        Edge { x, y, upright: matches!(self, Self::Left | Self::Right) }
    }
}

impl Edge {
    /// None unless the squares are side by side.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        Side::ALL.into_iter().find(|side| side.beyond(one) == other).map(|side| side.edge(one))
    }

    /// The two squares that it parts, each with the side of it that this edge is.
    pub fn sides(self) -> [(Cell, Side); 2] {
        let side = if self.upright { Side::Left } else { Side::Top };
        [(side.beyond((self.x, self.y)), side.opposite()), ((self.x, self.y), side)]
    }

    pub fn along(self) -> Point {
        if self.upright { at(0.0, 1.0) } else { at(1.0, 0.0) }
    }

    pub fn middle(self) -> Point {
        at(self.x.into(), self.y.into()) + self.along() * 0.5
    }
}

/// Which room has each square.
pub struct Floor<'a> {
    pub rooms: &'a [Room],
    pub extent: Area,
    owners: Vec<Option<&'a Room>>,
}

/// For each room, the rooms that can be walked to from it.
pub type Ways = BTreeMap<RoomId, BTreeSet<RoomId>>;

impl<'a> Floor<'a> {
    pub fn new(rooms: &'a [Room]) -> Self {
        let extent = rooms.iter().map(|room| room.area).reduce(Area::union).unwrap_or_default();
        let mut floor = Self { rooms, extent, owners: vec![None; extent.squares() as usize] };
        for room in rooms {
            for cell in room.area.cells() {
                floor.owners[extent.index(cell)] = Some(room);
            }
        }
        floor
    }

    pub fn at(&self, cell: Cell) -> Option<&'a Room> {
        self.extent.contains(cell).then(|| self.owners[self.extent.index(cell)]).flatten()
    }

    pub fn has(&self, room: &Room, cell: Cell) -> bool {
        self.at(cell).is_some_and(|owner| owner.id == room.id)
    }

    pub fn cells(&self, room: &Room) -> impl Iterator<Item = Cell> {
        room.area.cells().filter(move |&cell| self.has(room, cell))
    }

    pub fn beside(&self, edge: Edge) -> [Option<&'a Room>; 2] {
        edge.sides().map(|(cell, _)| self.at(cell))
    }

    /// Whether an edge is on the outline of some room.
    pub fn is_boundary(&self, edge: Edge) -> bool {
        let [a, b] = self.beside(edge).map(|room| room.map(|room| room.id));
        a != b
    }

    /// For an edge with floor on one side only: that room, and the way out of it.
    pub fn outer(&self, edge: Edge) -> Option<(&'a Room, Side)> {
        let [(_, first), (_, second)] = edge.sides();
        match self.beside(edge) {
            [Some(room), None] => Some((room, first)),
            [None, Some(room)] => Some((room, second)),
            _ => None,
        }
    }

    /// The edges that each pair of rooms shares, with the lower id first.
    pub fn contacts(&self) -> BTreeMap<[RoomId; 2], Vec<Edge>> {
        let mut contacts = BTreeMap::<_, Vec<Edge>>::new();
        for cell in self.extent.cells() {
            let Some(room) = self.at(cell) else { continue };
            for side in [Side::Right, Side::Bottom] {
                if let Some(other) = self.at(side.beyond(cell)).filter(|other| other.id != room.id)
                {
                    let pair = [room.id.min(other.id), room.id.max(other.id)];
                    contacts.entry(pair).or_default().push(side.edge(cell));
                }
            }
        }
        contacts
    }

    /// What joins what, through doors that `passable` lets by and where corridors meet.
    pub fn ways(&self, doors: &[Door], passable: impl Fn(&Door) -> bool) -> Ways {
        let doors: BTreeMap<Edge, bool> = doors.iter().map(|d| (d.edge, passable(d))).collect();
        let mut ways = Ways::new();
        for edge in self.contacts().into_values().flatten() {
            let [Some(a), Some(b)] = self.beside(edge) else { continue };
            let open = doors.get(&edge).copied().unwrap_or(a.is_corridor() && b.is_corridor());
            if open && !a.lost && !b.lost {
                join(&mut ways, [a.id, b.id]);
            }
        }
        ways
    }

    /// The rooms that have a door to the outside.
    pub fn entries(&self, doors: &[Door]) -> impl Iterator<Item = (&'a Room, Door)> {
        doors.iter().filter_map(|door| Some((self.outer(door.edge)?.0, *door)))
    }

    /// The rooms that are cut off from the largest part of the map.
    pub fn cut_off(&self, doors: &[Door]) -> Vec<&'a Room> {
        let ways = self.ways(doors, |_| true);
        let (mut seen, mut largest) = (BTreeSet::new(), BTreeMap::new());
        for room in self.rooms {
            if !seen.contains(&room.id) {
                let part = distances(&ways, [room.id]);
                seen.extend(part.keys().copied());
                if part.len() > largest.len() {
                    largest = part;
                }
            }
        }
        self.rooms.iter().filter(|room| !room.lost && !largest.contains_key(&room.id)).collect()
    }
}

pub fn join(ways: &mut Ways, [a, b]: [RoomId; 2]) {
    ways.entry(a).or_default().insert(b);
    ways.entry(b).or_default().insert(a);
}

/// How many moves away each room is, for those that can be reached.
pub fn distances(ways: &Ways, from: impl IntoIterator<Item = RoomId>) -> BTreeMap<RoomId, u32> {
    let mut queue: VecDeque<(RoomId, u32)> = from.into_iter().map(|room| (room, 0)).collect();
    let mut found: BTreeMap<RoomId, u32> = queue.iter().copied().collect();
    while let Some((room, moves)) = queue.pop_front() {
        for &next in ways.get(&room).into_iter().flatten() {
            found.entry(next).or_insert_with(|| {
                queue.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    found
}
