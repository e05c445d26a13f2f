//! The mastheads, headings, plates and boxes that make the pages one family.

use divemaster_rules::core::drawing::{Drawing, Ink, Paint, Path, Point, at};
use divemaster_rules::core::picture::PictureKey;

use crate::page::{Align, Label, Page};
use crate::paper::Area;
use crate::text::Text;

pub const HEADING: f32 = 15.0;
/// The side of the square that holds an item’s code.
pub const BADGE: f32 = 13.0;

pub fn point(x: f32, y: f32) -> Point {
    at(x.into(), y.into())
}

/// A rectangle with its corners cut off, like the plates of a hull.
pub fn chamfered(area: Area, cut: f32) -> Path {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let corners = [
        (left + cut, top),
        (right - cut, top),
        (right, top + cut),
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
        (left, top + cut),
    ];
    Path::polygon(corners.map(|(x, y)| point(x, y)))
}

/// A row of boxes to cross off, in fives.
#[derive(Clone, Copy)]
pub struct Boxes {
    pub side: f32,
    /// Those that are not yet crossed.
    pub left: i32,
    pub all: i32,
}

impl Boxes {
    pub fn empty(side: f32, all: i32) -> Self {
        Self { side, left: all, all }
    }

    fn offset(self, place: i32) -> f32 {
        self.side * (place as f32 * 1.18 + (place / 5) as f32 * 0.3)
    }

    /// On one line.
    pub fn width(self) -> f32 {
        self.offset(self.all - 1) + self.side
    }

    /// How many go on a line, in whole fives if there is room for any.
    pub fn across(self, width: f32) -> i32 {
        let fit = (1..).take_while(|&all| Self { all, ..self }.width() <= width).count() as i32;
        if fit < 5 || fit >= self.all { fit.max(1) } else { fit - fit % 5 }
    }

    pub fn height(self, width: f32) -> f32 {
        let lines = (self.all - 1) / self.across(width) + 1;
        self.side * (lines as f32 * 1.22 - 0.22)
    }

    pub fn places(self, area: Area) -> impl Iterator<Item = Area> {
        let (across, side) = (self.across(area.width), self.side);
        (0..self.all).map(move |place| Area {
            x: area.x + self.offset(place % across),
            y: area.y + (place / across) as f32 * side * 1.22,
            width: side,
            height: side,
        })
    }
}

impl Page {
    /// What kind of page it is, its title and whose it is, taken from the top of `room`.
    pub fn masthead(&mut self, room: &mut Area, emblem: Option<Drawing>, words: [&str; 3]) {
        let [kicker, title, campaign] = words;
        let mut words = *room;
        if let Some(emblem) = emblem {
            self.paint(emblem, Area { width: 35.0, height: 41.0, ..*room });
            words = room.after(44.0);
        }
        self.kicker(&mut words, kicker, campaign);
        let height = Text::bold(title, 22.0).fitted(words.width, 32.0).print(self, words);
        room.take(words.y - room.y + height.max(30.0) + 3.0);
        self.rectangle(room.take(2.4), Paint::fill(Ink::Line));
    }

    pub fn kicker(&mut self, room: &mut Area, kind: &str, campaign: &str) {
        let (kicker, style) = (kind.to_uppercase(), Label::bold(8.0));
        self.label(&kicker, room.x, room.y + 7.5, style);
        let campaign = Text::plain(campaign, 8.0).quiet().aligned(Align::Right);
        let height = campaign.print(self, room.after(style.width(&kicker) + 14.0));
        room.take(height.max(9.4) + 2.0);
    }

    /// Taken from the top of `room`. The aside is left out, and the title cut, where they must be.
    pub fn heading(&mut self, room: &mut Area, title: &str, aside: &str) {
        let (area, style) = (room.take(HEADING), Label::bold(9.5));
        let title = style.shortened(&title.to_uppercase(), area.width);
        self.label(&title, area.x, area.y + 9.0, style);
        if style.width(&title) + Label::quiet().width(aside) + 8.0 <= area.width {
            self.label(aside, area.right(), area.y + 9.0, Label::quiet().right());
        }
        self.rectangle(Area { height: 1.1, ..area.below(11.8) }, Paint::fill(Ink::Line));
    }

    /// Its line lies inside the area.
    pub fn plate(&mut self, area: Area, line: f32) {
        let outline = chamfered(area.inset(line / 2.0, line / 2.0), 6.0);
        self.shape(&outline, &Paint::line(Ink::Line, line.into()));
    }

    /// For what is out of the ordinary: a BFG, a boss, a relic.
    pub fn double_plate(&mut self, area: Area) {
        self.plate(area, 1.6);
        self.shape(&chamfered(area.inset(3.4, 3.4), 4.6), &Paint::line(Ink::Line, 0.5));
    }

    pub fn boxes(&mut self, area: Area, boxes: Boxes) {
        for (place, number) in boxes.places(area).zip(0..) {
            self.tick_box(place, number >= boxes.left);
        }
    }

    pub fn tick_box(&mut self, area: Area, is_crossed: bool) {
        let mut path = chamfered(area, area.width * 0.14);
        if is_crossed {
            let cross = area.inset(area.width * 0.2, area.width * 0.2);
            path.append(Path::line(point(cross.x, cross.y), point(cross.right(), cross.bottom())));
            path.append(Path::line(point(cross.right(), cross.y), point(cross.x, cross.bottom())));
        }
        self.shape(&path, &Paint::line(Ink::Line, (area.width * 0.075).into()));
    }

    /// An item’s code, white on black, at the top left of an area.
    pub fn badge(&mut self, area: Area, code: &str) {
        if !code.is_empty() {
            let area = Area { width: badge_width(code), height: BADGE, ..area };
            self.shape(&chamfered(area, 2.2), &Paint::fill(Ink::Line));
            let style = Label { gray: 1.0, ..Label::bold(9.5).centered() };
            self.label(code, area.middle(), area.y + 10.0, style);
        }
    }

    /// A square with marked corners. With no picture it holds `stand_in`.
    pub fn portrait(&mut self, area: Area, picture: Option<&PictureKey>, stand_in: Drawing) {
        let inside = area.inset(2.5, 2.5);
        match picture {
            Some(picture) => self.want_picture(picture.clone().into(), inside),
            None => self.paint(stand_in, inside),
        }
        let (frame, arm) = (area.inset(0.6, 0.6), area.width / 6.0);
        let mut corners = Path::default();
        for (x, across) in [(frame.x, arm), (frame.right(), -arm)] {
            for (y, down) in [(frame.y, arm), (frame.bottom(), -arm)] {
                corners.append(Path::through([
                    point(x + across, y),
                    point(x, y),
                    point(x, y + down),
                ]));
            }
        }
        self.shape(&corners, &Paint::line(Ink::Line, 1.2));
    }

    /// A caption, and a line to write on after it, along the foot of an area.
    pub fn blank(&mut self, area: Area, caption: &str) {
        self.label(caption, area.x, area.bottom() - 1.0, Label::quiet());
        let start = Label::quiet().width(caption) + 3.0;
        self.underline(area.after(start));
    }
}

pub fn badge_width(code: &str) -> f32 {
    if code.is_empty() { 0.0 } else { (Label::bold(9.5).width(code) + 5.0).max(BADGE) }
}
