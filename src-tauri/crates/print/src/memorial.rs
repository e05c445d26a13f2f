//! The roll of the fallen, a plaque for each.

use divemaster_rules::bugs::scene::Epitaph;
use divemaster_rules::core::drawing::{Ink, Paint};
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::core::text;

use crate::art::emblems::{emblem, wreath};
use crate::art::faint;
use crate::document::{BUGS_CREDIT, Document};
use crate::flow::Flow;
use crate::page::{Align, Label, Page};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::chamfered;

const LEAST: f32 = 82.0;
const PICTURE: f32 = 56.0;
const PADDING: f32 = 11.0;
const BETWEEN: f32 = 9.0;
/// A longer fate is cut. The Journal has all of it.
const LONGEST_FATE: f32 = 2400.0;

pub struct Plaque {
    pub epitaph: Epitaph,
    /// Otherwise they are only lost.
    pub dead: bool,
    pub dives: usize,
    pub portrait: Option<PictureKey>,
}

/// The last page is filled with plaques for a pencil.
pub fn memorial(campaign: &str, fallen: &[Plaque], paper: Paper) -> Document {
    let mut flow = Flow::new(paper.portrait());
    let crest = flow.take(104.0);
    flow.page.paint(wreath(), crest);
    let title = flow.take(40.0);
    flow.page.label("THE FALLEN", title.middle(), title.y + 32.0, Label::bold(30.0).centered());
    for side in [title.first(title.width / 2.0 - 112.0), title.last(title.width / 2.0 - 112.0)] {
        flow.page.rectangle(Area { height: 2.4, ..side.below(18.0) }, Paint::fill(Ink::Line));
        flow.page.rectangle(Area { height: 0.6, ..side.below(23.0) }, Paint::fill(Ink::Line));
    }
    flow.write(&Text::bold(campaign, 12.0).aligned(Align::Center), 0.0, 0.0);
    flow.skip(3.0);
    let motto = if fallen.is_empty() {
        "Nobody yet. Keep it so."
    } else {
        "They went in first, and hold the hulk still."
    };
    flow.write(&Text::plain(motto, 10.0).quiet().aligned(Align::Center), 0.0, 0.0);
    flow.skip(6.0);

    let width = (flow.room.width - BETWEEN) / 2.0 - PICTURE - 3.0 * PADDING;
    for pair in fallen.chunks(2) {
        let words: Vec<[Text; 4]> = pair.iter().map(|plaque| plaque.words(width)).collect();
        let heights = words.iter().map(|it| it.iter().map(|text| text.height(width) + 2.0).sum());
        let height = heights.fold(LEAST - 2.0 * PADDING, f32::max) + 2.0 * PADDING;
        flow.skip(BETWEEN);
        let places = flow.take(height).columns(2, BETWEEN);
        for (number, place) in places.into_iter().enumerate() {
            match pair.get(number).zip(words.get(number)) {
                Some((plaque, words)) => plaque.print(&mut flow.page, place, words),
                None => blank(&mut flow.page, place),
            }
        }
    }
    let rows = (flow.room.height / (LEAST + BETWEEN)).floor();
    let height = flow.room.height / rows - BETWEEN;
    for _ in 0..rows as u8 {
        for place in flow.room.take(height + BETWEEN).below(BETWEEN).columns(2, BETWEEN) {
            blank(&mut flow.page, place);
        }
    }
    Document::new(&format!("Memorial: {campaign}"), BUGS_CREDIT, flow.pages())
}

impl Plaque {
    fn words(&self, width: f32) -> [Text; 4] {
        let Epitaph { name, class, level, background, player, kills, fate } = &self.epitaph;
        let joined = |parts: &[&str], joint| {
            parts.iter().copied().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(joint)
        };
        let rank = format!("{} {level}", class.map_or("Level".into(), |class| class.to_string()));
        let end = if self.dead { "" } else { "Lost, but not forgotten." };
        let player = if player.is_empty() { String::new() } else { format!("Played by {player}") };
        let counts = [text::count(self.dives, "dive"), text::count(*kills, "kill")];
        let fate = Label::default().shortened(fate, LONGEST_FATE);
        [
            Text::bold(name, 13.0).fitted(width, 26.0),
            Text::plain(&joined(&[&rank, background], " · "), 8.0).quiet(),
            Text::plain(&joined(&[end, &fate], " "), 8.5),
            Text::plain(&joined(&[&counts[0], &counts[1], &player], " · "), 8.0).quiet(),
        ]
    }

    fn print(&self, page: &mut Page, area: Area, words: &[Text]) {
        page.double_plate(area);
        let inside = area.inset(PADDING, PADDING);
        let picture = Area { width: PICTURE, height: PICTURE, ..inside.below(2.0) };
        match &self.portrait {
            Some(portrait) => page.portrait(picture, Some(portrait), Default::default()),
            None => page.paint(emblem(self.epitaph.class), picture),
        }
        let mut room = inside.after(PICTURE + PADDING);
        for text in words {
            let height = text.print(page, room);
            room.take(height + 2.0);
        }
    }
}

fn blank(page: &mut Page, area: Area) {
    page.shape(&chamfered(area.inset(0.5, 0.5), 6.0), &Paint::line(Ink::Faint, 0.7));
    let inside = area.inset(PADDING, PADDING);
    page.paint(faint(emblem(None)), Area { width: PICTURE, height: PICTURE, ..inside.below(2.0) });
    page.rule(inside.after(PICTURE + PADDING));
}
