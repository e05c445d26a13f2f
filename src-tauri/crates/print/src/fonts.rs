//! The two built-in faces, and the system fonts that stand in for characters they lack.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use printpdf::rust_fontconfig::{FcFontCache, FcPattern, FcWeight, PatternMatch};
use printpdf::{FontId, ParsedFont};
use ttf_parser::Face;

/// Printed in place of a character that no font has.
const BOX: char = '□';

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    #[default]
    Regular,
    Bold,
}

pub(crate) struct Font {
    /// Its name in a stylesheet.
    pub family: String,
    pub bytes: &'static [u8],
    face: Option<Face<'static>>,
    parsed: OnceLock<Option<Arc<ParsedFont>>>,
}

/// What a page's text calls for.
#[derive(Debug, Clone, Default)]
pub(crate) struct FontsUsed {
    pub fonts: BTreeMap<FontId, Arc<ParsedFont>>,
    pub missing: BTreeSet<char>,
}

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::new("Regular".into(), dejavu::sans_condensed::regular()));
static BOLD: LazyLock<Font> =
    LazyLock::new(|| Font::new("Strong".into(), dejavu::sans_condensed::bold()));

/// Scanning takes longer than a whole sheet, so it waits for a character that needs it.
static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(|| Mutex::new(System::scan()));

impl Font {
    fn new(family: String, bytes: &'static [u8]) -> Self {
        Self { family, bytes, face: Face::parse(bytes, 0).ok(), parsed: OnceLock::new() }
    }

    pub fn built_in(weight: Weight) -> &'static Self {
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    /// The font to print a character in, if any has it.
    pub fn with(character: char, weight: Weight) -> Option<&'static Self> {
        let built_in = [Self::built_in(weight), &REGULAR, &BOLD];
        built_in
            .into_iter()
            .find(|font| font.has(character))
            .or_else(|| SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).font_with(character))
    }

    fn has(&self, character: char) -> bool {
        self.face.as_ref().is_some_and(|face| face.glyph_index(character).is_some())
    }

    /// A character's width at 1 pt.
    fn advance(&self, character: char) -> Option<f32> {
        let face = self.face.as_ref()?;
        let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
        Some(f32::from(advance) / f32::from(face.units_per_em()))
    }

    /// The font as a PDF embeds it. The id is the one that the HTML engine gives the same font.
    pub fn embedded(&self) -> Option<(FontId, Arc<ParsedFont>)> {
        let parse = || ParsedFont::from_bytes(self.bytes, 0, &mut Vec::new()).map(Arc::new);
        let parsed = self.parsed.get_or_init(parse).clone()?;
        Some((FontId(format!("F{}", parsed.hash)), parsed))
    }
}

impl FontsUsed {
    /// A character and its font, or a box if no font has it.
    pub fn printable(&mut self, character: char, weight: Weight) -> (char, &'static Font) {
        match Font::with(character, weight) {
            Some(font) => (character, font),
            None => {
                self.missing.insert(character);
                (BOX, Font::built_in(weight))
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.fonts.extend(other.fonts.clone());
        self.missing.extend(&other.missing);
    }

    pub fn warning(&self) -> Option<String> {
        const LISTED: usize = 8;
        let named = self.missing.iter().take(LISTED);
        let mut named: Vec<_> = named.map(|&c| format!("{c} (U+{:04X})", c as u32)).collect();
        if self.missing.len() > LISTED {
            named.push(format!("{} more", self.missing.len() - LISTED));
        }
        let named = divemaster_rules::core::text::list(named);
        (!self.missing.is_empty()).then(|| {
            format!("No font on this computer can print {named}. A box is printed instead.")
        })
    }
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
    let mut used = FontsUsed::default();
    let glyphs = visible(text).map(|character| used.printable(character, weight));
    glyphs.filter_map(|(character, font)| font.advance(character)).sum::<f32>() * size
}

struct System {
    cache: FcFontCache,
    /// Those not yet read, the plainest first.
    unread: Vec<(FcPattern, printpdf::rust_fontconfig::FontId)>,
    read: Vec<&'static Font>,
}

impl System {
    fn scan() -> Self {
        let cache = FcFontCache::build();
        let mut unread = cache.list();
        unread.sort_by_key(|(font, _)| {
            let slanted = [font.italic, font.oblique].contains(&PatternMatch::True);
            let sans = font.name.as_ref().is_some_and(|name| name.contains("Sans"));
            (slanted, font.weight != FcWeight::Normal, !sans, font.name.clone())
        });
        Self { cache, unread, read: Vec::new() }
    }

    fn font_with(&mut self, character: char) -> Option<&'static Font> {
        let code = character as u32;
        loop {
            if let Some(font) = self.read.iter().find(|font| font.has(character)) {
                return Some(font);
            }
            let next = self.unread.iter().position(|(font, _)| {
                font.unicode_ranges.iter().any(|range| (range.start..=range.end).contains(&code))
            })?;
            let (_, id) = self.unread.remove(next);
            if let Some(bytes) = self.outline_font(&id, character) {
                // Each is read once and kept for as long as the program runs.
                let font = Font::new(format!("Fallback{}", self.read.len()), bytes.leak());
                self.read.push(Box::leak(Box::new(font)));
            }
        }
    }

    /// One face's bytes, unless it draws the character as a picture, which a PDF cannot embed.
    fn outline_font(
        &self,
        id: &printpdf::rust_fontconfig::FontId,
        character: char,
    ) -> Option<Vec<u8>> {
        use printpdf::rust_fontconfig::OwnedFontSource;
        let OwnedFontSource::Disk(path) = self.cache.get_font_by_id(id)? else { return None };
        let file = std::fs::read(&path.path).ok()?;
        let bytes = printpdf::extract_collection_face(&file, path.font_index).unwrap_or(file);
        let face = Face::parse(&bytes, 0).ok()?;
        let outlined = face.tables().glyf.is_some() || face.tables().cff.is_some();
        let colored = face.glyph_index(character).is_some_and(|glyph| face.is_color_glyph(glyph));
        (outlined && !colored).then_some(bytes)
    }
}
