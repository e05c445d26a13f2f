//! Maps with their rooms and doors, and which map each dive uses.

use std::collections::BTreeMap;

use divemaster_rules::core::id::{DiveId, MapId, RoomId};
use divemaster_rules::map::grid::{Area, Edge};
use divemaster_rules::map::{Door, Map, Room};
use rusqlite::{Row, params};

use crate::column::{Json, Word};
use crate::{Records, Result};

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
        let sql = "SELECT id, name FROM maps WHERE campaign_id = ? ORDER BY id";
        self.db.all(sql, [self.campaign], |row| Ok((MapId(row.get(0)?), row.get(1)?)))
    }

    pub fn map(&self, id: MapId) -> Result<Option<Map>> {
        let which = params![self.campaign, id.0];
        let sql = "SELECT name, style, briefing, notes, pillars, water FROM maps WHERE campaign_id = ? AND id = ?";
        let map = self.db.one(sql, which, |row| {
            Ok(Map {
                briefing: row.get(2)?,
                notes: row.get(3)?,
                columns: row.get::<_, Json<_>>(4)?.0,
                water: row.get::<_, Json<_>>(5)?.0,
                ..Map::new(id, row.get(0)?, row.get::<_, Json<_>>(1)?.0)
            })
        })?;
        let Some(map) = map else { return Ok(None) };
        let rooms = "SELECT * FROM map_rooms WHERE campaign_id = ? AND map_id = ? ORDER BY layer";
        let doors =
            "SELECT * FROM map_doors WHERE campaign_id = ? AND map_id = ? ORDER BY x, y, upright";
        Ok(Some(Map {
            rooms: self.db.all(rooms, which, room)?,
            doors: self.db.all(doors, which, door)?,
            ..map
        }))
    }

    /// Writes only what differs from `before`.
    pub fn save_map(&self, map: &Map, before: Option<&Map>) -> Result<()> {
        let (campaign, id) = (self.campaign, map.id.0);
        let sql = "INSERT INTO maps VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (name, style, briefing, notes, pillars, water) = (?3, ?4, ?5, ?6, ?7, ?8)";
        let (style, pillars, water) = (Json(&map.style), Json(&map.columns), Json(&map.water));
        self.db.run(
            sql,
            params![campaign, id, map.name, style, map.briefing, map.notes, pillars, water],
        )?;

        let old_rooms = before.into_iter().flat_map(|map| map.rooms.iter().zip(0_u32..));
        let mut old_rooms: BTreeMap<_, _> = old_rooms.map(|placed| (placed.0.id, placed)).collect();
        for (room, layer) in map.rooms.iter().zip(0..) {
            if old_rooms.remove(&room.id) != Some((room, layer)) {
                self.save_room(map.id, room, layer)?;
            }
        }
        for gone in old_rooms.keys() {
            for sql in [
                "UPDATE dive_maps SET room_id = NULL WHERE campaign_id = ? AND map_id = ? AND room_id = ?",
                "DELETE FROM map_rooms WHERE campaign_id = ? AND map_id = ? AND id = ?",
            ] {
                self.db.run(sql, params![campaign, id, gone.0])?;
            }
        }

        let old_doors = before.into_iter().flat_map(|map| &map.doors);
        let mut old_doors: BTreeMap<_, _> = old_doors.map(|door| (door.edge, door)).collect();
        for door in map.doors.iter().filter(|&door| old_doors.remove(&door.edge) != Some(door)) {
            let sql = "INSERT INTO map_doors VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET (kind, secret) = (?6, ?7)";
            let Edge { x, y, upright } = door.edge;
            self.db.run(sql, params![campaign, id, x, y, upright, Word(door.kind), door.secret])?;
        }
        for Edge { x, y, upright } in old_doors.keys() {
            let sql = "DELETE FROM map_doors WHERE (campaign_id, map_id, x, y, upright) = (?, ?, ?, ?, ?)";
            self.db.run(sql, params![campaign, id, x, y, upright])?;
        }
        Ok(())
    }

    fn save_room(&self, map: MapId, room: &Room, layer: u32) -> Result<()> {
        let sql = "INSERT INTO map_rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (layer, number, name, description, notes, x, y, width, height, shape, walls,
                fittings, air, gravity, hazards, pipes, monster, objective, secret, revealed, lost)
            = (?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24)";
        let Area { x, y, width, height } = room.area;
        #[rustfmt::skip]
        self.db.run(sql, params![
            self.campaign, map.0, room.id.0, layer, room.key, room.name, room.description, room.notes,
            x, y, width, height, Word(room.shape), Json(room.walls), Word(room.fittings), Word(room.air),
            room.gravity, Json(&room.hazards), room.pipes, room.monster, room.objective,
            room.secret, room.revealed, room.lost,
        ])?;
        Ok(())
    }

    pub fn delete_map(&self, id: MapId) -> Result<()> {
        self.db
            .run("DELETE FROM maps WHERE campaign_id = ? AND id = ?", params![self.campaign, id.0])
            .map(drop)
    }

    pub fn whereabouts(&self, dive: DiveId) -> Result<Option<Whereabouts>> {
        let sql = "SELECT map_id, room_id FROM dive_maps WHERE campaign_id = ? AND dive_id = ?";
        self.db.one(sql, params![self.campaign, dive.0], |row| {
            Ok(Whereabouts {
                map: MapId(row.get(0)?),
                room: row.get::<_, Option<u32>>(1)?.map(RoomId),
            })
        })
    }

    /// With none, the dive has no map.
    pub fn set_whereabouts(&self, dive: DiveId, place: Option<Whereabouts>) -> Result<()> {
        let Some(Whereabouts { map, room }) = place else {
            let sql = "DELETE FROM dive_maps WHERE campaign_id = ? AND dive_id = ?";
            return self.db.run(sql, params![self.campaign, dive.0]).map(drop);
        };
        let sql = "INSERT INTO dive_maps VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET (map_id, room_id) = (?3, ?4)";
        self.db.run(sql, params![self.campaign, dive.0, map.0, room.map(|room| room.0)]).map(drop)
    }
}
