//! The tower's levels and its yard, from above. Each is drawn round its own center.

use std::f64::consts::{PI, TAU};

use super::{Sketch, web};
use crate::core::drawing::{Ink, Paint, Path, Point, at};
use crate::map::draw::fittings::Piece;
use crate::map::draw::symbol::Symbol;
use crate::map::draw::{blob, crown, facing, noise, outline, ring, slab, smooth, stroke};

const INNER: f64 = 2.8;
const OUTER: f64 = 3.2;
const HUB: Point = at(0.0, 0.0);

fn polar(degrees: f64, radius: f64) -> Point {
    Point::toward(degrees.to_radians()) * radius
}

/// The part of a ring between two angles.
fn sector(from: f64, to: f64, inner: f64, outer: f64) -> Path {
    let (from, to) = (from.to_radians(), to.to_radians());
    Path::default().arc(HUB, outer, from, to).arc(HUB, inner, to, from).close()
}

pub fn draw(sketch: &mut Sketch, room: &str) {
    if room == "outside" {
        return yard(sketch);
    }
    sketch.paint([ring(0.0, 0.0, INNER)], Paint::fill(Ink::Floor));
    let chords = (-2..=2).map(f64::from).flat_map(|off| {
        let half = (INNER * INNER - off * off).sqrt();
        [stroke(&[(off, -half), (off, half)]), stroke(&[(-half, off), (half, off)])]
    });
    sketch.paint(chords, Paint::line(Ink::Faint, 0.02));
    masonry(sketch);
    match room {
        "b" => cellar(sketch),
        "1" => bunkroom(sketch),
        "2" => laboratory(sketch),
        _ => lair(sketch),
    }
}

fn masonry(sketch: &mut Sketch) {
    sketch.paint([ring(0.0, 0.0, 3.0)], Paint::line(Ink::Line, OUTER - INNER));
    let joints = (0..30).map(|block| f64::from(block) * 12.0 + 6.0);
    let joints = joints.map(|angle| Path::line(polar(angle, INNER + 0.06), polar(angle, OUTER)));
    sketch.paint(joints, Paint::line(Ink::Paper, 0.025));
}

/// Treads against the wall, which narrow from the top of the flight to its foot.
fn stairs(sketch: &mut Sketch, top: f64, foot: f64) {
    sketch.things([sector(top, foot, 1.95, INNER)]);
    let treads = (1..9).map(|step| f64::from(step) / 9.0).map(|down| {
        let angle = top + (foot - top) * down;
        Path::line(polar(angle, 1.97 + down * 0.3), polar(angle, 2.78 - down * 0.3))
    });
    sketch.paint(treads, Paint::line(Ink::Line, 0.045));
}

fn furniture(sketch: &mut Sketch, piece: Piece, spot: Point, up: Point) {
    sketch.things([piece.body.mapped(facing(spot, up))]);
    sketch.lines([piece.detail.mapped(facing(spot, up))]);
}

fn door(sketch: &mut Sketch) {
    sketch.paint([slab(INNER - 0.1, -0.28, OUTER + 0.05, 0.28)], Paint::fill(Ink::Floor));
    sketch.things([slab(2.9, -0.28, 3.1, 0.28)]);
}

fn cellar(sketch: &mut Sketch) {
    for (y, left, right) in
        [(-1.85, -1.6, 1.6), (-0.9, -2.2, 2.2), (0.05, -2.4, 0.2), (1.0, -2.2, 0.2)]
    {
        sketch.things([slab(left, y - 0.2, right, y + 0.2)]);
        let jars =
            (0..).map(|jar| left + 0.2 + f64::from(jar) * 0.315).take_while(|&x| x < right - 0.1);
        sketch.paint(
            jars.map(|x| ring(x, y, 0.11)),
            Paint::line(Ink::Line, 0.025).filled(Ink::Water),
        );
    }
    sketch.paint([slab(0.9, 0.5, 1.7, 1.3)], Paint::line(Ink::Soft, 0.035).dashed(0.1, 0.08));
    let rungs = [0.65, 0.82, 0.99, 1.16].map(|y| stroke(&[(1.1, y), (1.5, y)]));
    sketch.things([1.1, 1.5].map(|x| stroke(&[(x, 0.55), (x, 1.27)])).into_iter().chain(rungs));
    sketch.shaded([slab(-1.0, 1.85, -0.2, 2.35)]);
    sketch.lines([-0.82, -0.38].map(|x| stroke(&[(x, 1.85), (x, 2.35)])));
    sketch.symbol(Symbol::Objective, 0.2, 2.1, 0.24);
}

