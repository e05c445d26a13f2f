//! A page as SVG, for the window. It is drawn from the operations and glyphs that go into the PDF,
//! with letters as outlines, so it needs no font and carries none of the users' text as markup.

use std::collections::BTreeMap;
use std::fmt::Write;

use printpdf::{
    Color, LineCapStyle, LineJoinStyle, LinePoint, Op, PaintMode, PdfFontHandle, Polygon, TextItem,
    WindingOrder,
};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::page::Page;

/// What PDF's graphics state holds, as far as our pages use it.
#[derive(Clone, Default)]
struct Pen {
    fill: [u8; 3],
    stroke: [u8; 3],
    width: Option<f32>,
    dash: String,
    cap: &'static str,
    join: &'static str,
    /// The font's place in the page's list, and its size.
    font: (usize, f32),
    /// How many groups to close when this state ends.
    groups: usize,
}

#[derive(Default)]
struct Svg {
    body: String,
    glyphs: BTreeMap<(usize, u16), String>,
    pen: Pen,
    saved: Vec<Pen>,
    cursor: (f32, f32),
    clips: usize,
}

impl Page {
    pub fn svg(&self) -> String {
        let sources: Vec<_> = self.fonts.fonts.values().map(|font| font.source_bytes()).collect();
        let faces: Vec<Option<Face>> =
            sources.iter().map(|bytes| Face::parse(bytes.as_ref()?.as_slice(), 0).ok()).collect();
        let mut svg = Svg::default();
        for op in &self.ops {
            match op {
                Op::SetFont { font: PdfFontHandle::External(id), size } => {
                    let place = self.fonts.fonts.keys().position(|known| known == id);
                    svg.pen.font = (place.unwrap_or(usize::MAX), size.0);
                }
                Op::ShowText { items } => {
                    if let Some(Some(face)) = faces.get(svg.pen.font.0) {
                        items.iter().for_each(|item| svg.text(item, face));
                    }
                }
                Op::UseXobject { id, .. } => {
                    svg.body.extend(self.pictures.get(id).map(|jpeg| jpeg.svg()))
                }
                _ => svg.apply(op),
            }
        }
        let (width, height, body) = (self.format.width, self.format.height, svg.body);
        let glyphs: String = svg.glyphs.into_values().collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"><defs>{glyphs}</defs><rect width="100%" height="100%" fill="white"/><g transform="matrix(1 0 0 -1 0 {height})">{body}</g></svg>"#
        )
    }
}

