//! One page, as a list of the labels, shapes and pictures on it.

use std::collections::BTreeSet;

use divemaster_rules::core::drawing::{Ink, Paint, Path, at};
use divemaster_rules::core::picture::PicturePart;
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::fonts::{Font, Weight, printable, text_width, visible};
use crate::paper::{Area, Format};
use crate::picture::Jpeg;

/// No text is printed smaller, in points.
pub(crate) const SMALLEST: f32 = 8.0;
/// The distance between lines that are ruled for a pencil.
pub(crate) const PENCIL: f32 = 18.0;

#[derive(Debug, Clone)]
pub struct Page {
    pub format: Format,
    /// From the lowest to the topmost.
    pub(crate) layers: Vec<Layer>,
    /// The characters that no font has.
    pub(crate) missing: BTreeSet<char>,
    /// Until [`Document::fetch_pictures`](crate::Document::fetch_pictures).
    pub(crate) wanted: Vec<(PicturePart, Area)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Layer {
    Shape(Path, Paint),
    Letters(Letters),
    /// Stretched over the area.
    Picture(Jpeg, Area),
}

/// Part of a line of text, all in one font.
#[derive(Debug, Clone)]
pub(crate) struct Letters {
    pub text: String,
    pub font: &'static Font,
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub gray: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// How one line of text is printed.
#[derive(Debug, Clone, Copy)]
pub struct Label {
    pub size: f32,
    pub weight: Weight,
    pub align: Align,
    /// From 0 for black to 1 for white.
    pub gray: f32,
}

impl Default for Label {
    fn default() -> Self {
        Self { size: SMALLEST, weight: Weight::Regular, align: Align::Left, gray: 0.0 }
    }
}

impl Label {
    pub fn bold(size: f32) -> Self {
        Self { size, weight: Weight::Bold, ..Self::default() }
    }

    /// For a caption or an aside.
    pub fn quiet() -> Self {
        Self { gray: 0.27, ..Self::default() }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        text_width(text, self.size, self.weight)
    }

    /// As much of a text as fits on one line, with an ellipsis if that is not all.
    pub fn shortened(self, text: &str, mut room: f32) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        room -= self.width("…");
        let fits = |character: &char| {
            room -= self.width(character.encode_utf8(&mut [0; 4]));
            room > 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }
}

impl Page {
    pub fn new(format: Format) -> Self {
        Self { format, layers: Vec::new(), missing: BTreeSet::new(), wanted: Vec::new() }
    }

    /// Keeps an area for one of the campaign’s pictures, which goes under all else on the page.
    pub(crate) fn want_picture(&mut self, part: PicturePart, area: Area) {
        self.wanted.push((part, area));
    }

    /// A whole picture keeps its shape, at the top of its area. A part of a map fills its own.
    pub(crate) fn underlay(&mut self, jpeg: Jpeg, mut area: Area, is_whole: bool) {
        if is_whole {
            let (width, height) = (jpeg.width as f32, jpeg.height as f32);
            let scale = (area.width / width).min(area.height / height);
            let x = area.x + (area.width - width * scale) / 2.0;
            area = Area { x, width: width * scale, height: height * scale, ..area };
        }
        self.layers.insert(0, Layer::Picture(jpeg, area));
    }

    /// Stretches a picture over an area.
    pub fn picture(&mut self, jpeg: Jpeg, area: Area) {
        self.layers.push(Layer::Picture(jpeg, area));
    }

    /// Prints one line of real text with its baseline at `y`.
    pub fn label(&mut self, text: &str, x: f32, y: f32, label: Label) {
        let (size, text) = (label.size.max(SMALLEST), &left_to_right(text));
        let mut x = match label.align {
            Align::Left => x,
            Align::Center => x - text_width(text, size, label.weight) / 2.0,
            Align::Right => x - text_width(text, size, label.weight),
        };
        let printed = visible(text).map(|character| {
            let (printed, font) = printable(character, label.weight);
            self.missing.extend((printed != character).then_some(character));
            (printed, font)
        });
        for run in printed.collect::<Vec<_>>().chunk_by(|a, b| a.1 == b.1) {
            let (font, text) = (run[0].1, run.iter().map(|(character, _)| character).collect());
            let letters = Letters { text, font, x, baseline: y, size, gray: label.gray };
            x += letters.text.chars().map(|character| font.advance(character)).sum::<f32>() * size;
            self.layers.push(Layer::Letters(letters));
        }
    }

    /// Draws a thin gray line.
    pub fn hairline(&mut self, from: (f32, f32), to: (f32, f32)) {
        let [from, to] = [from, to].map(|(x, y)| at(x.into(), y.into()));
        self.shape(&Path::line(from, to), &Paint::line(Ink::Faint, 0.5));
    }

    /// A hairline along the foot of an area.
    pub fn underline(&mut self, area: Area) {
        self.hairline((area.x, area.bottom()), (area.right(), area.bottom()));
    }

    /// Fills an area with lines to write on.
    pub fn rule(&mut self, area: Area) {
        for line in 1..=(area.height / PENCIL) as u16 {
            let y = area.y + f32::from(line) * PENCIL;
            self.hairline((area.x, y), (area.right(), y));
        }
    }
}

/// A PDF sets its letters from the left, so Hebrew and Arabic are turned round, and Arabic is joined.
fn left_to_right(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let joined = ar_reshaper::reshape_line(visible(text).collect::<String>());
    let line = ParagraphBidiInfo::new(&joined, Some(Level::ltr()));
    line.reorder_line(0..joined.len()).into()
}
