//! Furniture and pipes, kept clear of doors, numbers and each other.

use std::f64::consts::TAU;

use super::walls::Outlines;
use super::{crown, facing, noise, outline, ring, slab, smooth, stroke};
use crate::content::shipyard::Fittings;
use crate::core::drawing::{Bounds, Drawing, Ink, Paint, Path, Point, at};
use crate::map::grid::{Floor, Side, cell_at, middle};
use crate::map::{Map, Room, Shape};

/// A larger room is left bare.
const MOST_FURNISHED: i32 = 400;

/// Drawn round the middle of a square, with its back to a wall at the top.
pub(super) struct Piece {
    pub body: Path,
    pub detail: Path,
}

impl Piece {
    fn new<const N: usize>(body: Path, detail: [Path; N]) -> Self {
        Self { body, detail: detail.into_iter().collect() }
    }

    pub fn bunk() -> Self {
        let sheet = stroke(&[(-0.27, 0.02), (0.27, 0.02)]);
        Self::new(slab(-0.27, -0.3, 0.27, 0.62), [slab(-0.17, -0.22, 0.17, -0.07), sheet])
    }

    pub fn chest() -> Self {
        let lid = [-0.3, 0.3].map(|y| stroke(&[(-0.3, y), (0.3, -y)]));
        Self::new(slab(-0.3, -0.3, 0.3, 0.3), lid)
    }

    fn console() -> Self {
        let desk = outline(&[(-0.45, -0.3), (0.45, -0.3), (0.36, 0.0), (-0.36, 0.0)]);
        Self::new(desk, [stroke(&[(-0.2, -0.15), (0.2, -0.15)]), ring(0.0, 0.22, 0.13)])
    }

    fn turbine() -> Self {
        let drum = [(-0.4, -0.3), (0.4, -0.3), (0.4, 0.8), (0.2, 1.25), (-0.2, 1.25), (-0.4, 0.8)];
        Self::new(outline(&drum), [-0.1, 0.1, 0.3, 0.8].map(|y| stroke(&[(-0.4, y), (0.4, y)])))
    }

    fn gun() -> Self {
        let mount = outline(&[(-0.38, -0.3), (0.38, -0.3), (0.3, 0.4), (-0.3, 0.4)]);
        Self::new(mount, [slab(-0.1, -0.3, 0.1, 0.62), ring(0.0, 0.1, 0.2)])
    }

    fn lockers() -> Self {
        Self::new(
            slab(-0.45, -0.3, 0.45, 0.05),
            [-0.15, 0.15].map(|x| stroke(&[(x, -0.3), (x, 0.05)])),
        )
    }

    fn machine(whim: f64) -> Self {
        let case = slab(-0.42, -0.3, 0.42, 0.3);
        if whim < 0.5 {
            Self::new(case, [-0.24, -0.08, 0.08, 0.24].map(|x| stroke(&[(x, -0.17), (x, 0.17)])))
        } else {
            Self::new(case, [ring(-0.14, 0.0, 0.17), slab(0.14, -0.17, 0.3, 0.17)])
        }
    }

    fn pod() -> Self {
        let case = [at(-0.28, -0.3), at(0.28, -0.3), at(0.28, 0.62), at(-0.28, 0.62)];
        Self::new(smooth(&case, 0.28), [ring(0.0, -0.02, 0.13)])
    }

    fn shuttle() -> Self {
        let half = [(0.1, -0.3), (0.26, 0.2), (0.26, 0.5), (0.52, 1.1), (0.24, 1.05), (0.2, 1.2)];
        let both: Vec<_> =
            half.into_iter().chain(half.into_iter().rev().map(|(x, y)| (-x, y))).collect();
        let canopy = outline(&[(0.0, -0.08), (0.12, 0.3), (-0.12, 0.3)]);
        Self::new(outline(&both), [canopy, stroke(&[(0.0, 0.55), (0.0, 1.2)])])
    }

