//! What the GM can do to a map.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid::{Area, Edge, Side};
use super::{Air, DoorKind, Find, Map, Room, Shape, Style, generate};
use crate::Result;
use crate::content::hulk::Hazard;
use crate::content::keys::EQUIPMENT;
use crate::content::pack::Pack;
use crate::content::shipyard::{Fittings, Wall};
use crate::core::id::{MapId, RoomId};
use crate::core::tape::Tape;
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MapEdit {
    #[serde(rename = "map.edit")]
    Edit { map: MapId, name: Option<String>, briefing: Option<String>, notes: Option<String> },
    /// Reveals every room that is no secret, or hides them all again.
    #[serde(rename = "map.reveal")]
    Reveal { map: MapId, revealed: bool },
    /// For a picture: how many squares wide it is, and the feet in one.
    #[serde(rename = "map.scale")]
    Scale { map: MapId, across: i32, feet: u32 },
    #[serde(rename = "map.add_room")]
    AddRoom { map: MapId, area: Area, shape: Option<Shape> },
    #[serde(rename = "map.place_room")]
    PlaceRoom { map: MapId, room: RoomId, area: Area },
    #[serde(rename = "map.edit_room")]
    EditRoom(RoomEdit),
    #[serde(rename = "map.reroll_room")]
    RerollRoom { map: MapId, room: RoomId },
    #[serde(rename = "map.delete_room")]
    DeleteRoom { map: MapId, room: RoomId },
    /// With no side given, all four.
    #[serde(rename = "map.wall")]
    Wall { map: MapId, room: RoomId, side: Option<Side>, wall: Wall },
    #[serde(rename = "map.door")]
    Door { map: MapId, edge: Edge, kind: Option<DoorKind>, secret: Option<bool> },
    #[serde(rename = "map.remove_door")]
    RemoveDoor { map: MapId, edge: Edge },
}

/// Sets the values that are given and leaves the rest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RoomEdit {
    pub map: MapId,
    pub room: RoomId,
    pub name: Option<String>,
    pub description: Option<String>,
    pub notes: Option<String>,
    pub shape: Option<Shape>,
    pub fittings: Option<Fittings>,
    pub air: Option<Air>,
    pub gravity: Option<bool>,
    pub hazards: Option<BTreeSet<Hazard>>,
    pub pipes: Option<String>,
    pub monster: Option<String>,
    /// The name of something to pick up. An empty one takes it away.
    pub find: Option<String>,
    pub objective: Option<String>,
    pub secret: Option<bool>,
    pub revealed: Option<bool>,
    pub lost: Option<bool>,
}

impl MapEdit {
    pub fn map(&self) -> MapId {
        match self {
            Self::Edit { map, .. }
            | Self::Reveal { map, .. }
            | Self::Scale { map, .. }
            | Self::AddRoom { map, .. }
            | Self::PlaceRoom { map, .. }
            | Self::EditRoom(RoomEdit { map, .. })
            | Self::RerollRoom { map, .. }
            | Self::DeleteRoom { map, .. }
            | Self::Wall { map, .. }
            | Self::Door { map, .. }
            | Self::RemoveDoor { map, .. } => *map,
        }
    }

    /// Whether it marks harm to the hulk.
    pub fn wrecks(&self) -> bool {
        matches!(
            self,
            Self::Door { kind: Some(DoorKind::Breach), .. }
                | Self::EditRoom(RoomEdit { lost: Some(true), .. })
        )
    }

    pub fn run(&self, map: &mut Map, pack: &Pack, tape: &mut Tape) -> Result<()> {
        if map.style == Style::Tower {
            refuse!("{} is built in, and cannot be changed.", map.name);
        }
        let cut_off = |map: &Map| -> Vec<RoomId> {
            let rooms = map.floor().cut_off(&map.doors).into_iter();
            rooms
                .filter(|room| room.is_keyed() || !room.is_corridor())
                .map(|room| room.id)
                .collect()
        };
        let before = cut_off(map);
        // A map that was stored with a gap keeps its numbers until the GM next marks a secret.
        let keeps_numbers = map.numbers_betray_a_secret()
            && !matches!(self, Self::EditRoom(RoomEdit { secret: Some(true), .. }));
        self.apply(map, pack, tape)?;
        for (old, room) in if keeps_numbers { Vec::new() } else { map.renumber_round_secrets() } {
            say!(tape, Note, "Room {old} is now {room}, and the numbers close up behind it.");
        }
        let newly = cut_off(map).into_iter().filter(|room| !before.contains(room));
        let newly: Vec<&Room> = newly.filter_map(|room| map.room(room).ok()).collect();
        match newly.len() {
            0 => {}
            1..=3 => say!(tape, Warning, "{} can no longer be reached.", text::list(newly)),
            many => say!(tape, Warning, "{many} rooms can no longer be reached."),
        }
        Ok(())
    }

