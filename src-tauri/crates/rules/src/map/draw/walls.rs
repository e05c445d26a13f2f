//! Rooms' outlines, and the three kinds of wall.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::shipyard::Wall;
use crate::core::drawing::{Drawing, Ink, Paint, Path, Point};
use crate::core::id::RoomId;
use crate::map::grid::{Cell, Edge, Floor, Side, cell_at};
use crate::map::{Map, Room, Shape};

/// A hairline, a solid bar and a riveted band: apart even on a poor photocopy.
pub fn paint(out: &mut Drawing, path: Path, wall: Wall) {
    match wall {
        Wall::Thin => out.path(path, Paint::line(Ink::Line, 0.1).round()),
        Wall::Thick => out.path(path, Paint::line(Ink::Line, 0.25).round()),
        Wall::Armored => {
            out.path(path.clone(), Paint::line(Ink::Line, 0.42).round());
            out.path(path, Paint::line(Ink::Floor, 0.17).dashed(0.001, 0.3323).round());
        }
    }
}

/// The radius of a round room, which meets the corners of a doorway in the middle of a side.
pub fn radius(room: &Room) -> f64 {
    (f64::from(room.area.width.min(room.area.height)) / 2.0).hypot(0.5)
}

/// In a ship, a corner that juts out toward the hull is cut off.
#[derive(Default)]
pub struct Outlines {
    /// How many squares are cut from each corner, clockwise from the top left.
    cuts: BTreeMap<RoomId, [u8; 4]>,
    /// The edges that those cuts replace.
    gone: BTreeSet<Edge>,
}

/// The squares of the two walls that meet at the start of `side`, going clockwise.
fn corner(room: &Room, side: Side, squares: u8) -> Vec<(Cell, Side)> {
    let (point, before) = (room.area.bounds().corners()[side as usize], side.opposite().next());
    let along = |wall: Side, other: Side, step: u8| {
        (cell_at(point - wall.outward() * 0.5 - other.outward() * (f64::from(step) + 0.5)), wall)
    };
    (0..squares).flat_map(|step| [along(side, before, step), along(before, side, step)]).collect()
}

impl Outlines {
    pub fn new(map: &Map, floor: &Floor) -> Self {
        let mut outlines = Self::default();
        let square = |room: &&Room| room.shape == Shape::Square && map.is_hulk();
        for room in map.rooms.iter().filter(square) {
            let span = room.area.width.min(room.area.height);
            let is_bow = room.area.right() == floor.extent.right() && room.area.height >= 5;
            let cuts = Side::ALL.map(|side| {
                let forward = matches!(side, Side::Right | Side::Bottom);
                let most = if is_bow && forward && span >= 4 { 2 } else { u8::from(span >= 3) };
                let is_bare = |&(cell, wall): &(Cell, Side)| {
                    floor.has(room, cell)
                        && floor.at(wall.beyond(cell)).is_none()
                        && map.doors.iter().all(|door| door.edge != wall.edge(cell))
                };
                let cut = (0..=most).rfind(|&cut| corner(room, side, cut).iter().all(is_bare));
                let edges = corner(room, side, cut.unwrap_or(0));
                outlines.gone.extend(edges.into_iter().map(|(cell, wall)| wall.edge(cell)));
                cut.unwrap_or(0)
            });
            outlines.cuts.insert(room.id, cuts);
        }
        outlines
    }

    /// Each corner as the point where the wall before it ends and the point where the next starts.
    fn corners(&self, room: &Room) -> [[Point; 2]; 4] {
        let cuts = self.cuts.get(&room.id).copied().unwrap_or_default();
        Side::ALL.map(|side| {
            let point = room.area.bounds().corners()[side as usize];
            let cut = f64::from(cuts[side as usize]);
            [point - side.outward() * cut, point + side.next().outward() * cut]
        })
    }

    pub fn path(&self, room: &Room) -> Path {
        match room.shape {
            Shape::Round => Path::circle(room.area.bounds().center(), radius(room)),
            _ => Path::polygon(self.corners(room).into_iter().flatten()),
        }
    }

    /// How far a point lies inside a room's outline.
    pub fn depth(&self, room: &Room, point: Point) -> f64 {
        if room.shape == Shape::Round {
            return radius(room) - (point - room.area.bounds().center()).length();
        }
        let depths =
            self.corners(room).into_iter().zip(Side::ALL).flat_map(|([from, to], side)| {
                let inside =
                    |outward: Point| (to - point).x * outward.x + (to - point).y * outward.y;
                [
                    Some(inside(side.outward())),
                    (from != to).then(|| inside((from - to).turned().unit())),
                ]
            });
        depths.flatten().fold(f64::MAX, f64::min)
    }

    /// The straight walls. A round room's is drawn with its floor.
    pub fn draw(&self, out: &mut Drawing, floor: &Floor, walled: &BTreeSet<Edge>) {
        let mut edges = BTreeMap::<Edge, Wall>::new();
        let mut paths = BTreeMap::<Wall, Path>::new();
        for room in floor.rooms.iter().filter(|room| room.shape != Shape::Round && !room.lost) {
            for (cell, side) in room.area.perimeter().filter(|&(cell, _)| floor.has(room, cell)) {
                let (edge, beyond) = (side.edge(cell), floor.at(side.beyond(cell)));
                let runs_on = room.is_corridor() && beyond.is_some_and(Room::is_corridor);
                if !self.gone.contains(&edge) && (!runs_on || walled.contains(&edge)) {
                    let wall = edges.entry(edge).or_default();
                    *wall = room.walls[side as usize].max(*wall);
                }
            }
            for ([from, to], side) in self.corners(room).into_iter().zip(Side::ALL) {
                let wall =
                    room.walls[side as usize].max(room.walls[side.opposite().next() as usize]);
                if from != to {
                    paths.entry(wall).or_default().append(Path::line(from, to));
                }
            }
        }
        while let Some((first, wall)) = edges.pop_first() {
            let mut last = first;
            loop {
                let (x, y) = if last.upright { (last.x, last.y + 1) } else { (last.x + 1, last.y) };
                let next = Edge { x, y, ..last };
                if edges.get(&next) != Some(&wall) {
                    break;
                }
                edges.remove(&next);
                last = next;
            }
            let half = first.along() * 0.5;
            let run = Path::line(first.middle() - half, last.middle() + half);
            paths.entry(wall).or_default().append(run);
        }
        paths.into_iter().for_each(|(wall, path)| paint(out, path, wall));
    }
}
