//! Texts that stand side by side.

use divemaster_rules::core::drawing::{Ink, Paint};

use crate::page::Page;
use crate::paper::Area;
use crate::text::Text;

pub struct Row {
    /// From the left, each with its width.
    pub cells: Vec<(Text, f32)>,
    /// Above the words, and below them.
    pub padding: f32,
    pub finish: Finish,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Plain,
    Shaded,
    Underlined,
}

impl Row {
    pub fn height(&self) -> f32 {
        let heights = self.cells.iter().map(|(text, width)| text.height(*width));
        heights.fold(0.0, f32::max) + 2.0 * self.padding
    }

    /// Each cell’s part of an area.
    pub fn places(&self, mut area: Area) -> impl Iterator<Item = Area> {
        self.cells.iter().map(move |&(_, width)| {
            let place = area.first(width);
            area = area.after(width);
            place
        })
    }

    /// Taken from the top of `room`.
    pub fn print(&self, page: &mut Page, room: &mut Area) {
        let area = room.take(self.height());
        match self.finish {
            Finish::Plain => {}
            Finish::Shaded => page.rectangle(area, Paint::fill(Ink::Tint)),
            Finish::Underlined => page.underline(area),
        }
        for ((text, _), place) in self.cells.iter().zip(self.places(area.below(self.padding))) {
            text.print(page, place);
        }
    }
}

/// A cell that keeps others apart.
pub fn gap(width: f32) -> (Text, f32) {
    (Text::plain("", 1.0), width)
}
