//! Lines of fire: what a shot reaches, through the walls that it pierces.

use std::f64::consts::{PI, TAU};
use std::fmt;

use super::deck::{Barrier, BarrierKind, Deck};
use super::grid::{Side, cell_at};
use crate::content::profile::Pierces;
use crate::content::shipyard::Wall;
use crate::core::drawing::Point;

/// A line through the very corner of a square is tried this far to each side of it.
const HAIR: f64 = 1e-6;
/// A cone is as wide as it is long.
const CONE_SLOPE: f64 = 0.5;
const RAYS_IN_A_CIRCLE: f64 = 180.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Piercing {
    pub walls: Pierces,
    /// It also passes any lesser walls and one Armored wall.
    pub over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spread {
    Circle,
    /// These two have a direction, one unit long.
    Cone(Point),
    Line(Point),
}

/// All that something reaches from one place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Zone {
    pub from: Point,
    pub feet: u32,
    pub spread: Spread,
    pub piercing: Piercing,
}

/// Why something is out of reach.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Miss {
    Stopped(Barrier),
    TooFar(u32),
}

impl Piercing {
    pub fn passes(self, wall: Wall, armored_so_far: usize) -> bool {
        let needs = match wall {
            Wall::Thin => Pierces::Thin,
            Wall::Thick => Pierces::Thick,
            Wall::Armored => Pierces::Armored,
        };
        self.walls >= needs || (self.over && (wall != Wall::Armored || armored_so_far == 0))
    }
}

impl Deck {
    /// The barriers on a straight line, in order, each with how far along it is from 0 to 1.
    fn crossings(&self, from: Point, to: Point) -> impl Iterator<Item = (Barrier, f64)> {
        let (mut cell, step) = (cell_at(from), to - from);
        let next_edge = |start: f64, square: i32, step: f64| {
            let edge = f64::from(square) + f64::from(step > 0.0);
            if step == 0.0 { f64::INFINITY } else { (edge - start) / step }
        };
        let edges = std::iter::from_fn(move || {
            let (across, down) =
                (next_edge(from.x, cell.0, step.x), next_edge(from.y, cell.1, step.y));
            let (side, along) = match across < down {
                true => (if step.x > 0.0 { Side::Right } else { Side::Left }, across),
                false => (if step.y > 0.0 { Side::Bottom } else { Side::Top }, down),
            };
            let left = cell;
            cell = side.beyond(cell);
            (along < 1.0).then_some((left, side, along))
        });
        edges.filter_map(|(cell, side, along)| Some((self.barrier(cell, side)?, along)))
    }

    fn either_side(from: Point, to: Point) -> [(Point, Point); 2] {
        let aside = (to - from).unit().turned() * HAIR;
        [(from + aside, to + aside), (from - aside, to - aside)]
    }

    /// Whether one could walk straight there, with no corner clipped and no door opened.
    pub(super) fn is_clear(&self, from: Point, to: Point) -> bool {
        Self::either_side(from, to).into_iter().all(|(a, b)| self.crossings(a, b).next().is_none())
    }

    /// What stops a shot, and where. One that grazes a corner gets by.
    pub fn stop(&self, from: Point, to: Point, piercing: Piercing) -> Option<(Barrier, Point)> {
        let stop = |(from, to)| {
            let mut armored = 0;
            let solid = self.crossings(from, to);
            solid.filter(|(it, _)| it.kind != BarrierKind::Portcullis).find(|(barrier, _)| {
                let passes = piercing.passes(barrier.wall, armored);
                armored += usize::from(barrier.wall == Wall::Armored);
                !passes
            })
        };
        let [left, right] = Self::either_side(from, to);
        let (left, right) = (stop(left)?, stop(right)?);
        let (barrier, along) = if left.1 >= right.1 { left } else { right };
        Some((barrier, from + (to - from) * along))
    }

    pub fn is_in_sight(&self, from: Point, to: Point) -> bool {
        self.stop(from, to, Piercing::default()).is_none()
    }

    pub fn covers(&self, zone: &Zone, point: Point) -> bool {
        let (off, half_pace) = (point - zone.from, self.pace() / 2.0);
        let is_within = |toward: Point, slope: f64| {
            let (ahead, aside) = (off.dot(toward), off.dot(toward.turned()).abs());
            ahead > 0.0 && aside <= (ahead * slope).max(half_pace) + HAIR
        };
        let in_shape = match zone.spread {
            Spread::Circle => true,
            Spread::Cone(toward) => is_within(toward, CONE_SLOPE),
            Spread::Line(toward) => is_within(toward, 0.0),
        };
        in_shape
            && self.feet(zone.from, point) <= zone.feet
            && self.stop(zone.from, point, zone.piercing).is_none()
    }

    /// Why a point is beyond a zone, whichever way the zone is turned.
    pub fn miss(&self, zone: &Zone, point: Point) -> Option<Miss> {
        let over = self.feet(zone.from, point).saturating_sub(zone.feet);
        let stopped = self.stop(zone.from, point, zone.piercing);
        stopped
            .map(|(barrier, _)| Miss::Stopped(barrier))
            .or((over > 0).then_some(Miss::TooFar(over)))
    }

    /// The corners of a zone, for drawing.
    pub fn outline(&self, zone: &Zone) -> Vec<Point> {
        let (extent, half_pace) = (self.extent.bounds(), self.pace() / 2.0);
        let length = (self.squares(zone.feet) + half_pace).min(extent.width + extent.height);
        let end = |toward: Point| {
            let end = zone.from + toward * length;
            self.stop(zone.from, end, zone.piercing).map_or(end, |(_, stop)| stop)
        };
        let fan = |middle: f64, half: f64| {
            let rays = (RAYS_IN_A_CIRCLE * 2.0 * half / TAU).ceil();
            let angle = move |ray: u32| middle + half * (2.0 * f64::from(ray) / rays - 1.0);
            (0..=rays as u32).map(move |ray| end(Point::toward(angle(ray))))
        };
        match zone.spread {
            Spread::Circle => fan(0.0, PI).collect(),
            Spread::Cone(toward) => {
                fan(toward.y.atan2(toward.x), CONE_SLOPE.atan()).chain([zone.from]).collect()
            }
            Spread::Line(toward) => {
                let (aside, end) = (toward.turned() * half_pace, end(toward));
                vec![zone.from + aside, end + aside, end - aside, zone.from - aside]
            }
        }
    }
}

/// "Armored wall", "20 ft too far".
impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(barrier) => barrier.fmt(f),
            Self::TooFar(feet) => write!(f, "{feet} ft too far"),
        }
    }
}
