//! The part of a sheet that only one class has.

use divemaster_rules::bugs::view::{GearCard, GearKind, Listing};

use super::{GAP, Sheet};
use crate::art::icons::{servant_skull, stave};
use crate::gear::NUMBERS;
use crate::listing::{List, half};
use crate::page::{Label, PENCIL, SMALLEST};
use crate::paper::Area;
use crate::text::Text;
use crate::trim::{Boxes, HEADING};

/// Inside a double plate.
const PADDING: f32 = 10.0;
/// A table that would leave less of the page than this goes overleaf.
const LEAST_LEFT: f32 = 120.0;

impl Sheet<'_> {
    /// A double plate across the page, with a title. Gives the room under that.
    fn panel(&mut self, title: &str, aside: &str, height: f32) -> Area {
        let plate = self.room.take(height + 28.0);
        self.room.take(GAP);
        self.page.double_plate(plate);
        let inside = plate.inset(PADDING, 7.0);
        let title = Label::bold(9.5).shortened(&title.to_uppercase(), inside.width / 2.0);
        self.page.label(&title, inside.x, inside.y + 9.0, Label::bold(9.5));
        self.page.label(aside, inside.right(), inside.y + 9.0, Label::quiet().right());
        inside.below(14.0)
    }

    pub(super) fn bfg(&mut self, bfg: Option<&GearCard>) {
        const PICTURE: f32 = 190.0;
        let (title, aside) = (GearKind::Bfg.words(), "Ordinance that is yours for good");
        let Some(bfg) = bfg else {
            let mut area = self.panel(&title, aside, 3.0 * PENCIL);
            for captions in [["Base", "Ammunition", "Modifier"], ["Damage", "Reach", "Pierces"]] {
                for (place, caption) in
                    area.take(PENCIL - 1.0).columns(3, 10.0).into_iter().zip(captions)
                {
                    self.page.blank(place, caption);
                }
            }
            return self.page.blank(area.take(PENCIL - 1.0), "Rules");
        };
        let width = self.room.width - 2.0 * PADDING - PICTURE - 12.0;
        let name = Text::bold(&bfg.name, 12.0).fitted(width, 15.0);
        let rules = self.rules_that_fit(bfg, width);
        let height = (name.height(width) + 3.0 + rules.height(width)).max(NUMBERS + 38.0);
        let area = self.panel(&title, aside, height);
        let named = name.print(&mut self.page, area.first(width)) + 3.0;
        let written = rules.print(&mut self.page, area.first(width).below(named));
        self.page.rule(area.first(width).below(named + written));
        let mut numbers = area.last(PICTURE);
        self.page.numbers(numbers.take(NUMBERS + 2.0), bfg);
        self.page.reach(numbers.take(36.0), bfg);
    }

    pub(super) fn songs(&mut self, songs: &Listing) {
        const STAVE: f32 = 46.0;
        let list = List::new(songs, self.size, half(self.room.width - 2.0 * PADDING - STAVE));
        let height = list.halves().1.max(STAVE - 8.0);
        if height > self.room.height - LEAST_LEFT {
            return self.put_overleaf(&songs.title, list.in_full());
        }
        let area = self.panel(&songs.title, &songs.aside, height);
        self.page.paint(stave(), area.first(STAVE - 8.0));
        list.print_halves(&mut self.page, area.after(STAVE));
    }

    pub(super) fn skulls(&mut self, hp: &[(i32, i32)], note: &str, arm: &str) {
        const SIDE: f32 = 40.0;
        const EACH: f32 = 108.0;
        const MOST: usize = 3;
        let width = self.room.width - 2.0 * PADDING - EACH * hp.len().min(MOST) as f32;
        let note = Text::plain(note, SMALLEST);
        let held = Text::new("The Arm holds", arm, SMALLEST);
        let words = note.height(width) + held.height(width) + 8.0;
        let rows = hp.len().div_ceil(MOST) as f32;
        let area = self.panel("Servant skulls", "Cross off their hp", words.max(rows * SIDE));
        for (number, &(left, all)) in hp.iter().enumerate() {
            let place =
                area.after(EACH * (number % MOST) as f32).below(SIDE * (number / MOST) as f32);
            let place = Area { width: EACH - 8.0, height: SIDE, ..place };
            self.page.paint(servant_skull(), place.first(SIDE));
            let mut beside = place.after(SIDE + 4.0);
            self.page.blank(beside.take(11.0), &format!("No. {}", number + 1));
            beside.take(5.0);
            let boxes = Boxes { side: 9.5, left, all };
            if boxes.height(beside.width) <= beside.height {
                self.page.boxes(beside, boxes);
            } else {
                self.page.blank(beside.take(14.0), &format!("{left} hp"));
            }
        }
        let words = area.last(width);
        note.print(&mut self.page, words);
        let foot = words.below(words.height - held.height(width) - 2.0);
        if arm.is_empty() {
            self.page.blank(Area { height: 9.0, ..foot }, "The Arm holds");
        } else {
            held.print(&mut self.page, foot);
        }
    }

    /// At the foot, so that it comes after the abilities that bring it on.
    pub(super) fn disturbances(&mut self, table: &Listing, uses: i32, note: &str, plus: i32) {
        const TRACK: f32 = 20.0;
        let list = List::new(table, (self.size - 0.5).max(SMALLEST), half(self.room.width));
        let mut height = list.halves().1;
        let fits = height <= self.room.height - LEAST_LEFT;
        if !fits {
            self.put_overleaf(&table.title, list.in_full());
            height = 0.0;
        }
        let mut area = self.take_foot(HEADING + TRACK + height + 5.0).below(4.0);
        let aside = format!("Fail the Faith check: roll {} + the lowest box left", table.aside);
        self.page.heading(&mut area, &table.title, &aside);

        let track = area.take(TRACK).inset(0.0, 1.5);
        self.page.label("USES", track.x, track.y + 10.5, Label::bold(8.0));
        let boxes = track.after(28.0);
        // The track moves along with a count that has outrun it.
        let first = (uses - 7).max(0);
        for (place, count) in Boxes::empty(15.0, 10).places(boxes).zip(first..) {
            let place = Area { x: boxes.x + (place.x - boxes.x) * 1.3, width: 20.5, ..place };
            self.page.tick_box(place, count < uses);
            if count >= uses {
                let style = Label::quiet().centered();
                self.page.label(&format!("+{count}"), place.middle(), place.y + 10.5, style);
            }
        }
        let other = track.last(118.0);
        self.page.label(note, other.x - 12.0, track.y + 10.5, Label::quiet().right());
        let plus = if plus == 0 { String::new() } else { format!(" {plus:+}") };
        self.page.blank(Area { height: 11.5, ..other }, &format!("Other modifiers{plus}"));
        if fits {
            list.print_halves(&mut self.page, area);
        }
    }
}
