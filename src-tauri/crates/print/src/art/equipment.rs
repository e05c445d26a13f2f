//! A picture for each piece of equipment.

use divemaster_rules::bugs::view::{GearCard, GearKind};
use divemaster_rules::content::stat::Supply;
use divemaster_rules::core::drawing::{Drawing, Ink, Paint, Path, Point, at};

use super::{black, canvas, line, outlined, paired, pen, star, symmetrical};

type Corners = &'static [(i32, i32)];

/// The few strokes that most of them are made of.
enum Stroke {
    Solid(Corners),
    Outline(Corners),
    Line(Corners),
    /// A center and a radius.
    Dot(i32, i32, i32),
    Ring(i32, i32, i32),
    /// The same, from one angle to another, in degrees clockwise from the right.
    Arc(i32, i32, i32, i32, i32),
}

/// What the GM has invented gets a plain case.
pub fn equipment(card: &GearCard) -> Drawing {
    let mut art = canvas(50.0, 50.0);
    match (card.kind, strokes(&card.key)) {
        (GearKind::Container(supply), _) => return container(supply),
        (GearKind::Relic, _) => reliquary(&mut art),
        (_, []) => case(&mut art),
        (_, strokes) => strokes.iter().for_each(|stroke| stroke.draw(&mut art)),
    }
    art
}

pub fn container(supply: Supply) -> Drawing {
    let mut art = canvas(50.0, 50.0);
    match supply {
        Supply::Oxygen => {
            art.path(symmetrical(&[(0, -42), (5, -42), (5, -28), (0, -28)], 0.0), black());
            art.path(line(&[(-12, -44), (12, -44)]), pen(4.0));
            art.path(line(&[(4, -35), (20, -35)]), pen(2.4));
            art.circle(at(27.0, -35.0), 8.0, outlined(2.4));
            art.path(line(&[(27, -35), (31, -39)]), pen(1.6));
            art.path(symmetrical(&[(0, -30), (20, -30), (20, 46), (0, 46)], 18.0), outlined(3.0));
            art.path(symmetrical(&[(0, -8), (20, -8), (20, -1), (0, -1)], 0.0), black());
            for (x, y, radius) in [(-5.0, 28.0, 6.0), (7.0, 18.0, 4.0), (-2.0, 9.0, 2.6)] {
                art.circle(at(x, y), radius, pen(1.8));
            }
        }
        Supply::Ammo => {
            for x in [-24.0, 0.0, 24.0] {
                let shifted = |path: Path| path.mapped(|point| point + at(x, 0.0));
                let tip = symmetrical(&[(0, -46), (7, -36), (7, -22), (0, -22)], 0.0);
                art.path(shifted(tip), black());
                let case = symmetrical(&[(0, -22), (8, -22), (8, 4), (0, 4)], 0.0);
                art.path(shifted(case), outlined(2.6));
            }
            art.path(
                symmetrical(&[(0, 2), (42, 2), (42, 38), (36, 44), (0, 44)], 0.0),
                outlined(3.0),
            );
            art.path(line(&[(-42, 12), (42, 12)]), pen(2.0));
            art.path(symmetrical(&[(0, 8), (7, 8), (7, 24), (0, 29)], 0.0), black());
        }
    }
    art
}

fn reliquary(art: &mut Drawing) {
    for ray in -4..=4 {
        let toward = Point::toward((f64::from(ray) * 24.0 - 90.0).to_radians());
        let (center, end) = (at(0.0, -4.0), if ray % 2 == 0 { 45.0 } else { 39.0 });
        art.path(Path::line(center + toward * 32.0, center + toward * end), pen(2.0));
    }
    let foot = [(0, 16), (4, 16), (4, 34), (19, 42), (19, 47), (0, 47)];
    art.path(symmetrical(&foot, 0.0), black());
    art.circle(at(0.0, -4.0), 25.0, outlined(3.0));
    art.circle(at(0.0, -4.0), 20.0, pen(1.0));
    art.path(star(at(0.0, -4.0), 16.0), black());
}

