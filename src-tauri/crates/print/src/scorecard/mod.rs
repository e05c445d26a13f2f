//! A speedrun's scorecard, filled in or blank.

mod blank;
mod filled;

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::drawing::{Ink, Paint};

pub use self::blank::blank_scorecard;
pub use self::filled::scorecard;
use crate::document::Document;
use crate::flow::Flow;
use crate::page::Label;
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::chamfered;

/// An achievement’s name and words, and whether it was earned. A blank card does not say.
type Badge<'a> = (&'a str, &'a str, Option<bool>);

fn begin(dungeon: &Dungeon, aside: &str, paper: Paper) -> Flow {
    let mut flow = Flow::new(paper.portrait());
    flow.page.masthead(&mut flow.room, None, ["Speedrun scorecard", &dungeon.name, aside]);
    flow.skip(12.0);
    flow
}

fn finish(title: &str, dungeon: &Dungeon, flow: Flow) -> Document {
    Document::new(title, dungeon.credit.trim_end_matches('.'), flow.pages())
}

/// A heading, with captions over the columns at its right.
fn columns_heading(flow: &mut Flow, title: &str, captions: &[&str], width: f32) {
    flow.heading(title, "");
    for (caption, place) in captions.iter().rev().zip(0_u8..) {
        let x = flow.room.right() - width * (f32::from(place) + 0.5);
        flow.page.label(&caption.to_uppercase(), x, flow.room.y - 6.0, Label::quiet().centered());
    }
    flow.skip(-2.0);
}

fn achievements(flow: &mut Flow, aside: &str, badges: &[Badge]) {
    const STAR: f32 = 30.0;
    const BETWEEN: f32 = 5.0;
    /// Words beyond this width at 8 pt are cut, so that a badge fits a page.
    const LONGEST: f32 = 4000.0;
    if !badges.is_empty() {
        flow.heading("Achievements", aside);
    }
    let width = (flow.room.width - BETWEEN) / 2.0 - STAR - 6.0;
    for pair in badges.chunks(2) {
        let words = pair.iter().map(|&(name, text, earned)| {
            let text = Label::default().shortened(text, LONGEST);
            let words = [Text::bold(name, 10.0), Text::plain(&text, 8.0)];
            if earned == Some(false) { words.map(Text::quiet) } else { words }
        });
        let words: Vec<[Text; 2]> = words.collect();
        let heights = words.iter().map(|[name, text]| name.height(width) + text.height(width));
        let row = flow.take(heights.fold(21.0, f32::max) + 9.0 + BETWEEN).inset(0.0, BETWEEN / 2.0);
        for ((badge, [name, text]), plate) in pair.iter().zip(words).zip(row.columns(2, BETWEEN)) {
            let (star, line) = match badge.2 {
                Some(true) => ("★", Paint::line(Ink::Line, 1.5)),
                _ => ("☆", Paint::line(Ink::Faint, 0.6)),
            };
            flow.page.shape(&chamfered(plate.inset(0.8, 0.0), 5.0), &line);
            let large = Label { size: 19.0, ..Label::default() };
            flow.page.label(star, plate.x + 7.0, plate.y + 21.5, large);
            let words = Area { width, ..plate.after(STAR).below(4.0) };
            let height = name.print(&mut flow.page, words);
            text.print(&mut flow.page, words.below(height));
        }
    }
}