fn bunkroom(sketch: &mut Sketch) {
    let straw = (0..70).map(|stalk| {
        let seed = at(stalk.into(), 1.0);
        let spot = Point::toward(noise(seed, 1) * TAU) * (2.5 * noise(seed, 2).sqrt());
        Path::line(spot, spot + Point::toward(noise(seed, 3) * TAU) * 0.22)
    });
    sketch.paint(straw, Paint::line(Ink::Faint, 0.03).round());
    for angle in [85.0, 118.0, 151.0, 184.0, 217.0] {
        furniture(sketch, Piece::bunk(), polar(angle, 2.38), polar(angle, 1.0));
        sketch.shaded([smooth(&blob(polar(angle + 16.0, 2.5), 0.2, 6, 0.3), 0.2)]);
    }
    sketch
        .things((0..4).map(|seat| Path::circle(polar(f64::from(seat) * 90.0 + 20.0, 0.85), 0.15)));
    sketch.things([
        ring(0.0, 0.0, 0.6),
        slab(-0.22, -0.15, -0.06, 0.01),
        slab(0.05, 0.02, 0.21, 0.18),
    ]);
    sketch.trapdoor(1.3, 0.9 + 0.25);
    stairs(sketch, 255.0, 330.0);
    door(sketch);
    sketch.symbol(Symbol::Objective, -1.32, 1.3, 0.22);
}

fn laboratory(sketch: &mut Sketch) {
    stairs(sketch, 255.0, 330.0);
    stairs(sketch, 170.0, 240.0);
    for angle in [-12.0, 55.0, 157.0] {
        sketch.paint(
            [sector(angle - 1.8, angle + 1.8, INNER - 0.02, OUTER + 0.03)],
            Paint::fill(Ink::Floor),
        );
    }
    for angle in [78.0, 104.0, 130.0] {
        let place = facing(polar(angle, 2.25), polar(angle, 1.0));
        sketch.things([slab(-0.38, -0.4, 0.38, 0.4).mapped(place)]);
        sketch.mutant(place(HUB).x, place(HUB).y);
        sketch.lines(
            [-0.23, -0.08, 0.08, 0.23].map(|x| stroke(&[(x, -0.4), (x, 0.4)]).mapped(place)),
        );
    }
    sketch.things([stroke(&[(1.95, -0.6), (2.05, 0.2), (1.65, 1.2)])]);
    sketch.shaded([slab(1.7, -0.15, 2.5, 0.5)]);
    sketch.things([ring(1.95, -0.6, 0.24), ring(1.55, 1.25, 0.52), ring(2.1, 0.17, 0.18)]);
    sketch.lines([ring(1.95, -0.6, 0.1), ring(1.55, 1.25, 0.38)]);
    sketch.things([slab(-0.8, -0.4, 0.5, 0.4)]);
    sketch.things(
        [(-2.3, 0.9), (-2.05, 1.0), (-2.15, 0.72), (-0.75, -2.45)].map(|(x, y)| ring(x, y, 0.11)),
    );
    sketch.symbol(Symbol::Objective, -0.15, 0.0, 0.24);
    sketch.mutant(1.25, 0.15);
}

fn lair(sketch: &mut Sketch) {
    sketch.paint([ring(0.0, 0.0, INNER)], Paint::fill(Ink::Tint));
    for (angle, radius) in [(300.0_f64, 1.9), (25.0, 1.5), (110.0, 1.7)] {
        let back = angle.to_radians() + PI;
        sketch.lines(web(polar(angle, INNER), back - 1.15, back + 1.15, radius));
    }
    stairs(sketch, 170.0, 240.0);
    let jars = [
        (-1.2, -0.75),
        (-0.5, -1.7),
        (-1.25, 0.8),
        (0.55, 1.25),
        (1.2, 1.9),
        (1.9, -0.45),
        (-1.9, 1.35),
    ];
    sketch.things(jars.map(|(x, y)| ring(x, y, 0.32)));
    sketch.lines(jars.map(|(x, y)| ring(x, y, 0.17)));
    sketch.symbol(Symbol::Monster, 0.35, -0.2, 0.7);
}

