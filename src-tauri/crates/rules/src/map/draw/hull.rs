//! The hull: a skin stretched over the rooms, and the ways through it.

use super::{blob, facing, noise, outline, slab, stroke};
use crate::content::shipyard::Lines;
use crate::core::drawing::{Drawing, Ink, Paint, Path, Point, at};
use crate::map::grid::{Floor, cell_at};
use crate::map::{Door, DoorKind, Room, Style};

pub const KEEL: f64 = 0.5;
/// Port, then starboard.
pub const SIDES: [f64; 2] = [-1.0, 1.0];
/// From a room's wall to the outside of the hull.
const SKIN: f64 = 1.0;

pub struct Hull {
    pub lines: Lines,
    pub stern: f64,
    pub bow: f64,
    seed: u32,
    first_column: f64,
    /// How far the rooms reach from the keel in each column. Both sides take the broader, so that
    /// a room left off the players' copy makes no notch.
    beams: Vec<f64>,
    rake: Rake,
}

/// How steeply the skin falls away from a broad part of the ship.
struct Rake {
    aft: f64,
    forward: f64,
    prow: f64,
    rounding: f64,
}

impl Hull {
    pub fn of(style: &Style, rooms: &[Room]) -> Option<Self> {
        let Style::Hulk { seed, lines, .. } = *style else { return None };
        let extent = rooms.iter().map(|room| room.area).reduce(|a, b| a.union(b))?;
        let mut built = vec![None::<f64>; extent.width as usize];
        for room in rooms {
            let (area, bounds) = (room.area, room.area.bounds());
            let reach = (KEEL - bounds.y).max(bounds.bottom() - KEEL);
            for beam in
                built.iter_mut().skip((area.x - extent.x) as usize).take(area.width as usize)
            {
                *beam = Some(reach.max(beam.unwrap_or(0.0)));
            }
        }
        // The skin runs straight on past columns that have no room in them.
        let beam = |column: usize| {
            let aft = built[..=column].iter().rev().flatten().next();
            let forward = built[column..].iter().flatten().next();
            aft.zip(forward).map_or(KEEL, |(aft, forward)| aft.min(*forward))
        };
        let beams = (0..built.len()).map(beam).collect();
        // The tip is half the breadth of the very front.
        let (aft, forward, prow, tip, rounding) = match lines {
            Lines::Dagger => (2.0, 0.45, 0.58, 0.3, 0.15),
            Lines::Hammerhead => (2.5, 1.0, 1.6, 1.8, 0.3),
            Lines::Whale => (0.7, 0.6, 0.8, 1.0, 2.2),
            Lines::Cross => (1.5, 1.5, 0.7, 0.4, 0.15),
            Lines::Barge => (1.0, 1.0, 1.0, 1.9, 0.3),
        };
        let rake = Rake { aft, forward, prow, rounding };
        let (first_column, bow) = (f64::from(extent.x), f64::from(extent.right()));
        let mut hull =
            Self { lines, stern: first_column - SKIN, bow, seed, first_column, beams, rake };
        while hull.reach(hull.bow) > tip {
            hull.bow += 0.125;
        }
        Some(hull)
    }

    /// From 0 to 1, and always the same for this ship.
    pub fn whim(&self, salt: u32) -> f64 {
        noise(at(salt.into(), 0.0), self.seed)
    }

    /// How far the skin is from the keel.
    pub fn reach(&self, x: f64) -> f64 {
        let end = self.first_column + self.beams.len() as f64 + 0.25;
        let over = self.beams.iter().zip(0..).map(|(beam, column)| {
            let from = self.first_column + f64::from(column);
            let (behind, ahead) = ((from - 0.25 - x).max(0.0), (x.min(end) - from - 1.25).max(0.0));
            beam - behind * self.rake.aft - ahead * self.rake.forward
        });
        (over.fold(0.0, f64::max) + SKIN - (x - end).max(0.0) * self.rake.prow).max(0.0)
    }

    pub fn skin(&self, x: f64, side: f64) -> Point {
        at(x, KEEL + side * self.reach(x))
    }

    pub fn contains(&self, point: Point) -> bool {
        let off = point.y - KEEL;
        (self.stern..=self.bow).contains(&point.x) && off.abs() <= self.reach(point.x)
    }

    /// The corners of the outline, clockwise.
    fn corners(&self) -> Vec<Point> {
        const STEP: f64 = 0.125;
        let steps = ((self.bow - self.stern) / STEP).round() as u32;
        let side = |side: f64| {
            let skin = |step: u32| self.skin(self.stern + f64::from(step) * STEP, side);
            let samples: Vec<Point> = (0..=steps).map(skin).collect();
            let mut corners = vec![skin(0)];
            for &[before, point, after] in samples.array_windows() {
                let bends = (before.y + after.y - 2.0 * point.y).abs() > 1e-6;
                if bends && corners.last().is_some_and(|last| point.x - last.x > 1.5 * STEP) {
                    corners.push(point);
                }
            }
            corners.push(skin(steps));
            corners
        };
        side(-1.0).into_iter().chain(side(1.0).into_iter().rev()).collect()
    }