    fn apply(&self, map: &mut Map, pack: &Pack, tape: &mut Tape) -> Result<()> {
        match self {
            Self::Edit { name, briefing, notes, .. } => {
                if let Some(name) = name {
                    let old = std::mem::replace(&mut map.name, text::name("The map's name", name)?);
                    say!(tape, Note, "The map {old} is renamed {}.", map.name);
                }
                if let Some(briefing) = briefing {
                    map.briefing = text::note("The briefing", briefing)?;
                    say!(tape, Note, "The briefing for {} is edited.", map.name);
                }
                if let Some(notes) = notes {
                    map.notes = text::note("The map's notes", notes)?;
                    say!(tape, Note, "The notes on {} are edited.", map.name);
                }
            }
            Self::Reveal { revealed, .. } => {
                map.rooms.iter_mut().for_each(|room| room.revealed = *revealed && !room.secret);
                let done = if *revealed { "revealed" } else { "hidden again" };
                say!(tape, Note, "All of {} is {done}.", map.name);
            }
            Self::Scale { across, feet, .. } => {
                let has_strays = map.rescale(*across, *feet)?;
                say!(tape, Note, "{} is {across} squares of {feet} ft across.", map.name);
                if has_strays {
                    say!(tape, Warning, "Its rooms keep their squares, so check where they lie.");
                }
            }
            Self::AddRoom { area, shape, .. } => {
                let id = map.add_room(*area, shape.unwrap_or(Shape::Square))?;
                say!(tape, Note, "{} is added to {}.", map.room(id)?, map.name);
            }
            Self::PlaceRoom { room, area, .. } => {
                let old = map.room(*room)?.area;
                map.place_room(*room, *area)?;
                let same_size = (old.width, old.height) == (area.width, area.height);
                let done = if same_size { "moved" } else { "resized" };
                say!(tape, Note, "{} is {done}.", map.room(*room)?);
            }
            Self::EditRoom(edit) => edit.apply(map, pack, tape)?,
            Self::RerollRoom { room, .. } => {
                let old = map.room(*room)?.to_string();
                generate::reroll(pack, map, *room, generate::draw_seed(tape))?;
                say!(tape, Note, "{old} is rerolled: {}.", map.room(*room)?.name);
            }
            Self::DeleteRoom { room, .. } => {
                say!(tape, Note, "{} is deleted from {}.", map.room(*room)?, map.name);
                if !map.room(*room)?.objective.is_empty() {
                    say!(tape, Warning, "The objective was in it. Give it to another room.");
                }
                map.delete_room(*room)?;
            }
            Self::Wall { room, side, wall, .. } => {
                let whole = map.room(*room)?.shape == Shape::Round;
                let side = side.filter(|_| !whole);
                map.set_walls(
                    *room,
                    side.as_ref().map_or(&Side::ALL, std::slice::from_ref),
                    *wall,
                )?;
                let which = if side.is_some() { "A wall" } else { "Every wall" };
                say!(tape, Note, "{which} of {} is now {}.", map.room(*room)?, wall.name());
            }
            Self::Door { edge, kind, secret, .. } => set_door(map, tape, *edge, *kind, *secret)?,
            Self::RemoveDoor { edge, .. } => {
                if map.doors.iter().all(|door| door.edge != *edge) {
                    refuse!("There is no door there.");
                }
                say!(tape, Note, "The way {} is walled up.", between(map, *edge)?);
                map.doors.retain(|door| door.edge != *edge);
            }
        }
        Ok(())
    }
}

/// "between Bridge (1) and Corridor".
pub(crate) fn between(map: &Map, edge: Edge) -> Result<String> {
    match map.floor().beside(edge) {
        [Some(a), Some(b)] if a.id != b.id => Ok(format!("between {a} and {b}")),
        [Some(room), None] | [None, Some(room)] => Ok(format!("from {room} to the outside")),
        _ => refuse!("There is no wall there."),
    }
}