    fn table() -> Self {
        let stools = [(-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)];
        Self::new(ring(0.0, 0.0, 0.22), stools.map(|(x, y)| ring(x, y, 0.07)))
    }
}

/// One room while it is being furnished.
struct Furnisher<'a> {
    room: &'a Room,
    floor: &'a Floor<'a>,
    outlines: &'a Outlines,
    taken: Vec<Bounds>,
    all: &'a mut Piece,
}

impl Furnisher<'_> {
    fn put(&mut self, piece: Piece, spot: Point, up: Point) {
        let place = facing(spot, up);
        let (body, detail) = (piece.body.mapped(place), piece.detail.mapped(place));
        let Some(space) = Bounds::around(body.points().chain(detail.points())) else { return };
        let is_inside = |point: Point| {
            self.floor.has(self.room, cell_at(point))
                && self.outlines.depth(self.room, point) > 0.04
        };
        if body.points().all(is_inside) && self.taken.iter().all(|taken| !taken.overlaps(space)) {
            self.taken.push(space);
            self.all.body.append(body);
            self.all.detail.append(detail);
        }
    }

    fn line(&mut self, sides: &[Side], piece: impl Fn(f64) -> Piece) {
        for &side in sides {
            for spot in self.room.area.rim(side).cells().map(middle) {
                self.put(piece(noise(spot, 4)), spot, side.outward());
            }
        }
    }

    /// On a share of the squares, each piece turned by up to `skew` radians.
    fn strew(&mut self, share: f64, skew: f64, piece: impl Fn(Point) -> Piece) {
        for spot in self.room.area.cells().map(middle).filter(|&spot| noise(spot, 5) < share) {
            self.put(piece(spot), spot, Point::toward((noise(spot, 6) - 0.5) * 2.0 * skew));
        }
    }

    /// Rings round the room's number.
    fn core(&mut self) {
        let bounds = self.room.area.bounds();
        let (center, radius) =
            (bounds.center(), (bounds.width.min(bounds.height) / 2.0 - 0.55).min(2.6));
        if radius < 1.0 || self.floor.cells(self.room).count() < self.room.area.squares() as usize {
            return self.line(&Side::ALL, Piece::machine);
        }
        self.all
            .detail
            .append([radius, radius - 0.35].map(|r| Path::circle(center, r)).into_iter().collect());
        for ray in (0..24).map(|spoke| Point::toward(f64::from(spoke) * TAU / 24.0)) {
            self.all
                .detail
                .append(Path::line(center + ray * (radius - 0.35), center + ray * radius));
        }
    }

    fn furnish(&mut self) {
        let outboard = if self.room.area.y < 0 { Side::Top } else { Side::Bottom };
        let long = [outboard, outboard.opposite()];
        match self.room.fittings {
            Fittings::Bare => {}
            Fittings::Bunks => {
                self.line(&[long[0], long[1], Side::Left, Side::Right], |_| Piece::bunk())
            }
            Fittings::Consoles => {
                self.line(&[Side::Right, long[0], long[1], Side::Left], |_| Piece::console())
            }
            Fittings::Core => self.core(),
            Fittings::Crates => self.strew(0.72, 0.25, |_| Piece::chest()),
            Fittings::Engines => {
                self.line(&[Side::Left], |_| Piece::turbine());
                self.line(&long, Piece::machine);
            }
            Fittings::Guns => {
                self.line(&[outboard], |_| Piece::gun());
                self.line(&long[1..], |_| Piece::lockers());
            }
            Fittings::Lockers => self.line(&Side::ALL, |_| Piece::lockers()),
            Fittings::Machines => self.line(&long, Piece::machine),
            Fittings::Pews => {
                let benches =
                    || [-0.32, 0.16].map(|y| slab(-0.32, y, 0.32, y + 0.16)).into_iter().collect();
                self.strew(1.0, 0.0, |_| Piece::new(benches(), []));
            }
            Fittings::Plants => self.strew(0.8, 3.0, |spot| {
                Piece::new(
                    crown(at(0.0, 0.0), 0.24 + 0.1 * noise(spot, 7), 7),
                    [ring(0.0, 0.0, 0.04)],
                )
            }),
            Fittings::Pods => self.line(&long, |_| Piece::pod()),
            Fittings::Shuttles => {
                self.line(&[outboard, Side::Right], |_| Piece::shuttle());
                self.strew(0.2, 0.3, |_| Piece::chest());
            }
            Fittings::Tables => self.strew(0.6, 0.0, |_| Piece::table()),
            Fittings::Tanks => {
                self.line(&long, |_| Piece::new(ring(0.0, 0.08, 0.38), [ring(0.0, 0.08, 0.2)]))
            }
        }
    }

    /// Along the wall that has least in the way.
    fn pipe(&mut self, out: &mut Drawing) {
        let runs = Side::ALL.map(|side| {
            let spots =
                self.room.area.rim(side).cells().map(|cell| middle(cell) + side.outward() * 0.1);
            let spots: Vec<Point> = spots.collect();
            let is_clear = |&spot: &Point| {
                self.floor.has(self.room, cell_at(spot))
                    && self.outlines.depth(self.room, spot) > 0.3
                    && self.taken.iter().all(|taken| !taken.overlaps(Bounds::square(spot, 0.15)))
            };
            let run = spots.split(|spot| !is_clear(spot)).max_by_key(|run| run.len());
            (side, run.unwrap_or_default().iter().copied().take(4).collect::<Vec<_>>())
        });
        let Some((side, run)) = runs.into_iter().max_by_key(|(_, run)| run.len()) else { return };
        if let [from, .., to] = run[..] {
            pipe(out, from, to, side.outward());
            self.taken.extend(Bounds::around([from, to]).map(|bounds| bounds.grown(0.25)));
        }
    }
}

