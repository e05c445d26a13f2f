//! Weapon cards to cut out, nine to a page.

use divemaster_rules::bugs::scene::ORDINANCE_RENOWN;
use divemaster_rules::bugs::view::{ItemCard, Loadout, WeaponCard};
use minijinja::context;
use minijinja::value::Serde;
use printpdf::{LineDashPattern, Op};
use serde::Serialize;

use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::page::Page;
use crate::paper::{Area, Paper};

/// Cards across a page, and down it.
const ACROSS: u8 = 3;
const PADDING: f32 = 9.0;

#[derive(Serialize)]
struct Card<'a> {
    name: &'a str,
    weapon: &'a WeaponCard,
    holder: Option<&'a str>,
    bfg: bool,
}

/// The squad's weapons, then those left in the armory and the stash. A description that is too
/// long for one card runs on to the next.
pub fn weapon_cards(loadout: &Loadout, paper: Paper) -> Result<Document> {
    let mut cards = Vec::new();
    for marine in &loadout.squad {
        let holder = Some(marine.name.as_str());
        let bfg = marine.bfg.iter();
        cards.extend(bfg.map(|weapon| Card { name: &weapon.name, weapon, holder, bfg: true }));
        cards.extend(marine.items.iter().filter_map(|item| card(item, holder)));
    }
    let unclaimed = loadout.ordinance.iter().chain(&loadout.weapons).chain(&loadout.stash);
    cards.extend(unclaimed.filter_map(|item| card(item, None)));
    if cards.is_empty() {
        return Err(PrintError::Empty("this dive has no weapons yet, so roll its armory first"));
    }

    let format = paper.portrait();
    let body = format.body();
    let (width, height) = (body.width / f32::from(ACROSS), body.height / f32::from(ACROSS));
    let places: Vec<Area> = (0..ACROSS)
        .flat_map(|row| Area { height, ..body.below(f32::from(row) * height) }.columns(ACROSS, 0.0))
        .collect();
    let context = context! { cards => Serde(&cards), price => ORDINANCE_RENOWN };
    let faces =
        template!("cards.html").typeset(context, width - 2.0 * PADDING, height - 2.0 * PADDING)?;
    let pages = faces.chunks(places.len()).map(|faces| {
        let mut page = Page::new(format);
        for (face, &place) in faces.iter().zip(&places) {
            page.place(face.clone(), place.x + PADDING, place.y + PADDING);
        }
        cutting_lines(&mut page, faces.len().div_ceil(ACROSS.into()) as u8, width, height);
        page
    });
    Ok(Document::new(&format!("Weapon cards: {}", loadout.name), BUGS_CREDIT, pages.collect()))
}

fn card<'a>(item: &'a ItemCard, holder: Option<&'a str>) -> Option<Card<'a>> {
    Some(Card { name: &item.name, weapon: item.weapon.as_ref()?, holder, bfg: false })
}

/// Neighbors share a line, so that one cut parts them.
fn cutting_lines(page: &mut Page, rows: u8, width: f32, height: f32) {
    let body = page.format.body();
    let dash = LineDashPattern::new(0.0, &[3.0, 3.0]);
    page.ops.extend([Op::SaveGraphicsState, Op::SetLineDashPattern { dash }]);
    for y in (0..=rows).map(|row| body.y + f32::from(row) * height) {
        page.hairline((body.x, y), (body.right(), y));
    }
    for x in (0..=ACROSS).map(|column| body.x + f32::from(column) * width) {
        page.hairline((x, body.y), (x, body.y + f32::from(rows) * height));
    }
    page.ops.push(Op::RestoreGraphicsState);
}
