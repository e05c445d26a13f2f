//! Outlines made of straight lines and cubic curves.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::geometry::{Bounds, Point};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    /// Lifts the pen.
    Start(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve(Point, Point, Point),
    Close,
}

/// One or more outlines. The window receives it as the `d` of an SVG path.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Path {
    pub segments: Vec<Segment>,
}

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self::through([from, to])
    }

    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::default(), Self::to)
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::through(points).close()
    }

    pub fn rectangle(bounds: Bounds) -> Self {
        Self::polygon(bounds.corners())
    }

    pub fn circle(center: Point, radius: f64) -> Self {
        Self::default().arc(center, radius, 0.0, TAU).close()
    }

    /// A line through the points, with each bend rounded off for up to `radius` on either side.
    pub fn rounded(points: &[Point], radius: f64) -> Self {
        let mut path = Self::through(points.first().copied());
        for &[before, bend, after] in points.array_windows() {
            let reach = radius.min((before - bend).length().min((after - bend).length()) / 2.0);
            let along = |to: Point, share: f64| bend + (to - bend).unit() * (reach * share);
            path = path.to(along(before, 1.0));
            path = path.curve(along(before, 0.45), along(after, 0.45), along(after, 1.0));
        }
        points.last().into_iter().copied().fold(path, Self::to)
    }

    pub fn start(self, point: Point) -> Self {
        self.with(Segment::Start(point))
    }

    /// A straight line from where the pen is. An empty path starts here instead.
    pub fn to(self, point: Point) -> Self {
        if self.segments.is_empty() { self.start(point) } else { self.with(Segment::Line(point)) }
    }

    pub fn curve(self, first: Point, second: Point, end: Point) -> Self {
        self.with(Segment::Curve(first, second, end))
    }

    /// A line to the start of an arc, then the arc. Angles are as for [`Point::toward`].
    pub fn arc(self, center: Point, radius: f64, from: f64, to: f64) -> Self {
        let pieces = ((to - from).abs() / FRAC_PI_2).ceil().clamp(1.0, 4.0);
        let sweep = (to - from) / pieces;
        let handle = 4.0 / 3.0 * (sweep / 4.0).tan();
        let mut path = self.to(center + Point::toward(from) * radius);
        for piece in 0..pieces as u8 {
            let angle = from + sweep * f64::from(piece);
            let [a, b] = [angle, angle + sweep].map(|angle| Point::toward(angle) * radius);
            let (first, second) = (a + a.turned() * handle, b - b.turned() * handle);
            path = path.curve(center + first, center + second, center + b);
        }
        path
    }

    pub fn close(self) -> Self {
        if self.segments.is_empty() { self } else { self.with(Segment::Close) }
    }

    /// Adds the outlines of another path, to be painted at one go.
    pub fn append(&mut self, other: Self) {
        self.segments.extend(other.segments);
    }

    pub fn mapped(mut self, place: impl Fn(Point) -> Point) -> Self {
        for segment in &mut self.segments {
            *segment = match *segment {
                Segment::Start(point) => Segment::Start(place(point)),
                Segment::Line(point) => Segment::Line(place(point)),
                Segment::Curve(a, b, end) => Segment::Curve(place(a), place(b), place(end)),
                Segment::Close => Segment::Close,
            };
        }
        self
    }

    /// Every point, control points included.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let points = self.segments.iter().flat_map(|segment| match *segment {
            Segment::Start(point) | Segment::Line(point) => [Some(point), None, None],
            Segment::Curve(a, b, end) => [Some(a), Some(b), Some(end)],
            Segment::Close => [None; 3],
        });
        points.flatten()
    }

    fn with(mut self, segment: Segment) -> Self {
        self.segments.push(segment);
        self
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self { segments: paths.into_iter().flat_map(|path| path.segments).collect() }
    }
}

impl Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let brief = |number: f64| (number * 1000.0).round() / 1000.0;
        let pair = |point: Point| format!("{} {}", brief(point.x), brief(point.y));
        self.segments.iter().try_for_each(|segment| match *segment {
            Segment::Start(point) => write!(out, "M{}", pair(point)),
            Segment::Line(point) => write!(out, "L{}", pair(point)),
            Segment::Curve(a, b, end) => write!(out, "C{} {} {}", pair(a), pair(b), pair(end)),
            Segment::Close => out.write_str("Z"),
        })
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
