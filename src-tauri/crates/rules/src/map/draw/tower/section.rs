//! The tower from the side, cut open.

use std::f64::consts::{FRAC_PI_2, PI};

use super::{Sketch, web};
use crate::core::drawing::{Ink, Label, Paint, Path, Point, at};
use crate::map::draw::symbol::Symbol;
use crate::map::draw::{noise, outline, ring, slab, smooth, stroke};

const GROUND: f64 = 11.5;
const STORY: f64 = 2.5;
/// Fifty feet above the ground.
const TIP: f64 = GROUND - 10.0;

/// From feet-on-the-ground terms (across from the axis, and height) to the page, with the lean.
fn lean(point: Point) -> Point {
    let rise = point.y.max(0.0);
    at(5.0 + point.x + rise * 0.075, GROUND - point.y + point.x * rise * 0.006)
}

fn leaning(paths: impl IntoIterator<Item = Path>) -> impl Iterator<Item = Path> {
    paths.into_iter().map(|path| path.mapped(lean))
}

pub fn draw(sketch: &mut Sketch, text: f64) {
    bough(sketch, at(0.9, GROUND), -FRAC_PI_2 - 0.12, 2.3, 0.26);
    bough(sketch, at(10.3, GROUND), -FRAC_PI_2 + 0.02, 1.6, 0.18);
    earth(sketch);
    shell(sketch);
    cellar(sketch);
    rooms(sketch);

    let rule = (0..=5)
        .map(|tick| GROUND - f64::from(tick) * 2.0)
        .map(|y| stroke(&[(-0.95, y), (-0.7, y)]));
    sketch.lines(
        rule.chain([stroke(&[(-0.95, GROUND), (-0.95, TIP)]), stroke(&[(-0.7, TIP), (5.4, TIP)])]),
    );
    sketch.out.label(Label::new("50 ft", at(-0.1, TIP - text * 0.8), text).inked(Ink::Soft));
    sketch.out.label(Label::new("Side view", at(5.0, 15.45 + text * 0.8), text).bold());
}

/// A bare, crooked tree.
fn bough(sketch: &mut Sketch, from: Point, angle: f64, length: f64, width: f64) {
    let knee = from + Point::toward(angle + (noise(from, 1) - 0.5) * 0.6) * (length * 0.5);
    let end = knee + Point::toward(angle) * (length * 0.5);
    sketch.paint([Path::through([from, knee, end])], Paint::line(Ink::Soft, width).round());
    if width > 0.035 {
        for (turn, salt) in [(-0.42, 2), (0.36, 3)] {
            let shrink = 0.5 + 0.22 * noise(end, salt);
            bough(
                sketch,
                end,
                angle + turn * (0.6 + noise(end, salt + 2)),
                length * shrink,
                width * 0.6,
            );
        }
    }
}

fn earth(sketch: &mut Sketch) {
    let soil = [
        at(-0.9, GROUND),
        at(11.0, GROUND),
        at(10.2, 13.4),
        at(8.8, 14.9),
        at(1.2, 14.9),
        at(-0.2, 13.4),
    ];
    sketch.paint([Path::polygon(soil)], Paint::fill(Ink::Tint));
    let stones = (0..40).map(|stone| {
        let seed = at(stone.into(), 3.0);
        let down = noise(seed, 1) * 2.9 + 0.25;
        let spot = at(5.0 + (noise(seed, 2) - 0.5) * (11.0 - down * 1.2), GROUND + down);
        Path::line(spot, spot + at(0.22, 0.0))
    });
    sketch.lines(stones);
    sketch
        .paint([stroke(&[(-0.95, GROUND), (11.0, GROUND)])], Paint::line(Ink::Line, 0.08).round());
}

fn shell(sketch: &mut Sketch) {
    let eaves = 3.0 * STORY;
    let crown = [
        (-3.3, eaves),
        (-3.3, 8.4),
        (-2.7, 8.4),
        (-2.7, 8.0),
        (-2.2, 8.0),
        (-1.2, 8.7),
        (-0.3, 10.0),
        (0.1, 9.1),
        (0.7, 8.9),
        (0.9, 8.4),
        (2.0, 8.0),
        (2.6, 8.0),
        (2.7, 8.7),
        (3.0, 8.3),
        (3.3, 8.5),
        (3.3, eaves),
    ];
    let walls = [
        (3.1, eaves - 0.3),
        (3.1, 0.0),
        (3.2, 0.0),
        (3.2, -2.8),
        (-3.2, -2.8),
        (-3.2, 0.0),
        (-3.1, 0.0),
        (-3.1, eaves - 0.3),
    ];
    sketch.solid(leaning([outline(&[crown.as_slice(), &walls].concat())]));
    let courses = (1..15).map(|course| f64::from(course) * 0.5);
    let joints = courses.flat_map(|y| [-3.1, 2.76].map(|x| stroke(&[(x, y), (x + 0.34, y)])));
    sketch.paint(leaning(joints), Paint::line(Ink::Paper, 0.025));

    let story = |floor: f64| slab(-2.72, floor + 0.08, 2.72, floor + STORY - 0.1);
    sketch.paint(leaning([-STORY, 0.0, STORY].map(story)), Paint::fill(Ink::Floor));
    let vault = [
        (-2.72, 5.08),
        (2.72, 5.08),
        (2.72, 7.3),
        (0.6, 8.1),
        (-0.4, 8.6),
        (-1.2, 8.1),
        (-2.72, 7.3),
    ];
    sketch.paint(leaning([outline(&vault)]), Paint::fill(Ink::Tint));

    // The door, the windows, and the holes in the floors.
    let gaps = [
        slab(2.7, 0.08, 3.15, 1.5),
        slab(2.7, 3.6, 3.15, 4.4),
        slab(-3.15, 3.6, -2.7, 4.4),
        slab(0.9, -0.12, 1.7, 0.1),
        slab(-0.4, 2.38, 0.6, 2.6),
    ];
    sketch.paint(
        leaning(gaps.into_iter().chain([slab(-2.7, 4.88, -1.9, 5.1)])),
        Paint::fill(Ink::Floor),
    );
    sketch.shaded(leaning([
        outline(&[(2.8, 0.08), (3.0, 0.08), (3.08, 1.5), (2.88, 1.5)]),
        slab(0.9, 0.0, 1.7, 0.1),
    ]));
}

