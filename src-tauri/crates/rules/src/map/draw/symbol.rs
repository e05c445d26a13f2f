//! The signs for what is in a room. Each reads the same whichever way the page is turned.

use std::f64::consts::{PI, TAU};

use super::{outline, ring, stroke};
use crate::content::hulk::Hazard;
use crate::core::drawing::{Bounds, Drawing, Ink, Paint, Path, Point, at};
use crate::map::Room;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Objective,
    Monster,
    Radiation,
    Interference,
    Microgravity,
}

impl Symbol {
    /// The most pressing first.
    pub fn of(room: &Room) -> Vec<Self> {
        let has = |hazard| room.hazards.contains(&hazard);
        let all = [
            (Self::Objective, !room.objective.is_empty()),
            (Self::Monster, !room.monster.is_empty()),
            (Self::Radiation, has(Hazard::Radiation) || has(Hazard::ExtremeRadiation)),
            (Self::Interference, has(Hazard::Interference)),
            (Self::Microgravity, !room.gravity),
        ];
        all.into_iter().filter_map(|(symbol, present)| present.then_some(symbol)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Objective => "Objective",
            Self::Monster => "Monster",
            Self::Radiation => "Radiation",
            Self::Interference => "Interference",
            Self::Microgravity => "Microgravity",
        }
    }

    /// By itself, for a legend or a line of the key.
    pub fn drawing(self) -> Drawing {
        let mut out = Drawing { bounds: Bounds::square(at(0.0, 0.0), 0.5), marks: Vec::new() };
        self.draw(&mut out, at(0.0, 0.0), 0.45);
        out
    }

    pub(super) fn draw(self, out: &mut Drawing, spot: Point, radius: f64) {
        let mut paint =
            |path: Path, paint| out.path(path.mapped(|point| spot + point * radius), paint);
        let line = |ink, width: f64| Paint::line(ink, width * radius).round();
        let origin = at(0.0, 0.0);
        match self {
            Self::Objective => {
                let point = |place: u8| {
                    let reach = if place.is_multiple_of(2) { 1.2 } else { 0.5 };
                    Point::toward(f64::from(place) * PI / 5.0 - PI / 2.0) * reach
                };
                paint(Path::polygon((0..10).map(point)), Paint::fill(Ink::Accent));
            }
            Self::Monster => {
                let limbs = [
                    [(0.1, -0.5), (0.42, -0.75), (0.22, -1.05)],
                    [(0.1, -0.1), (0.7, -0.25), (0.9, -0.65)],
                    [(0.1, 0.1), (0.72, 0.12), (1.0, 0.35)],
                    [(0.1, 0.3), (0.6, 0.55), (0.72, 1.0)],
                ];
                let both = limbs.iter().flat_map(|limb| [*limb, limb.map(|(x, y)| (-x, y))]);
                paint(both.map(|limb| stroke(&limb)).collect(), line(Ink::Harm, 0.17));
                let body = ring(0.0, 0.0, 0.38).mapped(|point| at(point.x, point.y * 1.6 + 0.3));
                paint([body, ring(0.0, -0.42, 0.27)].into_iter().collect(), Paint::fill(Ink::Harm));
            }
            Self::Radiation => {
                paint(ring(0.0, 0.0, 0.95), line(Ink::Line, 0.12).filled(Ink::Floor));
                let blade = |place: u8| {
                    let from = f64::from(place) * TAU / 3.0 + PI / 3.0;
                    let tip = Path::default().arc(origin, 0.82, from, from + PI / 3.0);
                    tip.arc(origin, 0.26, from + PI / 3.0, from).close()
                };
                paint(
                    (0..3).map(blade).chain([ring(0.0, 0.0, 0.15)]).collect(),
                    Paint::fill(Ink::Line),
                );
            }
            Self::Interference => {
                let bolt = [
                    (0.4, -1.05),
                    (-0.62, 0.18),
                    (-0.06, 0.18),
                    (-0.4, 1.05),
                    (0.62, -0.18),
                    (0.06, -0.18),
                ];
                paint(outline(&bolt), Paint::fill(Ink::Line));
            }
            Self::Microgravity => {
                let orbit = ring(0.0, 0.0, 1.0)
                    .mapped(|p| at(p.x * 0.92 + p.y * 0.16, p.y * 0.3 - p.x * 0.45));
                paint(ring(0.0, 0.0, 0.55), line(Ink::Line, 0.15).filled(Ink::Floor));
                paint(orbit, line(Ink::Line, 0.13));
            }
        }
    }
}
