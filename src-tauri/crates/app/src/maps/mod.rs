//! Maps, and playing a dive on one.

pub mod commands;
pub(crate) mod print;
pub mod queries;
pub(crate) mod sample;

use divemaster_rules::core::id::MapId;
use divemaster_rules::core::markdown::Target;
use divemaster_rules::map::Audience;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search(context: &QueryContext, search: &mut Search) -> Result<()> {
    let records = context.records()?;
    for (id, name) in queries::names(records, context.pack)? {
        search.record(&name, "Map", "", Target::Map(id));
    }
    // Only the map in play: every hulk has rooms of the same names.
    if let Some(place) = queries::whereabouts(records)? {
        let map = queries::load(records, context.pack, place.map)?;
        for room in map.rooms.iter().filter(|room| !room.key.is_empty()) {
            let text = lines([&room.description, &room.notes]);
            let source = format!("{}, room {}", map.name, room.key);
            search.add(&room.name, &source, &text, Some(Target::Map(map.id)), true);
        }
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.each("maps", |context, id| {
        let map = queries::load(context.records()?, context.pack, MapId(id))?;
        map.backdrop().map(|_| map.check()).transpose()?;
        queries::map(context, MapId(id))?;
        queries::drawing(context, MapId(id), Audience::Gm)
    })?;
    check.query(queries::dive_map)
}
