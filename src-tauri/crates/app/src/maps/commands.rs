//! Making, importing and deleting maps, and giving a dive one.

use std::path::PathBuf;

use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::{DiveId, MapId};
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::core::text;
use divemaster_rules::import::tables::to_text;
use divemaster_rules::import::watabou;
use divemaster_rules::map::edit::MapEdit;
use divemaster_rules::map::{Audience, Backdrop, Map, generate, tower};
use divemaster_store::{Picture, Whereabouts};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::queries::{load, names, whereabouts};
use crate::context::Action;
use crate::error::Result;
use crate::files;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MapCommand {
    /// What is not given is rolled. With `replace`, the new hulk takes that map's place and size.
    #[serde(rename = "map.generate")]
    Generate { name: Option<String>, rooms: Option<i32>, seed: Option<u32>, replace: Option<MapId> },
    #[serde(rename = "map.import")]
    Import { file: PathBuf },
    /// With no scale given, 30 squares of 5 ft across.
    #[serde(rename = "map.picture")]
    Picture { picture: PictureKey, name: String, across: Option<i32>, feet: Option<u32> },
    #[serde(rename = "map.delete")]
    Delete { map: MapId },
    /// Gives the current dive this map, or with none takes its map away.
    #[serde(rename = "map.use")]
    Use { map: Option<MapId> },
    /// Prepares a new dive with the map's name and briefing.
    #[serde(rename = "map.dive")]
    Dive { map: MapId },
    /// Leaves the hulk's latest deterioration off the map.
    #[serde(rename = "map.dismiss")]
    Dismiss {},
}

impl MapCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let before = whereabouts(action.records)?;
        let changes_map = match *self {
            Self::Generate { replace, .. } => {
                replace.is_some() && replace == before.map(|place| place.map)
            }
            Self::Delete { map } => Some(map) == before.map(|place| place.map),
            Self::Use { .. } => true,
            _ => false,
        };
        let old =
            before.filter(|_| changes_map).map(|place| stored(action, place.map)).transpose()?;
        self.carry_out(action)?;
        if let Some(old) = old {
            follow_briefing(action, &old)?;
        }
        if changes_map {
            let is_kept =
                matches!(*self, Self::Use { map } if map == before.map(|place| place.map));
            action
                .play(&Scope::default(), |game| if is_kept { Ok(()) } else { game.forget_map() })?;
            leave_lost_room(action, before.is_some_and(|place| place.room.is_some()))?;
        }
        Ok(())
    }

    fn carry_out(&self, action: &mut Action) -> Result<()> {
        let (records, pack) = (action.records, action.pack);
        match self {
            Self::Generate { name, rooms, seed, replace } => {
                let old = replace.map(|id| stored(action, id)).transpose()?;
                let id = if let Some(old) = &old { old.id } else { MapId(records.new_id()?) };
                let seed = seed.unwrap_or_else(|| generate::draw_seed(action.tape));
                let rooms = rooms.or(old.as_ref().map(generate::size_of));
                let mut map =
                    generate::hulk(pack, id, seed, rooms.unwrap_or(generate::USUAL_SIZE))?;
                if let Some(name) = name {
                    map.name = text::name("The map's name", name)?;
                }
                // Emptied first, so that no squad is left standing in a room of the same number.
                if let Some(old) = &old {
                    let empty = Map::new(id, old.name.clone(), old.style.clone());
                    records.save_map(&empty, Some(old))?;
                }
                add(action, map, "A new hulk")
            }
            Self::Import { file } => {
                let untitled = file.file_stem().unwrap_or_default().to_string_lossy();
                let bytes = files::read(file, watabou::LARGEST_FILE as u64)?;
                watabou::check_size(bytes.len() as u64)?;
                let (json, guess) = to_text(&bytes)?;
                let imported = watabou::read(MapId(records.new_id()?), &json, &untitled)?;
                add(action, imported.map, "An imported map")?;
                guess.into_iter().chain(imported.warnings).for_each(|warning| action.warn(warning));
                Ok(())
            }
            Self::Picture { picture, name, across, feet } => {
                let Picture { key: picture, width, height } = records.picture(picture)?;
                let (across, feet) = (across.unwrap_or(30), feet.unwrap_or(5));
                let (id, name) = (MapId(records.new_id()?), text::name("The map's name", name)?);
                let map =
                    Map::over_picture(id, name, Backdrop { picture, width, height, across, feet })?;
                add(action, map, "A picture as a map")
            }
            Self::Delete { map } => {
                let name = stored(action, *map)?.name;
                action.say(format!("The map {name} is deleted."));
                Ok(records.delete_map(*map)?)
            }
            Self::Use { map } => attach(action, *map),
            Self::Dive { map } => {
                let Map { name, briefing, .. } = stored(action, *map)?;
                let create = DiveCommand::Create { name, briefing: Some(briefing), squad: None };
                action.play(&create.scope(), |game| create.run(game))?;
                attach(action, Some(*map))
            }
            Self::Dismiss {} => {
                action.say("The damage is left off the map.".into());
                forget_wreckage(action)
            }
        }
    }
}

