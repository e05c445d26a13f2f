//! Turns a map into a [`Drawing`]. One unit is one square.

mod backdrop;
mod doors;
mod fittings;
mod ground;
mod hull;
mod legend;
mod rigging;
pub mod symbol;
pub(super) mod tower;
mod walls;

pub use self::legend::LegendEntry;
pub(super) use self::walls::{Outlines, radius};

use std::f64::consts::TAU;

use self::hull::Hull;
use self::symbol::Symbol;
use super::grid::{Floor, middle};
use super::players::Audience;
use super::{Map, Room, Style};
use crate::core::drawing::{Bounds, Drawing, Ink, Label, Paint, Path, Point, at};

/// The size of a room's number in the window, in squares.
const SCREEN_TEXT: f64 = 0.75;
/// On a dive the map is seen from nearer, and has tokens on it.
pub const PLAY_TEXT: f64 = 0.42;

impl Map {
    /// The map for the window. [`Audience::Explorers`] gives only what is revealed and no secret.
    pub fn drawing(&self, audience: Audience) -> Drawing {
        self.drawn(audience, SCREEN_TEXT)
    }

    /// With lettering of `text` squares, which paper sets to suit its scale.
    pub fn drawn(&self, audience: Audience, text: f64) -> Drawing {
        if self.style == Style::Tower {
            return tower::draw(self, audience, text);
        } else if let Some(picture) = self.backdrop() {
            return backdrop::draw(self, picture, audience, text);
        }
        let seen = self.seen_by(audience);
        let (map, floor) = (&seen.map, seen.map.floor());
        let mut out = Drawing::default();

        // The players see the whole outside of a ship, shaped as if it had no secret rooms.
        let known = self.rooms.iter().filter(|room| audience == Audience::Gm || !room.secret);
        let known: Vec<Room> = known.filter(|_| self.is_hulk()).cloned().collect();
        match &Hull::of(&self.style, &known) {
            Some(hull) => {
                rigging::draw(&mut out, hull, map);
                hull.draw(&mut out);
                hull.openings(&mut out, &map.doors, &Floor::new(&known));
            }
            None => ground::rock(&mut out, &floor),
        }
        let outlines = Outlines::new(map, &floor);
        ground::floors(&mut out, map, &floor, &outlines);

        let mut captions = Captions { text, ..Captions::default() };
        map.keyed().into_iter().for_each(|room| captions.number(room, &floor));
        captions
            .taken
            .extend(map.doors.iter().map(|door| Bounds::square(door.edge.middle(), 0.12)));
        map.rooms.iter().for_each(|room| captions.symbols(room, &floor));
        fittings::draw(&mut out, map, &floor, &outlines, &captions.taken);
        outlines.draw(&mut out, &floor, &seen.walled);
        doors::draw(&mut out, map, &floor);
        out.marks.extend(captions.out.marks);
        out.fitted(0.5)
    }
}

/// Where a room's number and the squad's marker go: its center, unless another room covers that.
pub(super) fn heart(room: &Room, floor: &Floor) -> Point {
    let center = room.area.bounds().center();
    let around = Bounds::square(center, 0.25).corners();
    if around.iter().all(|&point| floor.has(room, super::grid::cell_at(point))) {
        return center;
    }
    let nearest = floor.cells(room).map(middle);
    nearest
        .min_by(|a, b| (*a - center).length().total_cmp(&(*b - center).length()))
        .unwrap_or(center)
}

/// Room numbers and the symbols beside them, none touching another.
#[derive(Default)]
struct Captions {
    text: f64,
    taken: Vec<Bounds>,
    out: Drawing,
}

impl Captions {
    fn is_free(&self, spot: Bounds) -> bool {
        self.taken.iter().all(|taken| !taken.overlaps(spot.grown(-0.02)))
    }

    fn number(&mut self, room: &Room, floor: &Floor) {
        let (home, radius) = (heart(room, floor), badge_radius(&room.key, self.text));
        // On a crowded page a number moves outward until it is clear, and points back.
        let spiral = (0..2_000)
            .map(f64::from)
            .map(|turn| home + Point::toward(turn * TAU * 0.382) * (radius * turn.sqrt() * 0.7));
        let mut spiral = spiral.filter(|&spot| self.is_free(Bounds::square(spot, radius)));
        let spot = spiral.next().unwrap_or(home);
        if spot != home {
            let mut leader = Drawing::default();
            leader.path(Path::line(home, spot), Paint::line(Ink::Line, self.text * 0.06));
            self.out.marks.splice(..0, leader.marks);
        }
        self.taken.push(Bounds::square(spot, radius));
        badge(&mut self.out, room, spot, self.text);
    }

