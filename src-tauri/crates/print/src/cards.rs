//! Cards to cut out, nine to a page: weapons, equipment and relics.

use divemaster_rules::bugs::view::{GearCard, GearKind};
use divemaster_rules::core::drawing::{Ink, Paint, Path};

use crate::art::equipment::equipment;
use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::gear::numbers_height;
use crate::page::{Label, Page, SMALLEST};
use crate::paper::{Area, Format, Paper};
use crate::text::Text;
use crate::trim::{badge_width, point};

/// Cards across a page, and down it.
const ACROSS: u8 = 3;
/// The length of a cut mark, outside the cards.
const MARK: f32 = 6.0;
/// From a cut to a card’s frame, so that scissors may wander.
const BLEED: f32 = 3.5;
const PADDING: f32 = 8.0;
/// The line at the foot, for who carries it.
const FOOT: f32 = 12.0;

struct Deck {
    format: Format,
    pages: Vec<Page>,
    dealt: usize,
}

/// A description that is too long for one card runs on to the next.
pub fn cards(dive: &str, cards: &[GearCard], paper: Paper) -> Result<Document> {
    if cards.is_empty() {
        return Err(PrintError::Empty("this dive has no gear yet, so roll its armory first"));
    }
    let mut deck = Deck { format: paper.portrait(), pages: Vec::new(), dealt: 0 };
    cards.iter().for_each(|card| deck.add(card));
    Ok(Document::new(&format!("Cards: {dive}"), BUGS_CREDIT, deck.pages))
}

impl Deck {
    /// Frames the next card, and gives the room inside.
    fn deal(&mut self, card: &GearCard, caption: &str) -> (&mut Page, Area) {
        let (across, grid) = (usize::from(ACROSS), self.format.body().inset(MARK, MARK));
        let (width, height) = (grid.width / f32::from(ACROSS), grid.height / f32::from(ACROSS));
        let (sheet, place) = (self.dealt / (across * across), self.dealt % (across * across));
        self.dealt += 1;
        if place == 0 {
            self.pages.push(Page::new(self.format));
        }
        let page = &mut self.pages[sheet];
        let (column, row) = ((place % across) as f32, (place / across) as f32);
        let cut = Area { x: grid.x + column * width, y: grid.y + row * height, width, height };
        cut_marks(page, cut);
        let frame = cut.inset(BLEED, BLEED);
        match card.kind {
            GearKind::Bfg | GearKind::Ordinance | GearKind::Relic => page.double_plate(frame),
            GearKind::Weapon => page.plate(frame, 1.6),
            GearKind::Container(_) | GearKind::Equipment => page.plate(frame, 0.7),
        }
        let mut inside = frame.inset(PADDING, PADDING);
        let top = inside.take(15.0);
        page.label(&caption.to_uppercase(), top.x, top.y + 9.5, Label::quiet());
        page.badge(top.last(badge_width(&card.code)), &card.code);
        (page, inside)
    }

    fn add(&mut self, card: &GearCard) {
        let (page, mut room) = self.deal(card, &card.kind.words());
        let name = Text::bold(&card.name, 12.0).fitted(room.width, 25.0);
        let height = name.print(page, room);
        room.take(height.max(14.0) + 2.0);
        page.rectangle(room.take(1.6), Paint::fill(Ink::Line));
        room.take(4.0);

        let holder = card.holder.as_ref().map(|holder| format!("Carried by {holder}"));
        let is_short = |words: &&String| Label::quiet().width(words) <= room.width;
        let at_foot = holder.as_ref().filter(is_short);
        let words = card.rules.iter().chain(holder.iter().filter(|_| at_foot.is_none()));
        let words: Vec<&str> = words.map(String::as_str).collect();
        room.height -= FOOT;
        let foot = Area { y: room.bottom(), height: FOOT - 1.0, ..room };

        if card.weapon.is_some() {
            page.numbers(room.take(numbers_height(card)), card);
        }
        let averages = averages(card);
        let (least, most) = if card.weapon.is_some() { (18.0, 46.0) } else { (0.0, 66.0) };
        let others = averages.height(room.width) + 6.0;
        let others = others + if card.weapon.is_some() { 0.0 } else { numbers_height(card) };
        // A sentence to a line if there is room, and else all in one paragraph.
        let for_rules = room.height - others - least;
        let mut rules = Text::plain(&words.join("\n"), 9.0).fitted(room.width, for_rules - 16.0);
        if rules.height(room.width) > for_rules - 16.0 {
            rules = Text::plain(&words.join(" "), SMALLEST);
        }
        let picture =
            room.take((room.height - others - rules.height(room.width)).clamp(least, most));
        room.take(3.0);
        if card.weapon.is_some() {
            page.reach(picture, card);
        } else {
            if picture.height >= 20.0 {
                page.paint(equipment(card), picture.inset(0.0, 2.0));
            }
            page.numbers(room.take(numbers_height(card)), card);
        }
        let height = averages.print(page, room);
        room.take(height + 3.0);

        let mut lines = rules.lines(room.width);
        let height = lines.print(page, room);
        page.rule(Area { height: room.height - height - 4.0, ..room.below(height) });
        match (at_foot, &holder) {
            (Some(words), _) => page.label(words, foot.x, foot.bottom() - 1.0, Label::quiet()),
            (None, None) => page.blank(foot, "Carried by"),
            (None, Some(_)) => {}
        }
        while lines.left() > 0 {
            let (page, room) = self.deal(card, "Continued");
            lines.print(page, room);
        }
    }
}

fn averages(card: &GearCard) -> Text {
    // A half goes up, as it does on screen.
    let tenths = |number: f64| format!("{:.1}", number + 0.000_001);
    let words = card.weapon.as_ref().and_then(|weapon| weapon.average.as_ref()).map(|average| {
        let [monster, armored, horde] =
            [average.monster, average.armored, average.horde].map(tenths);
        format!("Avg {monster} · armored {armored} · horde {horde}")
    });
    Text::plain(&words.unwrap_or_default(), SMALLEST).quiet()
}

/// A cross at each corner. Neighbors share theirs, so that one cut parts them.
fn cut_marks(page: &mut Page, card: Area) {
    let mut marks = Path::default();
    for x in [card.x, card.right()] {
        for y in [card.y, card.bottom()] {
            marks.append(Path::line(point(x - MARK, y), point(x + MARK, y)));
            marks.append(Path::line(point(x, y - MARK), point(x, y + MARK)));
        }
    }
    page.shape(&marks, &Paint::line(Ink::Line, 0.4));
}
