//! The mark of each kind of door.

use super::walls::{self, radius};
use super::{blob, facing, noise, outline, ring, slab, stroke};
use crate::core::drawing::{Drawing, Ink, Paint, Path, Point, at};
use crate::map::grid::Floor;
use crate::map::{DoorKind, Map, Room, Shape};

pub fn draw(out: &mut Drawing, map: &Map, floor: &Floor) {
    for door in &map.doors {
        let mut sides = door.edge.sides().map(|(cell, side)| (floor.at(cell), side));
        // Stairs go in the smaller room, which is the square made for them.
        sides.sort_by_key(|(room, _)| room.map_or(i32::MAX, |room| room.area.squares()));
        let standing =
            sides.iter().filter_map(|&(room, side)| Some((room.filter(|r| !r.lost)?, side)));
        let Some((_, side)) = standing.clone().next() else { continue };
        for (room, side) in standing.filter(|(room, _)| room.shape == Shape::Round) {
            neck(out, room, door.edge.middle(), side.outward());
        }
        if door.secret {
            secret(out, door.edge.middle(), side.outward());
        } else {
            mark(out, door.kind, door.edge.middle(), side.outward());
        }
    }
}

/// Joins a round room to a door that stands away from its wall.
fn neck(out: &mut Drawing, room: &Room, door: Point, outward: Point) {
    let (place, center) = (facing(door, outward), room.area.bounds().center());
    let depth = |x: f64| {
        let mut depths = (0..60).map(|step| f64::from(step) * 0.05);
        depths.find(|&y| (place(at(x, y)) - center).length() <= radius(room) + 0.01).unwrap_or(3.0)
    };
    let (left, right) = (depth(-0.5), depth(0.5));
    if left + right > 0.0 {
        let floor = outline(&[(-0.5, 0.0), (0.5, 0.0), (0.5, right + 0.3), (-0.5, left + 0.3)]);
        out.path(floor.mapped(place), Paint::fill(Ink::Floor));
        let sides = stroke(&[(-0.5, left), (-0.5, 0.0), (0.5, 0.0), (0.5, right)]);
        walls::paint(out, sides.mapped(place), room.walls[0]);
    }
}

/// An S across the wall.
pub fn secret(out: &mut Drawing, spot: Point, up: Point) {
    out.circle(spot, 0.33, Paint::fill(Ink::Floor));
    let letter = Path::default().start(at(0.14, -0.17));
    let letter = letter.curve(at(0.0, -0.32), at(-0.33, -0.13), at(0.0, 0.0));
    let letter = letter.curve(at(0.33, 0.13), at(0.0, 0.32), at(-0.14, 0.17));
    out.path(letter.mapped(facing(spot, up * 1.4)), Paint::line(Ink::Line, 0.11).round());
}

/// `up` points out of the room that the door belongs to.
pub fn mark(out: &mut Drawing, kind: DoorKind, spot: Point, up: Point) {
    let place = facing(spot, up);
    let mut paint = |path: Path, paint: Paint| out.path(path.mapped(place), paint);
    let (leaf, solid) = (Paint::line(Ink::Line, 0.065).filled(Ink::Floor), Paint::fill(Ink::Line));
    let gap = match kind {
        DoorKind::Door | DoorKind::Locked | DoorKind::Barred | DoorKind::Airlock => 0.34,
        DoorKind::Breach => 0.46,
        _ => 0.39,
    };
    paint(slab(-gap, -0.24, gap, 0.24), Paint::fill(Ink::Floor));
    let tread = |half: f64, y: f64| stroke(&[(-half, y), (half, y)]);
    match kind {
        DoorKind::Open => {}
        DoorKind::Door => paint(slab(-0.34, -0.17, 0.34, 0.17), leaf),
        DoorKind::Locked => {
            paint(slab(-0.34, -0.28, 0.34, 0.28), leaf);
            paint(ring(0.0, 0.0, 0.15), solid);
        }
        DoorKind::Barred => {
            paint(slab(-0.34, -0.17, 0.34, 0.17), leaf);
            let bars = [-0.36, 0.36].map(|y| stroke(&[(-0.3, y), (0.3, -y)]));
            paint(bars.into_iter().collect(), Paint::line(Ink::Line, 0.09).round());
        }
        DoorKind::Airlock => {
            paint(outline(&[(-0.44, 0.0), (0.0, -0.34), (0.44, 0.0), (0.0, 0.34)]), leaf.clone());
            paint(tread(0.4, 0.0), leaf);
        }
        DoorKind::Archway => {
            paint(
                [-0.48, 0.26].map(|x| slab(x, -0.17, x + 0.22, 0.17)).into_iter().collect(),
                solid,
            );
        }
        DoorKind::Portcullis => {
            paint([-0.24, 0.0, 0.24].map(|x| ring(x, 0.0, 0.08)).into_iter().collect(), solid);
        }
        DoorKind::Steps => {
            paint([0.0, 0.22, 0.44, 0.66].map(|y| tread(0.42, y)).into_iter().collect(), leaf);
        }
        DoorKind::Entrance => {
            paint([0.15, 0.4, 0.65].map(|y| tread(0.42, y)).into_iter().collect(), leaf);
            paint(
                outline(&[(0.0, -0.1), (-0.42, -0.85), (0.42, -0.85)]),
                Paint::line(Ink::Paper, 0.1).filled(Ink::Line),
            );
        }
        DoorKind::Exit => {
            let treads = [0.1, 0.3, 0.5, 0.7, 0.9].map(|y| tread(0.08 + y * 0.36, y));
            paint(treads.into_iter().collect(), Paint::line(Ink::Line, 0.08));
        }
        DoorKind::Breach => {
            let rubble = (0..6).map(|piece| {
                let center = at(f64::from(piece) * 0.2 - 0.5, noise(spot, piece) * 0.8 - 0.3);
                Path::polygon(blob(center, 0.13, 3, 0.3))
            });
            paint(rubble.collect(), solid);
        }
    }
}
