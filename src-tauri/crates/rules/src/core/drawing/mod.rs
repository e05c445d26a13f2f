//! A picture as one list of shapes and labels, which the window draws as SVG and paper as PDF.
//!
//! A drawing has units of its own, with y pointing down. Stroke widths, dashes and the sizes of
//! labels are in those units too, so the whole picture scales as one.

mod geometry;
mod path;

use serde::Serialize;
use ts_rs::TS;

use super::picture::PicturePart;

pub use geometry::{Bounds, Point, at};
pub use path::{Path, Segment};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Drawing {
    /// The part of the plane to show.
    pub bounds: Bounds,
    /// Painted in order, so later marks cover earlier ones.
    pub marks: Vec<Mark>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Mark {
    /// Filled by the nonzero rule.
    Path {
        #[ts(type = "string")]
        path: Path,
        paint: Paint,
    },
    Circle {
        center: Point,
        radius: f64,
        paint: Paint,
    },
    Label(Label),
    /// Under every other mark, and never turned.
    Picture {
        part: PicturePart,
        bounds: Bounds,
    },
}

/// Colors by their use. The window gives each a color for its theme, and paper a shade of gray.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ink {
    /// Outlines and text: black on paper.
    Line,
    /// Lesser detail and captions: dark gray.
    Soft,
    /// Grids and hatching: light gray.
    Faint,
    /// A wash over an area: the lightest gray.
    Tint,
    /// The inside of a room or a station: white.
    Floor,
    /// What lies behind the drawing: white.
    Paper,
    Water,
    Accent,
    Harm,
    TransitBlue,
    TransitGreen,
    TransitOrange,
    TransitPurple,
    TransitTeal,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Paint {
    pub fill: Option<Ink>,
    pub stroke: Option<Stroke>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Stroke {
    pub ink: Ink,
    pub width: f64,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<(f64, f64)>,
    /// Round ends and corners. Otherwise ends are cut square at the point, and corners are sharp.
    pub round: bool,
}

impl Paint {
    pub fn fill(ink: Ink) -> Self {
        Self { fill: Some(ink), stroke: None }
    }

    pub fn line(ink: Ink, width: f64) -> Self {
        Self { fill: None, stroke: Some(Stroke { ink, width, dash: None, round: false }) }
    }

    pub fn filled(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        let dash = Some((dash, gap));
        Self { stroke: self.stroke.map(|stroke| Stroke { dash, ..stroke }), ..self }
    }

    pub fn round(self) -> Self {
        Self { stroke: self.stroke.map(|stroke| Stroke { round: true, ..stroke }), ..self }
    }
}

/// One line of upright text.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Label {
    pub text: String,
    /// Across, the start, middle or end of the text. Down, the middle of a capital letter.
    pub at: Point,
    pub size: f64,
    pub anchor: Anchor,
    pub bold: bool,
    pub ink: Ink,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Label {
    /// How far the baseline lies below [`Label::at`], as a share of the size.
    pub const BASELINE: f64 = 0.36;

    /// Centered, in the ink of lines.
    pub fn new(text: impl Into<String>, at: Point, size: f64) -> Self {
        Self { text: text.into(), at, size, anchor: Anchor::Middle, bold: false, ink: Ink::Line }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// The room to leave for the text. The rules know no font, so this errs on the wide side.
    pub fn bounds(&self) -> Bounds {
        let advance = |c: char| match c {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' | '’' => 0.33,
            'f' | 'r' | 't' | '-' | '(' | ')' => 0.42,
            'm' | 'w' | 'M' | 'W' => 0.98,
            'a'..='z' | '0'..='9' => 0.64,
            'A'..='Z' => 0.75,
            _ => 1.0,
        };
        let weight = if self.bold { 1.12 } else { 1.0 };
        let width = self.text.chars().map(advance).sum::<f64>() * self.size * weight;
        let x = match self.anchor {
            Anchor::Start => self.at.x,
            Anchor::Middle => self.at.x - width / 2.0,
            Anchor::End => self.at.x - width,
        };
        Bounds::new(x, self.at.y - self.size * 0.6, width, self.size * 1.2)
    }
}

impl Mark {
    /// A box that holds the mark, leaving out the width of its stroke.
    pub fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Path { path, .. } => Bounds::around(path.points()),
            Self::Circle { center, radius, .. } => Some(Bounds::square(*center, *radius)),
            Self::Label(label) => Some(label.bounds()),
            Self::Picture { bounds, .. } => Some(*bounds),
        }
    }
}

impl Drawing {
    pub fn path(&mut self, path: Path, paint: Paint) {
        if !path.segments.is_empty() {
            self.marks.push(Mark::Path { path, paint });
        }
    }

    pub fn circle(&mut self, center: Point, radius: f64, paint: Paint) {
        self.marks.push(Mark::Circle { center, radius, paint });
    }

    pub fn label(&mut self, label: Label) {
        self.marks.push(Mark::Label(label));
    }

    #[cfg(test)]
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Label(label) => Some(label),
            _ => None,
        })
    }

    /// Sets the bounds to hold every mark, with a margin.
    pub fn fitted(mut self, margin: f64) -> Self {
        let all = self.marks.iter().filter_map(Mark::bounds).reduce(Bounds::union);
        self.bounds = all.unwrap_or_default().grown(margin);
        self
    }

    /// Moves, turns or scales the picture. `place` must keep shapes as they are, only `scale`
    /// times as large. Labels stay upright.
    pub fn placed(mut self, scale: f64, place: impl Fn(Point) -> Point) -> Self {
        let scaled = |paint: &mut Paint| {
            if let Some(stroke) = &mut paint.stroke {
                stroke.width *= scale;
                stroke.dash = stroke.dash.map(|(dash, gap)| (dash * scale, gap * scale));
            }
        };
        for mark in &mut self.marks {
            match mark {
                Mark::Path { path, paint } => {
                    *path = std::mem::take(path).mapped(&place);
                    scaled(paint);
                }
                Mark::Circle { center, radius, paint } => {
                    (*center, *radius) = (place(*center), *radius * scale);
                    scaled(paint);
                }
                Mark::Picture { bounds, .. } => {
                    *bounds = Bounds::around(bounds.corners().map(&place)).unwrap_or_default();
                }
                Mark::Label(label) => {
                    (label.at, label.size) = (place(label.at), label.size * scale)
                }
            }
        }
        self.bounds = Bounds::around(self.bounds.corners().map(place)).unwrap_or_default();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_is_fitted_to_its_marks_and_scales_as_one() {
        let mut drawing = Drawing::default();
        drawing.circle(at(1.0, 1.0), 1.0, Paint::line(Ink::Line, 0.5).dashed(1.0, 2.0));
        drawing.path(Path::line(at(0.0, 0.0), at(6.0, 1.0)), Paint::line(Ink::Soft, 0.1));
        let drawing = drawing.fitted(1.0);
        assert_eq!(drawing.bounds, Bounds::new(-1.0, -1.0, 8.0, 4.0));

        let turned = drawing.placed(2.0, |point| at(point.y, -point.x) * 2.0);
        assert_eq!(turned.bounds, Bounds::new(-2.0, -14.0, 8.0, 16.0));
        let paint = Paint::line(Ink::Line, 1.0).dashed(2.0, 4.0);
        assert_eq!(turned.marks[0], Mark::Circle { center: at(2.0, -2.0), radius: 2.0, paint });
    }

    #[test]
    fn a_path_reads_as_svg() {
        let path = Path::default().start(at(0.0, 1.0 / 3.0)).to(at(2.0, -1.5));
        let path = path.curve(at(3.0, 0.0), at(3.0, 1.0), at(2.0, 2.0)).close();
        assert_eq!(path.to_string(), "M0 0.333L2 -1.5C3 0 3 1 2 2Z");
    }
}
