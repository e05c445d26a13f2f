//! Putting tokens somewhere sensible, so that the GM never has to.

use super::{Coming, Pending, Place, Places, Scene, Status, Token};
use crate::content::effect::HulkEffect;
use crate::content::hulk::Wreckage;
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::Room;
use crate::map::deck::{BarrierKind, Deck};

const BUGS_IN_A_SPOT: usize = 3;
const MOST_HORDE_SPOTS: usize = 20;
/// How far off an omen’s enemies are, for each turn until they come.
const FEET_A_TURN: u32 = 50;
/// Enemies come by a door only if it is this far from every marine.
const NEAREST_DOOR: u32 = 15;

impl Scene {
    /// Forgets the places of what has gone, and finds one for whatever has none that it can keep.
    pub fn place_everyone(&mut self) {
        let (Some(deck), Some(home)) = (self.deck(), self.squad_room().cloned()) else { return };
        let Ok(play) = self.play() else { return };
        let kept = play.places.iter().filter(|&(token, at)| self.may_stay(&deck, token, at));
        let kept = Places(kept.collect());
        self.dive.iter_mut().for_each(|dive| dive.play.places = kept.clone());

        for id in self.survivor_ids() {
            let room = self.room_of(id).and_then(|room| deck.map.room(room).ok()).unwrap_or(&home);
            let mut near = self.place(Token::Marine(id));
            for token in self.with_skulls(&[id]) {
                if self.place(token).is_none() {
                    let near = *near.get_or_insert_with(|| self.gathering(&deck, room));
                    self.gather(&deck, &[token], near);
                }
            }
        }
        self.bring_in_enemies(&deck, None);
        let Ok(play) = self.play() else { return };
        let dropped = self.items.iter().filter(|item| item.place == Place::Dropped);
        let things = (dropped.map(|item| (Token::Item(item.id), None)))
            .chain(play.limpets.iter().map(|limpet| (Token::Limpet(limpet.id), None)))
            .chain(play.pending.iter().map(|pending| (Token::Omen(pending.id), Some(pending))));
        let unplaced = things.filter(|&(token, _)| self.place(token).is_none());
        let places = unplaced.map(|(token, pending)| {
            let squad = self.gathering(&deck, &home);
            (token, pending.map_or(squad, |pending| self.omen_spot(&deck, &home, pending)))
        });
        places.collect::<Vec<_>>().into_iter().for_each(|(token, at)| self.set_place(token, at));
    }

    fn may_stay(&self, deck: &Deck, token: Token, at: Point) -> bool {
        let is_there = match token {
            Token::Marine(id) => match self.marine(id).map(|marine| marine.status) {
                Ok(Status::Active) => self.room_of(id).is_some_and(|room| deck.is_in(at, room)),
                status => status == Ok(Status::Dead),
            },
            // The slain keep theirs until the fight ends, in case the GM brings them back.
            Token::Enemy(id) => {
                return self.fight().is_ok_and(|it| it.enemy(id).is_ok()) && deck.can_stand(at);
            }
            Token::Item(id) => self.item(id).is_ok_and(|item| item.place == Place::Dropped),
            _ => true,
        };
        is_there && self.token_name(token).is_ok() && deck.can_stand(at)
    }

    /// These marines, each followed by their skulls.
    pub(crate) fn with_skulls(&self, marines: &[MarineId]) -> Vec<Token> {
        let tokens = marines.iter().flat_map(|&id| {
            std::iter::once(Token::Marine(id)).chain(self.flying(id).map(Token::Skull))
        });
        tokens.collect()
    }

    /// The spots of everyone but these. Things and the dead take up no room.
    fn standing_spots(&self, but: &[Token]) -> Vec<Point> {
        let places = self.dive.iter().flat_map(|dive| dive.play.places.iter());
        let standing = places.filter(|(token, _)| match *token {
            Token::Marine(id) => self.is_active(id),
            Token::Enemy(id) => self.fight().is_ok_and(|fight| fight.present(id).is_ok()),
            Token::Skull(_) => true,
            _ => false,
        });
        standing.filter(|(token, _)| !but.contains(token)).map(|(_, at)| at).collect()
    }

    pub(crate) fn taken_spots(&self, deck: &Deck, but: &[Token]) -> Vec<Point> {
        let horde = if but.contains(&Token::Horde) { Vec::new() } else { self.horde_spots(deck) };
        [self.standing_spots(but), horde].concat()
    }

    /// The nearest spot where nobody else stands.
    pub(crate) fn free_spot(&self, deck: &Deck, token: Token, near: Point) -> Point {
        let free = deck.room_to_stand(near, 1, &self.taken_spots(deck, &[token]), false);
        free.first().copied().unwrap_or(near)
    }

    /// The floor that the horde covers, which grows with its bugs.
    pub fn horde_spots(&self, deck: &Deck) -> Vec<Point> {
        let Some(at) = self.place(Token::Horde) else { return Vec::new() };
        let bugs = self.fight().map_or(0, |fight| fight.bugs()) as usize;
        let wanted = bugs.div_ceil(BUGS_IN_A_SPOT).min(MOST_HORDE_SPOTS);
        let free = deck.room_to_stand(at, wanted, &self.standing_spots(&[]), true);
        let rest = free.into_iter().filter(|&spot| spot != at);
        std::iter::once(at).chain(rest).take(wanted).collect()
    }

