//! A titled list, with its boxes and numbers in a gutter.

use divemaster_rules::bugs::view::{Entry, Listing};
use divemaster_rules::core::drawing::{Ink, Paint};

use crate::art::icons::skull;
use crate::page::{Label, Page};
use crate::paper::Area;
use crate::text::Text;
use crate::trim::HEADING;

pub const COLUMN_GAP: f32 = 14.0;
const TICK: f32 = 12.0;
/// The room at the right of an entry that would kill.
const WARNING: f32 = 41.0;

/// A listing that has been measured for one size and width.
pub struct List<'a> {
    pub listing: &'a Listing,
    rows: Vec<Row<'a>>,
    ticks: f32,
    gutter: f32,
}

struct Row<'a> {
    entry: &'a Entry,
    text: Text,
    width: f32,
    height: f32,
}

impl<'a> List<'a> {
    pub fn new(listing: &'a Listing, size: f32, width: f32) -> Self {
        let entries = &listing.entries;
        let ticks = if entries.iter().any(|entry| entry.tick.is_some()) { TICK } else { 0.0 };
        let numbered = entries.iter().filter(|entry| !entry.number.is_empty());
        let numbers = numbered.map(|entry| Label::bold(size).width(&entry.number) + 4.0);
        let gutter = ticks + numbers.fold(0.0, f32::max);
        let rows = entries.iter().map(|entry| {
            let text = Text::named(&entry.name, &entry.text, size);
            let text = if entry.name.is_empty() { text.quiet() } else { text };
            let width = width - gutter - if entry.fatal { WARNING } else { 0.0 };
            Row { entry, width, height: text.height(width) + 2.0 * padding(size), text }
        });
        Self { listing, rows: rows.collect(), ticks, gutter }
    }

    /// Prints it down each column in turn, taking the room that it uses. Gives what had no room.
    pub fn print(&self, page: &mut Page, columns: &mut [&mut Area]) -> Vec<Text> {
        let mut rows = &self.rows[..];
        for column in columns {
            let first = rows.first().map_or(0.0, |row| row.height);
            if column.height < HEADING + first {
                continue;
            }
            let aside =
                if rows.len() < self.rows.len() { "continued" } else { &self.listing.aside };
            page.heading(column, &self.listing.title, aside);
            while let Some((row, rest)) =
                rows.split_first().filter(|it| it.0.height <= column.height)
            {
                self.print_row(page, row, column.take(row.height));
                rows = rest;
            }
            column.take(6.0);
            if rows.is_empty() {
                break;
            }
        }
        rows.iter().map(Row::in_full).collect()
    }

    /// How many rows go in the first of two even columns, and the height of the taller.
    pub fn halves(&self) -> (usize, f32) {
        let all: f32 = self.rows.iter().map(|row| row.height).sum();
        let firsts = self.rows.iter().scan(0.0, |height: &mut f32, row| {
            *height += row.height;
            Some(height.max(all - *height))
        });
        (1..).zip(firsts).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// In two columns, with no heading.
    pub fn print_halves(&self, page: &mut Page, area: Area) {
        let (first, second) = self.rows.split_at(self.halves().0);
        for (mut column, rows) in area.columns(2, COLUMN_GAP).into_iter().zip([first, second]) {
            rows.iter().for_each(|row| self.print_row(page, row, column.take(row.height)));
        }
    }

    /// As running text, for where there is no room to set it out.
    pub fn in_full(&self) -> Vec<Text> {
        self.rows.iter().map(Row::in_full).collect()
    }

    fn print_row(&self, page: &mut Page, row: &Row, area: Area) {
        let size = row.text.size;
        let words = area.below(padding(size));
        let baseline = words.y + size * 0.92;
        if row.entry.fatal {
            page.rectangle(area.inset(0.0, 0.3), Paint::fill(Ink::Tint));
        }
        if let Some(is_ticked) = row.entry.tick {
            let style = Label { size: 10.0, ..Label::default() };
            page.label(if is_ticked { "☒" } else { "☐" }, area.x + 1.0, baseline + 0.4, style);
        }
        let numbers = area.first(self.gutter - 4.0).after(self.ticks);
        page.label(&row.entry.number, numbers.right(), baseline, Label::bold(size).right());
        row.text.print(page, words.after(self.gutter).first(row.width));
        if row.entry.fatal {
            let sign =
                Area { y: baseline - 7.5, width: 9.0, height: 9.0, ..area.last(WARNING - 2.0) };
            page.paint(skull(), sign);
            page.label("FATAL", area.right() - 2.0, baseline, Label::bold(8.0).right());
        }
    }
}

impl Row<'_> {
    fn in_full(&self) -> Text {
        let Entry { tick, number, name, text, fatal } = self.entry;
        let tick = tick.map_or("", |is_ticked| if is_ticked { "☒" } else { "☐" });
        let text = format!("{text}{}", if *fatal { " It would kill." } else { "" });
        Text::named(&format!("{tick} {number} {name}"), &text, 9.0)
    }
}

/// Above and below each entry. A page that is short of room has small type and little of this.
fn padding(size: f32) -> f32 {
    0.6 + (size - 8.0) * 1.2
}

/// The width of each of two columns.
pub fn half(width: f32) -> f32 {
    (width - COLUMN_GAP) / 2.0
}
