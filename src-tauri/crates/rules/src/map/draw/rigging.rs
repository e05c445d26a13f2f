//! What stands out from the hull: drives, fins, pods, guns and masts. None of it is in play.

use std::f64::consts::PI;

use super::hull::{Hull, KEEL, SIDES};
use super::{facing, noise, outline, ring, slab, smooth, stroke};
use crate::content::shipyard::{Fittings, Lines};
use crate::core::drawing::{Bounds, Drawing, Ink, Paint, Path, Point, at};
use crate::map::{DoorKind, Map};

fn plate(out: &mut Drawing, path: Path) {
    out.path(path, Paint::line(Ink::Line, 0.1).filled(Ink::Tint).round());
}

fn metal(out: &mut Drawing, path: Path) {
    out.path(path, Paint::line(Ink::Line, 0.09).filled(Ink::Floor).round());
}

fn seams(out: &mut Drawing, paths: impl IntoIterator<Item = Path>) {
    out.path(paths.into_iter().collect(), Paint::line(Ink::Soft, 0.045).round());
}

/// Drawn before the hull, which covers the roots.
pub fn draw(out: &mut Drawing, hull: &Hull, map: &Map) {
    let length = hull.bow - hull.stern;
    let stations = || (0..length as u32).map(|step| hull.stern + f64::from(step));
    let guns = || map.rooms.iter().filter(|room| room.fittings == Fittings::Guns && !room.lost);
    let outer =
        map.doors.iter().filter(|door| matches!(door.kind, DoorKind::Airlock | DoorKind::Breach));
    let outer = outer.filter(|door| !door.edge.upright).map(|door| door.edge.middle());
    let busy: Vec<Point> = guns().map(|room| room.area.bounds().center()).chain(outer).collect();
    let beam = stations().map(|x| hull.reach(x)).fold(0.0, f64::max);
    for side in SIDES {
        wing(out, hull, side, beam, (length * 0.2).clamp(5.0, 9.0));
        masts(out, hull, side, &busy);
    }
    drives(out, hull);
    for room in guns() {
        let center = room.area.bounds().center();
        let side = (center.y - KEEL).signum();
        // The stern has its fins.
        for x in [center.x - 1.2, center.x + 1.2].into_iter().filter(|&x| x > hull.stern + 6.0) {
            turret(out, hull.skin(x, side), at(0.45, side).unit());
        }
    }
    prow(out, hull);
    stars(out, hull);
}

/// A row of bells across the stern, the largest on the keel.
fn drives(out: &mut Drawing, hull: &Hull) {
    let half = hull.reach(hull.stern);
    let bells: &[(f64, f64)] = match (half > 4.0, hull.whim(1) < 0.5) {
        (true, true) => &[(-0.72, 0.26), (0.72, 0.26), (0.0, 0.4)],
        (true, false) => &[(-0.8, 0.19), (0.8, 0.19), (-0.3, 0.27), (0.3, 0.27)],
        (false, true) => &[(-0.55, 0.5), (0.55, 0.5)],
        (false, false) => &[(-0.8, 0.28), (0.8, 0.28), (0.0, 0.55)],
    };
    for &(off, size) in bells {
        bell(out, at(hull.stern, KEEL + off * half), (size * half).clamp(0.5, 2.4));
    }
}

/// A nozzle that opens to the left.
fn bell(out: &mut Drawing, throat: Point, radius: f64) {
    let depth = radius * 0.9 + 1.2;
    let place = move |point: Point| throat + at(point.x * depth, point.y * radius);
    let cone = Path::default().start(at(-0.25, -0.45));
    let cone = cone.curve(at(-0.4, -0.8), at(-0.7, -0.95), at(-1.0, -1.0)).to(at(-1.0, 1.0));
    metal(out, cone.curve(at(-0.7, 0.95), at(-0.4, 0.8), at(-0.25, 0.45)).close().mapped(place));
    let flute = |y: f64| {
        let start = Path::default().start(at(-0.25, y * 0.45));
        start.curve(at(-0.4, y * 0.8), at(-0.7, y * 0.95), at(-1.0, y)).mapped(place)
    };
    seams(out, [-0.85, -0.62, -0.25, 0.25, 0.62, 0.85].map(flute));
    plate(out, slab(-1.04, -1.03, -0.94, 1.03).mapped(place));
    plate(out, slab(-0.27, -0.58, 0.1, 0.58).mapped(place));
}

/// A fin at the stern: swept, bearing a pod, or a radiator, by the ship's lines.
fn wing(out: &mut Drawing, hull: &Hull, side: f64, beam: f64, chord: f64) {
    let root = hull.reach(hull.stern + 2.5);
    let tip = (root + 3.6).min(beam + 2.2).max(root + 1.8);
    let place = |point: Point| at(hull.stern + point.x, KEEL + side * point.y);
    let base = root - 1.0;
    match hull.lines {
        Lines::Dagger | Lines::Cross => {
            let sweep = if hull.lines == Lines::Dagger { -2.2 } else { -1.0 };
            let fin = [(1.2, base), (sweep, tip), (sweep + 2.6, tip), (chord + 1.0, base)];
            plate(out, outline(&fin).mapped(place));
            let panel = |share: f64| {
                let (from, to) = (1.2 + (chord - 0.2) * share, sweep + 2.6 * share);
                stroke(&[(from, base), (to, tip)]).mapped(place)
            };
            seams(out, [0.25, 0.8].map(panel));
            metal(out, slab(sweep - 0.5, tip - 0.16, sweep + 3.4, tip + 0.16).mapped(place));
        }
        Lines::Whale | Lines::Hammerhead => {
            let axis = tip - 0.4;
            plate(
                out,
                outline(&[(2.2, base), (1.0, axis), (3.0, axis), (4.8, base)]).mapped(place),
            );
            bell(out, place(at(-0.3, axis)), 0.7);
            let (near, far) = (axis - 0.8, axis + 0.8);
            let pod = [(-0.4, near), (3.8, near), (5.6, axis), (3.8, far), (-0.4, far)];
            metal(out, smooth(&pod.map(|(x, y)| place(at(x, y))), 0.7));
            seams(out, [0.4, 0.7, 3.0, 3.3].map(|x| stroke(&[(x, near), (x, far)]).mapped(place)));
            seams(out, [stroke(&[(0.7, axis), (3.0, axis)]).mapped(place)]);
        }
        Lines::Barge => {
            for left in [0.9, 2.4, 3.9] {
                metal(out, slab(left, base - 1.0, left + 1.15, tip).mapped(place));
                let slats = (1..).map(|slat| tip - f64::from(slat) * 0.3).take_while(|&y| y > base);
                seams(out, slats.map(|y| stroke(&[(left, y), (left + 1.15, y)]).mapped(place)));
            }
        }
    }
}