fn wagon(sketch: &mut Sketch, spot: Point, heading: f64, horses: &[f64]) {
    let place = facing(spot, polar(heading, 1.0));
    let wheels = [(-0.68, -0.85), (0.56, -0.85), (-0.68, 0.35), (0.56, 0.35)];
    sketch.solid(wheels.map(|(x, y)| slab(x, y, x + 0.12, y + 0.6).mapped(place)));
    sketch.things([
        slab(-0.52, -1.05, 0.52, 1.1).mapped(place),
        slab(-0.52, -1.05, 0.52, -0.72).mapped(place),
    ]);
    let sacks = [(-0.22, -0.42), (0.22, -0.38), (-0.2, 0.05), (0.22, 0.1), (-0.1, 0.55)];
    sketch.shaded(sacks.map(|(x, y)| smooth(&blob(place(at(x, y)), 0.27, 6, 0.25), 0.3)));
    for &x in horses {
        sketch.lines(
            [-0.24, 0.24].map(|by| stroke(&[(x * 0.6 + by, -1.05), (x + by, -2.2)]).mapped(place)),
        );
        let half = [
            (0.06, -3.05),
            (0.12, -2.75),
            (0.08, -2.5),
            (0.23, -2.3),
            (0.2, -1.85),
            (0.27, -1.5),
            (0.06, -1.3),
        ];
        let both = half.into_iter().chain(half.into_iter().rev().map(|(x, y)| (-x, y)));
        sketch
            .shaded([smooth(&both.map(|(by, y)| place(at(x + by, y))).collect::<Vec<_>>(), 0.15)]);
        sketch.paint(
            [stroke(&[(x, -2.75), (x, -2.25)]).mapped(place)],
            Paint::line(Ink::Line, 0.07).round(),
        );
    }
}

fn yard(sketch: &mut Sketch) {
    let tufts = (0..90).map(|tuft| {
        let seed = at(tuft.into(), 2.0);
        let spot = at(noise(seed, 1) * 25.0 - 12.5, noise(seed, 2) * 5.6 - 2.7);
        let blades = [(-0.1, -0.12), (0.0, -0.18), (0.1, -0.12)];
        blades
            .map(|(x, y)| Path::line(spot + at(x * 0.4, 0.0), spot + at(x, y)))
            .into_iter()
            .collect()
    });
    sketch.paint(tufts, Paint::line(Ink::Faint, 0.03).round());
    let verge = |y: f64| {
        [
            at(-5.0, y * 0.5),
            at(-2.0, y * 1.5),
            at(5.0, y * 1.5),
            at(9.0, y * 0.7 - 0.3),
            at(13.6, y * 0.6 + 0.3),
        ]
    };
    let track: Vec<Point> = verge(-1.4).into_iter().chain(verge(1.4).into_iter().rev()).collect();
    sketch.paint([smooth(&track, 1.5)], Paint::fill(Ink::Floor));
    let edges = [-1.4, 1.4].map(|y| Path::rounded(&verge(y), 2.0));
    sketch.paint(edges, Paint::line(Ink::Soft, 0.035).dashed(0.35, 0.15).round());

    let trees = [
        (-12.8, -1.9, 1.2),
        (-12.7, 1.7, 1.3),
        (-13.1, 0.0, 0.9),
        (8.4, -2.3, 1.0),
        (10.3, -2.2, 1.1),
        (12.5, -1.9, 1.3),
        (9.3, 2.2, 1.2),
        (11.2, 2.5, 0.9),
        (12.7, 2.4, 1.1),
    ];
    for (x, y, radius) in trees {
        sketch.shaded([crown(at(x, y), radius, 11)]);
        sketch.lines(
            blob(at(x, y), radius * 0.6, 5, 0.4).into_iter().map(|tip| Path::line(at(x, y), tip)),
        );
    }

    let yard = sketch.origin;
    sketch.origin = yard + at(-8.0, 0.0);
    sketch.shaded([ring(0.0, 0.0, INNER)]);
    sketch.lines([0.7, 1.4, 2.1].map(|radius| ring(0.0, 0.0, radius)));
    sketch.lines((0..12).map(|rafter| Path::line(HUB, polar(f64::from(rafter) * 30.0, INNER))));
    masonry(sketch);
    door(sketch);
    sketch.solid([outline(&[(3.35, 0.0), (3.75, -0.24), (3.75, 0.24)])]);
    sketch.origin = yard;

    wagon(sketch, at(1.2, -0.95), -4.0, &[-0.32, 0.32]);
    wagon(sketch, at(2.6, 1.05), 3.0, &[0.0]);
    let sacks = [(-3.3, -0.85), (-2.85, -1.1), (-2.9, -0.62), (-1.4, 1.3), (-0.95, 1.45)];
    sketch.shaded(sacks.map(|(x, y)| smooth(&blob(at(x, y), 0.28, 6, 0.25), 0.3)));
    for (x, y) in [(-3.5, 0.35), (-2.1, -0.5), (-0.5, -0.9), (-0.9, 0.6), (0.9, 1.0)] {
        sketch.mutant(x, y);
    }
    sketch.symbol(Symbol::Objective, -3.9, 2.4, 0.24);
}
