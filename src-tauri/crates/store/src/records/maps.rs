//! Maps with their rooms and doors, and which map each dive uses.

use std::collections::BTreeMap;

use divemaster_rules::core::id::{DiveId, MapId, RoomId};
use divemaster_rules::map::grid::{Area, Edge};
use divemaster_rules::map::{Door, Map, Room};
use rusqlite::Row;

use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::Result;

/// A dive's map, and where on it the squad is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whereabouts {
    pub map: MapId,
    pub room: Option<RoomId>,
}

fn room(row: &Row) -> rusqlite::Result<Room> {
    Ok(Room {
        id: RoomId(row.get("id")?),
        key: row.get("number")?,
        name: row.get("name")?,
        description: row.get("description")?,
        notes: row.get("notes")?,
        area: Area::new(row.get("x")?, row.get("y")?, row.get("width")?, row.get("height")?),
        shape: row.get::<_, Word<_>>("shape")?.0,
        walls: row.get::<_, Json<_>>("walls")?.0,
        fittings: row.get::<_, Word<_>>("fittings")?.0,
        air: row.get::<_, Word<_>>("air")?.0,
        gravity: row.get("gravity")?,
        hazards: row.get::<_, Json<_>>("hazards")?.0,
        pipes: row.get("pipes")?,
        monster: row.get("monster")?,
        monster_key: row.get("monster_key")?,
        find: row.get::<_, Option<Json<_>>>("find")?.map(|find| find.0),
        objective: row.get("objective")?,
        secret: row.get("secret")?,
        revealed: row.get("revealed")?,
        lost: row.get("lost")?,
    })
}

fn door(row: &Row) -> rusqlite::Result<Door> {
    let edge = Edge { x: row.get("x")?, y: row.get("y")?, upright: row.get("upright")? };
    Ok(Door { edge, kind: row.get::<_, Word<_>>("kind")?.0, secret: row.get("secret")? })
}

impl Records<'_> {
    /// Oldest first.
    pub fn map_names(&self) -> Result<Vec<(MapId, String)>> {
        let sql = "SELECT id, name FROM maps WHERE campaign_id = :campaign ORDER BY id";
        self.all(sql, &[], |row| Ok((MapId(row.get("id")?), row.get("name")?)))
    }

    pub fn map(&self, id: MapId) -> Result<Option<Map>> {
        let key = values! { id: id.0 };
        let sql = "SELECT id, name, style, briefing, notes, pillars, water FROM maps
            WHERE campaign_id = :campaign AND id = :id";
        let map = self.one(sql, key, |row| {
            let Json(style) = row.get("style")?;
            Ok(Map {
                briefing: row.get("briefing")?,
                notes: row.get("notes")?,
                columns: row.get::<_, Json<_>>("pillars")?.0,
                water: row.get::<_, Json<_>>("water")?.0,
                ..Map::new(MapId(row.get("id")?), row.get("name")?, style)
            })
        })?;
        let Some(map) = map else { return Ok(None) };
        let of_map = "WHERE campaign_id = :campaign AND map_id = :id";
        let rooms =
            self.all(&format!("SELECT * FROM map_rooms {of_map} ORDER BY layer"), key, room)?;
        let doors = format!("SELECT * FROM map_doors {of_map} ORDER BY x, y, upright");
        Ok(Some(Map { rooms, doors: self.all(&doors, key, door)?, ..map }))
    }

    /// Writes only what differs from `before`.
    pub fn save_map(&self, map: &Map, before: Option<&Map>) -> Result<()> {
        let map_id = map.id.0;
        let values = values! {
            name: map.name, style: Json(&map.style), briefing: map.briefing, notes: map.notes,
            pillars: Json(&map.columns), water: Json(&map.water),
        };
        self.save("maps", values! { id: map_id }, values)?;

        let old_rooms = before.into_iter().flat_map(|map| map.rooms.iter().zip(0_u32..));
        let mut old_rooms: BTreeMap<_, _> = old_rooms.map(|placed| (placed.0.id, placed)).collect();
        for (room, layer) in map.rooms.iter().zip(0..) {
            if old_rooms.remove(&room.id) != Some((room, layer)) {
                self.save_room(map.id, room, layer)?;
            }
        }
        for RoomId(id) in old_rooms.keys() {
            let sql = "UPDATE dive_maps SET room_id = NULL
                WHERE campaign_id = :campaign AND map_id = :map_id AND room_id = :id";
            self.execute(sql, values! { map_id, id })?;
            self.delete("map_rooms", values! { map_id, id })?;
        }

        let old_doors = before.into_iter().flat_map(|map| &map.doors);
        let mut old_doors: BTreeMap<_, _> = old_doors.map(|door| (door.edge, door)).collect();
        for door in map.doors.iter().filter(|&door| old_doors.remove(&door.edge) != Some(door)) {
            let Edge { x, y, upright } = door.edge;
            let values = values! { kind: Word(door.kind), secret: door.secret };
            self.save("map_doors", values! { map_id, x, y, upright }, values)?;
        }
        for Edge { x, y, upright } in old_doors.keys() {
            self.delete("map_doors", values! { map_id, x, y, upright })?;
        }
        Ok(())
    }

    fn save_room(&self, map: MapId, room: &Room, layer: u32) -> Result<()> {
        let Area { x, y, width, height } = room.area;
        let values = values! {
            layer, number: room.key, name: room.name, description: room.description,
            notes: room.notes, x, y, width, height, shape: Word(room.shape), walls: Json(room.walls),
            fittings: Word(room.fittings), air: Word(room.air), gravity: room.gravity,
            hazards: Json(&room.hazards), pipes: room.pipes, monster: room.monster,
            monster_key: room.monster_key, find: room.find.as_ref().map(Json),
            objective: room.objective, secret: room.secret, revealed: room.revealed, lost: room.lost,
        };
        self.save("map_rooms", values! { map_id: map.0, id: room.id.0 }, values)
    }

    pub fn delete_map(&self, id: MapId) -> Result<()> {
        self.delete("maps", values! { id: id.0 })
    }

    pub fn whereabouts(&self, dive: DiveId) -> Result<Option<Whereabouts>> {
        let sql = "SELECT map_id, room_id FROM dive_maps WHERE campaign_id = :campaign AND dive_id = :dive";
        self.one(sql, values! { dive: dive.0 }, |row| {
            Ok(Whereabouts {
                map: MapId(row.get("map_id")?),
                room: row.get::<_, Option<u32>>("room_id")?.map(RoomId),
            })
        })
    }

    /// With none, the dive has no map.
    pub fn set_whereabouts(&self, dive: DiveId, place: Option<Whereabouts>) -> Result<()> {
        let key = values! { dive_id: dive.0 };
        let Some(Whereabouts { map, room }) = place else { return self.delete("dive_maps", key) };
        self.save("dive_maps", key, values! { map_id: map.0, room_id: room.map(|room| room.0) })
    }
}
