//! The squad on a map: what entering a room tells them, and what it exposes each of them to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::Result;
use crate::bugs::scene::{Apart, Event, Game, Play, Scene, Token};
use crate::content::hulk::Hazard;
use crate::core::drawing::Point;
use crate::core::id::{MarineId, RoomId};
use crate::core::markdown;
use crate::core::text;
use crate::map::deck::Deck;
use crate::map::grid::Cell;
use crate::map::{Map, Room};

/// The room of each survivor.
type Rooms = Vec<(MarineId, RoomId)>;

impl Scene {
    /// "The squad", or their names if they are not all of it.
    pub(crate) fn party(&self, marines: &[MarineId]) -> String {
        if marines.len() == self.survivors().count() {
            return "The squad".into();
        }
        text::list(marines.iter().filter_map(|&id| self.marine(id).ok()).map(|it| &it.name))
    }

    /// The verb for [`Scene::party`].
    pub(crate) fn verb<'a>(&self, marines: &[MarineId], one: &'a str, many: &'a str) -> &'a str {
        if marines.len() == 1 || marines.len() == self.survivors().count() { one } else { many }
    }

    /// The hazards of each room that someone is in. The GM may have changed them from the map’s.
    fn hazards_by_room(&self) -> BTreeMap<RoomId, BTreeSet<Hazard>> {
        let rooms = self.survivors().map(|marine| (self.room_of(marine.id), marine.id));
        rooms.filter_map(|(room, id)| Some((room?, self.surroundings(id)?.clone()))).collect()
    }
}

