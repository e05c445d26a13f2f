//! Paints a [`Drawing`] on a page: shapes as vector lines in shades of gray, labels as real text.

use divemaster_rules::core::drawing::{
    self, Anchor, Bounds, Drawing, Ink, Mark, Paint, Path, Segment, at,
};
use printpdf::{
    Color, Greyscale, Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op, PaintMode,
    Point, Polygon, PolygonRing, Pt, WindingOrder,
};

use crate::fonts::Weight;
use crate::page::{Align, Label, Page};
use crate::paper::Area;

/// A thinner line may vanish on a printer.
const HAIRLINE: f32 = 0.25;

impl Area {
    /// How many points one unit of a drawing takes, when its bounds are fitted into this area.
    pub fn scale_for(self, bounds: Bounds) -> f32 {
        let ratio = |room: f32, needed: f64| room / (needed as f32).max(f32::EPSILON);
        ratio(self.width, bounds.width).min(ratio(self.height, bounds.height))
    }
}

impl Page {
    /// Paints a path whose points are those of the page.
    pub fn shape(&mut self, path: &Path, paint: &Paint) {
        self.draw(shape(path, paint));
    }

    pub fn rectangle(&mut self, area: Area, paint: Paint) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        self.shape(&Path::rectangle(Bounds::new(x, y, width, height)), &paint);
    }

    /// Fits a drawing into the middle of an area. Its labels are never printed under 8 pt, so
    /// size them by [`Area::scale_for`].
    pub fn paint(&mut self, drawing: Drawing, area: Area) {
        let (scale, center) = (f64::from(area.scale_for(drawing.bounds)), drawing.bounds.center());
        let middle = at((area.x + area.width / 2.0).into(), (area.y + area.height / 2.0).into());
        for mark in drawing.placed(scale, |point| middle + (point - center) * scale).marks {
            match mark {
                Mark::Path { path, paint } => self.draw(shape(&path, &paint)),
                Mark::Circle { center, radius, paint } => {
                    self.draw(shape(&Path::circle(center, radius), &paint));
                }
                Mark::Picture { part, bounds: Bounds { x, y, width, height } } => {
                    let [x, y, width, height] = [x, y, width, height].map(|length| length as f32);
                    self.want_picture(part, Area { x, y, width, height });
                }
                Mark::Label(label) => {
                    let style = Label {
                        size: label.size as f32,
                        weight: if label.bold { Weight::Bold } else { Weight::Regular },
                        align: match label.anchor {
                            Anchor::Start => Align::Left,
                            Anchor::Middle => Align::Center,
                            Anchor::End => Align::Right,
                        },
                        gray: gray(label.ink),
                    };
                    let baseline = label.at.y + label.size * drawing::Label::BASELINE;
                    self.label(&label.text, label.at.x as f32, baseline as f32, style);
                }
            }
        }
    }
}

/// From 0 for black to 1 for white.
fn gray(ink: Ink) -> f32 {
    match ink {
        Ink::Line | Ink::Accent | Ink::Harm => 0.0,
        Ink::Soft => 0.3,
        Ink::Faint => 0.68,
        Ink::Water => 0.85,
        Ink::Tint => 0.89,
        Ink::Floor | Ink::Paper => 1.0,
        Ink::TransitBlue => 0.15,
        Ink::TransitGreen => 0.6,
        Ink::TransitOrange => 0.4,
        Ink::TransitPurple => 0.28,
        Ink::TransitTeal => 0.72,
    }
}

fn shape(path: &Path, paint: &Paint) -> Vec<Op> {
    let color = |ink| Color::Greyscale(Greyscale::new(gray(ink), None));
    let lines = lines(path);
    let mut ops = Vec::new();
    if let Some(ink) = paint.fill {
        let rings = lines.iter().map(|line| PolygonRing { points: line.points.clone() }).collect();
        let polygon =
            Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero };
        ops.extend([Op::SetFillColor { col: color(ink) }, Op::DrawPolygon { polygon }]);
    }
    if let Some(stroke) = &paint.stroke {
        ops.push(Op::SetOutlineColor { col: color(stroke.ink) });
        ops.push(Op::SetOutlineThickness { pt: Pt((stroke.width as f32).max(HAIRLINE)) });
        if let Some((dash, gap)) = stroke.dash {
            ops.push(Op::SetLineDashPattern {
                dash: LineDashPattern::new(0.0, &[dash as f32, gap as f32]),
            });
        }
        if stroke.round {
            ops.push(Op::SetLineCapStyle { cap: LineCapStyle::Round });
            ops.push(Op::SetLineJoinStyle { join: LineJoinStyle::Round });
        }
        ops.extend(lines.into_iter().map(|line| Op::DrawLine { line }));
    }
    ops
}

/// Each outline of a path, with its points rounded to keep the file small.
fn lines(path: &Path) -> Vec<Line> {
    let point = |point: drawing::Point, bezier| {
        let [x, y] = [point.x, point.y].map(|length| Pt(((length * 100.0).round() / 100.0) as f32));
        LinePoint { p: Point { x, y }, bezier }
    };
    let mut lines: Vec<Line> = Vec::new();
    for segment in &path.segments {
        match (*segment, lines.last_mut()) {
            (Segment::Start(start), _) => {
                lines.push(Line { points: vec![point(start, false)], is_closed: false });
            }
            (Segment::Line(end), Some(line)) => line.points.push(point(end, false)),
            (Segment::Curve(a, b, end), Some(line)) => {
                line.points.extend([point(a, true), point(b, true), point(end, false)]);
            }
            (Segment::Close, Some(line)) => line.is_closed = true,
            (_, None) => {}
        }
    }
    lines
}
