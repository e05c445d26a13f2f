//! A shield for each class, one for the whole corps, and the memorial’s wreath.

use std::f64::consts::TAU;

use divemaster_rules::content::class::Class;
use divemaster_rules::core::drawing::{Drawing, Ink, Paint, Path, Point, at};

use super::icons::{bug, helmet, skull};
use super::{add, black, canvas, line, outlined, paired, pen, star, symmetrical, white};

/// With no class, that of the corps.
pub fn emblem(class: Option<Class>) -> Drawing {
    let mut art = shield();
    match class {
        Some(Class::Slayer) => sword_through_a_bug(&mut art),
        Some(Class::BattleWitness) => ringing_bell(&mut art),
        Some(Class::MetalSinger) => skull_in_a_cog(&mut art),
        Some(Class::TomeKeeper) => eye_over_a_book(&mut art),
        None => add(&mut art, helmet(), 0.74, at(0.0, -7.0)),
    }
    art
}

/// For the GM’s page of monsters.
pub fn enemy() -> Drawing {
    let mut art = shield();
    add(&mut art, bug(), 0.66, at(0.0, -6.0));
    art
}

fn shield() -> Drawing {
    let mut art = canvas(44.0, 52.0);
    let outer = [(0, -50), (34, -50), (42, -42), (42, 22), (0, 49)];
    art.path(symmetrical(&outer, 0.0), Paint::line(Ink::Line, 3.0));
    let inner = [(0, -45), (32, -45), (37, -40), (37, 19), (0, 43)];
    art.path(symmetrical(&inner, 0.0), Paint::line(Ink::Line, 0.9));
    art
}

fn sword_through_a_bug(art: &mut Drawing) {
    art.path(paired(line(&[(10, -4), (23, -12), (29, -4)])), pen(2.4));
    art.path(paired(line(&[(12, 4), (25, 2), (30, 11)])), pen(2.4));
    art.path(paired(line(&[(10, 11), (19, 14), (20, 23)])), pen(2.4));
    let body = [(0, -13), (12, -13), (17, 4), (9, 22), (0, 22)];
    art.path(symmetrical(&body, 9.0), outlined(2.4));
    art.path(paired(line(&[(0, 1), (15, -1)])), pen(1.4));
    art.path(paired(line(&[(0, 11), (13, 8)])), pen(1.4));
    let sword =
        [(0, -36), (3, -36), (3, -26), (14, -26), (19, -31), (17, -20), (5, -20), (5, 26), (0, 38)];
    art.path(symmetrical(&sword, 0.0), Paint::line(Ink::Paper, 3.5).round());
    art.path(symmetrical(&sword, 0.0), black());
    art.circle(at(0.0, -37.5), 4.4, black());
    art.path(line(&[(0, -16), (0, 23)]), Paint::line(Ink::Paper, 1.2));
}

fn ringing_bell(art: &mut Drawing) {
    art.path(star(at(0.0, -32.0), 9.5), black());
    let bell = [(0, -21), (12, -21), (13, 3), (21, 13), (21, 15), (0, 15)];
    art.path(symmetrical(&bell, 11.0), black());
    art.path(line(&[(-15, 9), (15, 9)]), Paint::line(Ink::Paper, 1.6));
    art.path(line(&[(-6, -11), (-7, 3)]), Paint::line(Ink::Paper, 1.8).round());
    art.circle(at(0.0, 21.5), 4.8, black());
    for radius in [19.0, 25.0, 31.0] {
        art.path(paired(Path::default().arc(at(0.0, -9.0), radius, -0.8, 0.32)), pen(2.2));
    }
}

fn skull_in_a_cog(art: &mut Drawing) {
    const TEETH: u8 = 10;
    let center = at(0.0, -6.0);
    let tooth = [(-0.3, 26.0), (-0.19, 33.0), (0.19, 33.0), (0.3, 26.0)];
    let rim = (0..TEETH).flat_map(|place| {
        tooth.map(|(offset, radius)| {
            let turn = (f64::from(place) + offset) / f64::from(TEETH) - 0.25;
            center + Point::toward(turn * TAU) * radius
        })
    });
    art.path(Path::polygon(rim), black());
    art.circle(center, 22.0, white());
    add(art, skull(), 0.38, center);
}

fn eye_over_a_book(art: &mut Drawing) {
    let eye = at(0.0, -19.0);
    for ray in -2..=2 {
        let toward = Point::toward((f64::from(ray) * 29.0 - 90.0).to_radians());
        let from = 15.0 + 1.5 * f64::from(ray * ray);
        art.path(Path::line(eye + toward * from, eye + toward * (from + 6.5)), pen(2.0));
    }
    let lids = Path::default().start(at(-22.0, -19.0));
    let lids = lids.curve(at(-9.0, -33.0), at(9.0, -33.0), at(22.0, -19.0));
    art.path(lids.curve(at(9.0, -5.0), at(-9.0, -5.0), at(-22.0, -19.0)).close(), pen(2.4));
    art.circle(eye, 7.5, black());
    art.circle(eye + at(2.4, -2.4), 2.0, white());
    art.path(symmetrical(&[(0, 4), (29, 1), (29, 19), (6, 23), (0, 27)], 0.0), black());
    let leaf = line(&[(0, 2), (9, -3), (25, -3), (25, 15), (9, 16), (0, 21)]).close();
    art.path(paired(leaf), outlined(1.8));
    for y in [2, 7, 11] {
        art.path(paired(line(&[(5, y + 2), (10, y), (20, y)])), pen(1.1));
    }
}

/// Laurels round a helmet.
pub fn wreath() -> Drawing {
    const RADIUS: f64 = 44.0;
    let mut art = canvas(60.0, 54.0);
    art.path(paired(Path::default().arc(at(0.0, 0.0), RADIUS, -0.9, 1.75)), pen(1.2));
    for place in 0..9 {
        let out = Point::toward(1.3 - f64::from(place) * 0.27);
        let (stem, along) = (out * RADIUS, at(out.y, -out.x));
        for side in [-0.55, 0.6] {
            let length = (along + out * side).unit() * 14.0;
            let (middle, half) = (stem + length * 0.55, length.turned() * 0.27);
            let leaf =
                Path::default().start(stem).curve(middle + half, middle + half, stem + length);
            art.path(paired(leaf.curve(middle - half, middle - half, stem).close()), black());
        }
    }
    add(&mut art, helmet(), 0.64, at(0.0, 0.0));
    art.path(star(at(0.0, -44.0), 8.0), black());
    art
}
