//! What stands round a map: the masthead with its scale, the legend, and the key's heading.

use divemaster_rules::core::drawing::{Ink, Paint};
use divemaster_rules::map::Audience;
use divemaster_rules::map::sheet::{MapSheet, Phrase};

use crate::fonts::{Weight, text_width};
use crate::page::{Align, Label, Page};
use crate::paper::Area;
use crate::text::{Galley, Paragraph};

pub const KEY_HEADING: f32 = 18.0;
const KICKER: f32 = 10.0;
/// The room at the title's right, for the scale.
const SCALE_WIDTH: f32 = 130.0;
const BRIEFING_SIZE: f32 = 9.0;

pub struct Masthead<'a> {
    sheet: &'a MapSheet,
    title: [Paragraph; 1],
    preamble: Vec<Paragraph>,
}

impl<'a> Masthead<'a> {
    pub fn new(sheet: &'a MapSheet, preamble: Vec<Paragraph>) -> Self {
        Self {
            sheet,
            title: [Paragraph::new("", &[Phrase::Strong(sheet.title.clone())])],
            preamble,
        }
    }

    /// As large as fits on one line, down to a size at which it wraps.
    fn title(&self, width: f32) -> Galley<'_> {
        let width = width - SCALE_WIDTH;
        let size = 0.98 * width / text_width(&self.sheet.title, 1.0, Weight::Bold).max(1.0);
        Galley::new(&self.title, size.clamp(12.0, 22.0), width)
    }

    /// How far down the heavy rule is.
    fn rule(&self, width: f32) -> f32 {
        let title = self.title(width);
        KICKER + (title.height() - title.size * 0.4).max(26.0) + 1.0
    }

    pub fn height(&self, width: f32) -> f32 {
        self.rule(width) + 8.0 + Galley::new(&self.preamble, BRIEFING_SIZE, width).height()
    }

    pub fn print(&self, page: &mut Page, scale: f32) {
        let body = page.format.body();
        let copy =
            if self.sheet.audience == Audience::Gm { "GM’S COPY" } else { "PLAYERS’ COPY" };
        page.label(&self.sheet.caption.to_uppercase(), body.x, body.y + 7.5, Label::bold(8.0));
        page.label(
            copy,
            body.right(),
            body.y + 7.5,
            Label { align: Align::Right, ..Label::bold(8.0) },
        );
        self.title(body.width).print(page, 0, &[body.below(KICKER)]);

        let rule = body.below(self.rule(body.width));
        self.print_scale(page, scale, body.right() - 0.5, rule.y - 4.0);
        page.rectangle(Area { height: 2.4, ..rule }, Paint::fill(Ink::Line));
        Galley::new(&self.preamble, BRIEFING_SIZE, body.width).print(page, 0, &[rule.below(7.0)]);
    }

    /// A checkered bar of true squares, with its bottom right corner at a point.
    fn print_scale(&self, page: &mut Page, scale: f32, right: f32, bottom: f32) {
        let feet = self.sheet.feet_per_square;
        let steps = [(20_u16, 5_u16), (10, 5), (2, 5), (1, 5), (1, 4), (1, 2)];
        let fitting = |&(squares, parts): &(u16, u16)| {
            f32::from(squares * parts) * scale <= SCALE_WIDTH - 16.0
        };
        let (squares, parts) = steps.into_iter().find(fitting).unwrap_or((1, 1));
        let width = f32::from(squares) * scale;
        for part in 1..=parts {
            let ink = if part % 2 == 1 { Ink::Line } else { Ink::Paper };
            let area =
                Area { x: right - f32::from(part) * width, y: bottom - 3.0, width, height: 3.0 };
            page.rectangle(area, Paint::line(Ink::Line, 0.5).filled(ink));
        }
        let words = format!("1 square = {feet} ft, bar = {} ft", u32::from(squares * parts) * feet);
        page.label(&words, right, bottom - 6.5, Label { align: Align::Right, ..Label::default() });
    }
}

/// Sets the legend in centered rows from the top of an area, and gives the height it takes. With
/// no page, only measures.
pub fn legend(mut page: Option<&mut Page>, sheet: &MapSheet, area: Area) -> f32 {
    const ROW: f32 = 13.0;
    const SAMPLE: f32 = 11.0;
    const AFTER: f32 = 9.0;
    let entries = sheet.legend.iter().map(|entry| {
        let sample = SAMPLE * (entry.drawing.bounds.width / entry.drawing.bounds.height) as f32;
        (entry, sample, sample + 2.5 + text_width(&entry.name, 8.0, Weight::Regular) + AFTER)
    });
    let entries: Vec<_> = entries.collect();
    // Rows of about the same length look better than one full and one short.
    let total: f32 = entries.iter().map(|entry| entry.2).sum();
    let even = (total / (total / area.width).ceil() + 40.0).min(area.width + AFTER);

    let (mut rest, mut top) = (entries.as_slice(), area.y);
    while !rest.is_empty() {
        let mut used = 0.0;
        let fitting = rest.iter().take_while(|entry| {
            used += entry.2;
            used <= even
        });
        let row;
        (row, rest) = rest.split_at(fitting.count().max(1));
        let mut x =
            area.x + (area.width + AFTER - row.iter().map(|entry| entry.2).sum::<f32>()) / 2.0;
        for &(entry, sample, width) in row {
            if let Some(page) = page.as_deref_mut() {
                let area = Area { x, y: top, width: sample, height: SAMPLE };
                page.paint(entry.drawing.clone(), area);
                page.label(&entry.name, x + sample + 2.5, top + 8.4, Label::default());
            }
            x += width;
        }
        top += ROW;
    }
    top - area.y
}

/// The note is left out of a column that is too narrow for it.
pub fn key_heading(page: &mut Page, title: &str, note: &str, area: Area) {
    page.label(title, area.x, area.y + 9.0, Label::bold(9.5));
    let room = area.width - text_width(title, 9.5, Weight::Bold) - 8.0;
    if text_width(note, 8.0, Weight::Regular) <= room {
        let quiet = Label { align: Align::Right, gray: 0.25, ..Label::default() };
        page.label(note, area.right(), area.y + 9.0, quiet);
    }
    page.rectangle(Area { y: area.y + 12.0, height: 1.1, ..area }, Paint::fill(Ink::Line));
}
