//! The top of a sheet: who the marine is, and their numbers.

use divemaster_rules::bugs::scene::Status;
use divemaster_rules::content::stat::Stat;
use divemaster_rules::core::drawing::{Ink, Paint};

use super::{GAP, Sheet};
use crate::art::emblems::emblem;
use crate::art::faint;
use crate::art::icons::{bust, chevron};
use crate::page::{Label, SMALLEST};
use crate::paper::Area;
use crate::text::Text;
use crate::trim::{Boxes, chamfered};

/// The stripes that are drawn, which are the levels that a class describes.
const STRIPES: u8 = 4;

impl Sheet<'_> {
    pub(super) fn head(&mut self, campaign: &str) {
        let record = &self.dossier.record;
        let marine = record.marine.as_ref();
        let background =
            self.cut_short("Background", marine.map_or("", |it| &it.background), 120.0);
        let player = self.cut_short("Player", marine.map_or("", |it| &it.player), 120.0);
        let page = &mut self.page;
        let side = if self.size > SMALLEST { 72.0 } else { 62.0 };
        let top = Area { height: side, ..self.room };
        page.paint(emblem(record.class), top.first(side * 0.85));
        page.portrait(top.last(side), self.dossier.portrait.as_ref(), faint(bust()));

        let mut words = top.first(top.width - side - 9.0).after(side * 0.85 + 9.0);
        page.kicker(&mut words, "Bugs and Blasters · Service record", campaign);
        let for_name = side - 35.0;
        match marine {
            Some(marine) => {
                let name = Text::bold(&marine.name, side / 2.8).fitted(words.width, for_name);
                let height = name.height(words.width);
                name.print(page, words.below((for_name - height).max(0.0) / 2.0));
                words.take(height.max(for_name));
            }
            None => page.blank(words.take(for_name).inset(0.0, 3.0), "NAME"),
        }

        let class = record.class.map(|class| class.to_string()).unwrap_or_default();
        let level = marine.map(|marine| marine.level.to_string()).unwrap_or_default();
        let rest = (words.width - 142.0) / 2.0;
        let fields = [
            ("CLASS", Text::bold(&class, 9.5), 82.0),
            ("LEVEL", Text::bold(&level, 9.5), 60.0),
            ("BACKGROUND", Text::plain(&background, 9.5), rest),
            ("PLAYER", Text::plain(&player, 9.5), rest + 7.0),
        ];
        for stripe in 0..STRIPES {
            let x = words.x + 98.0 + f32::from(stripe) * 7.5;
            let is_earned = marine.is_some_and(|marine| marine.level > stripe.into());
            page.paint(chevron(is_earned), Area { x, y: words.y + 10.5, width: 7.0, height: 9.5 });
        }
        let mut bottom = top.bottom();
        for (caption, value, width) in fields {
            let field = words.first(width - 7.0);
            page.label(caption, field.x, field.y + 7.0, Label::quiet());
            let height = value.fitted(field.width, 12.0).print(page, field.below(9.5));
            if height == 0.0 && caption != "LEVEL" {
                page.hairline((field.x, field.y + 22.0), (field.right(), field.y + 22.0));
            }
            bottom = bottom.max(field.y + 9.5 + height);
            words = words.after(width);
        }
        self.room.take(bottom - top.y + 3.0);
        page.rectangle(self.room.take(2.4), Paint::fill(Ink::Line));
        self.room.take(GAP - 1.0);
        self.status();
    }

    /// Only what is out of the ordinary.
    fn status(&mut self) {
        let Some(marine) = &self.dossier.record.marine else { return };
        let status = match marine.status {
            Status::Active => "",
            Status::Retired => "Retired.",
            Status::Lost => "Lost.",
            Status::Dead => "Dead.",
        };
        let suit = if marine.suited { "" } else { "Out of the hardsuit." };
        let text = Text::new(&format!("{suit} {status}"), &marine.fate, self.size);
        if text.height(self.room.width) > 40.0 {
            self.put_overleaf("Fate", vec![text]);
        } else if let height @ 1.0.. = text.print(&mut self.page, self.room) {
            self.room.take(height + 4.0);
        }
    }

    pub(super) fn vitals(&mut self) {
        const STAT: f32 = 66.0;
        const TALLY: f32 = 47.0;
        const BETWEEN: f32 = 4.0;
        let (record, page) = (&self.dossier.record, &mut self.page);
        let marine = record.marine.as_ref();
        let mut row = self.room.take(if self.size > SMALLEST { 58.0 } else { 50.0 });
        self.room.take(GAP);
        let caption = Label::bold(8.0).centered();
        for (place, (stat, note)) in Stat::ALL.into_iter().zip(&record.stat_notes).enumerate() {
            let plate = row.first(STAT);
            page.plate(plate, 1.8);
            page.label(&stat.to_string().to_uppercase(), plate.middle(), plate.y + 12.0, caption);
            if let Some(stat) = marine.and_then(|marine| marine.stats.get(place)) {
                let (score, size) = match stat.now == stat.score {
                    true => (stat.now.to_string(), row.height * 0.44),
                    false => (format!("{} of {}", stat.now, stat.score), 13.0),
                };
                let size = size.min((STAT - 6.0) / Label::bold(1.0).width(&score));
                let baseline = plate.y + plate.height / 2.0 + size * 0.36;
                page.label(&score, plate.middle(), baseline, Label::bold(size).centered());
            }
            page.label(note, plate.middle(), plate.bottom() - 5.5, Label::quiet().centered());
            row = row.after(STAT + BETWEEN);
        }
        let hp = row.first(row.width - 3.0 * (TALLY + BETWEEN));
        self.hit_points(hp);

        row = row.after(hp.width + BETWEEN);
        let counts = marine.map(|marine| [marine.armor, marine.renown, marine.kills]);
        for (place, name) in ["ARMOR", "RENOWN", "KILLS"].into_iter().enumerate() {
            let plate = row.first(TALLY);
            self.page.plate(plate, 0.8);
            self.page.label(name, plate.middle(), plate.y + 12.0, caption);
            // High in its plate, with room under it for a pencil.
            if let Some(count) = counts.map(|counts| counts[place].to_string()) {
                let size = ((TALLY - 6.0) / Label::bold(1.0).width(&count)).min(13.0);
                self.page.label(
                    &count,
                    plate.middle(),
                    plate.y + 27.0,
                    Label::bold(size).centered(),
                );
            }
            row = row.after(TALLY + BETWEEN);
        }
    }

    /// A box for each, then faint ones for those to come.
    fn hit_points(&mut self, plate: Area) {
        let (record, page) = (&self.dossier.record, &mut self.page);
        page.plate(plate, 1.8);
        let mut inside = plate.inset(8.0, 4.0);
        page.label("HIT POINTS", inside.x, plate.y + 12.0, Label::bold(8.0));
        let (left, all) = record.marine.as_ref().map_or((0, 0), |it| (it.hp, it.max_hp));
        if record.marine.is_some() {
            let style = Label::bold(9.5).right();
            page.label(&format!("{left} of {all}"), inside.right(), plate.y + 12.5, style);
        }
        inside.take(12.5);
        if !record.hp_note.is_empty() {
            page.label(&record.hp_note, inside.x, plate.bottom() - 5.5, Label::quiet());
            inside.height -= 9.0;
        }
        let sizes = [13.0, 10.0, 8.0].map(|side| Boxes { side, left, all });
        let fits = |boxes: &Boxes| boxes.height(inside.width) <= inside.height;
        let Some(boxes) = sizes.into_iter().find(fits) else { return };
        let across = Boxes { all: i32::MAX, ..boxes }.across(inside.width);
        let lines = ((inside.height / boxes.side + 0.22) / 1.22) as i32;
        let places = Boxes { all: all.max(across * lines), ..boxes }.places(inside);
        for (place, number) in places.zip(0..) {
            if number < all {
                page.tick_box(place, number >= left);
            } else {
                page.shape(&chamfered(place, 1.8), &Paint::line(Ink::Faint, 0.7).dashed(1.4, 1.2));
            }
        }
    }
}