pub(crate) fn edit(command: &MapEdit, action: &mut Action) -> Result<()> {
    let before = load(action.records, action.pack, command.map())?;
    let is_in_use = whereabouts(action.records)?.is_some_and(|place| place.map == before.id);
    let name = if is_in_use && action.records.dive_underway()?.is_some() {
        action.play(&Scope::default(), |game| {
            game.edit_map(command)?;
            Ok(game.scene.map()?.name.clone())
        })?
    } else {
        let mut map = before.clone();
        command.run(&mut map, action.pack, action.tape)?;
        action.records.save_map(&map, Some(&before))?;
        map.name
    };
    if name != before.name && taken_names(action, before.id)?(&name) {
        refuse!("There is already a map called {name}.");
    }
    if is_in_use && command.wrecks() { forget_wreckage(action) } else { Ok(()) }
}

/// Ends the hazards of a room that the squad is no longer in, because it or its map has gone.
pub(crate) fn leave_lost_room(action: &mut Action, was_in_room: bool) -> Result<()> {
    let nowhere = whereabouts(action.records)?.is_none_or(|place| place.room.is_none());
    action.play(&Scope::default(), |game| {
        let was_in_room = was_in_room || game.scene.play().is_ok_and(|play| play.in_room);
        if nowhere && was_in_room { game.leave_room() } else { Ok(()) }
    })
}

/// A briefing that came with the old map gives way to the new one’s. The GM’s own words stay.
fn follow_briefing(action: &mut Action, old: &Map) -> Result<()> {
    let new = whereabouts(action.records)?.map(|place| stored(action, place.map)).transpose()?;
    let new = new.map(|map| map.briefing).unwrap_or_default();
    let dive = action.records.scene(&Scope::default())?.open_dive().ok().cloned();
    let Some(dive) = dive.filter(|dive| new != old.briefing && dive.briefing != new) else {
        return Ok(());
    };
    if dive.briefing != old.briefing || new.is_empty() {
        action.warn(format!("{} keeps the briefing that it had with {}.", dive.name, old.name));
        return Ok(());
    }
    let edit = DiveCommand::Edit { name: None, briefing: Some(new) };
    action.play(&edit.scope(), |game| edit.run(game))
}

fn forget_wreckage(action: &mut Action) -> Result<()> {
    action.play(&Scope::default(), |game| {
        Ok(game.scene.dive_mut().map(|dive| dive.play.wreckage = None)?)
    })
}

pub(crate) fn stored(action: &Action, id: MapId) -> Result<Map> {
    let map = load(action.records, action.pack, id)?;
    if id == tower::ID {
        refuse!("{} is built in, and belongs to speedruns.", map.name);
    }
    Ok(map)
}

/// Tells whether a map other than this one has a name.
fn taken_names(action: &Action, own: MapId) -> Result<impl Fn(&str) -> bool + use<>> {
    let names = names(action.records, action.pack)?;
    Ok(move |name: &str| names.iter().any(|(id, other)| *id != own && text::same_name(other, name)))
}

/// Maps are asked for by name, so a second of the same name gets a number.
pub(crate) fn add(action: &mut Action, mut map: Map, what: &str) -> Result<()> {
    let wanted = map.name.clone();
    map.name = text::numbered(&wanted, " ", taken_names(action, map.id)?);
    action.say(format!("{what}: {} ({}).", map.name, map.caption(Audience::Gm)));
    if map.name != wanted {
        action
            .warn(format!("There is already a map called {wanted}, so this one is {}.", map.name));
    }
    Ok(action.records.save_map(&map, None)?)
}

fn open_dive(action: &mut Action) -> Result<(DiveId, String)> {
    action.play(&Scope::default(), |game| {
        Ok(game.scene.open_dive().map(|dive| (dive.id, dive.name.clone()))?)
    })
}

fn attach(action: &mut Action, map: Option<MapId>) -> Result<()> {
    let (dive, name) = open_dive(action)?;
    let Some(map) = map.map(|id| stored(action, id)).transpose()? else {
        action.say(format!("{name} goes on without a map."));
        return Ok(action.records.set_whereabouts(dive, None)?);
    };
    action.say(format!("The dive {name} uses the map {}.", map.name));
    let room =
        action.records.whereabouts(dive)?.filter(|old| old.map == map.id).and_then(|old| old.room);
    action.records.set_whereabouts(dive, Some(Whereabouts { map: map.id, room }))?;
    forget_wreckage(action)?;
    action.play(&Scope::default(), |game| {
        let briefing = &mut game.scene.dive_mut()?.briefing;
        if briefing.is_empty() {
            *briefing = map.briefing;
        }
        Ok(())
    })
}
