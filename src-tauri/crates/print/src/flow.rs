//! Pages that run on for as long as there is more to say.

use crate::page::Page;
use crate::paper::{Area, Format};
use crate::row::Row;
use crate::text::Text;

pub struct Flow {
    full: Vec<Page>,
    pub page: Page,
    /// Those of every page, and which of them is being filled.
    columns: Vec<Area>,
    column: usize,
    /// What is left of that one.
    pub room: Area,
}

impl Flow {
    pub fn new(format: Format) -> Self {
        Self::within(format, format.body(), 1)
    }

    /// In so many columns of one area of each page.
    pub fn within(format: Format, area: Area, columns: u8) -> Self {
        let columns = area.columns(columns.max(1), 12.0);
        Self { full: Vec::new(), page: Page::new(format), room: columns[0], columns, column: 0 }
    }

    /// Goes to the next column or page unless so much is left of this one, or nothing is in it yet.
    pub fn need(&mut self, height: f32) {
        if height > self.room.height && self.room != self.columns[self.column] {
            self.column = (self.column + 1) % self.columns.len();
            if self.column == 0 {
                let fresh = Page::new(self.page.format);
                self.full.push(std::mem::replace(&mut self.page, fresh));
            }
            self.room = self.columns[self.column];
        }
    }

    pub fn turn(&mut self) {
        self.need(f32::MAX);
    }

    /// The next so much, all on one page.
    pub fn take(&mut self, height: f32) -> Area {
        self.need(height);
        self.room.take(height)
    }

    pub fn skip(&mut self, height: f32) {
        self.room.take(height);
    }

    /// With room for a few lines under it.
    pub fn heading(&mut self, title: &str, aside: &str) {
        self.skip(9.0);
        self.need(60.0);
        self.page.heading(&mut self.room, title, aside);
    }

    /// Between margins of its own, and over as many pages as it takes.
    pub fn write(&mut self, text: &Text, left: f32, right: f32) {
        let width = self.room.width - left - right;
        let mut lines = text.lines(width);
        loop {
            let height = lines.print(&mut self.page, self.room.after(left).first(width));
            self.skip(height);
            if lines.left() == 0 {
                return;
            }
            self.turn();
        }
    }

    /// A short row is kept whole. A long one runs on, and is neither shaded nor underlined.
    pub fn row(&mut self, row: &Row) {
        const SHORT: f32 = 120.0;
        let height = row.height();
        if height <= SHORT.max(self.room.height) {
            self.need(height);
            return row.print(&mut self.page, &mut self.room);
        }
        self.skip(row.padding);
        let mut cells: Vec<_> = row.cells.iter().map(|(text, width)| text.lines(*width)).collect();
        loop {
            let places = cells.iter_mut().zip(row.places(self.room));
            let heights = places.map(|(lines, place)| lines.print(&mut self.page, place));
            let height = heights.fold(0.0, f32::max);
            self.skip(height + row.padding);
            if cells.iter().all(|lines| lines.left() == 0) {
                return;
            }
            self.turn();
        }
    }

    /// Rules what is left of the page for a pencil, if that is worth a heading.
    pub fn rule_the_rest(&mut self, title: &str) {
        if self.room.height > 70.0 {
            self.heading(title, "");
            self.page.rule(self.room);
        }
    }

    pub fn pages(mut self) -> Vec<Page> {
        self.full.push(self.page);
        self.full
    }
}
