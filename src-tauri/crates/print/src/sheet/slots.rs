//! What a marine carries, each item in a socket of its own.

use divemaster_rules::bugs::scene::SLOTS;
use divemaster_rules::bugs::view::{GearCard, Specialty};
use divemaster_rules::core::drawing::{Ink, Paint, Path};

use super::{GAP, Sheet};
use crate::art::equipment::equipment;
use crate::gear::{self, called, numbers_height, reach_words, wall_words};
use crate::page::{Label, PENCIL, Page, SMALLEST};
use crate::paper::Area;
use crate::text::Text;
use crate::trim::{BADGE, badge_width, point};

const PADDING: f32 = 6.0;
/// The strip along the top, with the slot’s number.
const TAB: f32 = 13.0;
const PICTURE: f32 = 20.0;
/// Rules that are taller than this go overleaf.
const TALLEST_RULES: f32 = 100.0;
/// Extra gear leaves this much for the class and the injuries, or goes overleaf.
const FOR_THE_REST: f32 = 300.0;

struct Socket<'a> {
    card: &'a GearCard,
    name: Text,
    rules: Text,
}

impl Sheet<'_> {
    pub(super) fn slots(&mut self) {
        let record = &self.dossier.record;
        let sidearm = record.sidearm.weapon.as_ref().map(|weapon| {
            format!("Always at hand: {} {}, {}", weapon.name, weapon.damage, weapon.reach)
        });
        self.page.heading(&mut self.room, "Gear", "");
        let style = Label::bold(8.5).right();
        let sidearm = style.shortened(&sidearm.unwrap_or_default(), self.room.width - 40.0);
        self.page.label(&sidearm, self.room.right(), self.room.y - 6.0, style);
        self.room.take(2.0);

        let places = self.room.columns(SLOTS as u8, 6.0);
        let width = places.first().map_or(0.0, |place| place.width) - 2.0 * PADDING;
        let (held, extra) = record.items.split_at(record.items.len().min(SLOTS));
        let sockets: Vec<Socket> = held.iter().map(|card| self.socket(card, width)).collect();
        // A disturbance table leaves the least room.
        let (picture, least) = match record.specialty {
            _ if self.size > SMALLEST => (PICTURE, 4.0),
            Some(Specialty::Psychic { .. }) => (0.0, 2.0),
            _ => (0.0, 3.0),
        };
        let heights = sockets.iter().map(|socket| socket.height(width, picture));
        let height = heights.fold(TAB + least * PENCIL + 9.0, f32::max);
        for (number, place) in places.into_iter().enumerate() {
            let place = Area { height, ..place };
            frame(&mut self.page, place, number + 1);
            let inside = place.inset(PADDING, 0.0);
            match sockets.get(number) {
                Some(socket) => socket.print(&mut self.page, inside, picture),
                None => self.page.rule(Area { height: height - TAB - 6.0, ..inside.below(TAB) }),
            }
        }
        self.room.take(height + GAP);
        self.beyond_the_slots(extra);
    }

    fn socket<'a>(&mut self, card: &'a GearCard, width: f32) -> Socket<'a> {
        let name = Text::bold(&self.cut_short("Gear", &card.name, width), self.size + 0.5);
        let name = name.fitted(name_width(card, width), 2.4 * self.size + 1.2);
        let rules = self.rules_that_fit(card, width);
        Socket { card, name, rules }
    }

    pub(super) fn rules_that_fit(&mut self, card: &GearCard, width: f32) -> Text {
        let rules = gear::rules(card, (self.size - 0.5).max(SMALLEST));
        if rules.height(width) <= TALLEST_RULES {
            return rules;
        }
        self.put_overleaf(&card.name, vec![gear::rules(card, 9.0)]);
        Text::plain("See the next page.", SMALLEST).quiet()
    }

    fn beyond_the_slots(&mut self, cards: &[GearCard]) {
        let texts = cards.iter().map(|card| {
            let numbers = card.weapon.as_ref().map(|weapon| {
                format!("{}. {}. {}.", weapon.damage, reach_words(weapon), wall_words(weapon))
            });
            let left = card.charges.map(|(left, _)| format!("{left} left."));
            let words: Vec<String> =
                numbers.into_iter().chain(left).chain(card.rules.clone()).collect();
            Text::named(
                &format!("Extra: {}", called(&card.code, &card.name)),
                &words.join(" "),
                self.size,
            )
        });
        let texts: Vec<Text> = texts.collect();
        if texts.iter().map(|text| text.height(self.room.width)).sum::<f32>()
            > (self.room.height - FOR_THE_REST).clamp(0.0, 60.0)
        {
            return self.put_overleaf("More gear", texts);
        }
        for text in texts {
            let height = text.print(&mut self.page, self.room);
            self.room.take(height + 4.0);
        }
    }
}

