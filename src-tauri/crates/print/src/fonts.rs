//! The two built-in faces, and the system fonts that stand in for characters they lack.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use ttf_parser::{Face, GlyphId};

/// Printed in place of a character that no font has.
const BOX: char = '□';

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    #[default]
    Regular,
    Bold,
}

pub(crate) struct Font {
    /// Its PostScript name.
    pub name: String,
    pub file: &'static [u8],
    /// Which of the file’s fonts it is.
    pub index: u32,
    pub face: Option<Face<'static>>,
}

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::new("DejaVuSansCondensed", dejavu::sans_condensed::regular(), 0));
static BOLD: LazyLock<Font> =
    LazyLock::new(|| Font::new("DejaVuSansCondensed-Bold", dejavu::sans_condensed::bold(), 0));

/// Scanning takes longer than a whole sheet, so it waits for a character that needs it.
static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(|| Mutex::new(System::scan()));

impl Font {
    fn new(name: &str, file: &'static [u8], index: u32) -> Self {
        Self { name: name.into(), file, index, face: Face::parse(file, index).ok() }
    }

    pub fn glyph(&self, character: char) -> Option<GlyphId> {
        self.face.as_ref()?.glyph_index(character)
    }

    /// A character's width at 1 pt.
    pub fn advance(&self, character: char) -> f32 {
        let Some((face, glyph)) = self.face.as_ref().zip(self.glyph(character)) else { return 0.0 };
        f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em())
    }
}

/// Each font is read once.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// A character and its font, or a box if no font has it.
pub(crate) fn printable(character: char, weight: Weight) -> (char, &'static Font) {
    let wanted: &Font = match weight {
        Weight::Regular => &REGULAR,
        Weight::Bold => &BOLD,
    };
    let built_in = [wanted, &REGULAR, &BOLD].into_iter().find(|it| it.glyph(character).is_some());
    built_in
        .or_else(|| SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).font_with(character))
        .map_or((BOX, wanted), |font| (character, font))
}

pub(crate) fn missing_warning(missing: &BTreeSet<char>) -> Option<String> {
    const LISTED: usize = 8;
    let named = missing.iter().take(LISTED);
    let mut named: Vec<_> = named.map(|&c| format!("{c} (U+{:04X})", c as u32)).collect();
    if missing.len() > LISTED {
        named.push(format!("{} more", missing.len() - LISTED));
    }
    let named = divemaster_rules::core::text::list(named);
    (!missing.is_empty())
        .then(|| format!("No font on this computer can print {named}. A box is printed instead."))
}

/// Text without what has no shape: white space becomes a space, and the rest is left out.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|character| match character {
        '\u{A0}' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        // The soft hyphen, zero-width and direction marks, variation selectors and non-characters.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => None,
        '\u{FFFE}' | '\u{FFFF}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    })
}

/// How wide `Page::label` prints a line of text.
pub fn text_width(text: &str, size: f32, weight: Weight) -> f32 {
    let glyphs = visible(text).map(|character| printable(character, weight));
    glyphs.map(|(character, font)| font.advance(character)).sum::<f32>() * size
}

struct System {
    fonts: fontdb::Database,
    /// Those not yet read, the plainest first, with the characters of each once it has been opened.
    unread: Vec<(fontdb::ID, Option<Vec<u32>>)>,
    read: Vec<&'static Font>,
}

impl System {
    fn scan() -> Self {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        let mut faces: Vec<_> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let is_plain =
                [face.style == fontdb::Style::Normal, face.weight == fontdb::Weight::NORMAL];
            let is_sans = face.post_script_name.contains("Sans");
            (std::cmp::Reverse((is_plain, is_sans)), &face.post_script_name)
        });
        let unread = faces.into_iter().map(|face| (face.id, None)).collect();
        Self { fonts, unread, read: Vec::new() }
    }

    fn font_with(&mut self, character: char) -> Option<&'static Font> {
        if let Some(font) = self.read.iter().find(|font| font.glyph(character).is_some()) {
            return Some(font);
        }
        let place = self.unread.iter_mut().position(|(id, characters)| {
            let list = || self.fonts.with_face_data(*id, outlined).flatten().unwrap_or_default();
            characters.get_or_insert_with(list).binary_search(&character.into()).is_ok()
        })?;
        let (id, _) = self.unread.remove(place);
        let name = &self.fonts.face(id)?.post_script_name;
        // It is kept for as long as the program runs.
        let read = |file: &[u8], index| Font::new(name, file.to_vec().leak(), index);
        let font = Box::leak(Box::new(self.fonts.with_face_data(id, read)?));
        self.read.push(font);
        Some(font)
    }
}

/// A font’s characters in order, unless it draws them as pictures, which a PDF cannot embed.
fn outlined(file: &[u8], index: u32) -> Option<Vec<u32>> {
    let face = Face::parse(file, index).ok()?;
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some();
    if !has_outlines || tables.colr.is_some() || tables.sbix.is_some() {
        return None;
    }
    let mut characters = Vec::new();
    for table in tables.cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
        table.codepoints(|code| characters.extend(table.glyph_index(code).map(|_| code)));
    }
    characters.sort_unstable();
    characters.dedup();
    Some(characters)
}
