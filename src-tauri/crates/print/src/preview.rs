//! A page as SVG, for the window. Its letters are outlines, so it needs no font and carries none
//! of the users' text as markup.

use std::collections::BTreeMap;
use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_rules::core::drawing::{Paint, Path};
use ttf_parser::OutlineBuilder;

use crate::fonts::Font;
use crate::page::{Layer, Letters, Page};
use crate::painter::gray;
use crate::paper::{Area, Format};

/// The outlines of the letters that a page uses, by their ids.
#[derive(Default)]
struct Glyphs {
    fonts: Vec<&'static Font>,
    outlines: BTreeMap<String, String>,
}

impl Page {
    pub fn svg(&self) -> String {
        let mut glyphs = Glyphs::default();
        let layers = self.layers.iter().map(|layer| match layer {
            Layer::Shape(path, paint) => shape(path, paint),
            Layer::Letters(letters) => glyphs.spell(letters),
            Layer::Picture(jpeg, Area { x, y, width, height }) => format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" href="data:image/jpeg;base64,{}"/>"#,
                BASE64_STANDARD.encode(&jpeg.bytes)
            ),
        });
        let body: String = layers.collect();
        let glyphs: String = glyphs.outlines.into_values().collect();
        let Format { width, height } = self.format;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"><defs>{glyphs}</defs><rect width="100%" height="100%" fill="white"/>{body}</svg>"#
        )
    }
}

impl Glyphs {
    fn spell(&mut self, letters: &Letters) -> String {
        let &Letters { font, x, baseline, size, .. } = letters;
        let Some(face) = &font.face else { return String::new() };
        let place = self.fonts.iter().position(|&known| known == font).unwrap_or_else(|| {
            self.fonts.push(font);
            self.fonts.len() - 1
        });
        let (scale, fill) = (size / f32::from(face.units_per_em()), color(letters.gray));
        let mut svg = format!(
            r#"<g transform="translate({x:.2} {baseline:.2})scale({scale:.6} -{scale:.6})" fill="{fill}">"#
        );
        let mut across = 0;
        for glyph in letters.text.chars().filter_map(|character| font.glyph(character)) {
            let id = format!("g{place}-{}", glyph.0);
            svg += &format!(r##"<use href="#{id}" x="{across}"/>"##);
            across += u32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
            self.outlines.entry(id).or_insert_with_key(|id| {
                let mut outline = Outline(String::new());
                face.outline_glyph(glyph, &mut outline);
                format!(r#"<path id="{id}" d="{}"/>"#, outline.0)
            });
        }
        svg + "</g>"
    }
}

fn shape(path: &Path, paint: &Paint) -> String {
    let fill = paint.fill.map_or("none".into(), |ink| color(gray(ink)));
    let mut svg = format!(r#"<path d="{path}" fill="{fill}""#);
    if let Some(stroke) = &paint.stroke {
        let (color, width) = (color(gray(stroke.ink)), stroke.width);
        svg += &format!(r#" stroke="{color}" stroke-width="{width:.2}""#);
        if let Some((dash, gap)) = stroke.dash {
            svg += &format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#);
        }
        if stroke.round {
            svg += r#" stroke-linecap="round" stroke-linejoin="round""#;
        }
    }
    svg + "/>"
}

fn color(gray: f32) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (gray * 255.0).round() as u8)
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
