//! Floors, with their grid, water and columns, and the rock round a dungeon.

use std::f64::consts::{PI, TAU};

use super::walls::{self, Outlines, radius};
use super::{facing, noise, stroke};
use crate::core::drawing::{Bounds, Drawing, Ink, Paint, Path, Point, at};
use crate::map::grid::{Area, Floor, Side, cell_at, middle};
use crate::map::{Air, Map, Room, Shape};

/// On a larger map, hatching and the grid would print as a gray smear.
const MOST_DETAILED: i32 = 120;

fn is_detailed(floor: &Floor) -> bool {
    floor.extent.width.max(floor.extent.height) <= MOST_DETAILED
}

/// Tufts of three strokes, as dungeons are hatched by hand.
pub fn rock(out: &mut Drawing, floor: &Floor) {
    if !is_detailed(floor) {
        return;
    }
    let is_floor = |point: Point| {
        floor.at(cell_at(point)).is_some_and(|room| {
            room.shape != Shape::Round
                || (point - room.area.bounds().center()).length() < radius(room)
        })
    };
    let Area { x, y, width, height } = floor.extent;
    let mut tufts = Path::default();
    for cell in Area::new(x - 1, y - 1, width + 2, height + 2).cells() {
        for spot in
            Bounds::square(middle(cell), 0.25).corners().into_iter().filter(|&s| !is_floor(s))
        {
            let reach = 0.45 + 0.5 * noise(spot, 1);
            if (0..8).any(|ray| is_floor(spot + Point::toward(f64::from(ray) * TAU / 8.0) * reach))
            {
                let place = facing(spot, Point::toward(noise(spot, 2) * PI));
                for (x, half) in [(-0.16, 0.2), (0.0, 0.27), (0.16, 0.2)] {
                    tufts.append(stroke(&[(x, -half), (x, half)]).mapped(place));
                }
            }
        }
    }
    out.path(tufts, Paint::line(Ink::Soft, 0.045).round());
}

pub fn floors(out: &mut Drawing, map: &Map, floor: &Floor, outlines: &Outlines) {
    for room in &map.rooms {
        if room.lost {
            lost(out, outlines.path(room), room.area.bounds());
            continue;
        }
        out.path(outlines.path(room), Paint::fill(Ink::Floor));
        if !is_detailed(floor) {
            flood(out, map, room);
        } else {
            water(out, map, room);
            grid(out, room, outlines);
            if room.is_corridor() && map.is_hulk() {
                grating(out, room);
            }
        }
        if room.air == Air::Vacuum {
            let spots =
                room.area.cells().flat_map(|cell| Bounds::square(middle(cell), 0.25).corners());
            let spots = spots.take(if is_detailed(floor) { 2_000 } else { 0 });
            vacuum(out, spots.filter(|&spot| outlines.depth(room, spot) > 0.1));
        }
        if room.shape == Shape::Round {
            walls::paint(
                out,
                outlines.path(room),
                room.walls.into_iter().max().unwrap_or_default(),
            );
        }
    }
    let spots = map.columns.iter().map(|&(x, y)| at(x, y));
    let standing = spots.filter(|&spot| floor.at(cell_at(spot)).is_some_and(|room| !room.lost));
    columns(out, standing);
}

pub fn columns(out: &mut Drawing, spots: impl Iterator<Item = Point>) {
    let paint = Paint::line(Ink::Line, 0.09).filled(Ink::Tint);
    out.path(spots.map(|spot| Path::circle(spot, 0.2)).collect(), paint);
}

pub fn vacuum(out: &mut Drawing, spots: impl Iterator<Item = Point>) {
    let dots = spots.map(|spot| Path::line(spot, spot + at(0.002, 0.0)));
    out.path(dots.collect(), Paint::line(Ink::Soft, 0.085).round());
}

pub fn lost(out: &mut Drawing, outline: Path, bounds: Bounds) {
    out.path(outline, Paint::line(Ink::Harm, 0.1).dashed(0.3, 0.2).filled(Ink::Paper));
    let [a, b, c, d] = bounds.grown(-0.2 * bounds.width.min(bounds.height)).corners();
    out.path(
        [Path::line(a, c), Path::line(b, d)].into_iter().collect(),
        Paint::line(Ink::Harm, 0.07),
    );
}

