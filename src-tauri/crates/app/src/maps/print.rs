//! A map on paper.

use divemaster_print::{Document, Paper};
use divemaster_rules::core::id::MapId;
use divemaster_rules::map::Audience;

use super::queries::{list, load, whereabouts};
use crate::context::{QueryContext, Versions};
use crate::error::Result;

/// With no map named, the current dive's.
pub fn map(
    context: &QueryContext,
    paper: Paper,
    map: Option<MapId>,
    players: Option<bool>,
) -> Result<Document> {
    let (records, pack) = (context.records()?, context.pack);
    let Some(id) = map.or(whereabouts(records)?.map(|place| place.map)) else {
        refuse!("The current dive has no map. Name the map to print.");
    };
    let audience = if players == Some(true) { Audience::Players } else { Audience::Gm };
    Ok(divemaster_print::map(pack, &load(records, pack, id)?, audience, paper))
}

/// Both copies of each map, the current dive's first.
pub fn versions(context: &QueryContext) -> Versions<(Option<MapId>, Option<bool>)> {
    let mut maps = list(context)?;
    maps.sort_by_key(|map| !map.in_use);
    let copies = maps.iter().flat_map(|map| {
        [("GM’s", false), ("players’", true)].map(|(whose, players)| {
            (format!("{}, {whose} copy", map.name), (Some(map.id), Some(players)))
        })
    });
    Ok(copies.collect())
}
