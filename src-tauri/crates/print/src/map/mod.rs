//! A map on one page: title, briefing, picture, legend and key.

mod furniture;

use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::drawing::{Bounds, at};
use divemaster_rules::map::sheet::{MapSheet, Phrase, prose};
use divemaster_rules::map::{Audience, Map};

use crate::document::Document;
use crate::page::Page;
use crate::paper::{Area, Format, Paper};
use crate::text::{Galley, Paragraph};
use furniture::{KEY_HEADING, Masthead, key_heading, legend};

const GAP: f32 = 10.0;
const KEY_SIZES: [f32; 5] = [10.0, 9.5, 9.0, 8.5, 8.0];
/// The size of the numbers on the map.
const LETTERING: f32 = 8.2;
/// Points to a square. Beyond the largest, a map only looks coarse.
const LARGEST_SCALE: f32 = 26.0;
/// The key gives way before the map is shrunk below this.
const SMALLEST_SCALE: f32 = 7.0;
/// A longer briefing moves from under the title to the head of the key.
const LONGEST_BRIEFING: usize = 900;

/// One way of arranging the page.
#[derive(Clone)]
struct Layout {
    format: Format,
    /// The bow points up the page.
    turned: bool,
    picture: Area,
    legend: Area,
    /// Its heading included.
    key: Area,
    columns: u8,
    size: f32,
    scale: f32,
    /// What is left over, to be ruled for a pencil.
    spare: Area,
}

/// The words of one copy, measured once.
struct Copy<'a> {
    sheet: &'a MapSheet,
    masthead: Masthead<'a>,
    key: Vec<Paragraph>,
    bounds: Bounds,
}

/// The players’ copy lies as the GM’s does, so that the two can be read side by side.
pub fn map(pack: &Pack, map: &Map, audience: Audience, paper: Paper) -> Document {
    let gms = map.sheet(pack, Audience::Gm);
    let players = (audience != Audience::Gm).then(|| map.sheet(pack, audience));
    let mut copy = Copy::new(&gms);
    let turns: &[bool] = if gms.may_turn { &[false, true] } else { &[false] };
    let mut layout = copy.best_layout([paper.portrait(), paper.landscape()], turns);
    if let Some(players) = &players {
        copy = Copy::new(players);
        layout = copy.best_layout([layout.format; 2], &[layout.turned]);
    }
    let (sheet, pages) = (copy.sheet, copy.pages(&layout));
    let count = pages.len();
    let whose = if sheet.audience == Audience::Gm { "GM’s map" } else { "Players’ map" };
    let mut document = Document::new(&format!("{whose}: {}", sheet.title), &sheet.credit, pages);
    if count > 1 {
        let rest =
            if count == 2 { "a second page".into() } else { format!("{} more pages", count - 1) };
        document.warn(format!(
            "The key of {} is too long for one page, and continues on {rest}.",
            sheet.title
        ));
    }
    document
}

fn columns_for(width: f32, size: f32) -> u8 {
    ((width + GAP) / (size * 21.0 + GAP)).clamp(1.0, 5.0) as u8
}

impl<'a> Copy<'a> {
    fn new(sheet: &'a MapSheet) -> Self {
        let labeled = |label: &str, text: &str| {
            let phrases: Vec<Phrase> =
                [Phrase::Strong(label.into())].into_iter().chain(prose(text)).collect();
            (!text.is_empty()).then(|| Paragraph::new("", &phrases))
        };
        let preamble =
            [labeled("Briefing.", &sheet.briefing), labeled("For the GM.", &sheet.notes)];
        let mut preamble: Vec<Paragraph> = preamble.into_iter().flatten().collect();
        let length = |text: &str| text.chars().count() + 80 * text.matches('\n').count();
        let is_long = length(&sheet.briefing) + length(&sheet.notes) > LONGEST_BRIEFING;
        let mut key = if is_long { std::mem::take(&mut preamble) } else { Vec::new() };
        key.extend(sheet.key.iter().map(|entry| Paragraph::new(&entry.key, &entry.phrases)));
        let bounds = sheet.drawing(0.8).bounds;
        Self { sheet, masthead: Masthead::new(sheet, preamble), key, bounds }
    }