    /// Stands tokens round a place in its room, a pace apart where there is floor for that.
    pub(crate) fn gather(&mut self, deck: &Deck, tokens: &[Token], near: Point) {
        let (near, mut taken) = (deck.snap(near), self.taken_spots(deck, tokens));
        let mut free = deck.room_to_stand(near, 2 * tokens.len(), &taken, false);
        for &token in tokens {
            let is_clear =
                |spot: &Point| taken.iter().all(|it| spot.distance(*it) > 1.1 * deck.pace());
            let place = free.iter().position(is_clear).or((!free.is_empty()).then_some(0));
            let spot = place.map_or(near, |place| free.remove(place));
            taken.push(spot);
            self.set_place(token, spot);
        }
    }

    /// Places the enemies that have no place: round `near`, or else by a door or on the far side.
    pub(crate) fn bring_in_enemies(&mut self, deck: &Deck, near: Option<Point>) {
        let tokens = self.foes().into_iter().filter(|&token| self.place(token).is_none());
        let tokens: Vec<Token> = tokens.collect();
        let first = self.in_fight().find_map(|marine| self.room_of(marine.id));
        let room = first.and_then(|room| deck.map.room(room).ok()).or(self.squad_room());
        if let Some(room) = room.filter(|_| !tokens.is_empty()) {
            let near = near.unwrap_or_else(|| self.entrance(deck, room));
            self.gather(deck, &tokens, near);
        }
    }

    /// The horde, if it has bugs here, and each enemy that is present.
    pub(crate) fn foes(&self) -> Vec<Token> {
        let Ok(fight) = self.fight() else { return Vec::new() };
        let enemies = fight.enemies.iter().filter(|enemy| enemy.is_present());
        let horde = (fight.bugs() > 0).then_some(Token::Horde);
        horde.into_iter().chain(enemies.map(|enemy| Token::Enemy(enemy.id))).collect()
    }

    /// Where enemies come into a room: just inside the door that is farthest from the squad, or on the far side.
    pub(crate) fn entrance(&self, deck: &Deck, room: &Room) -> Point {
        let doorways = room.area.perimeter().filter(|&(cell, side)| {
            let far = deck.room(side.beyond(cell)).filter(|far| far.id != room.id && !far.lost);
            far.is_some() && deck.barrier(cell, side).is_none_or(|it| it.kind == BarrierKind::Door)
        });
        let doorway = self.farthest(deck, room, doorways.flat_map(|(cell, _)| deck.spots(cell)));
        let doorway = doorway.filter(|&(_, feet)| feet >= NEAREST_DOOR).map(|(spot, _)| spot);
        doorway.unwrap_or_else(|| self.far_side(deck, room))
    }

    pub(crate) fn far_side(&self, deck: &Deck, room: &Room) -> Point {
        let spots = room.area.perimeter().flat_map(|(cell, _)| deck.spots(cell));
        self.farthest(deck, room, spots).map_or_else(|| deck.heart(room), |(spot, _)| spot)
    }

    /// The spot in a room that is farthest from the nearest marine there, and how many feet that is.
    fn farthest(
        &self,
        deck: &Deck,
        room: &Room,
        spots: impl Iterator<Item = Point>,
    ) -> Option<(Point, u32)> {
        let marines = self.marines_in(room.id).filter_map(|it| self.place(Token::Marine(it.id)));
        let marines: Vec<Point> = marines.collect();
        let nearest = |spot| marines.iter().map(|&marine| deck.feet(marine, spot)).min();
        let spots = spots.filter(|&spot| deck.is_in(spot, room.id));
        spots.map(|spot| (spot, nearest(spot).unwrap_or(u32::MAX))).max_by_key(|&(_, feet)| feet)
    }

    /// The hulk gives way near the squad. Enemies start farther off the more turns they are away.
    fn omen_spot(&self, deck: &Deck, home: &Room, pending: &Pending) -> Point {
        let squad = self.gathering(deck, home);
        match &pending.event {
            Coming::Deterioration { row, .. } => {
                let wall = match picked!(row.effects_of(), HulkEffect::Wrecks(it) => *it).next() {
                    Some(Wreckage::Wall) => deck.nearest_wall(squad, false),
                    Some(Wreckage::Hull) => deck.nearest_wall(squad, true),
                    Some(Wreckage::Room) | None => None,
                };
                wall.map_or_else(|| self.far_side(deck, home), |(_, spot)| spot)
            }
            _ if pending.turns == 0 => self.entrance(deck, home),
            _ => {
                let (walks, wanted) =
                    (deck.walks(squad), FEET_A_TURN * pending.turns.unsigned_abs());
                let spots = walks.reached.iter().filter_map(|&cell| deck.spots(cell).next());
                let best = spots.min_by_key(|&spot| {
                    let is_known = deck.room_at(spot).is_some_and(|room| room.revealed);
                    (is_known, walks.feet(spot).map(|feet| feet.abs_diff(wanted)))
                });
                best.unwrap_or(squad)
            }
        }
    }
}
