//! ESCAPE! on one page: the rules, the tables, a character box and the map.

use divemaster_rules::core::drawing::{Bounds, Drawing, Ink, Paint};
use divemaster_rules::escape::chart;
use divemaster_rules::escape::network::Network;
use divemaster_rules::escape::view::{RowView, RulesView};

use crate::document::Document;
use crate::fonts::Weight;
use crate::page::{Align, Label, Page, SMALLEST};
use crate::paper::{Area, Paper};
use crate::picture::Jpeg;
use crate::row::{Finish, Row};
use crate::text::Text;

const CREDIT: &str = "Adapted from ESCAPE! by Squidhead Games · CC BY-SA 4.0";
/// The smallest that a station's name is printed, in points.
const NAME: f32 = 8.0;
/// The room for a map's name, where there are several.
const GUTTER: f32 = 50.0;
const GAP: f32 = 12.0;
const KEY: &str = "◎ start · ◈ extraction · ○ station · ∘ tunnel · □ other exit";

/// Each map comes with its name. `picture` is what they are traced over, if anything.
pub fn escape(
    rules: &RulesView,
    maps: &[(String, Network)],
    mut picture: Option<Jpeg>,
    paper: Paper,
) -> Document {
    let (mut page, mut room) = (Page::new(paper.portrait()), paper.portrait().body());
    let name = if let [(name, _)] = maps { name } else { "Choose a line" };
    masthead(&mut page, &mut room, rules);
    how_to_play(&mut page, &mut room, rules);
    tables(&mut page, &mut room, rules);
    rulings(&mut page, &mut room, rules);
    room.take(6.0);
    page.heading(&mut room, &Label::bold(9.5).shortened(name, 220.0), KEY);

    let mut problems = Vec::new();
    let height = room.height / maps.len() as f32;
    for ((name, network), row) in maps.iter().zip(0_u8..) {
        let mut area = Area { y: room.y + height * f32::from(row), height, ..room };
        if maps.len() > 1 {
            let label = Label { size: 10.0, weight: Weight::Bold, ..Label::default() };
            page.label(name, area.x, area.y + height * 0.65, label);
            area = Area { x: area.x + GUTTER, width: area.width - GUTTER, ..area };
        }
        let drawing = readable(network, area);
        if let Some((jpeg, size)) = picture.take().zip(network.picture) {
            let whole = Bounds::new(0.0, 0.0, size.width, size.height);
            page.picture(jpeg, part(area, drawing.bounds, whole));
        }
        page.paint(drawing, area);
        problems.extend(network.shortest().err());
    }
    let title = if maps.len() == 1 { format!("ESCAPE! {name}") } else { "ESCAPE!".into() };
    let mut document = Document::new(&title, CREDIT, vec![page]);
    problems.into_iter().for_each(|problem| document.warn(problem.0));
    document
}

fn masthead(page: &mut Page, room: &mut Area, rules: &RulesView) {
    page.label("ESCAPE!", room.x, room.y + 20.0, Label::bold(24.0));
    let maker = "A solo game for two six-sided dice, by Squidhead Games.";
    let height =
        Text::new(maker, &rules.premise, SMALLEST).print(page, room.after(130.0).below(3.0));
    room.take(height.max(20.0) + 6.0);
    page.rectangle(room.take(2.4), Paint::fill(Ink::Line));
    room.take(6.0);
}

/// With the character’s box beside it.
fn how_to_play(page: &mut Page, room: &mut Area, rules: &RulesView) {
    const BOX: f32 = 170.0;
    let mut words = room.first(room.width - BOX - GAP);
    page.heading(&mut words, "How to play", "");
    for rule in &rules.rules {
        let height = Text::named(&rule.name, &rule.text, SMALLEST).print(page, words);
        words.take(height + 2.0);
    }
    let mut inside = room.last(BOX).inset(8.0, 2.0);
    page.blank(inside.take(18.0), "CHARACTER");
    page.blank(inside.take(18.0), "ARCHETYPE");
    let hearts = inside.take(24.0);
    page.label("HEARTS", hearts.x, hearts.y + 17.0, Label::quiet());
    let large = Label { size: 19.0, ..Label::default() }.right();
    page.label(&"♡".repeat(rules.hearts.into()), hearts.right(), hearts.y + 21.0, large);
    page.label("ITEMS", inside.x, inside.y + 7.0, Label::quiet());
    inside.take(4.0);
    for _ in 0..rules.slots.div_ceil(2) {
        inside.take(17.0).columns(2, GAP).into_iter().for_each(|slot| page.underline(slot));
    }
    let plate = Area { height: inside.y + 7.0 - room.y, ..room.last(BOX) };
    page.plate(plate, 1.0);
    room.take(plate.height.max(words.y - room.y));
}

