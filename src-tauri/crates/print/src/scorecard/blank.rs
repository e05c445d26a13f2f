//! A scorecard for a table without a laptop.

use divemaster_rules::content::dungeon::Dungeon;

use super::{achievements, begin, columns_heading, finish};
use crate::document::Document;
use crate::flow::Flow;
use crate::page::{Align, Label};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::Boxes;

/// The width of a column to write in.
const COLUMN: f32 = 90.0;
const TURNS: &str = "Cross off a turn for the first dealing with each room, for each fight and for each search. The lowest score wins.";

pub fn blank_scorecard(dungeon: &Dungeon, paper: Paper) -> Document {
    let mut flow = begin(dungeon, "Date ______________________", paper);
    the_sum(&mut flow, dungeon);

    columns_heading(&mut flow, "Runners", &["Class", "Hp", "Fate"], COLUMN);
    (0..4).for_each(|_| open_row(&mut flow, ""));
    if !dungeon.beginnings.is_empty() {
        let choices = dungeon.beginnings.iter().map(|it| format!("☐\u{A0}{}", it.name));
        let words = format!("They begin with: {}", choices.collect::<Vec<_>>().join(" · "));
        flow.skip(5.0);
        flow.write(&Text::plain(&words, 9.5), 0.0, 0.0);
    }

    columns_heading(&mut flow, "Splits", &["Order", "Real time", "Turns"], COLUMN);
    for stop in dungeon.rooms.iter().map(|room| room.title()).chain([dungeon.split_name(None)]) {
        open_row(&mut flow, &stop);
    }

    let badges = dungeon.achievements.iter().map(|it| (it.name.as_str(), it.text.as_str(), None));
    let aside = "Fill in the star of each one earned in a finished run";
    achievements(&mut flow, aside, &badges.collect::<Vec<_>>());
    finish(&format!("{} scorecard", dungeon.name), dungeon, flow)
}

fn the_sum(flow: &mut Flow, dungeon: &Dungeon) {
    let (top, page) = (flow.room, &mut flow.page);
    let mut inside = top.inset(20.0, 12.0);
    let turns = format!("TURNS × {} MINUTES", dungeon.turn_minutes);
    let terms = [("REAL TIME", "+"), (&turns, "="), ("SCORE", ""), ("RANK", "")];
    for (slot, (caption, sign)) in inside.take(32.0).columns(4, 36.0).into_iter().zip(terms) {
        page.underline(slot);
        page.label(caption, slot.middle(), slot.bottom() + 10.0, Label::quiet().centered());
        page.label(sign, slot.right() + 18.0, slot.bottom() - 4.0, Label::bold(20.0).centered());
    }
    inside.take(24.0);
    let tally = Boxes::empty(13.0, 25);
    page.boxes(inside.take(20.0).after((inside.width - tally.width()) / 2.0), tally);
    let goal = Label::default().shortened(&dungeon.goal, 8.0 * inside.width);
    let words = Text::plain(&format!("{TURNS}\n{goal} Then stop the clock."), 8.0);
    let height = inside.y - top.y + words.aligned(Align::Center).print(page, inside) + 12.0;
    page.double_plate(Area { height, ..top });
    flow.skip(height + 3.0);
}

fn open_row(flow: &mut Flow, name: &str) {
    let (name, width) = (Text::plain(name, 9.5), flow.room.width - 3.0 * COLUMN - 4.0);
    let row = flow.take(name.height(width).max(11.0) + 10.0);
    name.print(&mut flow.page, row.first(width).below(5.0));
    flow.page.underline(row);
    for column in row.last(3.0 * COLUMN).columns(3, 0.0) {
        flow.page.hairline((column.x, row.y), (column.x, row.bottom()));
    }
}
