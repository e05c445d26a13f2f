//! What of a map each audience may see. Secrets are removed here, before anything is drawn.

use std::collections::BTreeSet;

use serde::Deserialize;
use ts_rs::TS;

use super::grid::{Edge, cell_at};
use super::{Door, DoorKind, Map, Room, Style};
use crate::core::drawing::at;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MapAudience")]
pub enum Audience {
    Gm,
    /// The whole layout without its secrets or its contents.
    Players,
    /// The same, but only the rooms that have been revealed.
    Explorers,
}

/// A map as one audience sees it.
pub(super) struct Seen {
    pub map: Map,
    /// Edges that look like wall even where two corridors meet.
    pub walled: BTreeSet<Edge>,
}

impl Map {
    pub(super) fn seen_by(&self, audience: Audience) -> Seen {
        let hidden = self.doors.iter().filter(|door| door.secret);
        let walled = hidden.map(|door| door.edge).collect();
        if audience == Audience::Gm {
            return Seen { map: self.clone(), walled };
        }

        let shown = |room: &Room| !room.secret && (room.revealed || audience == Audience::Players);
        let mut map = Self::new(self.id, self.name.clone(), self.style.clone());
        map.briefing.clone_from(&self.briefing);
        map.rooms = self.rooms.iter().filter(|room| shown(room)).map(Room::emptied).collect();
        // A dungeon's numbers mark its notes. Only a hulk stored by an older version has a gap.
        if self.style == Style::Dungeon || self.numbers_betray_a_secret() {
            map.rooms.iter_mut().for_each(|room| room.key.clear());
        }

        let floor = self.floor();
        let in_view = |edge: Edge| {
            let rooms = floor.beside(edge);
            rooms.iter().flatten().any(|room| shown(room))
                && rooms.iter().flatten().all(|room| !room.secret)
        };
        // A corridor runs on into the dark, and does not end at a wall.
        for edge in floor.contacts().into_values().flatten() {
            let [Some(a), Some(b)] = floor.beside(edge) else { continue };
            let bare = || self.doors.iter().all(|door| door.edge != edge);
            if a.is_corridor() && b.is_corridor() && shown(a) != shown(b) && in_view(edge) && bare()
            {
                map.doors.push(Door { edge, kind: DoorKind::Open, secret: false });
            }
        }
        for door in self.doors.iter().filter(|door| !door.secret && in_view(door.edge)) {
            let shut = matches!(door.kind, DoorKind::Locked | DoorKind::Barred);
            map.doors.push(Door { kind: if shut { DoorKind::Door } else { door.kind }, ..*door });
        }
        let is_seen = |cell| floor.at(cell).is_some_and(shown);
        map.columns =
            self.columns.iter().copied().filter(|&(x, y)| is_seen(cell_at(at(x, y)))).collect();
        map.water = self.water.iter().copied().filter(|&cell| is_seen(cell)).collect();
        Seen { map, walled }
    }
}

impl Room {
    pub fn is_seen(&self) -> bool {
        self.revealed && !self.secret
    }

    /// Built up from nothing, so that a field added later is hidden until it is listed here.
    fn emptied(&self) -> Self {
        Self {
            key: self.key.clone(),
            name: self.name.clone(),
            walls: self.walls,
            fittings: self.fittings,
            revealed: self.revealed,
            lost: self.lost,
            ..Self::new(self.id, self.area, self.shape, Default::default())
        }
    }
}