fn case(art: &mut Drawing) {
    art.path(paired(line(&[(0, -36), (12, -36), (17, -24)])), pen(4.0));
    let case = [(0, -24), (39, -24), (46, -17), (46, 29), (39, 36), (0, 36)];
    art.path(symmetrical(&case, 0.0), outlined(3.0));
    art.path(line(&[(-46, -6), (46, -6)]), pen(2.0));
    art.path(paired(line(&[(24, -12), (33, -12), (33, 3), (24, 3)]).close()), black());
    for y in [8, 17] {
        art.path(line(&[(-12, y + 8), (0, y), (12, y + 8)]), pen(3.2));
    }
}

impl Stroke {
    fn draw(&self, art: &mut Drawing) {
        let center = |x: i32, y: i32| at(x.into(), y.into());
        match *self {
            Self::Solid(corners) => art.path(line(corners).close(), pen(1.5).filled(Ink::Line)),
            Self::Outline(corners) => art.path(line(corners).close(), outlined(3.0)),
            Self::Line(corners) => art.path(line(corners), pen(2.6)),
            Self::Dot(x, y, radius) => {
                art.circle(center(x, y), radius.into(), Paint::fill(Ink::Line))
            }
            Self::Ring(x, y, radius) => art.circle(center(x, y), radius.into(), outlined(2.6)),
            Self::Arc(x, y, radius, from, to) => {
                let [from, to] = [from, to].map(|degrees| f64::from(degrees).to_radians());
                art.path(Path::default().arc(center(x, y), radius.into(), from, to), pen(2.6));
            }
        }
    }
}

