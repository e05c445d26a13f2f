//! The dive’s map changing under the squad: by the GM’s hand, or as the hulk gives way.

use crate::Result;
use crate::bugs::scene::{Game, Site};
use crate::content::hulk::{Hazard, Wreckage};
use crate::core::drawing::at;
use crate::core::id::RoomId;
use crate::core::tape::Tape;
use crate::map::edit::MapEdit;
use crate::map::grid::{Edge, cell_at};
use crate::map::{DoorKind, Map, Room};

impl Game<'_> {
    pub fn edit_map(&mut self, edit: &MapEdit) -> Result<()> {
        let (pack, opened) = (self.pack, self.scene.play()?.alterations.opened.clone());
        self.change_map(|map, tape| {
            edit.run(map, pack, tape)?;
            if let MapEdit::Door { edge, kind: Some(DoorKind::Breach), .. } = *edit {
                map.vent(edge, &opened, tape);
            }
            Ok(())
        })
    }

    /// Tokens go with a room that moves, and marines feel what has changed in theirs.
    pub(crate) fn change_map(
        &mut self,
        change: impl FnOnce(&mut Map, &mut Tape) -> Result<()>,
    ) -> Result<()> {
        let before = self.scene.deck();
        change(self.scene.map_mut()?, self.tape)?;
        let Some(before) = before else { return Ok(()) };
        if self.scene.squad_room().is_none() {
            return self.leave_room();
        }
        let map = self.scene.map()?.clone();
        for (token, place) in self.scene.play()?.places.clone().iter() {
            let rooms = before.room_at(place).and_then(|old| Some((old, map.room(old.id).ok()?)));
            if let Some((Room { area: old, .. }, Room { area: new, .. })) = rooms
                && (old.width, old.height) == (new.width, new.height)
            {
                let shift = at((new.x - old.x).into(), (new.y - old.y).into());
                self.scene.set_place(token, place + shift);
            }
        }
        self.feel_changes(&before.map)
    }

    pub(crate) fn breach(&mut self, edge: Edge) -> Result<()> {
        let map = self.scene.map()?.id;
        self.edit_map(&MapEdit::Door { map, edge, kind: Some(DoorKind::Breach), secret: None })
    }

    /// Runs `work` as happening at a place, if there is one.
    pub(super) fn at_site(
        &mut self,
        site: Option<Site>,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let outer = std::mem::replace(&mut self.scene.site, site);
        work(self)?;
        self.scene.site = outer;
        Ok(())
    }

    /// The middle of things in a room, or with none named in the squad’s.
    pub(super) fn site_in(&self, room: Option<RoomId>) -> Result<Option<Site>> {
        let room = match room {
            Some(room) => Some(self.scene.map()?.room(room)?),
            None => self.scene.squad_room(),
        };
        let at = self.scene.deck().zip(room).map(|(deck, room)| self.scene.gathering(&deck, room));
        Ok(at.map(|at| Site { at, foretold: false }))
    }

    pub(super) fn site_room(&self) -> Option<Room> {
        let at = self.scene.site?.at;
        self.scene.deck()?.room_at(at).cloned()
    }

    /// What an omen has shown happens there. Anything else waits for the GM to mark it.
    pub(super) fn wreck(&mut self, wreckage: Wreckage) -> Result<()> {
        let site = self.scene.site.filter(|site| site.foretold);
        let place = site.and_then(|site| Some((site.at, self.scene.deck()?, self.site_room()?)));
        match place {
            Some((_, _, room)) if wreckage == Wreckage::Room => {
                say!(self.tape, Note, "{room} breaks away from the rest.");
                return self.change_room(room.id, |room| room.lost = true);
            }
            Some((at, deck, _)) => {
                if let Some((edge, _)) = deck.nearest_wall(at, wreckage == Wreckage::Hull) {
                    return self.breach(edge);
                }
            }
            None => {}
        }
        self.scene.play_mut()?.wreckage = Some(wreckage);
        Ok(())
    }

    fn change_room(&mut self, id: RoomId, change: impl FnOnce(&mut Room)) -> Result<()> {
        self.change_map(|map, _| Ok(map.room_mut(id).map(change)?))
    }

    pub(super) fn flip_gravity(&mut self) -> Result<()> {
        let Some(room) = self.site_room() else {
            let on = !self.scene.squad_in(Hazard::Microgravity);
            return self.set_hazard(Hazard::Microgravity, None, on);
        };
        let state = if room.gravity { "cuts out" } else { "comes back on" };
        say!(self.tape, Note, "Gravity {state} in {room}.");
        self.change_room(room.id, |room| room.gravity = !room.gravity)
    }

    pub(super) fn fill_with_suppressant(&mut self) -> Result<()> {
        let Some(room) = self.site_room() else {
            return self.set_hazard(Hazard::FireSuppressant, None, true);
        };
        self.change_room(room.id, |room| room.hazards.extend([Hazard::FireSuppressant]))
    }

    /// A wall of foam sets across the narrow way of the room.
    pub(super) fn set_foam(&mut self) -> Result<()> {
        let (Some(site), Some(deck), Some(room)) =
            (self.scene.site, self.scene.deck(), self.site_room())
        else {
            say!(self.tape, Note, "Where the Thin wall stands is the GM’s call.");
            return Ok(());
        };
        let (area, (x, y)) = (room.area, cell_at(site.at));
        let (upright, center) = (area.width >= area.height, area.bounds().center());
        // It sets on the side of the pipe that faces the middle of the room.
        let (x, y) = (x + i32::from(site.at.x < center.x), y + i32::from(site.at.y < center.y));
        let line = area.cells().filter(|cell| if upright { cell.0 == x } else { cell.1 == y });
        let is_inside = |edge: &Edge| {
            edge.sides().iter().all(|&(cell, _)| deck.room(cell).is_some_and(|it| it.id == room.id))
        };
        let edges = line.map(|(x, y)| Edge { x, y, upright }).filter(is_inside);
        self.scene.play_mut()?.alterations.foam.extend(edges);
        say!(self.tape, Note, "A Thin wall of foam sets across {room}.");
        Ok(())
    }

    /// The dive has another map now, or none.
    pub fn forget_map(&mut self) -> Result<()> {
        let Ok(play) = self.scene.play_mut() else { return Ok(()) };
        (play.places, play.alterations, play.keys) = Default::default();
        play.entered.iter_mut().for_each(|entered| entered.clear());
        play.fight.iter_mut().for_each(|fight| fight.lairs.clear());
        Ok(())
    }
}
