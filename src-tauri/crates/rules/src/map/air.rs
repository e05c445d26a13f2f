//! What a breach does to a hulk’s air.

use std::collections::BTreeSet;

use super::grid::{Edge, distances};
use super::{Air, Door, DoorKind, Map};
use crate::core::tape::Tape;

impl Map {
    /// Empties the rooms that are open to a new breach, if it or another of theirs leads outside.
    pub fn vent(&mut self, breach: Edge, opened: &BTreeSet<Edge>, tape: &mut Tape) {
        let floor = self.floor();
        let is_open =
            |door: &Door| !door.secret && (!door.kind.shuts() || opened.contains(&door.edge));
        let beside = floor.beside(breach).into_iter().flatten().map(|room| room.id);
        let open = distances(&floor.ways(&self.doors, is_open), beside);
        let is_torn = (floor.entries(&self.doors))
            .any(|(room, door)| door.kind == DoorKind::Breach && open.contains_key(&room.id));
        if !is_torn || !self.is_hulk() {
            return;
        }
        for room in self.rooms.iter_mut().filter(|room| open.contains_key(&room.id)) {
            if std::mem::replace(&mut room.air, Air::Vacuum) != Air::Vacuum {
                say!(tape, Note, "{room} loses its air.");
            }
        }
    }
}
