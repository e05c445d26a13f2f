//! A map as the window shows it.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::draw::{LegendEntry, heart, legend};
use super::grid::{Edge, Floor, Side};
use super::players::Audience;
use super::{Door, DoorKind, Map, Room, Style, tower};
use crate::content::keys::{MONSTERS, PIPES};
use crate::content::pack::Pack;
use crate::content::table::Row;
use crate::core::drawing::{Bounds, Drawing, Point};
use crate::core::id::{MapId, RoomId};
use crate::core::text::{count, same_name};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MapView {
    pub id: MapId,
    pub name: String,
    /// "Ore hauler · 14 rooms · seed 7".
    pub caption: String,
    pub is_hulk: bool,
    pub backdrop: Option<super::Backdrop>,
    pub built_in: bool,
    pub briefing: String,
    pub notes: String,
    pub feet_per_square: u32,
    pub drawing: Drawing,
    pub legend: Vec<LegendEntry>,
    /// In the order of the key, then the places that it leaves out.
    pub rooms: Vec<RoomView>,
    pub doors: Vec<DoorView>,
    /// The pack's names, to offer where the GM may also type their own.
    pub pipe_names: Vec<String>,
    pub monster_names: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "MapRoomView")]
pub struct RoomView {
    #[serde(flatten)]
    pub room: Room,
    /// Where it is in the drawing. The tower shows each room twice.
    pub spots: Vec<Bounds>,
    pub heart: Point,
    /// Its place in the pile of rooms, from the bottom.
    pub layer: usize,
    /// What a squad here is exposed to, by name.
    pub exposure: Vec<String>,
    /// The key of the term that explains each of those.
    pub exposure_terms: Vec<&'static str>,
    /// The pack's words on what is in its pipes.
    pub pipes_text: String,
    /// Its monster's key, if the pack has that monster.
    pub monster_key: Option<String>,
    /// Its objective is one of the pack's named enemies, and not a thing to carry off.
    pub named_enemy: bool,
    /// A place for a new door in each of its walls that has room for one.
    pub walls_free: Vec<FreeWall>,
    pub cut_off: bool,
    /// In the tower, its key in the dungeon that speedruns play.
    pub dungeon_room: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FreeWall {
    pub edge: Edge,
    pub side: Side,
    /// None for the outside.
    pub beyond: Option<RoomId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DoorView {
    #[serde(flatten)]
    pub door: Door,
    pub at: Point,
    /// It can stand in the way.
    pub shuts: bool,
    /// One room only, if it leads outside.
    pub rooms: Vec<RoomId>,
}

pub(super) fn named<'a>(pack: &'a Pack, table: &str, name: &str) -> Option<&'a Row> {
    pack.table(table).ok()?.rows.iter().find(|row| same_name(&row.name, name))
}

pub(super) fn exposure(pack: &Pack, room: &Room) -> Vec<String> {
    let rows = room.exposure().into_iter().filter_map(|hazard| pack.fixture(hazard.key()).ok());
    rows.map(|row| row.name.clone()).collect()
}

fn free_walls(room: &Room, floor: &Floor, taken: &BTreeSet<Edge>) -> Vec<FreeWall> {
    let own = room.area.perimeter().filter(|&(cell, _)| floor.has(room, cell));
    let free = own.map(|(cell, side)| {
        let beyond = floor.at(side.beyond(cell)).map(|other| other.id);
        FreeWall { edge: side.edge(cell), side, beyond }
    });
    let free: Vec<FreeWall> = free.filter(|wall| !taken.contains(&wall.edge)).collect();
    let stretches = free.chunk_by(|a, b| (a.side, a.beyond) == (b.side, b.beyond));
    stretches.map(|stretch| stretch[stretch.len() / 2].clone()).collect()
}

impl Map {
    pub fn caption(&self, audience: Audience) -> String {
        let rooms = count(self.listed().len(), "room");
        match (&self.style, audience) {
            (Style::Hulk { class, seed, .. }, Audience::Gm) => {
                format!("{class} · {rooms} · seed {seed}")
            }
            (Style::Hulk { class, .. }, _) => format!("{class} · deck plan"),
            (Style::Dungeon, Audience::Gm) => format!("Dungeon · {rooms}"),
            (Style::Dungeon, _) => "Dungeon".into(),
            (Style::Picture(_), Audience::Gm) => format!("Picture · {rooms}"),
            (Style::Picture(_), _) => "Map".into(),
            (Style::Tower, _) => "Speedrun dungeon".into(),
        }
    }

    pub fn view(&self, pack: &Pack) -> MapView {
        self.view_with(pack, self.drawing(Audience::Gm))
    }

    pub fn view_with(&self, pack: &Pack, drawing: Drawing) -> MapView {
        let floor = self.floor();
        let cut_off: BTreeSet<RoomId> =
            floor.cut_off(&self.doors).iter().map(|room| room.id).collect();
        let taken: BTreeSet<Edge> = self.doors.iter().map(|door| door.edge).collect();
        let built_in = self.style == Style::Tower;
        let mut rooms: Vec<RoomView> = (self.rooms.iter().enumerate())
            .map(|(layer, room)| {
                let level = tower::level(room).filter(|_| built_in);
                RoomView {
                    room: Room { monster: room.monster_name(pack).into(), ..room.clone() },
                    spots: [room.area.bounds()]
                        .into_iter()
                        .chain(level.map(|l| l.section))
                        .collect(),
                    heart: heart(room, &floor),
                    layer,
                    exposure: exposure(pack, room),
                    exposure_terms: room.exposure().into_iter().map(|it| it.key()).collect(),
                    pipes_text: named(pack, PIPES, &room.pipes)
                        .map(|row| row.text.clone())
                        .unwrap_or_default(),
                    monster_key: room.monster_row(pack).map(|row| row.key.clone()),
                    named_enemy: pack.named_enemy(&room.objective).is_some(),
                    walls_free: free_walls(room, &floor, &taken),
                    cut_off: !built_in && cut_off.contains(&room.id),
                    dungeon_room: level.map(|level| level.room.into()),
                }
            })
            .collect();
        let order: Vec<RoomId> = self.listed().iter().map(|room| room.id).collect();
        rooms.sort_by_cached_key(|view| {
            order.iter().position(|&id| id == view.room.id).unwrap_or(usize::MAX)
        });

        let door = |&door: &Door| {
            let rooms = floor.beside(door.edge).into_iter().flatten().map(|room| room.id).collect();
            let shuts = door.secret || door.kind.shuts() || door.kind == DoorKind::Portcullis;
            DoorView { door, at: door.edge.middle(), shuts, rooms }
        };
        let names = |table: &str| {
            let rows = pack.table(table).into_iter().flat_map(|table| &table.rows);
            rows.filter(|row| row.follow_ups().all(|next| next != table))
                .map(|row| row.name.clone())
                .collect()
        };
        MapView {
            id: self.id,
            name: self.name.clone(),
            caption: self.caption(Audience::Gm),
            is_hulk: self.is_hulk(),
            backdrop: self.backdrop().cloned(),
            built_in,
            briefing: self.briefing.clone(),
            notes: self.notes.clone(),
            feet_per_square: self.feet_per_square(),
            drawing,
            legend: legend(self, Audience::Gm),
            rooms,
            doors: self.doors.iter().map(door).collect(),
            pipe_names: names(PIPES),
            monster_names: names(MONSTERS),
        }
    }
}