/// Steps from one floor up to the next.
fn flight(foot: f64, top: f64, floor: f64) -> Path {
    let step = |place: u8| {
        at(
            foot + (top - foot) * f64::from(place) / 9.0,
            floor + 0.08 + STORY * f64::from(place) / 9.0,
        )
    };
    let steps = (0..9).flat_map(|place| [step(place), at(step(place).x, step(place + 1).y)]);
    Path::polygon(steps.chain([
        step(9),
        step(9) - at(0.0, 0.3),
        step(0) + at((top - foot) / 9.0, 0.0),
    ]))
}

fn cellar(sketch: &mut Sketch) {
    for (y, first) in [(-2.3, 0), (-1.75, 0), (-1.2, 4), (-0.65, 4)] {
        let left = -2.6 + f64::from(first) * 0.3;
        sketch.things(leaning([stroke(&[(left, y), (0.55, y)])]));
        let jars = (first..10)
            .map(|jar| -2.5 + f64::from(jar) * 0.3)
            .map(|x| slab(x, y, x + 0.19, y + 0.3));
        sketch.paint(leaning(jars), Paint::line(Ink::Line, 0.025).filled(Ink::Water));
    }
    let rungs = (1..8).map(|rung| f64::from(rung) * -0.3).map(|y| stroke(&[(1.08, y), (1.52, y)]));
    sketch.things(leaning(rungs.chain([1.08, 1.52].map(|x| stroke(&[(x, 0.0), (x, -2.42)])))));
    sketch.shaded(leaning([slab(1.85, -2.42, 2.6, -1.95), slab(1.85, -2.1, 2.6, -1.95)]));
}

fn table(x: f64, floor: f64) -> [Path; 3] {
    let leg = |x: f64| stroke(&[(x, floor + 0.08), (x, floor + 0.6)]);
    [slab(x - 0.5, floor + 0.6, x + 0.5, floor + 0.68), leg(x - 0.38), leg(x + 0.38)]
}

fn rooms(sketch: &mut Sketch) {
    sketch.paint(
        leaning([flight(2.3, -0.3, 0.0), flight(-0.2, -2.6, STORY)]),
        Paint::line(Ink::Soft, 0.028).filled(Ink::Tint),
    );
    sketch.things(leaning([
        slab(-2.62, 0.22, -1.4, 0.42),
        slab(-2.62, 0.08, -2.54, 0.7),
        slab(-1.46, 0.08, -1.38, 0.52),
    ]));
    sketch.things(leaning(table(-0.3, 0.0)));

    // A cage, and the machine with its spark.
    let bars =
        (0..=5).map(|bar| -2.6 + f64::from(bar) * 0.18).map(|x| stroke(&[(x, 2.58), (x, 3.3)]));
    sketch.things(leaning(bars.chain([slab(-2.62, 3.3, -1.68, 3.36)])));
    sketch.shaded(leaning([
        slab(1.3, 2.58, 1.9, 3.7),
        slab(0.7, 2.58, 1.2, 2.75),
        slab(2.0, 2.58, 2.65, 2.72),
    ]));
    sketch.things(leaning([
        stroke(&[(1.6, 3.7), (1.6, 4.2)]),
        ring(1.6, 4.3, 0.17),
        ring(1.6, 3.25, 0.17),
        slab(0.86, 2.75, 1.04, 3.03),
    ]));
    let sparks = [
        [(1.78, 4.25), (2.15, 4.05), (2.05, 3.8), (2.35, 3.45)],
        [(1.42, 4.25), (1.05, 4.0), (1.18, 3.75), (0.95, 3.3)],
    ];
    sketch.lines(leaning(sparks.map(|spark| stroke(&spark))));

    sketch.lines(leaning(web(at(2.72, 7.3), PI * 0.9, PI * 1.5, 1.5)));
    sketch.lines(leaning(web(at(-0.4, 8.6), PI * 1.2, PI * 1.85, 1.1)));
    for x in [-0.9, -0.1, 1.3, 2.1] {
        let jar = [
            (-0.16, 5.08),
            (0.16, 5.08),
            (0.38, 5.75),
            (0.14, 6.0),
            (0.2, 6.12),
            (-0.2, 6.12),
            (-0.14, 6.0),
            (-0.38, 5.75),
        ];
        sketch.things([smooth(&jar.map(|(by, y)| lean(at(x + by, y))), 0.12)]);
    }
    if sketch.for_gm {
        let spider = lean(at(0.6, 6.85));
        sketch.lines([Path::line(lean(at(0.6, 8.1)), spider)]);
        sketch.symbol(Symbol::Monster, spider.x, spider.y, 0.5);
    }
}
