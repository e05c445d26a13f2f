//! The GM screen: the tables and rules of play, on two pages.

use std::collections::BTreeMap;

use divemaster_rules::content::hulk::Hazard;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::content::table::{Origin, Table, span};
use minijinja::context;
use minijinja::value::{Serde, Value};

use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::fonts::Weight;
use crate::page::{Align, Label, Page};
use crate::paper::Paper;

const TITLES: [&str; 2] = ["Exploring the hulk", "Fighting for it"];
const MASTHEAD: f32 = 20.0;

/// The reminders follow the campaign's settings.
pub fn screen(pack: &Pack, rulings: &Rulings, paper: Paper) -> Result<Document> {
    let built_in = pack.tables.iter().filter(|table| Pack::is_built_in(table));
    let tables: BTreeMap<_, _> =
        built_in.map(|table| (table.key.as_str(), table_view(table))).collect();
    let hazards = Hazard::ALL.iter().map(|hazard| pack.fixture(hazard.key()));
    let hazards = hazards.collect::<Result<Vec<_>, _>>()?;
    let context = context! { tables, hazards => Serde(hazards), rulings => Serde(rulings) };

    let format = paper.landscape();
    let body = format.body();
    let places = body.below(MASTHEAD).columns(3, 12.0);
    let [place, ..] = places[..] else { return Err(PrintError::Empty("the page has no room")) };
    let columns = template!("screen.html").typeset(context, place.width, place.height)?;
    let pages = columns.chunks(places.len()).enumerate().map(|(index, columns)| {
        let mut page = Page::new(format);
        let title = Label { size: 15.0, weight: Weight::Bold, ..Label::default() };
        page.label(TITLES.get(index).unwrap_or(&"More tables"), body.x, body.y + 14.0, title);
        let key = Label { align: Align::Right, gray: 0.27, ..Label::default() };
        page.label("† marks what Divemaster adds to the game", body.right(), body.y + 14.0, key);
        for (column, place) in columns.iter().zip(&places) {
            page.place(column.clone(), place.x, place.y);
        }
        page
    });
    let mut screen = Document::new("GM screen", BUGS_CREDIT, pages.collect());
    if screen.page_count() > TITLES.len() {
        screen.warn("The tables are too long for two pages, so the GM screen runs on.".into());
    }
    Ok(screen)
}

fn table_view(table: &Table) -> Value {
    // What we add beside a game’s table, to be picked and never rolled, would crowd the page.
    let rows =
        table.rows.iter().filter(|row| row.totals.is_some() || row.origin != Origin::Divemaster);
    let rows = rows.map(|row| {
        let totals = row.totals.map(span).unwrap_or_default();
        context! {
            totals,
            key => &row.key,
            name => &row.name,
            text => row.summary(),
            omen => Serde(&row.omen),
            origin => Serde(row.origin),
        }
    });
    context! {
        name => &table.name,
        die => table.notation(),
        text => &table.text,
        origin => Serde(table.origin),
        rows => rows.collect::<Vec<_>>(),
    }
}
