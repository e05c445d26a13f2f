//! The armory's list, for the players to choose from.

use divemaster_rules::bugs::scene::{ORDINANCE_RENOWN, SLOTS};
use divemaster_rules::bugs::view::{GearCard, GearKind, Loadout};
use divemaster_rules::core::text;

use crate::art::emblems::emblem;
use crate::art::equipment::equipment;
use crate::document::{BUGS_CREDIT, Document};
use crate::flow::Flow;
use crate::gear::{called, reach_words, wall_words};
use crate::page::{Label, Page, SMALLEST};
use crate::paper::{Area, Paper};
use crate::text::Text;
use crate::trim::BADGE;

/// The room for a code, before a name.
const GUTTER: f32 = 24.0;
/// The room for a pencil, at the right.
const TAKER: f32 = 46.0;
/// The room for a weapon’s dice, the picture of its reach, and its reach and walls in words.
const DICE: f32 = 34.0;
const PICTURE: f32 = 60.0;
const REACH: f32 = 90.0;

/// What is on offer, and what the squad has taken so far.
pub fn armory(campaign: &str, dive: &Loadout, cards: &[GearCard], paper: Paper) -> Document {
    // The pictures of reach give their room to the words, if that saves a page.
    let mut pages = list(campaign, dive, cards, paper, PICTURE);
    if pages.len() > 1 {
        let plain = list(campaign, dive, cards, paper, 0.0);
        if plain.len() < pages.len() {
            pages = plain;
        }
    }
    Document::new(&format!("Armory: {}", dive.name), BUGS_CREDIT, pages)
}

fn list(
    campaign: &str,
    dive: &Loadout,
    cards: &[GearCard],
    paper: Paper,
    picture: f32,
) -> Vec<Page> {
    let mut flow = Flow::new(paper.portrait());
    flow.page.masthead(
        &mut flow.room,
        Some(emblem(None)),
        ["Bugs and Blasters · Armory", &dive.name, campaign],
    );
    flow.skip(5.0);
    flow.write(&Text::plain(&introduction(dive), 8.5), 0.0, 0.0);

    let on_offer: Vec<&GearCard> = cards.iter().filter(|card| card.holder.is_none()).collect();
    for title in SHELVES {
        let shelf: Vec<_> = on_offer.iter().filter(|card| shelf_of(card) == title).collect();
        if !shelf.is_empty() {
            flow.heading(title, "Taken by");
            shelf.into_iter().for_each(|card| row(&mut flow, card, picture));
        }
    }
    if on_offer.is_empty() {
        flow.skip(6.0);
        flow.write(&Text::plain("Nothing is waiting in the armory.", 9.5), 0.0, 0.0);
    }

    let taken = cards.iter().filter(|card| card.holder.is_some() && card.kind != GearKind::Bfg);
    let taken: Vec<&GearCard> = taken.collect();
    if !taken.is_empty() {
        flow.heading("Already taken", "");
    }
    for kit in taken.chunk_by(|a, b| a.holder == b.holder) {
        let holder = kit.iter().find_map(|card| card.holder.as_deref()).unwrap_or_default();
        let names: Vec<String> = kit.iter().map(|card| called(&card.code, &card.name)).collect();
        flow.skip(2.5);
        flow.write(&Text::named(holder, &names.join(" · "), 8.5), 0.0, 0.0);
    }
    flow.rule_the_rest("Notes");
    flow.pages()
}

const SHELVES: [&str; 4] = ["Ordinance", "Weapons", "Equipment", "From the stash"];

fn shelf_of(card: &GearCard) -> &'static str {
    let [ordinance, weapons, equipment, stash] = SHELVES;
    match card.kind {
        _ if card.stashed => stash,
        GearKind::Ordinance => ordinance,
        _ if card.weapon.is_some() => weapons,
        _ => equipment,
    }
}

fn introduction(dive: &Loadout) -> String {
    let supplies = text::list(dive.supplies.iter().map(|supply| &supply.name));
    let containers = text::list(dive.supplies.iter().filter_map(|it| it.container.as_ref()));
    let famed = dive.squad.iter().filter(|marine| marine.renown > 0);
    let famed: Vec<String> = famed.map(|it| format!("{} {}", it.name, it.renown)).collect();
    let famed = if famed.is_empty() {
        String::new()
    } else {
        format!("Renown to spend: {}.", famed.join(", "))
    };
    format!(
        "Call for an item by its letter. Each marine carries {SLOTS}, beside a sidearm and a key \
         item. Ordinance costs {ORDINANCE_RENOWN} Renown. The squad shares its {supplies}, and \
         someone has to carry them: {containers} are always on offer. {famed}"
    )
}

fn row(flow: &mut Flow, card: &GearCard, picture: f32) {
    let numbers = if card.weapon.is_some() { DICE + picture + REACH + 4.0 } else { 0.0 };
    let indent = if card.weapon.is_some() { GUTTER } else { GUTTER + BADGE + 4.0 };
    let width = flow.room.width - indent - numbers - TAKER;
    let words = match card.weapon {
        Some(_) => Text::new(&card.name, &format!("\n{}", card.rules.join(" ")), SMALLEST),
        None => Text::named(&card.name, &card.rules.join(" "), 8.5),
    };
    let least = if card.weapon.is_some() { 19.0 } else { BADGE };
    flow.need(words.height(width).clamp(least, 80.0) + 3.0);
    flow.skip(1.0);
    let top = Area { height: least, ..flow.room };
    flow.page.badge(top, &card.code);
    if let Some(weapon) = &card.weapon {
        let (area, damage) = (top.last(numbers + TAKER - 4.0), weapon.damage.to_string());
        let style = Label::bold(if damage.len() > 4 { SMALLEST } else { 11.0 }).centered();
        let damage = style.shortened(&damage, DICE + 4.0);
        flow.page.label(&damage, area.first(DICE).middle(), area.y + 13.0, style);
        if picture > 0.0 {
            flow.page.reach(area.after(DICE).first(picture - 4.0), card);
        }
        let x = area.x + DICE + picture;
        let reach = Label::bold(8.0).shortened(&reach_words(weapon), REACH + TAKER - 8.0);
        flow.page.label(&reach, x, area.y + 8.0, Label::bold(8.0));
        flow.page.label(&wall_words(weapon), x, area.y + 17.4, Label::default());
    }
    if card.weapon.is_none() {
        flow.page.paint(equipment(card), top.after(GUTTER).first(least));
    }
    let taker = top.last(TAKER - 4.0);
    flow.page.hairline((taker.x, taker.y + 1.0), (taker.x, taker.bottom() - 1.0));
    flow.skip((least - words.height(width)).max(0.0) / 2.0);
    flow.write(&words, indent, numbers + TAKER);
    flow.skip((least - words.height(width)).max(0.0) / 2.0 + 1.0);
    let y = flow.room.y.min(flow.page.format.body().bottom());
    flow.page.hairline((flow.room.x, y), (flow.room.right(), y));
}
