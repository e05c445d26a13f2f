//! The list of maps, one map, and the current dive's map.

use std::sync::Arc;

use divemaster_rules::bugs::scene::{Scope, Token};
use divemaster_rules::bugs::view::WayView;
use divemaster_rules::content::hulk::Wreckage;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::drawing::Drawing;
use divemaster_rules::core::id::{MapId, RoomId};
use divemaster_rules::map::draw::PLAY_TEXT;
use divemaster_rules::map::view::MapView;
use divemaster_rules::map::{Audience, Map, tower};
use divemaster_store::{Records, Whereabouts};
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::{Error, Result};

#[derive(Debug, Clone, Serialize, TS)]
pub struct MapLine {
    pub id: MapId,
    pub name: String,
    pub built_in: bool,
    /// The current dive uses it.
    pub in_use: bool,
    pub squad: Option<RoomId>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct DiveMap {
    pub map: MapView,
    pub squad: Option<RoomId>,
    /// Harm to the hulk that the GM has yet to place.
    pub wreckage: Option<Wreckage>,
}

/// One of the campaign's maps, or the tower.
pub fn find(records: Records, pack: &Pack, id: MapId) -> Result<Option<Map>> {
    Ok(if id == tower::ID { Some(tower::map(pack)?) } else { records.map(id)? })
}

pub fn load(records: Records, pack: &Pack, id: MapId) -> Result<Map> {
    find(records, pack, id)?
        .ok_or_else(|| refusal!("There is no map number {id} in this campaign."))
}

/// The campaign's maps, oldest first, and then the tower.
pub fn names(records: Records, pack: &Pack) -> Result<Vec<(MapId, String)>> {
    let mut names = records.map_names()?;
    names.push((tower::ID, pack.dungeon(Some(tower::DUNGEON))?.name.clone()));
    Ok(names)
}

/// The current dive's map, and where the squad is on it.
pub fn whereabouts(records: Records) -> Result<Option<Whereabouts>> {
    Ok(records.charter()?.dive.map(|dive| records.whereabouts(dive)).transpose()?.flatten())
}

pub fn list(context: &QueryContext) -> Result<Vec<MapLine>> {
    let place = whereabouts(context.records()?)?;
    let line = |(id, name)| {
        let place = place.filter(|place| place.map == id);
        let squad = place.and_then(|place| place.room);
        MapLine { id, name, built_in: id == tower::ID, in_use: place.is_some(), squad }
    };
    Ok(names(context.records()?, context.pack)?.into_iter().map(line).collect())
}

/// None once it has been deleted.
pub fn map(context: &QueryContext, map: MapId) -> Result<Option<MapView>> {
    Ok(find(context.records()?, context.pack, map)?.map(|map| map.view(context.pack)))
}

pub fn drawing(context: &QueryContext, map: MapId, audience: Audience) -> Result<Option<Drawing>> {
    Ok(find(context.records()?, context.pack, map)?.map(|map| map.drawing(audience)))
}

pub fn dive_map(context: &QueryContext) -> Result<Option<DiveMap>> {
    let Some((map, mut view)) = undrawn_dive_map(context)? else { return Ok(None) };
    view.map.drawing = map.drawn(Audience::Gm, PLAY_TEXT);
    Ok(Some(view))
}

/// All that [`dive_map`] depends on. Most clicks leave it the same, and need not wait for a drawing.
pub fn dive_map_sources(context: &QueryContext) -> Result<String> {
    serde_json::to_string(&undrawn_dive_map(context)?)
        .map_err(|error| Error::refused(format!("The map could not be read: {error}.")))
}

fn undrawn_dive_map(context: &QueryContext) -> Result<Option<(Arc<Map>, DiveMap)>> {
    let records = context.records()?;
    let Some(id) = records.charter()?.dive else { return Ok(None) };
    let Some(dive) = records.dive(id)? else { return Ok(None) };
    let (squad, wreckage) = (dive.room, dive.play.wreckage);
    Ok(dive.map.map(|map| {
        let view =
            DiveMap { map: map.view_with(context.pack, Drawing::default()), squad, wreckage };
        (map, view)
    }))
}

pub fn way(
    context: &QueryContext,
    room: Option<RoomId>,
    who: Option<Vec<Token>>,
) -> Result<Option<WayView>> {
    let Some(room) = room else { return Ok(None) };
    context.view(&Scope::default(), |viewer| viewer.way(room, who.as_deref()))
}
