//! Our own drawings. Most are about 100 units across, round the origin, with y pointing down.

pub mod emblems;
pub mod equipment;
pub mod icons;
pub mod reach;

use divemaster_rules::core::drawing::{Bounds, Drawing, Ink, Mark, Paint, Path, Point, at};

fn canvas(half_width: f64, half_height: f64) -> Drawing {
    let bounds = Bounds::new(-half_width, -half_height, 2.0 * half_width, 2.0 * half_height);
    Drawing { bounds, marks: Vec::new() }
}

fn points(pairs: &[(i32, i32)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| at(x.into(), y.into())).collect()
}

fn line(pairs: &[(i32, i32)]) -> Path {
    Path::through(points(pairs))
}

/// The outline of a symmetrical shape from that of its right half, with its corners rounded so far.
fn symmetrical(half: &[(i32, i32)], rounding: f64) -> Path {
    let mut outline = points(half);
    let left = points(half).into_iter().rev().filter(|point| point.x != 0.0);
    outline.extend(left.map(|point| at(-point.x, point.y)));
    if rounding == 0.0 {
        return Path::polygon(outline);
    }
    outline.extend(outline.first().copied());
    Path::rounded(&outline, rounding).close()
}

/// A path and its mirror image.
fn paired(mut path: Path) -> Path {
    path.append(path.clone().mapped(|point| at(-point.x, point.y)));
    path
}

fn star(center: Point, radius: f64) -> Path {
    Path::polygon((0..10).map(|tip| {
        let angle = (f64::from(tip) * 36.0 - 90.0).to_radians();
        center + Point::toward(angle) * (radius * if tip % 2 == 0 { 1.0 } else { 0.42 })
    }))
}

fn black() -> Paint {
    Paint::fill(Ink::Line)
}

fn white() -> Paint {
    Paint::fill(Ink::Paper)
}

fn pen(width: f64) -> Paint {
    Paint::line(Ink::Line, width).round()
}

/// Hides what is behind it.
fn outlined(width: f64) -> Paint {
    pen(width).filled(Ink::Paper)
}

/// Adds one drawing to another, scaled and with its origin at a point.
fn add(whole: &mut Drawing, part: Drawing, scale: f64, origin: Point) {
    whole.marks.extend(part.placed(scale, |point| origin + point * scale).marks);
}

/// The same in light gray, for a pencil to go over.
pub fn faint(mut drawing: Drawing) -> Drawing {
    for mark in &mut drawing.marks {
        if let Mark::Path { paint, .. } | Mark::Circle { paint, .. } = mark {
            paint.fill = paint.fill.map(|ink| if ink == Ink::Paper { ink } else { Ink::Tint });
            paint.stroke.iter_mut().for_each(|stroke| stroke.ink = Ink::Faint);
        }
    }
    drawing
}
