//! A dive's briefing: the mission, who is going, and boxes to keep count in.

use divemaster_rules::bugs::scene::Status;
use divemaster_rules::bugs::view::{Loadout, Sheet};
use divemaster_rules::core::drawing::Drawing;

use crate::art::emblems::emblem;
use crate::art::equipment::container;
use crate::art::icons;
use crate::document::{BUGS_CREDIT, Document};
use crate::flow::Flow;
use crate::gear::called;
use crate::page::{Label, PENCIL, Page};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::Boxes;

/// The widths of a marine’s emblem, their name, and each of their numbers.
const COLUMNS: [f32; 3] = [32.0, 140.0, 30.0];
/// More boxes than this do not fit a counter.
const MOST_BOXES: i32 = 30;

pub fn briefing(campaign: &str, dive: &Loadout, paper: Paper) -> Document {
    let mut flow = Flow::new(paper.portrait());
    flow.page.masthead(
        &mut flow.room,
        Some(emblem(None)),
        ["Bugs and Blasters · Mission briefing", &dive.name, campaign],
    );
    if dive.briefing.is_empty() {
        let lines = flow.take(6.0 * PENCIL + 1.0);
        flow.page.rule(lines);
    }
    flow.skip(7.0);
    flow.write(&Text::plain(&dive.briefing, 11.5), 0.0, 0.0);

    if !dive.squad.is_empty() {
        flow.skip(4.0);
        flow.heading("The squad", "");
        let [badge, name, number] = COLUMNS;
        let mut captions = flow.room.after(badge + name);
        for caption in ["BRN", "DOC", "FTH", "HP"] {
            let x = captions.first(number).middle();
            flow.page.label(caption, x, captions.y - 6.0, Label::quiet().centered());
            captions = captions.after(number);
        }
        flow.page.label("CARRIES", captions.x + 8.0, captions.y - 6.0, Label::quiet());
    }
    dive.squad.iter().for_each(|marine| squad_row(&mut flow, marine));

    flow.skip(12.0);
    let supplies = dive.supplies.iter().map(|supply| {
        let (aside, boxes) = match supply.amount {
            ..=0 => ("Ring as many as are packed".into(), 20),
            amount => (format!("{amount} for the squad"), amount),
        };
        (supply.name.as_str(), aside, boxes, container(supply.supply))
    });
    let turns = ("Turns", "An encounter check for each".into(), MOST_BOXES, icons::bug());
    let counters: Vec<_> = supplies.chain([turns]).collect();
    let places = flow.take(92.0).columns(counters.len() as u8, 8.0);
    for (place, (name, aside, boxes, icon)) in places.into_iter().zip(counters) {
        counter(&mut flow.page, place, [name, &aside], boxes, icon);
    }
    flow.skip(4.0);
    flow.rule_the_rest("Dive log");
    Document::new(&format!("Briefing: {}", dive.name), BUGS_CREDIT, flow.pages())
}

fn squad_row(flow: &mut Flow, marine: &Sheet) {
    let [badge, name, number] = COLUMNS;
    let class = marine.class.map_or("Level".into(), |class| class.to_string());
    let status = match marine.status {
        Status::Active => "",
        Status::Retired => "retired",
        Status::Lost => "lost",
        Status::Dead => "dead",
    };
    let about = [&format!("{class} {}", marine.level), marine.player.as_str(), status];
    let about: Vec<&str> = about.into_iter().filter(|words| !words.is_empty()).collect();
    let who = Text::new(&marine.name, &format!("\n{}", about.join(" · ")), 9.0);

    let items = marine.items.iter().map(|item| called(&item.code, &item.name));
    let kit: Vec<String> = marine.bfg.iter().map(|bfg| bfg.name.clone()).chain(items).collect();
    let injuries: Vec<&str> = marine.injuries.iter().map(|it| it.name.as_str()).collect();
    let injured = if injuries.is_empty() { "" } else { "Injured: " };
    let kit = Text::plain(&format!("{}\n{injured}{}", kit.join(" · "), injuries.join(", ")), 8.0);

    let before_kit = badge + name + 4.0 * number + 8.0;
    let (least, tall) =
        (who.height(name - 6.0).max(30.0), kit.height(flow.room.width - before_kit));
    flow.need(least.max(tall.min(200.0)) + 7.0);
    flow.skip(3.0);
    let row = Area { height: 30.0, ..flow.room };
    flow.page.paint(emblem(marine.class), row.first(badge - 6.0));
    who.print(&mut flow.page, row.after(badge).first(name - 6.0).below(2.0));
    let mut numbers = row.after(badge + name);
    for value in marine.stats.iter().map(|stat| stat.now).chain([marine.hp]) {
        let style = Label::bold(if value > 999 { 8.0 } else { 12.0 }).centered();
        flow.page.label(&value.to_string(), numbers.first(number).middle(), row.y + 17.0, style);
        numbers = numbers.after(number);
    }
    flow.write(&kit, before_kit, 0.0);
    flow.skip((least - tall).max(0.0) + 3.0);
    let y = flow.room.y.min(flow.page.format.body().bottom());
    flow.page.hairline((row.x, y), (row.right(), y));
}

fn counter(page: &mut Page, plate: Area, [name, aside]: [&str; 2], boxes: i32, icon: Drawing) {
    page.plate(plate, 1.4);
    let mut inside = plate.inset(8.0, 7.0);
    let top = inside.take(31.0);
    page.paint(icon, Area { width: 26.0, height: 26.0, ..top });
    page.label(&name.to_uppercase(), top.x + 31.0, top.y + 11.0, Label::bold(9.5));
    page.label(aside, top.x + 31.0, top.y + 22.0, Label::quiet());
    page.boxes(inside, Boxes::empty(12.8, boxes.min(MOST_BOXES)));
}
