//! A marine’s service record on one page, filled in or blank.

mod head;
mod honors;
mod slots;
mod specialty;

use divemaster_rules::bugs::view::{ServiceRecord, Specialty};
use divemaster_rules::core::drawing::{Ink, Paint};
use divemaster_rules::core::picture::PictureKey;

pub use self::honors::Honor;
use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::flow::Flow;
use crate::listing::{COLUMN_GAP, List, half};
use crate::page::{Label, PENCIL, Page, SMALLEST};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::HEADING;

/// The sizes of type to try.
const LARGEST: f32 = 9.0;
const SMALLER: [f32; 2] = [8.5, SMALLEST];
const GAP: f32 = 7.0;

pub struct Dossier {
    pub record: ServiceRecord,
    pub portrait: Option<PictureKey>,
    /// Oldest first.
    pub honors: Vec<Honor>,
}

/// One try at the page, in one size of type.
struct Sheet<'a> {
    dossier: &'a Dossier,
    size: f32,
    page: Page,
    /// What is still free.
    room: Area,
    /// What had no room, each part under a title. It follows on another page.
    overleaf: Vec<(String, Vec<Text>)>,
    /// It all fits, but only just.
    is_cramped: bool,
}

impl From<ServiceRecord> for Dossier {
    fn from(record: ServiceRecord) -> Self {
        Self { record, portrait: None, honors: Vec::new() }
    }
}

/// Each starts on a new page, with a bookmark. `title` names a file of several.
pub fn sheets(title: &str, campaign: &str, dossiers: &[Dossier], paper: Paper) -> Result<Document> {
    let mut each: Vec<Document> = dossiers.iter().map(|it| sheet(campaign, it, paper)).collect();
    match each.len() {
        0 => Err(PrintError::Empty("there are no marines")),
        1 => Ok(each.remove(0)),
        _ => Ok(Document::join(title, each)),
    }
}

fn sheet(campaign: &str, dossier: &Dossier, paper: Paper) -> Document {
    let draw = |size| Sheet::draw(campaign, dossier, size, paper);
    // Smaller type is used only where it gets more on the page.
    let faults = |sheet: &Sheet| (sheet.overleaf.len(), sheet.is_cramped);
    let mut best = draw(LARGEST);
    for size in SMALLER {
        if faults(&best) != (0, false) {
            let smaller = draw(size);
            if best.is_cramped || faults(&smaller) < faults(&best) {
                best = smaller;
            }
        }
    }
    let Sheet { page, overleaf, .. } = best;
    let mut pages = vec![page];
    if !overleaf.is_empty() {
        let mut flow = Flow::new(paper.portrait());
        for (title, texts) in overleaf {
            flow.heading(&title, "From the first page");
            for text in texts {
                flow.skip(2.0);
                flow.write(&text, 0.0, 0.0);
            }
        }
        flow.page.rule(flow.room);
        pages.extend(flow.pages());
    }
    let title = match (&dossier.record.marine, dossier.record.class) {
        (Some(marine), _) => marine.name.clone(),
        (None, Some(class)) => format!("Blank sheet: {class}"),
        (None, None) => "Blank sheet".into(),
    };
    Document::new(&title, BUGS_CREDIT, pages)
}

impl<'a> Sheet<'a> {
    fn draw(campaign: &str, dossier: &'a Dossier, size: f32, paper: Paper) -> Self {
        let (page, room) = (Page::new(paper.portrait()), paper.portrait().body());
        let mut sheet = Self { dossier, size, page, room, overleaf: Vec::new(), is_cramped: false };
        sheet.head(campaign);
        sheet.vitals();
        sheet.reminders();
        sheet.slots();
        match &dossier.record.specialty {
            Some(Specialty::Bfg(bfg)) => sheet.bfg(bfg.as_deref()),
            Some(Specialty::Songs(songs)) => sheet.songs(songs),
            Some(Specialty::Skulls { hp, note, arm }) => sheet.skulls(hp, note, arm),
            Some(Specialty::Psychic { uses, note, plus, disturbances }) => {
                sheet.disturbances(disturbances, *uses, note, *plus)
            }
            None => {}
        }
        sheet.columns();
        sheet
    }

