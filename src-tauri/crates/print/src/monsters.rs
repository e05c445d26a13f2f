//! A mission’s boss and monsters, with boxes for their hp.

use divemaster_rules::bugs::view::{Listing, StatCard};
use divemaster_rules::core::drawing::{Ink, Paint};
use divemaster_rules::core::picture::PictureKey;

use crate::art::emblems::enemy;
use crate::art::faint;
use crate::art::icons::{bug, skull};
use crate::document::{BUGS_CREDIT, Document};
use crate::flow::Flow;
use crate::listing::{List, half};
use crate::page::{Label, SMALLEST};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::{Boxes, HEADING};

/// More of one kind are tracked in the notes.
const MOST_TRACKS: i32 = 12;
/// A monster that can have more hp gets a line to write on.
const MOST_BOXES: i32 = 120;

pub struct Foe {
    pub card: StatCard,
    pub portrait: Option<PictureKey>,
    /// Where it is met, a few words each.
    pub haunts: Vec<String>,
}

pub fn monsters(campaign: &str, mission: &str, foes: &[Foe], paper: Paper) -> Document {
    let mut flow = Flow::new(paper.portrait());
    flow.page.masthead(
        &mut flow.room,
        Some(enemy()),
        ["Bugs and Blasters · Monsters · GM’s copy", mission, campaign],
    );
    flow.skip(4.0);
    let words = "Roll each one’s hp, strike out the boxes that it lacks, and cross off the rest.";
    flow.write(&Text::plain(words, SMALLEST).quiet(), 0.0, 0.0);
    let mut tables: Vec<&Listing> = Vec::new();
    for foe in foes {
        entry(&mut flow, foe);
        for table in &foe.card.tables {
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
    }
    tables.into_iter().for_each(|listing| table(&mut flow, listing));
    flow.rule_the_rest("Notes");
    Document::new(&format!("Monsters: {mission}"), BUGS_CREDIT, flow.pages())
}

fn entry(flow: &mut Flow, Foe { card, portrait, haunts }: &Foe) {
    let is_boss = card.kind.is_some();
    let side = if is_boss { 76.0 } else { 52.0 };
    let (indent, width) = (side + 9.0, flow.room.width - side - 9.0);
    let block = &card.block;
    let attack = if block.attack.is_empty() { "Damage" } else { &block.attack };
    let numbers = [
        (!is_boss).then(|| ("NUMBER".into(), block.appearing.to_string())),
        Some(("HP".into(), block.hp.to_string())),
        block
            .damage
            .map(|dice| (Label::quiet().shortened(&attack.to_uppercase(), 70.0), dice.to_string())),
        Some(("SAVE".into(), block.traits.save.to_string())),
    ];
    let numbers: Vec<(String, String)> = numbers.into_iter().flatten().collect();
    let across = |(caption, value): &(String, String)| {
        Label::quiet().width(caption).max(Label::bold(11.0).width(value)).max(30.0) + 12.0
    };
    let for_name = width - numbers.iter().map(across).sum::<f32>();
    let name = Text::bold(&card.name, if is_boss { 17.0 } else { 13.0 }).fitted(for_name, 24.0);
    let kind = card.kind.iter().map(|kind| {
        if *kind == card.name { "The boss".into() } else { format!("The boss · {kind}") }
    });
    let facts: Vec<String> = kind.chain(haunts.iter().chain(&card.traits).cloned()).collect();
    let mut texts = vec![Text::bold(&facts.join(" · "), SMALLEST), Text::plain(&card.text, 8.5)];
    texts.extend(card.moves.iter().map(|it| {
        let words =
            if it.words.is_empty() { String::new() } else { format!(" “{}”", it.words) };
        Text::named(&format!("▸ {}", it.name), &format!("{}. {}{words}", it.when, it.does), 8.5)
    }));

    let title = name.height(for_name).max(23.0) + 1.0;
    let words: f32 = texts.iter().map(|text| text.height(width) + 2.0).sum();
    flow.skip(7.0);
    flow.need((title + words + 36.0).clamp(side + 8.0, 400.0));
    let top = flow.room;
    let stand_in = if is_boss { skull() } else { bug() };
    flow.page.portrait(
        Area { width: side, height: side, ..top },
        portrait.as_ref(),
        faint(stand_in),
    );
    let head = flow.room.take(title).after(indent);
    name.print(&mut flow.page, head.first(for_name).below((title - name.height(for_name)) / 2.0));
    let mut cells = head.after(for_name);
    for number in &numbers {
        let cell = cells.first(across(number));
        flow.page.hairline((cell.x, cell.y), (cell.x, cell.y + 21.0));
        flow.page.label(&number.0, cell.middle(), cell.y + 7.0, Label::quiet().centered());
        flow.page.label(&number.1, cell.middle(), cell.y + 19.0, Label::bold(11.0).centered());
        cells = cells.after(cell.width);
    }
    for text in &texts {
        flow.write(text, indent, 0.0);
        flow.skip(2.0);
    }
    tracks(flow, card, indent);
    if flow.room.y > top.y {
        flow.skip((top.y + side - flow.room.y).max(0.0));
    }
    let rule = flow.take(if is_boss { 7.0 } else { 5.5 }).below(5.0);
    flow.page.rectangle(rule, Paint::fill(Ink::Line));
}

/// A row of boxes for each one that may appear, as many across as fit.
fn tracks(flow: &mut Flow, card: &StatCard, indent: f32) {
    let (count, hp) =
        (card.block.appearing.highest().clamp(1, MOST_TRACKS), card.block.hp.highest());
    let boxes = Boxes::empty(if card.kind.is_some() { 11.5 } else { 8.5 }, hp.clamp(1, MOST_BOXES));
    let (room, gutter) = (flow.room.width - indent, if count > 1 { 14.0 } else { 0.0 });
    let width = if hp > MOST_BOXES { 110.0 } else { boxes.width().min(room - gutter - 1.0) + 0.01 };
    let height = if hp > MOST_BOXES { 14.0 } else { boxes.height(width) };
    let step = gutter + width + 14.0;
    let across = (((room + 14.0) / step) as usize).max(1);
    let numbers: Vec<i32> = (1..=count).collect();
    for row in numbers.chunks(across) {
        let mut place = flow.take(height + 4.5).after(indent).below(3.0);
        for number in row {
            if count > 1 {
                let style = Label::bold(8.0).right();
                flow.page.label(&number.to_string(), place.x + gutter - 3.0, place.y + 7.2, style);
            }
            match place.after(gutter).first(width) {
                line if hp > MOST_BOXES => flow.page.blank(line, "Hp"),
                area => flow.page.boxes(area, boxes),
            }
            place = place.after(step);
        }
    }
}

fn table(flow: &mut Flow, listing: &Listing) {
    let list = List::new(listing, 8.5, half(flow.room.width));
    let height = list.halves().1;
    if height < flow.page.format.body().height / 2.0 {
        flow.need(height + HEADING + 9.0);
        flow.heading(&listing.title, &listing.aside);
        let area = flow.take(height);
        list.print_halves(&mut flow.page, area);
    } else {
        flow.heading(&listing.title, &listing.aside);
        list.in_full().iter().for_each(|text| flow.write(text, 0.0, 0.0));
    }
}