fn set_door(
    map: &mut Map,
    tape: &mut Tape,
    edge: Edge,
    kind: Option<DoorKind>,
    secret: Option<bool>,
) -> Result<()> {
    let place = between(map, edge)?;
    let old = map.doors.iter().find(|door| door.edge == edge).copied();
    let is_in_hull = map.is_hulk() && map.floor().outer(edge).is_some();
    let usual = if is_in_hull { DoorKind::Airlock } else { DoorKind::Door };
    let kind = kind.or(old.map(|door| door.kind)).unwrap_or(usual);
    let secret = secret.unwrap_or(old.is_some_and(|door| door.secret && kind != DoorKind::Breach));
    map.set_door(edge, kind, secret);

    if kind != DoorKind::Breach || old.is_some_and(|door| door.kind == kind) {
        let hidden = if secret { ", secret" } else { "" };
        say!(tape, Note, "The way {place}: {}{hidden}.", kind.name().to_lowercase());
        return Ok(());
    }
    say!(tape, Note, "A breach opens {place}.");
    map.vent(edge, &BTreeSet::new(), tape);
    Ok(())
}

impl RoomEdit {
    fn apply(&self, map: &mut Map, pack: &Pack, tape: &mut Tape) -> Result<()> {
        let next_key = map.next_key();
        let room = map.room_mut(self.room)?;
        let old = room.clone();
        if let Some(name) = &self.name {
            room.name = text::name("The room's name", name)?;
        }
        for (what, typed, field) in [
            ("The description", &self.description, &mut room.description),
            ("The room's notes", &self.notes, &mut room.notes),
        ] {
            *field = text::note(what, typed.as_ref().unwrap_or(field))?;
        }
        for (what, typed, field) in [
            ("What is in the pipes", &self.pipes, &mut room.pipes),
            ("The monster", &self.monster, &mut room.monster),
            ("The objective", &self.objective, &mut room.objective),
        ] {
            *field = text::line(what, typed.as_ref().unwrap_or(field))?;
        }
        if self.monster.is_some() {
            room.monster_key = None;
            room.monster_key = room.monster_row(pack).map(|row| row.key.clone());
        }
        if let Some(name) = &self.find {
            let name = text::line("The find", name)?;
            let opens = room.find.take().and_then(|find| find.opens);
            let equipment = pack.table(EQUIPMENT)?.row(&name).ok().map(|row| row.key.clone());
            room.find = (!name.is_empty()).then_some(Find { name, equipment, opens });
        }
        room.shape = self.shape.unwrap_or(room.shape);
        room.fittings = self.fittings.unwrap_or(room.fittings);
        room.air = self.air.unwrap_or(room.air);
        room.gravity = self.gravity.unwrap_or(room.gravity);
        room.secret = self.secret.unwrap_or(room.secret);
        room.revealed = self.revealed.unwrap_or(room.revealed);
        room.lost = self.lost.unwrap_or(room.lost);
        if let Some(hazards) = &self.hazards {
            let apart = [Hazard::Vacuum, Hazard::LowOxygen, Hazard::Microgravity];
            if apart.iter().any(|hazard| hazards.contains(hazard)) {
                refuse!(
                    "Vacuum, low oxygen and microgravity are set as the room's air and gravity."
                );
            }
            room.hazards.clone_from(hazards);
        }

        // Whatever has something to say about it needs a number to say it under.
        let words = [&room.description, &room.notes, &room.pipes, &room.monster, &room.objective];
        let has_words = room.find.is_some() || words.iter().any(|text| !text.is_empty());
        if !room.is_keyed() && (room.name != old.name || has_words) {
            room.key = next_key;
        }
        let news = match () {
            () if room.lost && !old.lost => "breaks away from the rest".into(),
            () if old.lost && !room.lost => "is back in place".into(),
            () if room.name != old.name => format!("is renamed {}", room.name),
            () if room.secret && !old.secret => "is now a secret".into(),
            () if old.secret && !room.secret => "is no longer a secret".into(),
            () if room.revealed && !old.revealed => "is revealed".into(),
            () if old.revealed && !room.revealed => "is hidden again".into(),
            () => String::from("is edited"),
        };
        say!(tape, Note, "{old} {news}.");
        Ok(())
    }
}
