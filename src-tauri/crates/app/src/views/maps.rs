//! The list of maps, one map, and the current dive's map.

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::content::hulk::Wreckage;
use divemaster_rules::core::drawing::Drawing;
use divemaster_rules::core::id::{MapId, RoomId};
use divemaster_rules::map::sheet::MapSheet;
use divemaster_rules::map::view::MapView;
use divemaster_rules::map::{Audience, tower};
use serde::Serialize;
use ts_rs::TS;

use crate::query::Desk;
use crate::{Error, Result, maps};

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

pub fn list(desk: &Desk) -> Result<Vec<MapLine>> {
    let place = maps::whereabouts(desk.records()?)?;
    let line = |(id, name)| {
        let place = place.filter(|place| place.map == id);
        let squad = place.and_then(|place| place.room);
        MapLine { id, name, built_in: id == tower::ID, in_use: place.is_some(), squad }
    };
    Ok(maps::names(desk.records()?, desk.pack)?.into_iter().map(line).collect())
}

/// None once it has been deleted.
pub fn map(desk: &Desk, map: MapId) -> Result<Option<MapView>> {
    Ok(maps::find(desk.records()?, desk.pack, map)?.map(|map| map.view(desk.pack)))
}

pub fn drawing(desk: &Desk, map: MapId, audience: Audience) -> Result<Option<Drawing>> {
    Ok(maps::find(desk.records()?, desk.pack, map)?.map(|map| map.drawing(audience)))
}

pub fn dive_map(desk: &Desk) -> Result<Option<DiveMap>> {
    let Some(place) = maps::whereabouts(desk.records()?)? else { return Ok(None) };
    let wreckage =
        desk.records()?.scene(&Scope::default())?.dive.and_then(|dive| dive.play.wreckage);
    Ok(map(desk, place.map)?.map(|map| DiveMap { map, squad: place.room, wreckage }))
}

/// What is printed. With no map named, the current dive's.
pub fn sheet(desk: &Desk, map: Option<MapId>, players: Option<bool>) -> Result<MapSheet> {
    let id = map.or(maps::whereabouts(desk.records()?)?.map(|place| place.map));
    let id =
        id.ok_or_else(|| Error::refused("The current dive has no map. Name the map to print."))?;
    let audience = if players == Some(true) { Audience::Players } else { Audience::Gm };
    Ok(maps::load(desk.records()?, desk.pack, id)?.sheet(desk.pack, audience))
}