    fn put_overleaf(&mut self, title: &str, texts: Vec<Text>) {
        if !texts.is_empty() {
            self.overleaf.push((title.into(), texts));
        }
    }

    /// Words that would take more than a few lines are cut, and given in full overleaf.
    fn cut_short(&mut self, title: &str, words: &str, width: f32) -> String {
        let short = Label::bold(SMALLEST).shortened(words, 2.5 * width);
        if short != words {
            self.put_overleaf(title, vec![Text::plain(words, 9.0)]);
        }
        short
    }

    /// Takes so much from the foot of what is free.
    fn take_foot(&mut self, height: f32) -> Area {
        let foot = self.room.below(self.room.height - height);
        self.room.height -= height;
        foot
    }

    /// Along the foot, each as wide as its words need for all to be about as tall.
    fn reminders(&mut self) {
        const BETWEEN: f32 = 9.0;
        let reminders = &self.dossier.record.reminders;
        let letters: usize = reminders.iter().map(|(_, words)| words.len()).sum();
        let across = self.room.width - BETWEEN * (reminders.len() as f32 - 1.0);
        let texts = reminders.iter().map(|(title, words)| {
            (title, Text::plain(words, SMALLEST), across * words.len() as f32 / letters as f32)
        });
        let texts: Vec<_> = texts.collect();
        let height = texts.iter().map(|(_, text, width)| text.height(*width)).fold(0.0, f32::max);
        let mut area = self.take_foot(height + 19.5).below(3.5);
        self.page.rectangle(area.take(2.0), Paint::fill(Ink::Line));
        for (title, text, width) in texts {
            self.page.label(&title.to_uppercase(), area.x, area.y + 10.5, Label::bold(8.0));
            text.print(&mut self.page, area.below(13.0).first(width));
            area = area.after(width + BETWEEN);
        }
    }

    /// The class on the left and injuries on the right. Honors and notes have what those leave.
    fn columns(&mut self) {
        let (record, width) = (&self.dossier.record, half(self.room.width));
        let (mut left, mut right) = (self.room.first(width), self.room.after(width + COLUMN_GAP));
        let rest =
            List::new(&record.injuries, self.size, width).print(&mut self.page, &mut [&mut right]);
        self.put_overleaf(&record.injuries.title, rest);
        let after_injuries = right;
        for listing in &record.talents {
            let list = List::new(listing, self.size, width);
            let rest = list.print(&mut self.page, &mut [&mut left, &mut right]);
            self.put_overleaf(&listing.title, rest);
        }
        if record.talents.is_empty() {
            let mut lines = left.take((right.y - left.y).min(left.height));
            self.page.heading(&mut lines, "Class", "Key item and features");
            self.page.rule(lines);
        }
        let least = HEADING + 2.0 * PENCIL;
        self.is_cramped |= right != after_injuries || left.height.max(right.height) < least;

        let notes = record.marine.as_ref().map_or("", |marine| &marine.notes);
        let notes = Text::plain(notes, self.size);
        let written = notes.height(width);
        let for_notes = HEADING + if written > 0.0 { written } else { PENCIL };
        let (mut honors, mut rest) = if left.height >= right.height.min(least + PENCIL) {
            (left, right)
        } else {
            (right, left)
        };
        // Notes follow the honors if their own column is too short. Only written ones crowd them.
        let wanted = self.honors_height(width);
        let spared = honors.height - for_notes - GAP;
        if rest.height < for_notes && spared >= if written > 0.0 { HEADING } else { wanted } {
            self.page.rule(rest);
            rest = honors.below(wanted.min(spared) + GAP);
            honors.height = wanted.min(spared);
        }
        self.honors(honors);
        self.notes(rest, notes);
    }

    fn notes(&mut self, mut area: Area, notes: Text) {
        let height = notes.height(area.width);
        let fits = HEADING + height <= area.height + 0.01;
        if height > 0.0 && !fits {
            self.put_overleaf("Notes", vec![notes.clone()]);
        }
        if area.height >= HEADING + PENCIL || (fits && height > 0.0) {
            self.page.heading(&mut area, "Notes", if fits { "" } else { "See the next page" });
            let written = if fits { notes.print(&mut self.page, area) } else { 0.0 };
            area.take(written);
        }
        self.page.rule(area);
    }
}
