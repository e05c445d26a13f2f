//! A weapon’s reach seen from above: the marine, and the ground that one attack covers.

use divemaster_rules::bugs::view::WeaponCard;
use divemaster_rules::content::profile::{Range, Shape};
use divemaster_rules::core::drawing::{Bounds, Drawing, Ink, Label, Paint, Path, Point, at};

use super::{black, outlined, pen};

const MARINE: f64 = 4.0;
const RULER: f64 = 12.0;
const TICKS: [u32; 4] = [30, 60, 100, 200];

/// In points. One that is tall enough has a ruler in feet, which is the same for every weapon.
pub fn reach(weapon: &WeaponCard, shape: Option<Shape>, width: f32, height: f32) -> Drawing {
    let (width, height) = (f64::from(width), f64::from(height));
    let mut art = Drawing { bounds: Bounds::new(0.0, 0.0, width, height), marks: Vec::new() };
    let has_ruler = height >= 30.0;
    let half = (height - if has_ruler { RULER } else { 0.0 }) / 2.0 - 0.5;
    let marine = at(half.min(14.0) + 0.5, half + 0.5);
    // By square roots, so that 30 ft can be told from melee while 200 ft still fits.
    let longest = width - marine.x - half.min(14.0) - 0.5;
    let out = |feet: u32| at(longest * (f64::from(feet.min(200)) / 200.0).sqrt(), 0.0);
    let covered = Paint::line(Ink::Line, 0.7).round().filled(Ink::Tint);
    let end = match weapon.range {
        Range::Feet(feet) => marine + out(feet),
        Range::Melee | Range::Grapple => marine + at(MARINE + 5.0, 0.0),
    };
    if let Some(Range::Feet(feet)) = weapon.charged_range {
        art.path(Path::line(end, marine + out(feet)), pen(0.9).dashed(1.5, 2.5));
        art.path(arrowhead(marine + out(feet)), outlined(0.7));
    }
    match shape {
        Some(Shape::AllRound) => {
            let radius = out(weapon.radius).x;
            all_round(&mut art, marine, radius, half, covered);
        }
        Some(Shape::Cone) => {
            let length = (end - marine).length().max(1.0);
            let spread = (half / length).min(0.5).asin();
            art.path(
                Path::default().to(marine).arc(marine, length, -spread, spread).close(),
                covered,
            );
        }
        Some(Shape::Line) => {
            let beam = Bounds::new(marine.x, marine.y - 3.0, end.x - marine.x, 6.0);
            art.path(Path::rectangle(beam), covered);
        }
        None => {
            if weapon.radius > 0 {
                let radius = (f64::from(weapon.radius).sqrt() * 3.2).min(half).min(14.0);
                art.circle(end, radius, covered);
                art.path(burst(end, radius * 0.62), outlined(0.6));
            }
            if matches!(weapon.range, Range::Feet(_)) {
                art.path(Path::line(marine, end - at(3.0, 0.0)), Paint::line(Ink::Line, 1.0));
                art.path(arrowhead(end), black());
            } else {
                let radius = (MARINE + 6.0).min(half + 2.0);
                let swing = Path::default().arc(marine, radius, -1.0, 1.0);
                art.path(
                    swing.arc(marine - at(radius * 0.55, 0.0), radius * 1.3, 0.62, -0.62).close(),
                    black(),
                );
            }
        }
    }
    art.circle(marine, MARINE, outlined(1.1));
    art.circle(marine, MARINE * 0.45, black());
    if has_ruler {
        let (y, thin) = (height - RULER + 1.5, Paint::line(Ink::Soft, 0.4));
        let mut ruler = Path::line(at(marine.x, y), at(marine.x + longest, y));
        ruler.append(Path::line(at(marine.x, y - 1.5), at(marine.x, y + 1.5)));
        art.label(Label::new("ft", at(marine.x, y + 6.5), 8.0).inked(Ink::Soft));
        for feet in TICKS {
            let x = marine.x + out(feet).x;
            ruler.append(Path::line(at(x, y - 1.5), at(x, y + 1.5)));
            art.label(Label::new(feet.to_string(), at(x, y + 6.5), 8.0).inked(Ink::Soft));
        }
        art.path(ruler, thin);
    }
    art
}

/// As much of the circle as the strip shows, with rays all round the marine.
fn all_round(art: &mut Drawing, marine: Point, radius: f64, half: f64, covered: Paint) {
    let slice = |radius: f64| (half / radius.max(half)).asin();
    let (left, edge) = (0.5, slice(radius));
    let ground =
        Path::default().to(at(left, marine.y - half)).arc(marine, radius.max(half), -edge, edge);
    art.path(ground.to(at(left, marine.y + half)).close(), Paint::fill(Ink::Tint));
    for share in [0.35, 0.68, 1.0] {
        let ring = (radius * share).max(half);
        let arc = Path::default().arc(marine, ring, -slice(ring), slice(ring));
        art.path(arc, Paint { fill: None, ..covered.clone() });
    }
    art.path(burst(marine, half.min(13.0)), outlined(0.7));
}

fn arrowhead(tip: Point) -> Path {
    Path::polygon([tip, tip + at(-6.0, -2.6), tip + at(-6.0, 2.6)])
}

fn burst(center: Point, radius: f64) -> Path {
    Path::polygon((0..16).map(|tip| {
        let toward = Point::toward((f64::from(tip) * 22.5).to_radians());
        center + toward * (radius * if tip % 2 == 0 { 1.0 } else { 0.55 })
    }))
}
