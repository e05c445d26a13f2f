//! The part of a font that a PDF uses, embedded so that its text can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::Writer;
use crate::error::{PrintError, Result};
use crate::fonts::Font;

/// A glyph’s code is its number in the subset.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    pub font: &'static Font,
    pub id: Ref,
    glyphs: GlyphRemapper,
    /// What each code stands for.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(font: &'static Font, id: Ref) -> Self {
        Self { font, id, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Adds the text’s glyphs to the subset, and gives their codes.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let codes = text.chars().filter_map(|character| {
            let code = self.glyphs.remap(self.font.glyph(character)?.0);
            self.characters.entry(code).or_insert(character);
            Some(code.to_be_bytes())
        });
        codes.flatten().collect()
    }

    pub(super) fn embed(&self, writer: &mut Writer) -> Result<()> {
        let Font { name, file, index, face } = self.font;
        let subset = subsetter::subset(file, *index, &self.glyphs).ok();
        let (subset, face) =
            subset.zip(face.as_ref()).ok_or_else(|| PrintError::Font(name.clone()))?;
        let is_true_type = face.tables().glyf.is_some();
        // Six capitals and a plus mark a font as a subset.
        let name = format!("DIVEMA+{name}");
        let name = Name(name.as_bytes());
        let [glyphs, descriptor, outlines, meanings] = writer.reserve();

        let mut font = writer.pdf.type0_font(self.id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(meanings);
        drop(font);

        let mut font = writer.pdf.cid_font(glyphs);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            font.subtype(CidFontType::Type0);
        }
        let (mut widths, mut map) = (font.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        for (&code, &character) in &self.characters {
            widths.consecutive(code, [1000.0 * self.font.advance(character)]);
            map.pair(code, character);
        }
        drop(widths);
        drop(font);

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em());
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        let mut font = writer.pdf.font_descriptor(descriptor);
        font.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
        font.bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)));
        font.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        font.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
        if is_true_type {
            font.font_file2(outlines);
        } else {
            font.font_file3(outlines);
        }
        drop(font);

        writer.compressed(outlines, &subset, (!is_true_type).then_some(Name(b"OpenType")));
        writer.compressed(meanings, &map.finish(), None);
        Ok(())
    }
}