/// A pipe with a valve, whose ends turn toward a wall.
pub fn pipe(out: &mut Drawing, from: Point, to: Point, wall: Point) {
    let run = Path::rounded(&[from + wall * 0.38, from, to, to + wall * 0.38], 0.25);
    out.path(run.clone(), Paint::line(Ink::Line, 0.2));
    out.path(run, Paint::line(Ink::Floor, 0.1));
    let valve = outline(&[(-0.22, -0.2), (0.22, 0.2), (0.22, -0.2), (-0.22, 0.2)]);
    out.path(
        valve.mapped(facing((from + to) * 0.5, wall)),
        Paint::line(Ink::Line, 0.04).filled(Ink::Line),
    );
}

pub fn draw(out: &mut Drawing, map: &Map, floor: &Floor, outlines: &Outlines, captions: &[Bounds]) {
    let doorways = map.doors.iter().map(|door| {
        let (spot, along) = (door.edge.middle(), door.edge.along());
        let reach = along * 0.45 + along.turned() * 0.8;
        Bounds::around([spot - reach, spot + reach]).unwrap_or_default()
    });
    let keep_clear: Vec<Bounds> = doorways.chain(captions.iter().map(|c| c.grown(-0.08))).collect();
    let mut all = Piece::new(Path::default(), []);
    for room in map.rooms.iter().filter(|room| !room.lost && room.area.squares() <= MOST_FURNISHED)
    {
        if room.fittings == Fittings::Bare && room.pipes.is_empty() {
            continue;
        }
        let taken =
            keep_clear.iter().copied().filter(|spot| spot.overlaps(room.area.bounds())).collect();
        let mut furnisher = Furnisher { room, floor, outlines, taken, all: &mut all };
        if !room.pipes.is_empty() && room.shape != Shape::Round {
            furnisher.pipe(out);
        }
        furnisher.furnish();
    }
    all.draw(out);
}

impl Piece {
    pub fn draw(self, out: &mut Drawing) {
        out.path(self.body, Paint::line(Ink::Soft, 0.05).filled(Ink::Floor).round());
        out.path(self.detail, Paint::line(Ink::Soft, 0.04).round());
    }
}