fn tables(page: &mut Page, room: &mut Area, rules: &RulesView) {
    const WIDE: f32 = 205.0;
    let carried = format!("carry {}", rules.slots);
    let mut columns = room.first(room.width - WIDE - GAP).columns(2, GAP);
    columns.push(room.last(WIDE));
    let tables = [
        [
            ("Archetype", "", &rules.archetypes),
            ("Encounter", "◆ Station roll *", &rules.encounters),
        ],
        [("Obstacle", "", &rules.obstacles), ("Alien", "hearts *", &rules.aliens)],
        [("Station", "", &rules.stations), ("Item", &carried, &rules.items)],
    ];
    for ((column, tables), has_texts) in columns.iter_mut().zip(tables).zip([true, false, true]) {
        for (title, aside, rows) in tables {
            column.take(6.0);
            page.heading(column, title, aside);
            *column = column.below(-2.0);
            rows.iter().for_each(|row| table_row(row, has_texts, column.width).print(page, column));
        }
    }
    room.take(columns.iter().map(|column| column.y - room.y).fold(0.0, f32::max));
}

fn table_row(row: &RowView, has_text: bool, width: f32) -> Row {
    const FACES: f32 = 20.0;
    let name = format!("{}{}", row.name, if row.marked { " ◆" } else { "" });
    let hearts = if row.hearts > 6 {
        format!("{} ♥", row.hearts)
    } else {
        "♥".repeat(row.hearts.into())
    };
    let for_hearts = Label::default().width(&hearts) + 1.0;
    let cells = vec![
        (Text::bold(&row.faces, SMALLEST), FACES),
        (
            Text::named(&name, if has_text { &row.text } else { "" }, SMALLEST),
            width - FACES - for_hearts,
        ),
        (Text::plain(&hearts, SMALLEST).aligned(Align::Right), for_hearts),
    ];
    Row { cells, padding: 1.5, finish: Finish::Underlined }
}

fn rulings(page: &mut Page, room: &mut Area, rules: &RulesView) {
    let guards = rules.guards.iter().map(|row| format!("{}\u{A0}{}", row.faces, row.name));
    let is_tougher = rules.aliens.iter().all(|alien| alien.hearts < 3);
    let rulings = format!(
        "{} For the last alien, roll {}.{} *\u{A0}A reconstruction: our copy of the game lost these symbols.",
        rules.rulings.join(" "),
        guards.collect::<Vec<_>>().join(", "),
        if is_tougher { " It has 3 hearts." } else { "" },
    );
    room.take(5.0);
    let rulings = Text::named("Divemaster’s rulings", &rulings, SMALLEST);
    for text in [rulings, Text::plain(&rules.credit, SMALLEST).quiet()] {
        let height = text.print(page, *room);
        room.take(height + 2.0);
    }
}

/// Larger names make the drawing larger and so its scale smaller. A few rounds find a scale that fits.
fn readable(network: &Network, area: Area) -> Drawing {
    (0..4).fold(chart::blank(network, chart::NAME_SIZE), |drawing, _| {
        let needed = f64::from(NAME / area.scale_for(drawing.bounds));
        chart::blank(network, needed.max(chart::NAME_SIZE))
    })
}

/// Where a part of a drawing lands, when the whole is fitted into the middle of an area.
fn part(area: Area, whole: Bounds, part: Bounds) -> Area {
    let (scale, center) = (area.scale_for(whole), whole.center());
    Area {
        x: area.x + area.width / 2.0 + (part.x - center.x) as f32 * scale,
        y: area.y + area.height / 2.0 + (part.y - center.y) as f32 * scale,
        width: part.width as f32 * scale,
        height: part.height as f32 * scale,
    }
}