impl Svg {
    fn apply(&mut self, op: &Op) {
        match op {
            Op::SaveGraphicsState => {
                self.saved.push(self.pen.clone());
                self.pen.groups = 0;
            }
            Op::RestoreGraphicsState => {
                self.body += &"</g>".repeat(self.pen.groups);
                self.pen = self.saved.pop().unwrap_or_default();
            }
            Op::SetTransformationMatrix { matrix } => {
                self.group(&format!(r#"transform="matrix({})""#, spaced(&matrix.as_array())));
            }
            Op::SetTextMatrix { matrix } => {
                let [.., x, y] = matrix.as_array();
                self.cursor = (x, y);
            }
            Op::SetFillColor { col } => self.pen.fill = rgb(col),
            Op::SetOutlineColor { col } => self.pen.stroke = rgb(col),
            Op::SetOutlineThickness { pt } => self.pen.width = Some(pt.0),
            Op::SetLineDashPattern { dash } => self.pen.dash = spaced(&dash.pattern),
            Op::SetLineCapStyle { cap } => {
                self.pen.cap = match cap {
                    LineCapStyle::Butt => "butt",
                    LineCapStyle::Round => "round",
                    LineCapStyle::ProjectingSquare => "square",
                };
            }
            Op::SetLineJoinStyle { join } => {
                self.pen.join = match join {
                    LineJoinStyle::Miter => "miter",
                    LineJoinStyle::Round => "round",
                    LineJoinStyle::Bevel => "bevel",
                };
            }
            Op::DrawLine { line } => {
                let path = path(&line.points) + if line.is_closed { "Z" } else { "" };
                self.paint(&path, PaintMode::Stroke, WindingOrder::NonZero);
            }
            Op::DrawPolygon { polygon } => self.polygon(polygon),
            Op::DrawRectangle { rectangle } => self.polygon(&rectangle.to_polygon()),
            _ => {}
        }
    }

    fn group(&mut self, attribute: &str) {
        self.pen.groups += 1;
        self.body += &format!("<g {attribute}>");
    }

    fn polygon(&mut self, polygon: &Polygon) {
        let rings: String = polygon.rings.iter().map(|ring| path(&ring.points)).collect();
        self.paint(&(rings + "Z"), polygon.mode, polygon.winding_order);
    }

    fn paint(&mut self, path: &str, mode: PaintMode, winding: WindingOrder) {
        let rule = if winding == WindingOrder::EvenOdd { "evenodd" } else { "nonzero" };
        if mode == PaintMode::Clip {
            self.clips += 1;
            let id = self.clips;
            self.body += &format!(
                r#"<clipPath id="c{id}"><path d="{path}" clip-rule="{rule}"/></clipPath>"#
            );
            return self.group(&format!(r#"clip-path="url(#c{id})""#));
        }
        let pen = &self.pen;
        let fill = if mode == PaintMode::Stroke { "none".into() } else { hex(pen.fill) };
        self.body += &format!(r#"<path d="{path}" fill="{fill}" fill-rule="{rule}""#);
        if mode != PaintMode::Fill {
            let (color, width) = (hex(pen.stroke), pen.width.unwrap_or(1.0));
            self.body += &format!(r#" stroke="{color}" stroke-width="{width}""#);
            let styles = [("dasharray", &*pen.dash), ("linecap", pen.cap), ("linejoin", pen.join)];
            for (name, value) in styles.into_iter().filter(|(_, value)| !value.is_empty()) {
                self.body += &format!(r#" stroke-{name}="{value}""#);
            }
        }
        self.body += "/>";
    }

    fn text(&mut self, item: &TextItem, face: &Face) {
        let glyphs: Vec<GlyphId> = match item {
            TextItem::Text(text) => text.chars().filter_map(|c| face.glyph_index(c)).collect(),
            TextItem::GlyphIds(glyphs) => glyphs.iter().map(|glyph| GlyphId(glyph.gid)).collect(),
            TextItem::Offset(_) => Vec::new(),
        };
        let (font, size) = self.pen.font;
        let scale = size / f32::from(face.units_per_em());
        for glyph in glyphs {
            let id = format!("g{font}-{}", glyph.0);
            self.glyphs.entry((font, glyph.0)).or_insert_with(|| {
                let mut outline = Outline(String::new());
                face.outline_glyph(glyph, &mut outline);
                format!(r#"<path id="{id}" d="{}"/>"#, outline.0)
            });
            let ((x, y), fill) = (self.cursor, hex(self.pen.fill));
            self.body += &format!(
                r##"<use href="#{id}" transform="translate({x:.2} {y:.2})scale({scale:.6})" fill="{fill}"/>"##
            );
            self.cursor.0 += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale;
        }
    }
}

/// Two points marked as Bézier handles, and the one after them, make a curve.
fn path(points: &[LinePoint]) -> String {
    let at = |point: &LinePoint| format!("{:.2} {:.2}", point.p.x.0, point.p.y.0);
    let Some((first, mut rest)) = points.split_first() else { return String::new() };
    let mut path = format!("M{}", at(first));
    loop {
        (path, rest) = match rest {
            [a, b, end, rest @ ..] if a.bezier && b.bezier => {
                (path + &format!("C{} {} {}", at(a), at(b), at(end)), rest)
            }
            [end, rest @ ..] => (path + "L" + &at(end), rest),
            [] => return path,
        };
    }
}

fn rgb(color: &Color) -> [u8; 3] {
    let levels = match color {
        Color::Rgb(color) => [color.r, color.g, color.b],
        Color::Greyscale(gray) => [gray.percent; 3],
        Color::Cmyk(_) | Color::SpotColor(_) => [0.0; 3],
    };
    levels.map(|level| (level * 255.0).round() as u8)
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn spaced(numbers: &[f32]) -> String {
    numbers.iter().map(f32::to_string).collect::<Vec<_>>().join(" ")
}

struct Outline(String);

// Writing to a String cannot fail.
impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let _ = write!(self.0, "Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let _ = write!(self.0, "C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