    fn galley(&self, width: f32, columns: u8, size: f32) -> Galley<'_> {
        Galley::new(&self.key, size, (width + GAP) / f32::from(columns) - GAP)
    }

    fn bounds(&self, turned: bool) -> Bounds {
        let Bounds { width, height, .. } = self.bounds;
        if turned { Bounds::new(0.0, 0.0, height, width) } else { self.bounds }
    }

    /// The page with the largest map that leaves room for the whole key, if there is one. The
    /// first format and the first of `turns` are preferred.
    fn best_layout(&self, formats: [Format; 2], turns: &[bool]) -> Layout {
        let merit = |layout: &Layout| {
            let plain = !layout.turned && layout.format == formats[0];
            layout.scale.powf(0.6) * layout.size.powf(0.4) * if plain { 1.05 } else { 1.0 }
        };
        // With a key that runs on, the map has most of the page.
        let running_on = |format: Format| {
            let room = format.body().below(self.masthead.height(format.body().width));
            let mut layout = self.key_below(format, room, turns == [true], 8.0, room.height * 0.35);
            layout.key.height += std::mem::take(&mut layout.spare.height);
            layout
        };
        let [upright, sideways] = formats.map(running_on);
        let running_on = if sideways.scale > 1.25 * upright.scale { sideways } else { upright };

        let mut layouts = Vec::new();
        for format in formats {
            let room = format.body().below(self.masthead.height(format.body().width));
            for size in KEY_SIZES {
                let columns = columns_for(room.width, size);
                let galley = self.galley(room.width, columns, size);
                let height = galley.balanced(columns, room.height * 0.75);
                let height = height
                    .map(|height| if self.key.is_empty() { 0.0 } else { height + KEY_HEADING });
                for &turned in turns {
                    layouts.extend(
                        height.map(|height| self.key_below(format, room, turned, size, height)),
                    );
                    let beside = [(1, 16.0), (1, 22.0), (1, 28.0), (1, 35.0), (2, 42.0)];
                    layouts.extend(beside.into_iter().filter_map(|(columns, ems)| {
                        self.key_beside(format, room, turned, size, columns, ems * size)
                    }));
                }
            }
        }
        let smallest = SMALLEST_SCALE.min(running_on.scale * 0.8);
        layouts.retain(|layout| layout.scale >= smallest);
        layouts.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(running_on)
    }

    fn key_below(
        &self,
        format: Format,
        room: Area,
        turned: bool,
        size: f32,
        key_height: f32,
    ) -> Layout {
        let legend_height = legend(None, self.sheet, room);
        let most = Area { height: room.height - key_height - legend_height - GAP, ..room };
        let scale = most.scale_for(self.bounds(turned)).min(LARGEST_SCALE);
        let snug = scale * self.bounds(turned).height as f32 + 2.0 * GAP;
        // Space too small to write in goes to the picture.
        let picture = if most.height - snug > 60.0 { Area { height: snug, ..most } } else { most };
        let legend = room.below(picture.height + GAP / 2.0);
        let key = Area { height: key_height, ..legend.below(legend_height + GAP / 2.0) };
        let spare = room.below(key.bottom() - room.y);
        let columns = columns_for(room.width, size);
        Layout { format, turned, picture, legend, key, columns, size, scale, spare }
    }

    fn key_beside(
        &self,
        format: Format,
        room: Area,
        turned: bool,
        size: f32,
        columns: u8,
        width: f32,
    ) -> Option<Layout> {
        let legend_height = legend(None, self.sheet, room);
        let height = room.height - legend_height - GAP;
        let picture = Area { width: room.width - width - 1.5 * GAP, height, ..room };
        let filled = self.galley(width, columns, size).balanced(columns, height - KEY_HEADING)?;
        let column = Area { x: room.right() - width, width, height, ..room };
        let key = Area { height: filled + KEY_HEADING, ..column };
        let scale = picture.scale_for(self.bounds(turned)).min(LARGEST_SCALE);
        let (legend, spare) = (room.below(height + GAP), column.below(key.height));
        (!self.key.is_empty()).then_some(Layout {
            format,
            turned,
            picture,
            legend,
            key,
            columns,
            size,
            scale,
            spare,
        })
    }

    fn pages(&self, layout: &Layout) -> Vec<Page> {
        let mut page = Page::new(layout.format);
        let mut drawing = self.sheet.drawing(f64::from(LETTERING / layout.scale).max(0.5));
        if layout.turned {
            drawing = drawing.placed(1.0, |point| at(point.y, -point.x));
        }
        let scale = layout.picture.scale_for(drawing.bounds).min(layout.scale);
        let (width, height) =
            (drawing.bounds.width as f32 * scale, drawing.bounds.height as f32 * scale);
        let x = layout.picture.x + (layout.picture.width - width) / 2.0;
        let y = layout.picture.y + (layout.picture.height - height) / 2.0;
        self.masthead.print(&mut page, scale);
        page.paint(drawing, Area { x, y, width, height });
        legend(Some(&mut page), self.sheet, layout.legend);
        page.rule(layout.spare);

        let galley = self.galley(layout.key.width, layout.columns, layout.size);
        let print = |page: &mut Page, title: &str, area: Area, from: usize| {
            key_heading(page, title, self.sheet.key_note, area);
            let body = area.below(KEY_HEADING);
            let body = Area { height: body.height + 0.01, ..body };
            galley.print(page, from, &body.columns(layout.columns, GAP))
        };
        let mut printed =
            if self.key.is_empty() { 0 } else { print(&mut page, "KEY", layout.key, 0) };
        let mut pages = vec![page];
        while printed < galley.lines.len() {
            let mut page = Page::new(layout.format);
            printed = print(&mut page, "KEY, CONTINUED", layout.format.body(), printed);
            pages.push(page);
        }
        pages
    }
}