    /// As many of a room's symbols as there is floor for. The key has them all.
    fn symbols(&mut self, room: &Room, floor: &Floor) {
        let (home, radius) = (heart(room, floor), badge_radius("", self.text).min(0.42));
        let near = radius + badge_radius(&room.key, self.text);
        let (right, down) = (at(near, 0.0), at(0.0, near));
        let (long, short) =
            if room.area.width >= room.area.height { (right, down) } else { (down, right) };
        let steps =
            [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let inside = room.area.bounds().grown(-0.3);
        for symbol in Symbol::of(room).into_iter().filter(|_| !room.lost) {
            let mut spots = steps.iter().map(|&(a, b)| home + long * a + short * b);
            let free =
                |&spot: &Point| inside.contains(spot) && self.is_free(Bounds::square(spot, radius));
            if let Some(spot) = spots.find(free) {
                self.taken.push(Bounds::square(spot, radius));
                symbol.draw(&mut self.out, spot, radius);
            }
        }
    }
}

fn badge_radius(key: &str, text: f64) -> f64 {
    text * (0.3 * key.chars().count().max(2) as f64 + 0.2)
}

/// A room's number in a disc, which is hollow for a secret room.
fn badge(out: &mut Drawing, room: &Room, spot: Point, text: f64) {
    let (disc, figure) =
        if room.secret { (Ink::Floor, Ink::Line) } else { (Ink::Line, Ink::Floor) };
    let paint = Paint::line(Ink::Line, text * 0.08).filled(disc);
    out.circle(spot, badge_radius(&room.key, text) - text * 0.04, paint);
    out.label(Label::new(&room.key, spot, text).bold().inked(figure));
}

/// From 0 to 1, and always the same for the same place, so that an edit redraws only itself.
fn noise(point: Point, salt: u32) -> f64 {
    let [x, y] = [point.x, point.y].map(|number| (number * 16.0).round() as i64 as u64);
    let mut bits = u64::from(salt);
    for part in [x, y, 0] {
        bits =
            (bits ^ part).wrapping_add(0x9E37_79B9_7F4A_7C15).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits ^= bits >> 29;
    }
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}

/// Places a shape that was drawn round the origin, with its top toward `up`.
fn facing(origin: Point, up: Point) -> impl Fn(Point) -> Point + Copy {
    move |point| origin + up.turned() * point.x - up * point.y
}

/// A rectangle from one corner to the other.
fn slab(left: f64, top: f64, right: f64, bottom: f64) -> Path {
    Path::rectangle(Bounds::new(left, top, right - left, bottom - top))
}

fn outline(points: &[(f64, f64)]) -> Path {
    Path::polygon(points.iter().map(|&(x, y)| at(x, y)))
}

fn stroke(points: &[(f64, f64)]) -> Path {
    Path::through(points.iter().map(|&(x, y)| at(x, y)))
}

fn ring(x: f64, y: f64, radius: f64) -> Path {
    Path::circle(at(x, y), radius)
}

/// A closed outline with its corners rounded off.
fn smooth(points: &[Point], radius: f64) -> Path {
    let [first, .., last] = *points else { return Path::default() };
    let seam = (first + last) * 0.5;
    Path::rounded(&[&[seam], points, &[seam]].concat(), radius).close()
}

/// A ragged round shape: a bush, a sack or a scrap of plate.
fn blob(center: Point, radius: f64, corners: u32, roughness: f64) -> Vec<Point> {
    let corner = |place: u32| {
        let angle = TAU * (f64::from(place) + noise(center, 99)) / f64::from(corners);
        center + Point::toward(angle) * (radius * (1.0 - roughness * noise(center, place)))
    };
    (0..corners).map(corner).collect()
}

/// A bush or a tree, seen from above.
fn crown(center: Point, radius: f64, lobes: u32) -> Path {
    let points = blob(center, radius * 0.85, lobes, 0.15);
    let mut path = Path::through(points.last().copied());
    for (&from, &to) in points.iter().cycle().skip(points.len() - 1).zip(&points) {
        let bulge = (from - to).turned() * 0.5;
        path = path.curve(from + bulge, to + bulge, to);
    }
    path.close()
}

pub(super) fn legend(map: &Map, audience: Audience) -> Vec<LegendEntry> {
    match map.style {
        Style::Tower => tower::legend(audience),
        Style::Picture(_) => Vec::new(),
        Style::Hulk { .. } | Style::Dungeon => legend::of_rooms(map),
    }
}
