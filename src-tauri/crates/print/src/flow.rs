//! Drawn pages that run on for as long as there is more to say.

use crate::page::Page;
use crate::paper::{Area, Format};
use crate::text::Text;

pub struct Flow {
    full: Vec<Page>,
    pub page: Page,
    /// What is left of it.
    pub room: Area,
}

impl Flow {
    pub fn new(format: Format) -> Self {
        Self { full: Vec::new(), page: Page::new(format), room: format.body() }
    }

    /// Turns the page unless so much is left of it, or nothing is on it yet.
    pub fn need(&mut self, height: f32) {
        let format = self.page.format;
        if height > self.room.height && self.room != format.body() {
            self.full.push(std::mem::replace(&mut self.page, Page::new(format)));
            self.room = format.body();
        }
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
            self.need(f32::MAX);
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