fn name_width(card: &GearCard, width: f32) -> f32 {
    if card.code.is_empty() { width } else { width - badge_width(&card.code) - 4.0 }
}

impl Socket<'_> {
    fn name_height(&self, width: f32) -> f32 {
        self.name.height(name_width(self.card, width)).max(BADGE) + 2.0
    }

    fn height(&self, width: f32, picture: f32) -> f32 {
        let picture = if self.card.weapon.is_some() { picture } else { 0.0 };
        let words = self.name_height(width) + self.rules.height(width);
        TAB + 3.0 + words + numbers_height(self.card) + picture + 7.0
    }

    fn print(&self, page: &mut Page, mut area: Area, picture: f32) {
        let card = self.card;
        let kind = card.kind.words().to_uppercase();
        page.label(&kind, area.right(), area.y + 10.0, Label::quiet().right());
        area.take(TAB + 3.0);
        area.height -= 6.0;
        let title = area.take(self.name_height(area.width));
        page.badge(title, &card.code);
        let name = title.last(name_width(card, title.width));
        self.name.print(page, name.below((BADGE - self.name.height(name.width)).max(0.0) / 2.0));
        page.numbers(area.take(numbers_height(card)), card);
        if card.weapon.is_some() && picture > 0.0 {
            page.reach(Area { height: picture - 2.0, ..area.take(picture) }, card);
        }
        let height = self.rules.print(page, area);
        area.take(height);
        if card.weapon.is_none() && area.height >= 26.0 {
            let side = area.height.min(34.0) - 2.0;
            page.paint(equipment(card), area.below(area.height - side).last(side));
            area.width -= side + 4.0;
        }
        page.rule(area);
    }
}

/// A socket, with a numbered tab and a row of contacts along its foot.
fn frame(page: &mut Page, area: Area, number: usize) {
    let edge = area.inset(0.6, 0.6);
    let (left, top, right, bottom) = (edge.x, edge.y, edge.right(), edge.bottom());
    let outline = [
        (left, top),
        (right - 6.0, top),
        (right, top + 6.0),
        (right, bottom - 6.0),
        (right - 6.0, bottom),
        (left + 6.0, bottom),
        (left, bottom - 6.0),
    ];
    let polygon = |corners: &[(f32, f32)]| Path::polygon(corners.iter().map(|&(x, y)| point(x, y)));
    page.shape(&polygon(&outline), &Paint::line(Ink::Line, 1.2));
    let tab = [(left, top), (left + 48.0, top), (left + 39.0, top + 12.0), (left, top + 12.0)];
    page.shape(&polygon(&tab), &Paint::fill(Ink::Line));
    let white = Label { gray: 1.0, ..Label::bold(8.0) };
    page.label(&format!("SLOT {number}"), left + 5.0, top + 9.0, white);
    let mut contacts = Path::default();
    for place in -3_i8..=3 {
        let x = edge.middle() + f32::from(place) * 6.0;
        contacts.append(Path::line(point(x, bottom), point(x, bottom - 3.2)));
    }
    page.shape(&contacts, &Paint::line(Ink::Line, 3.0));
}
