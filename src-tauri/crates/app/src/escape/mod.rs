//! ESCAPE!, and its subway maps.

pub mod commands;
pub(crate) mod print;
pub mod queries;
pub(crate) mod sample;
pub mod subway;

use divemaster_rules::escape::book::Leaflet;
use divemaster_rules::escape::game::Outcome;
use divemaster_rules::escape::network::MapChoice;

use crate::context::{Errand, ImportCheck, QueryContext, Search};
use crate::error::Result;

pub(crate) fn errand(context: &QueryContext) -> Result<Option<Errand>> {
    let latest = context.records()?.escape_game(None)?.map(|saved| saved.game);
    Ok(latest.filter(|game| game.outcome() == Outcome::Playing).map(|game| Errand {
        caption: "ESCAPE! in progress",
        text: format!("{} · {}", game.map_name, game.place()),
        title: game.name,
        warnings: Vec::new(),
        action: "Resume the escape",
        screen: "escape",
    }))
}

pub(crate) fn search(_: &QueryContext, search: &mut Search) -> Result<()> {
    for rule in &Leaflet::built_in()?.rules {
        search.rule(&rule.name, "ESCAPE!", &rule.text);
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.each("subways", |context, id| queries::subway(context, MapChoice::Saved(id)))?;
    check.each("subway_pictures", queries::picture)?;
    check.each("escape_games", |context, id| queries::game(context, Some(id), false))?;
    check.query(queries::record)
}