/// By the key of its row in the built-in table.
#[rustfmt::skip]
fn strokes(key: &str) -> &'static [Stroke] {
    use Stroke::{Arc, Dot, Line, Outline, Ring, Solid};
    match key {
        "mosquito" => &[
            Outline(&[(-48, 30), (48, 30), (48, 46), (-48, 46)]), Line(&[(0, 8), (0, 39)]),
            Line(&[(-13, -6), (-30, 4), (-34, 30)]), Line(&[(13, -6), (30, 4), (34, 30)]),
            Outline(&[(-13, -32), (13, -32), (13, 4), (0, 14), (-13, 4)]),
            Solid(&[(-13, -10), (13, -10), (13, 4), (0, 14), (-13, 4)]),
            Line(&[(0, -32), (0, -45)]), Line(&[(-11, -45), (11, -45)]),
        ],
        "cutting-torch" => &[
            Solid(&[(-38, 30), (-16, 0), (-5, 8), (-27, 38)]), Line(&[(-32, 34), (-40, 46), (-20, 47)]),
            Outline(&[(-14, 1), (2, -22), (16, -25), (17, -18), (7, -16), (-7, 6)]),
            Outline(&[(20, -22), (28, -32), (48, -28), (32, -15)]), Dot(27, -23, 3),
            Line(&[(38, -38), (42, -46)]), Line(&[(40, -12), (46, -4)]),
        ],
        "jump-jets" => &[
            Solid(&[(-10, -30), (10, -30), (10, -4), (-10, -4)]),
            Outline(&[(-34, -34), (-22, -46), (-10, -34), (-10, 6), (-34, 6)]),
            Outline(&[(34, -34), (22, -46), (10, -34), (10, 6), (34, 6)]),
            Solid(&[(-29, 6), (-15, 6), (-11, 16), (-33, 16)]), Solid(&[(29, 6), (15, 6), (11, 16), (33, 16)]),
            Outline(&[(-29, 22), (-15, 22), (-22, 46)]), Outline(&[(29, 22), (15, 22), (22, 46)]),
        ],
        "floodlamp" => &[
            Line(&[(-38, -14), (-34, -28), (-18, -28), (-14, -14)]),
            Solid(&[(-46, -14), (-10, -14), (-10, 14), (-46, 14)]),
            Outline(&[(-10, -14), (8, -26), (8, 26), (-10, 14)]),
            Line(&[(17, -22), (42, -38)]), Line(&[(18, -8), (47, -13)]),
            Line(&[(18, 8), (47, 13)]), Line(&[(17, 22), (42, 38)]),
        ],
        "motion-tracker" => &[
            Solid(&[(-9, 20), (9, 20), (7, 47), (-7, 47)]),
            Outline(&[(-42, -42), (42, -42), (42, 14), (34, 22), (-34, 22), (-42, 14)]),
            Arc(0, 14, 16, 225, 315), Arc(0, 14, 32, 225, 315), Arc(0, 14, 48, 225, 315),
            Line(&[(-34, -20), (0, 14), (34, -20)]), Dot(10, -25, 4), Dot(-7, -9, 4),
        ],
        "grapnel-winch" => &[
            Line(&[(20, -46), (20, 4), (-18, 8)]), Arc(9, -35, 11, 160, 360), Arc(31, -35, 11, 180, 380),
            Solid(&[(-6, -34), (2, -34), (0, -23)]), Solid(&[(46, -34), (38, -34), (40, -23)]), Dot(20, -6, 4),
            Solid(&[(-42, 46), (-34, 30), (-2, 30), (6, 46)]),
            Ring(-18, 24, 18), Ring(-18, 24, 11), Dot(-18, 24, 4),
        ],
        "mag-boots" => &[
            Outline(&[(-30, -44), (4, -44), (4, -10), (32, 0), (38, 16), (-32, 16)]),
            Line(&[(-30, -32), (4, -32)]), Ring(-14, -6, 7),
            Solid(&[(-34, 16), (40, 16), (40, 26), (-34, 26)]), Line(&[(-47, 46), (47, 46)]),
            Line(&[(-20, 31), (-25, 36), (-17, 36), (-22, 41)]), Line(&[(5, 31), (0, 36), (8, 36), (3, 41)]),
            Line(&[(30, 31), (25, 36), (33, 36), (28, 41)]),
        ],
        "sealant-foam" => &[
            Solid(&[(-32, -36), (-10, -36), (-10, -29), (-20, -29), (-20, -22), (-32, -22)]),
            Outline(&[(-42, -12), (-34, -22), (-18, -22), (-10, -12), (-10, 46), (-42, 46)]),
            Solid(&[(-42, 6), (-10, 6), (-10, 20), (-42, 20)]),
            Ring(1, -32, 5), Ring(30, -34, 12), Ring(36, -14, 10), Ring(17, -22, 11),
        ],
        "rad-counter" => &[
            Line(&[(16, 34), (30, 44), (40, 30), (40, 4)]), Solid(&[(35, -36), (45, -36), (45, 4), (35, 4)]),
            Outline(&[(-44, -36), (18, -36), (18, 42), (-44, 42)]),
            Arc(-13, -6, 22, 200, 340), Line(&[(-13, -6), (0, -21)]), Dot(-13, 20, 3),
            Solid(&[(-13, 24), (-6, 36), (-20, 36)]), Solid(&[(-17, 18), (-30, 18), (-23, 6)]),
            Solid(&[(-9, 18), (4, 18), (-3, 6)]),
        ],
        "data-spike" => &[
            Line(&[(0, -32), (0, -44), (30, -44), (40, -34), (40, -10)]), Dot(40, -8, 4),
            Outline(&[(-6, 4), (6, 4), (0, 48)]), Outline(&[(-15, -34), (15, -34), (15, -2), (-15, -2)]),
            Solid(&[(-21, -2), (21, -2), (16, 6), (-16, 6)]), Dot(-6, -25, 3), Dot(6, -25, 3), Line(&[(-7, -13), (7, -13)]),
            Line(&[(-12, 30), (-24, 30), (-34, 40)]), Line(&[(12, 30), (24, 30), (34, 40)]), Dot(-35, 41, 4), Dot(35, 41, 4),
        ],
        "hydraulic-spreader" => &[
            Line(&[(-42, -47), (-42, -8)]), Line(&[(42, -47), (42, -8)]),
            Solid(&[(-4, 4), (-18, 0), (-37, -40), (-20, -26)]), Solid(&[(4, 4), (18, 0), (37, -40), (20, -26)]),
            Outline(&[(-12, 4), (12, 4), (12, 46), (-12, 46)]), Line(&[(-12, 26), (12, 26)]),
            Line(&[(12, 18), (26, 18), (26, 38), (12, 38)]), Ring(0, 2, 9),
        ],
        "flare-pack" => &[
            Outline(&[(-30, -6), (-14, -6), (-14, 46), (-30, 46)]), Outline(&[(30, -6), (14, -6), (14, 46), (30, 46)]),
            Outline(&[(-8, -16), (8, -16), (8, 46), (-8, 46)]), Solid(&[(-33, 18), (33, 18), (33, 28), (-33, 28)]),
            Solid(&[(0, -21), (-8, -30), (-3, -38), (2, -48), (8, -31)]),
            Line(&[(-14, -32), (-26, -38)]), Line(&[(14, -32), (26, -38)]),
            Line(&[(-15, -22), (-28, -20)]), Line(&[(15, -22), (28, -20)]),
        ],
        "decoy-beacon" => &[
            Line(&[(0, -20), (0, 14)]), Dot(0, -20, 7), Line(&[(-14, 32), (-26, 47)]), Line(&[(14, 32), (26, 47)]),
            Outline(&[(-12, 10), (12, 10), (20, 34), (-20, 34)]), Dot(0, 23, 4),
            Arc(0, -20, 18, -40, 40), Arc(0, -20, 29, -40, 40), Arc(0, -20, 40, -40, 40),
            Arc(0, -20, 18, 140, 220), Arc(0, -20, 29, 140, 220), Arc(0, -20, 40, 140, 220),
        ],
        "barrier-projector" => &[
            Outline(&[(-44, -42), (44, -42), (44, 12), (-44, 12)]),
            Line(&[(-44, -14), (-16, -42)]), Line(&[(-40, 12), (14, -42)]), Line(&[(-10, 12), (44, -42)]),
            Line(&[(20, 12), (44, -12)]), Line(&[(-36, 17), (-10, 32)]), Line(&[(36, 17), (10, 32)]),
            Ring(0, 35, 8), Solid(&[(-16, 36), (16, 36), (22, 47), (-22, 47)]),
        ],
        "breaching-charge" => &[
            Line(&[(-8, -14), (-8, -32), (14, -42), (30, -34), (30, -20)]),
            Outline(&[(-44, -20), (44, -20), (44, 40), (-44, 40)]), Line(&[(-44, 0), (44, 0)]), Line(&[(-44, 20), (44, 20)]),
            Solid(&[(-34, -23), (-27, -23), (-27, 43), (-34, 43)]), Solid(&[(34, -23), (27, -23), (27, 43), (34, 43)]),
            Ring(0, 10, 18), Line(&[(0, -2), (0, 10), (8, 15)]),
        ],
        "rescue-bubble" => &[
            Ring(0, -2, 43), Arc(0, -2, 34, 195, 245), Dot(2, -18, 9),
            Solid(&[(-8, -6), (10, -6), (12, 8), (24, 6), (28, 26), (20, 26), (18, 16), (0, 26), (-12, 22)]),
            Solid(&[(-12, 40), (12, 40), (12, 48), (-12, 48)]),
        ],
        "power-cell" => &[
            Solid(&[(-10, -46), (10, -46), (10, -37), (-10, -37)]),
            Outline(&[(-25, -36), (25, -36), (25, 46), (-25, 46)]), Line(&[(-25, 36), (25, 36)]),
            Solid(&[(7, -27), (-13, 4), (-2, 4), (-7, 28), (13, -5), (2, -5)]),
        ],
        "stasis-jar" => &[
            Outline(&[(-27, -32), (27, -32), (27, 34), (-27, 34)]),
            Solid(&[(-24, -45), (24, -45), (32, -32), (-32, -32)]), Solid(&[(-32, 34), (32, 34), (32, 46), (-32, 46)]),
            Dot(0, -8, 10), Ring(0, -9, 4), Line(&[(-6, 0), (-14, 12), (-8, 24)]), Line(&[(0, 0), (3, 14), (-1, 26)]),
            Line(&[(6, 0), (15, 9), (13, 21)]), Dot(17, -22, 2), Dot(-17, -17, 2),
        ],
        _ => &[],
    }
}
