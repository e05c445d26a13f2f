//! Maps: generated hulks, imported dungeons and the Tower of Hylox.
//!
//! A map is rooms on a grid of squares, with doors on the edges between squares. Walls, the hull
//! and what joins what all follow from those two lists, so they keep up with any edit.

mod air;
mod backdrop;
pub mod deck;
pub mod draw;
pub mod edit;
mod explore;
pub mod fire;
pub mod generate;
pub mod grid;
mod numbers;
mod players;
mod reshape;
pub mod route;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod tower;
pub mod view;

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::grid::{Area, Cell, Edge, Floor};
use crate::Refusal;
use crate::content::hulk::Hazard;
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::shipyard::{Fittings, Lines, Wall};
use crate::content::table::Row;
use crate::core::id::{MapId, RoomId};

pub use backdrop::Backdrop;
pub use players::Audience;

/// The most squares that a map may measure on a side.
pub const LONGEST_SIDE: i32 = 500;
/// The most rooms and lengths of corridor that a map may have.
pub const MOST_ROOMS: usize = 5_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub id: MapId,
    pub name: String,
    pub style: Style,
    /// What the players are told.
    pub briefing: String,
    /// For the GM alone.
    pub notes: String,
    /// Where rooms overlap, the later one has the floor.
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    /// Most stand on the corners of squares, but a rotunda's form a ring.
    pub columns: Vec<(f64, f64)>,
    pub water: BTreeSet<Cell>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Style {
    /// The bow is to the right, and the keel runs along row 0.
    Hulk {
        seed: u32,
        class: String,
        lines: Lines,
    },
    Dungeon,
    Tower,
    Picture(Backdrop),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Room {
    pub id: RoomId,
    /// Its number in the key. Empty for a place that has no entry there.
    pub key: String,
    pub name: String,
    pub description: String,
    pub notes: String,
    pub area: Area,
    pub shape: Shape,
    /// Clockwise from the top. Where two rooms meet, the stronger wall stands.
    pub walls: [Wall; 4],
    pub fittings: Fittings,
    pub air: Air,
    pub gravity: bool,
    /// Those other than its air and gravity.
    pub hazards: BTreeSet<Hazard>,
    pub pipes: String,
    pub monster: String,
    /// Read it with [`Room::monster_row`].
    #[serde(skip)]
    pub monster_key: Option<String>,
    pub find: Option<Find>,
    pub objective: String,
    pub secret: bool,
    pub revealed: bool,
    /// It has broken away from the hulk.
    pub lost: bool,
}

/// Something in a room for the squad to pick up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomFind")]
pub struct Find {
    pub name: String,
    /// The key of the row of equipment that it is.
    pub equipment: Option<String>,
    /// It is the key to this room’s locked doors.
    pub opens: Option<RoomId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RoomShape")]
pub enum Shape {
    Square,
    Round,
    /// Corridors that touch run into each other, with no wall between.
    Corridor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Air {
    Breathable,
    LowOxygen,
    Vacuum,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Door {
    pub edge: Edge,
    pub kind: DoorKind,
    pub secret: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DoorKind {
    Open,
    Door,
    Locked,
    Barred,
    Airlock,
    Archway,
    Portcullis,
    Steps,
    Entrance,
    Exit,
    Breach,
}

impl Map {
    pub fn new(id: MapId, name: String, style: Style) -> Self {
        Self {
            id,
            name,
            style,
            briefing: String::new(),
            notes: String::new(),
            rooms: Vec::new(),
            doors: Vec::new(),
            columns: Vec::new(),
            water: BTreeSet::new(),
        }
    }

    pub fn is_hulk(&self) -> bool {
        matches!(self.style, Style::Hulk { .. })
    }

    pub fn feet_per_square(&self) -> u32 {
        match &self.style {
            Style::Hulk { .. } => 10,
            Style::Picture(backdrop) if backdrop.feet == 10 => 10,
            Style::Picture(_) | Style::Dungeon | Style::Tower => 5,
        }
    }

    /// Every text that can hold links and pictures.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let rooms = self.rooms.iter_mut().flat_map(|room| [&mut room.description, &mut room.notes]);
        [&mut self.briefing, &mut self.notes].into_iter().chain(rooms)
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        if let Style::Picture(backdrop) = &self.style { Some(backdrop) } else { None }
    }

    /// For a map that has come from a file: refuses what no edit could have made.
    pub fn check(&self) -> Result<(), Refusal> {
        let areas = self.rooms.iter().map(|room| room.area.checked());
        let extent = areas.collect::<Result<Vec<_>, _>>()?.into_iter().reduce(Area::union);
        let ids: BTreeSet<RoomId> = self.rooms.iter().map(|room| room.id).collect();
        let Some(extent) = extent.filter(|_| ids.len() == self.rooms.len()) else {
            refuse!("The map has no rooms, or has one twice.");
        };
        let near = extent.checked()?.bounds().grown(1.0);
        if ids.len() > MOST_ROOMS || self.style == Style::Tower {
            refuse!("The map is not one that a mission can have.");
        } else if !self.doors.iter().all(|door| near.contains(door.edge.middle())) {
            refuse!("The map has a door far from any room.");
        }
        self.backdrop().map_or(Ok(()), Backdrop::check)
    }

    pub fn room(&self, id: RoomId) -> Result<&Room, Refusal> {
        self.rooms.iter().find(|room| room.id == id).ok_or_else(no_room)
    }

    pub fn room_mut(&mut self, id: RoomId) -> Result<&mut Room, Refusal> {
        self.rooms.iter_mut().find(|room| room.id == id).ok_or_else(no_room)
    }

    pub fn floor(&self) -> Floor<'_> {
        Floor::new(&self.rooms)
    }

    /// The rooms that have an entry in the key, in its order.
    pub fn keyed(&self) -> Vec<&Room> {
        let mut rooms: Vec<&Room> = self.rooms.iter().filter(|room| room.is_keyed()).collect();
        // "7a" comes after "7".
        rooms.sort_by_key(|room| {
            (room.key.trim_end_matches(char::is_alphabetic).parse::<u32>().ok(), &room.key)
        });
        rooms
    }

    /// The keyed rooms, then the others, leaving out plain corridors.
    pub fn listed(&self) -> Vec<&Room> {
        let rest = self.rooms.iter().filter(|room| !room.is_keyed() && !room.is_corridor());
        self.keyed().into_iter().chain(rest).collect()
    }

    pub(crate) fn next_key(&self) -> String {
        let numbers = self.rooms.iter().filter_map(|room| room.key.parse::<u32>().ok());
        numbers.max().unwrap_or(0).saturating_add(1).to_string()
    }

    /// Adds a bare room on top of the others.
    pub(crate) fn add(&mut self, area: Area, shape: Shape) -> &mut Room {
        let last = self.rooms.iter().map(|room| room.id.0).max().unwrap_or(0);
        let wall = if self.is_hulk() { Wall::Thin } else { Wall::Thick };
        self.rooms.push_mut(Room::new(RoomId(last.saturating_add(1)), area, shape, wall))
    }

    /// Puts a door on an edge, in place of any that was there.
    pub(crate) fn set_door(&mut self, edge: Edge, kind: DoorKind, secret: bool) {
        self.doors.retain(|door| door.edge != edge);
        self.doors.push(Door { edge, kind, secret });
    }
}

impl Room {
    pub(crate) fn new(id: RoomId, area: Area, shape: Shape, wall: Wall) -> Self {
        Self {
            id,
            key: String::new(),
            name: if shape == Shape::Corridor { "Corridor" } else { "Room" }.into(),
            description: String::new(),
            notes: String::new(),
            area,
            shape,
            walls: [wall; 4],
            fittings: Fittings::Bare,
            air: Air::Breathable,
            gravity: true,
            hazards: BTreeSet::new(),
            pipes: String::new(),
            monster: String::new(),
            monster_key: None,
            find: None,
            objective: String::new(),
            secret: false,
            revealed: false,
            lost: false,
        }
    }

    pub fn is_corridor(&self) -> bool {
        self.shape == Shape::Corridor
    }

    pub fn is_keyed(&self) -> bool {
        !self.key.is_empty()
    }

    /// Its monster as the pack has it now. A room that was stored with no key is known by the name
    /// that it has, which is the row’s name or else the one that the row’s key was made from.
    pub fn monster_row<'a>(&self, pack: &'a Pack) -> Option<&'a Row> {
        let wanted = self.monster_key.as_ref().unwrap_or(&self.monster);
        pack.table(MONSTERS).ok().filter(|_| !wanted.is_empty())?.row(wanted).ok()
    }

    pub fn monster_name<'a>(&'a self, pack: &'a Pack) -> &'a str {
        self.monster_row(pack).map_or(&self.monster, |row| &row.name)
    }

    pub(crate) fn set_monster(&mut self, row: Option<&Row>) {
        self.monster = row.map(|row| row.name.clone()).unwrap_or_default();
        self.monster_key = row.map(|row| row.key.clone());
    }

    /// What a squad standing here is exposed to. A room that breaks away keeps no air or gravity.
    pub fn exposure(&self) -> BTreeSet<Hazard> {
        let air = match self.air {
            _ if self.lost => Some(Hazard::Vacuum),
            Air::Breathable => None,
            Air::LowOxygen => Some(Hazard::LowOxygen),
            Air::Vacuum => Some(Hazard::Vacuum),
        };
        let adrift = (self.lost || !self.gravity).then_some(Hazard::Microgravity);
        self.hazards.iter().copied().chain(air).chain(adrift).collect()
    }
}

/// "Bridge (1)", as the log names a room.
impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_keyed() { write!(f, "{} ({})", self.name, self.key) } else { self.name.fmt(f) }
    }
}

impl DoorKind {
    /// Whether it has a leaf that keeps in air and stops a shot.
    pub fn shuts(self) -> bool {
        matches!(self, Self::Door | Self::Locked | Self::Barred | Self::Airlock)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "Opening",
            Self::Door => "Door",
            Self::Locked => "Locked",
            Self::Barred => "Barred",
            Self::Airlock => "Airlock",
            Self::Archway => "Archway",
            Self::Portcullis => "Portcullis",
            Self::Steps => "Steps",
            Self::Entrance => "Entrance",
            Self::Exit => "Way down",
            Self::Breach => "Breach",
        }
    }
}

fn no_room() -> Refusal {
    refusal!("That room is not on this map.")
}