impl Game<'_> {
    /// Catches up with where the marines now stand: who has entered which room, and what is in it.
    pub(crate) fn regroup(&mut self) -> Result<()> {
        let Some(deck) = self.scene.deck() else { return Ok(()) };
        let rooms = self.scene.survivors().filter_map(|marine| {
            let at = self.scene.place(Token::Marine(marine.id))?;
            Some((marine.id, deck.room_at(at)?.id))
        });
        self.enter_rooms(&rooms.collect(), None)
    }

    /// With `from`, the corridors from that room are revealed too.
    pub(crate) fn enter_rooms(&mut self, rooms: &Rooms, from: Option<RoomId>) -> Result<()> {
        let hazards = self.scene.hazards_by_room();
        let moved = rooms.iter().filter(|&&(id, room)| self.scene.room_of(id) != Some(room));
        for (room, marines) in by_room(moved) {
            self.enter_room(&marines, from, room)?;
        }
        self.share_hazards(rooms, hazards)
    }

    fn enter_room(&mut self, marines: &[MarineId], from: Option<RoomId>, id: RoomId) -> Result<()> {
        let room = self.scene.map()?.room(id)?.clone();
        let known = self.scene.has_entered(&room);
        self.scene.map_mut()?.explore(from, id)?;
        let play = self.scene.play_mut()?;
        play.entered.iter_mut().for_each(|entered| entered.extend([id]));
        play.leaking.clear();
        let verb = match known {
            true => self.scene.verb(marines, "returns to", "return to"),
            false => self.scene.verb(marines, "enters", "enter"),
        };
        let event = Event::RoomEntered { room: id, name: room.name.clone(), first: !known };
        tell!(self.tape, event, "{} {verb} {room}.", self.scene.party(marines));
        self.beneath(|game| {
            if !known {
                game.describe(&room);
            }
            if room.lost {
                warn!(game.tape, RoomIsLost, "{room} has broken away from the hulk.");
            }
            marines.iter().try_for_each(|&id| game.leave_hazards_behind(id))
        })
    }

    /// Reveals the rooms of these squares, but for the one where the way ends.
    pub(crate) fn pass_through(&mut self, deck: &Deck, cells: &[Cell], end: Point) -> Result<()> {
        let rooms = cells.iter().filter_map(|&cell| deck.room(cell));
        let rooms = rooms.filter(|room| !room.revealed && !deck.is_in(end, room.id));
        let rooms: BTreeSet<RoomId> = rooms.map(|room| room.id).collect();
        rooms.into_iter().try_for_each(|room| self.scene.map_mut()?.explore(None, room))
    }

    pub(crate) fn describe(&mut self, room: &Room) {
        let description = markdown::plain(&room.description);
        if !description.is_empty() {
            say!(self.tape, Note, "{description}");
        }
        let boss = self.scene.play().ok().and_then(Play::boss_at_large);
        let boss = boss.filter(|boss| boss.room == Some(room.id) && boss.name != room.objective);
        let contents = [
            ("The boss is here", boss.map_or("", |boss| &boss.name)),
            ("Monster", room.monster_name(self.pack)),
            ("The objective is here", &room.objective),
            ("To be found", room.find.as_ref().map_or("", |find| &find.name)),
        ];
        for (lead, what) in contents.into_iter().filter(|(_, what)| !what.is_empty()) {
            tell!(self.tape, Event::RoomHeld { what: what.into() }, "{lead}: {what}.");
        }
    }

    /// The squad’s room or its map is gone, and so is whatever was in the room.
    pub fn leave_room(&mut self) -> Result<()> {
        let Ok(play) = self.scene.play_mut() else { return Ok(()) };
        let old = std::mem::take(&mut play.hazards);
        play.in_room = false;
        play.away.clear();
        play.leaking.clear();
        play.standings.values_mut().for_each(|standing| standing.apart = None);
        self.scene.dive_mut()?.room = None;
        let squad = self.scene.survivor_ids();
        squad.iter().try_for_each(|&id| self.leave_hazards_behind(id))?;
        self.feel(&squad, &old)
    }

    /// A hazard that caught one marine belongs to the place where it caught them.
    fn leave_hazards_behind(&mut self, id: MarineId) -> Result<()> {
        for hazard in std::mem::take(&mut self.scene.standing_mut(id)?.hazards) {
            let name = &self.pack.fixture(hazard.key())?.name;
            tell!(
                self.tape,
                id,
                Event::HazardChanged { hazard, on: false },
                "{} leaves the {name} behind.",
                self.scene.name(id)?
            );
        }
        Ok(())
    }

    /// Rooms have changed round the marines in them. Hazards that a room has no say in, such as a
    /// burst pipe’s, stay.
    pub(super) fn feel_changes(&mut self, before: &Map) -> Result<()> {
        let (map, mut hazards) = (self.scene.map()?.clone(), self.scene.hazards_by_room());
        hazards.retain(|&id, _| map.room(id).is_ok());
        for (&id, hazards) in &mut hazards {
            let (before, after) = (before.room(id)?, map.room(id)?);
            if after.lost && !before.lost {
                warn!(self.tape, RoomIsLost, "Whoever is in {after} goes with it.");
            }
            let (old, new) = (before.exposure(), after.exposure());
            hazards.retain(|hazard| !old.contains(hazard) || new.contains(hazard));
            hazards.extend(new.difference(&old));
        }
        let Some(home) = self.scene.squad_room().map(|room| room.id) else { return Ok(()) };
        let rooms = self.scene.survivors().map(|marine| {
            let room = self.scene.room_of(marine.id).filter(|room| hazards.contains_key(room));
            (marine.id, room.unwrap_or(home))
        });
        self.share_hazards(&rooms.collect(), hazards)
    }

    /// Gives each marine their room’s hazards: those in `known`, or else the map’s. The room with
    /// the most marines becomes the squad’s.
    fn share_hazards(
        &mut self,
        rooms: &Rooms,
        mut known: BTreeMap<RoomId, BTreeSet<Hazard>>,
    ) -> Result<()> {
        let (map, parties) = (self.scene.map()?.clone(), by_room(rooms));
        let mut before = BTreeMap::<_, Vec<MarineId>>::new();
        for &(id, room) in rooms {
            before.entry((room, self.scene.surroundings(id).cloned())).or_default().push(id);
        }
        let dive = self.scene.dive_mut()?;
        let largest = parties
            .iter()
            .min_by_key(|(room, marines)| (Reverse(marines.len()), Some(**room) != dive.room));
        dive.room = largest.map(|(room, _)| *room).or(dive.room);
        dive.play.in_room = true;
        for (&room, marines) in &parties {
            let hazards = known.remove(&room).unwrap_or(map.room(room)?.exposure());
            let apart = (dive.room != Some(room)).then(|| Apart { room, hazards: hazards.clone() });
            for &id in marines {
                dive.play.standings.entry(id).or_default().apart.clone_from(&apart);
            }
            if apart.is_none() {
                dive.play.hazards = hazards;
            }
        }
        self.beneath(|game| {
            before.iter().try_for_each(|((_, old), marines)| {
                game.feel(marines, old.as_ref().unwrap_or(&BTreeSet::new()))
            })
        })
    }

    /// Says what has changed for marines who share a room, and were in `old` until now.
    fn feel(&mut self, marines: &[MarineId], old: &BTreeSet<Hazard>) -> Result<()> {
        let Some(&first) = marines.first() else { return Ok(()) };
        let new = self.scene.surroundings(first).cloned().unwrap_or_default();
        let (who, is) = (self.scene.party(marines), self.scene.verb(marines, "is", "are"));
        let marine = (marines.len() < self.scene.survivors().count()).then_some(first);
        for &hazard in old.symmetric_difference(&new) {
            let (row, on) = (self.pack.fixture(hazard.key())?, new.contains(&hazard));
            let event = Event::HazardChanged { hazard, on };
            if on {
                tell!(self.tape, marine, event, "{who} {is} in {}", row.in_full());
            } else if !self.scene.is_in(first, hazard) {
                tell!(self.tape, marine, event, "{who} {is} out of {}.", row.name);
            }
            let is_safe = |id| self.scene.marine(id).is_ok_and(|it| !self.scene.lacks_air(it));
            if on && hazard == Hazard::LowOxygen && marines.iter().copied().all(is_safe) {
                say!(self.tape, Note, "The air is thin here, but every suit is sealed.");
            } else if on && hazard == Hazard::FireSuppressant {
                self.smother_fires(marine.map(|_| marines))?;
            }
        }
        Ok(())
    }
}

fn by_room<'a>(
    rooms: impl IntoIterator<Item = &'a (MarineId, RoomId)>,
) -> BTreeMap<RoomId, Vec<MarineId>> {
    let mut parties = BTreeMap::<_, Vec<MarineId>>::new();
    rooms.into_iter().for_each(|&(id, room)| parties.entry(room).or_default().push(id));
    parties
}
