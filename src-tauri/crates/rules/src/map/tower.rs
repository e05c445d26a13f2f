//! The Tower of Hylox as a built-in map. Its key comes from the dungeon that speedruns play.

use super::grid::Area;
use super::{Map, Room, Shape, Style};
use crate::Refusal;
use crate::content::dungeon::{Dungeon, DungeonRoom, FeatureKind};
use crate::content::pack::Pack;
use crate::content::shipyard::Wall;
use crate::content::table::{Origin, span};
use crate::core::drawing::Bounds;
use crate::core::id::{MapId, RoomId};

/// A campaign's own ids start at 1.
pub const ID: MapId = MapId(0);
pub const DUNGEON: &str = "tower-of-hylox";

/// One of the five places, as the drawing shows it twice: from above, and from the side.
pub(super) struct Level {
    /// The room's key in the dungeon.
    pub room: &'static str,
    pub key: &'static str,
    pub plan: Area,
    pub section: Bounds,
}

pub(super) const LEVELS: [Level; 5] = [
    Level {
        room: "outside",
        key: "O",
        plan: Area::new(13, 9, 26, 6),
        section: Bounds::new(8.4, 9.3, 2.4, 2.2),
    },
    Level {
        room: "b",
        key: "B",
        plan: Area::new(12, 0, 6, 6),
        section: Bounds::new(2.0, 11.6, 6.0, 2.5),
    },
    Level {
        room: "1",
        key: "1",
        plan: Area::new(19, 0, 6, 6),
        section: Bounds::new(2.1, 9.0, 6.0, 2.5),
    },
    Level {
        room: "2",
        key: "2",
        plan: Area::new(26, 0, 6, 6),
        section: Bounds::new(2.3, 6.5, 6.0, 2.5),
    },
    Level {
        room: "3",
        key: "3",
        plan: Area::new(33, 0, 6, 6),
        section: Bounds::new(2.5, 4.0, 6.0, 2.5),
    },
];

pub(super) fn level(room: &Room) -> Option<&'static Level> {
    LEVELS.iter().find(|level| level.key == room.key)
}

pub fn map(pack: &Pack) -> Result<Map, Refusal> {
    let dungeon = pack.dungeon(Some(DUNGEON))?;
    let mut map = Map::new(ID, dungeon.name.clone(), Style::Tower);
    map.briefing = format!("{} {}", dungeon.text, dungeon.goal);
    for (level, id) in LEVELS.iter().zip(1..) {
        // The GM may have taken the room out of the dungeon.
        let Ok(room) = dungeon.room(level.room) else { continue };
        map.rooms.push(Room {
            key: level.key.into(),
            name: room.name.clone(),
            description: room.text.clone(),
            notes: notes(pack, dungeon, room).join("\n"),
            ..Room::new(RoomId(id), level.plan, Shape::Round, Wall::Thick)
        });
    }
    Ok(map)
}

/// The game's own facts. Our suggested numbers stay on the speedrun screen.
fn notes(pack: &Pack, dungeon: &Dungeon, room: &DungeonRoom) -> Vec<String> {
    let stated = room.creatures.iter().filter(|creature| creature.stats_origin == Origin::Game);
    let creatures = stated.map(|creature| {
        let hp = creature.hp.map(|hp| format!("{hp} hp. ")).unwrap_or_default();
        format!("{}: {hp}{}", creature.name, creature.stats)
    });
    let features = room.features.iter().map(|feature| {
        let damage = feature.damage.filter(|_| feature.kind == FeatureKind::Trap);
        let damage = damage.map(|dice| format!(" {dice} damage.")).unwrap_or_default();
        let turns = (feature.turns > 0).then(|| crate::core::text::count(feature.turns, "turn"));
        let turns = turns.map(|turns| format!(" Searching takes {turns}.")).unwrap_or_default();
        let rows = feature.table.iter().filter_map(|table| pack.table(table).ok());
        let rows = rows.flat_map(|table| &table.rows);
        let rows: String = rows
            .filter_map(|row| Some(format!(" {}\u{A0}{}.", span(row.totals?), row.name)))
            .collect();
        format!("{}: {}{damage}{turns}{rows}", feature.name, feature.text)
    });
    let alerts = dungeon.alerts.iter().filter(|alert| alert.from.as_ref() == Some(&room.key));
    let alerts =
        alerts.map(|alert| format!("After {}: {}. {}", alert.delay(), alert.name, alert.text));
    creatures.chain(features).chain(alerts).collect()
}