fn grid(out: &mut Drawing, room: &Room, outlines: &Outlines) {
    let bounds = room.area.bounds();
    let chord = |mut from: Point, mut to: Point| {
        let step = (to - from).unit() * 0.05;
        while outlines.depth(room, from) < -0.001 && (to - from).length() > 0.2 {
            from = from + step;
        }
        while outlines.depth(room, to) < -0.001 && (to - from).length() > 0.2 {
            to = to - step;
        }
        if (to - from).length() > 0.2 { Path::line(from, to) } else { Path::default() }
    };
    // A corridor also rules its ends, where it may run on into another.
    let rim = i32::from(!room.is_corridor());
    let down = (room.area.x + rim..=room.area.right() - rim).map(f64::from);
    let across = (room.area.y + rim..=room.area.bottom() - rim).map(f64::from);
    let down = down.map(|x| chord(at(x, bounds.y), at(x, bounds.bottom())));
    let across = across.map(|y| chord(at(bounds.x, y), at(bounds.right(), y)));
    out.path(down.chain(across).collect(), Paint::line(Ink::Faint, 0.025));
}

/// A walkway down the middle, which tells a corridor from a room at a glance.
fn grating(out: &mut Drawing, room: &Room) {
    let bounds = room.area.bounds();
    let half = if bounds.width >= bounds.height {
        at(bounds.width / 2.0, 0.0)
    } else {
        at(0.0, bounds.height / 2.0)
    };
    let half = half - half.unit() * 0.1;
    let walk = Path::line(bounds.center() - half, bounds.center() + half);
    out.path(walk, Paint::line(Ink::Faint, 0.5).dashed(0.07, 0.13));
}

pub fn ripple(spot: Point) -> Path {
    let wave =
        Path::default().start(at(-0.28, 0.0)).curve(at(-0.1, -0.22), at(0.1, 0.22), at(0.28, 0.0));
    wave.mapped(|point| point + spot)
}

/// Water as plain strips, for a map too large to show a shore.
fn flood(out: &mut Drawing, map: &Map, room: &Room) {
    let wet: Vec<_> = room.area.cells().filter(|cell| map.water.contains(cell)).collect();
    let strips = wet.chunk_by(|a, b| (a.0 + 1, a.1) == *b);
    let strips = strips.map(|strip| Area::new(strip[0].0, strip[0].1, strip.len() as i32, 1));
    out.path(
        strips.map(|strip| Path::rectangle(strip.bounds())).collect(),
        Paint::fill(Ink::Water),
    );
}

/// Only what lies on this room's floor, with its shore rounded.
fn water(out: &mut Drawing, map: &Map, room: &Room) {
    let center = room.area.bounds().center();
    let clip = |point: Point| match room.shape {
        Shape::Round => {
            center + (point - center).unit() * (point - center).length().min(radius(room))
        }
        _ => point,
    };
    let (mut pools, mut ripples) = (Path::default(), Path::default());
    for cell in room.area.cells().filter(|cell| map.water.contains(cell)) {
        let is_dry = |side: Side| !map.water.contains(&side.beyond(cell));
        let shore = Side::ALL.into_iter().flat_map(|side| {
            let (from, to) = (side.outward(), side.next().outward());
            let round = is_dry(side) && is_dry(side.next());
            let bend = [from, from + to * 0.45, from + to, from * 0.45 + to];
            bend.map(|point| middle(cell) + if round { point.unit() * 0.5 } else { point * 0.5 })
        });
        pools.append(Path::polygon(shore.map(clip)));
        if noise(middle(cell), 3) < 0.6 && clip(middle(cell)) == middle(cell) {
            ripples.append(ripple(middle(cell)));
        }
    }
    out.path(pools, Paint::fill(Ink::Water));
    out.path(ripples, Paint::line(Ink::Soft, 0.04).round());
}