    pub fn draw(&self, out: &mut Drawing) {
        let corners = self.corners();
        let skin = super::smooth(&corners, self.rake.rounding);
        out.path(skin.clone(), Paint::fill(Ink::Tint));

        // Ribs and stringers show wherever no room covers them.
        let stations =
            (1..).map(|step| self.stern + f64::from(step)).take_while(|&x| x < self.bow - 0.4);
        let rib = |x: f64| {
            Path::line(self.skin(x, -1.0) + at(0.0, 0.2), self.skin(x, 1.0) - at(0.0, 0.2))
        };
        out.path(stations.map(rib).collect(), Paint::line(Ink::Faint, 0.05));
        out.path(
            Path::line(at(self.stern, KEEL), at(self.bow, KEEL)),
            Paint::line(Ink::Soft, 0.05),
        );

        // A double skin, with a seam between each pair of plates.
        out.path(skin.clone(), Paint::line(Ink::Line, 0.44).round());
        out.path(skin.clone(), Paint::line(Ink::Floor, 0.24).round());
        out.path(skin, Paint::line(Ink::Line, 0.26).dashed(0.07, 1.3));
    }

    /// Where a line from a room's wall leaves the hull, unless another room is in the way.
    fn exit(&self, from: Point, toward: Point, floor: &Floor) -> Option<Point> {
        let mut path = (1..150).map(|step| from + toward * (f64::from(step) * 0.1));
        let end =
            path.find(|&point| !self.contains(point) || floor.at(cell_at(point)).is_some())?;
        floor.at(cell_at(end)).is_none().then_some(end)
    }

    /// A docking tube for each outer door, and a tear for each breach.
    pub fn openings(&self, out: &mut Drawing, doors: &[Door], floor: &Floor) {
        for door in doors {
            let Some((_, side)) = floor.outer(door.edge).filter(|(room, _)| !room.lost) else {
                continue;
            };
            let (from, up) = (door.edge.middle(), side.outward());
            if door.kind == DoorKind::Breach {
                self.tear(out, from, up, floor);
                continue;
            }
            let ends = [-0.9, 0.0, 0.9].map(|by| self.exit(from + up.turned() * by, up, floor));
            let lengths = ends.iter().flatten().map(|&end| (end - from).length());
            if let Some(length) = lengths.reduce(f64::max).filter(|_| ends[1].is_some()) {
                tube(out, facing(from, up), length + 0.7);
            }
        }
    }

    fn tear(&self, out: &mut Drawing, from: Point, up: Point, floor: &Floor) {
        let lip = |hand: f64| {
            let (start, toward) =
                (from + up.turned() * (0.5 * hand), (up + up.turned() * (0.7 * hand)).unit());
            let end = self.exit(start, toward, floor).or_else(|| self.exit(start, up, floor))?;
            let (span, teeth) =
                (end - start, ((end - start).length() * 2.5).ceil().max(3.0) as u32);
            let tooth = |place: u32| {
                let bite = if place % 2 == 1 { 0.15 + 0.25 * noise(start, place) } else { 0.0 };
                start
                    + span * (f64::from(place) / f64::from(teeth))
                    + span.unit().turned() * (bite * hand)
            };
            Some((0..teeth).map(tooth).chain([end, end + toward * 0.35]).collect::<Vec<Point>>())
        };
        let (Some(left), Some(right)) = (lip(-1.0), lip(1.0)) else { return };
        let mouth = self.exit(from, up, floor).unwrap_or(from) + up * 0.5;
        let past = |lip: &[Point]| lip.last().map(|&end| end + up * 0.5);
        let rim = [past(&left), Some(mouth), past(&right)].into_iter().flatten();
        let gap = left.iter().copied().chain(rim).chain(right.iter().rev().copied());
        out.path(Path::polygon(gap), Paint::fill(Ink::Paper));
        out.path(
            [left, right].map(Path::through).into_iter().collect(),
            Paint::line(Ink::Line, 0.1).round(),
        );

        let scraps = (0..7).map(|scrap| {
            let across = (f64::from(scrap) - 3.0) * 0.62;
            let center = mouth
                + up * (noise(from, scrap) * 1.3 - 0.3 + across.abs() * 0.3)
                + up.turned() * across;
            Path::polygon(blob(center, 0.14 + 0.22 * noise(from, scrap + 20), 3 + scrap % 2, 0.5))
        });
        out.path(scraps.collect(), Paint::line(Ink::Line, 0.05).filled(Ink::Tint).round());
    }
}

fn tube(out: &mut Drawing, place: impl Fn(Point) -> Point + Copy, length: f64) {
    out.path(
        slab(-0.5, -length, 0.5, 0.0).mapped(place),
        Paint::line(Ink::Line, 0.12).filled(Ink::Floor),
    );
    let folds = (1..).map(|fold| f64::from(fold) * 0.3 + 0.2).take_while(|&y| y < length);
    let folds: Path = folds.map(|y| stroke(&[(-0.5, -y), (0.5, -y)])).collect();
    out.path(folds.mapped(place), Paint::line(Ink::Soft, 0.04));
    let (near, far) = (-length, -length - 0.38);
    let collar = outline(&[(-0.65, near), (-0.95, far), (0.95, far), (0.65, near)]);
    out.path(collar.mapped(place), Paint::line(Ink::Line, 0.1).filled(Ink::Floor).round());
    let arrow = outline(&[(0.0, far - 0.25), (-0.36, far - 0.8), (0.36, far - 0.8)]);
    out.path(arrow.mapped(place), Paint::fill(Ink::Line));
}