/// Blisters, aerials and dishes, wherever the skin runs straight and is not `busy`.
fn masts(out: &mut Drawing, hull: &Hull, side: f64, busy: &[Point]) {
    let stations = (0..).map(|step| hull.stern + 9.0 + f64::from(step) * 2.0);
    for (x, salt) in stations.take_while(|&x| x < hull.bow - 4.0).zip(10..) {
        let taken =
            busy.iter().any(|spot| (spot.x - x).abs() < 2.9 && (spot.y - KEEL) * side > 0.0);
        if taken || (hull.reach(x - 1.0) - hull.reach(x + 1.0)).abs() > 0.01 {
            continue;
        }
        let place = facing(hull.skin(x, side), at(0.0, side));
        match hull.whim(salt) {
            ..0.3 => {
                plate(
                    out,
                    outline(&[(-0.9, 0.0), (-0.6, -0.62), (0.6, -0.62), (0.9, 0.0)]).mapped(place),
                );
                seams(out, [-0.3, 0.0, 0.3].map(|x| stroke(&[(x, 0.0), (x, -0.6)]).mapped(place)));
            }
            ..0.45 => metal(out, ring(0.0, -0.05, 0.65).mapped(place)),
            ..0.65 if hull.whim(salt + 100) < 0.5 + side * 0.2 => {
                let rods = [(-0.3, -1.0), (0.0, -1.6), (0.3, -1.2)];
                let rods: Path = rods.iter().map(|&(x, y)| stroke(&[(x, 0.0), (x, y)])).collect();
                out.path(rods.mapped(place), Paint::line(Ink::Line, 0.06).round());
            }
            ..0.65 => {
                metal(out, stroke(&[(0.0, 0.0), (0.0, -1.5)]).mapped(place));
                let dish = Path::default().arc(at(0.0, -1.5), 0.85, PI * 0.22, PI * 0.78);
                metal(out, dish.close().mapped(place));
            }
            _ => {}
        }
    }
}

fn turret(out: &mut Drawing, mount: Point, aim: Point) {
    let place = facing(mount, aim);
    for x in [-0.22, 0.22] {
        metal(out, slab(x - 0.09, -1.9, x + 0.09, 0.0).mapped(place));
    }
    plate(out, Path::circle(mount, 0.8));
}

fn prow(out: &mut Drawing, hull: &Hull) {
    let place = facing(at(hull.bow, KEEL), at(1.0, 0.0));
    match hull.lines {
        Lines::Dagger => metal(out, outline(&[(-0.2, 0.3), (0.0, -1.8), (0.2, 0.3)]).mapped(place)),
        Lines::Cross => {
            metal(out, outline(&[(-0.2, 0.3), (0.0, -2.4), (0.2, 0.3)]).mapped(place));
            metal(
                out,
                outline(&[(-0.9, -1.0), (0.0, -1.18), (0.9, -1.0), (0.0, -0.82)]).mapped(place),
            );
        }
        Lines::Hammerhead | Lines::Barge => {
            for hand in SIDES {
                let tusk = [(0.7, 0.5), (0.9, -1.1), (1.4, -1.1), (2.6, 1.2)];
                plate(out, outline(&tusk.map(|(x, y)| (x * hand, y))).mapped(place));
            }
        }
        Lines::Whale => metal(out, ring(0.0, 0.0, 0.7).mapped(place)),
    }
}

/// A few specks in the corners that the ship leaves empty.
fn stars(out: &mut Drawing, hull: &Hull) {
    let taken: Vec<Bounds> = out.marks.iter().filter_map(|mark| mark.bounds()).collect();
    let Some(sky) = taken.iter().copied().reduce(Bounds::union) else { return };
    let mut specks = Path::default();
    for star in 0..(sky.width * sky.height / 9.0).min(200.0) as u32 {
        let spot = at(
            sky.x + sky.width * hull.whim(star + 500),
            sky.y + sky.height * hull.whim(star + 900),
        );
        let near = Bounds::square(spot, 1.2);
        if near.corners().iter().all(|&corner| !hull.contains(corner))
            && taken.iter().all(|mark| !mark.overlaps(near.grown(-0.6)))
        {
            let size = noise(spot, 0);
            let sparkle = (0..8).map(|ray| {
                spot + Point::toward(f64::from(ray) * PI / 4.0)
                    * if ray % 2 == 0 { 0.3 } else { 0.06 }
            });
            specks.append(if size > 0.82 {
                Path::polygon(sparkle)
            } else {
                Path::circle(spot, 0.03 + size * 0.05)
            });
        }
    }
    out.path(specks, Paint::fill(Ink::Soft));
}
