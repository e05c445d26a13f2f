//! Text that wraps.

mod galley;

use divemaster_rules::map::sheet::Phrase;

pub use self::galley::{Galley, Paragraph};
use crate::fonts::Weight;
use crate::page::{Align, Page, SMALLEST};
use crate::paper::Area;

/// The distance between baselines, as a share of the size.
pub const LEADING: f32 = 1.17;

#[derive(Clone)]
pub struct Text {
    paragraph: [Paragraph; 1],
    pub size: f32,
    leading: f32,
    gray: f32,
    align: Align,
}

impl Text {
    /// Line breaks are kept, and blank lines dropped.
    pub fn new(bold: &str, plain: &str, size: f32) -> Self {
        let lines = plain.lines().filter(|line| !line.trim().is_empty());
        let lines = lines.flat_map(|line| [Phrase::Break, Phrase::Plain(line.into())]);
        let is_below = plain.starts_with('\n') && !bold.is_empty();
        let lines = lines.skip(usize::from(!is_below));
        let phrases: Vec<Phrase> = [Phrase::Strong(bold.into())].into_iter().chain(lines).collect();
        Self::of(Paragraph::new("", &phrases), size)
    }

    /// Words of either weight, run together. None of them is left wider than `width`.
    pub fn mixed(spans: &[(String, Weight)], size: f32, width: f32) -> Self {
        Self::of(Paragraph::of_spans(spans, width / size), size)
    }

    fn of(paragraph: Paragraph, size: f32) -> Self {
        Self { paragraph: [paragraph], size, leading: LEADING, gray: 0.0, align: Align::Left }
    }

    pub fn plain(words: &str, size: f32) -> Self {
        Self::new("", words, size)
    }

    pub fn bold(words: &str, size: f32) -> Self {
        Self::new(words, "", size)
    }

    /// A name in bold with a full stop, and then its words.
    pub fn named(name: &str, words: &str, size: f32) -> Self {
        let is_stopped = name.is_empty() || words.is_empty() || name.ends_with(['.', '!', '?']);
        Self::new(&format!("{name}{}", if is_stopped { "" } else { "." }), words, size)
    }

    pub fn quiet(self) -> Self {
        Self { gray: 0.27, ..self }
    }

    /// With more space between its lines, for reading at length.
    pub fn airy(self) -> Self {
        Self { leading: 1.35, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Made smaller until it fits, but never smaller than may be printed.
    pub fn fitted(mut self, width: f32, height: f32) -> Self {
        let [paragraph] = &self.paragraph;
        self.size = self.size.min(width / paragraph.widest().max(1.0)).max(SMALLEST);
        while self.size > SMALLEST && self.height(width) > height {
            self.size = (self.size - 0.5).max(SMALLEST);
        }
        self
    }

    pub fn height(&self, width: f32) -> f32 {
        self.lines(width).left() as f32 * self.size * self.leading
    }

    /// Prints all of it from the top of an area, whatever that area’s height, and gives its own.
    pub fn print(&self, page: &mut Page, area: Area) -> f32 {
        self.lines(area.width).print(page, Area { height: f32::MAX, ..area })
    }

    pub fn lines(&self, width: f32) -> Lines<'_> {
        Lines { text: self, galley: Galley::new(&self.paragraph, self.size, width), printed: 0 }
    }
}

/// A text that is being printed a part at a time.
pub struct Lines<'a> {
    text: &'a Text,
    galley: Galley<'a>,
    printed: usize,
}

impl Lines<'_> {
    pub fn left(&self) -> usize {
        self.galley.lines.len() - self.printed
    }

    /// Prints as many more as fit, and gives their height.
    pub fn print(&mut self, page: &mut Page, area: Area) -> f32 {
        let Text { size, leading, gray, align, .. } = *self.text;
        let count = self.left().min(((area.height + 0.01) / (size * leading)) as usize);
        for (place, line) in self.galley.lines[self.printed..][..count].iter().enumerate() {
            let x = match align {
                Align::Left => area.x,
                Align::Center => area.middle() - line.width() * size / 2.0,
                Align::Right => area.right() - line.width() * size,
            };
            let baseline = area.y + size * (place as f32 * leading + 0.92);
            self.galley.print_line(page, line, x, baseline, gray);
        }
        self.printed += count;
        count as f32 * size * leading
    }
}
