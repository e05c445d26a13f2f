//! Tokens on the move in a fight, and who is near enough to be in it.

use crate::Result;
use crate::bugs::scene::{Event, Game, Scene, Token};
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::deck::{BarrierKind, Deck, PACE};
use crate::map::grid::middle;
use crate::map::route::Way;

/// A marine is in a fight that is no longer a walk than this, or that they can see.
const EARSHOT: u32 = 60;
/// A monster picks among the marines that are no more than this much farther than the nearest.
const FEET_TO_SPARE: u32 = 30;
pub const SPHERE_RADIUS: u32 = 5;

impl Scene {
    /// Whether a marine, or anyone in their room, is near one of these places.
    pub(crate) fn is_near(&self, deck: &Deck, id: MarineId, places: &[Point]) -> bool {
        let Some(room) = self.room_of(id) else { return true };
        let mut party = self.marines_in(room).filter_map(|it| self.place(Token::Marine(it.id)));
        places.iter().any(|&at| deck.is_in(at, room))
            || party.any(|from| {
                let walks = deck.walks(from);
                let is_heard = |at| walks.feet(at).is_some_and(|feet| feet <= EARSHOT);
                places.iter().any(|&at| is_heard(at) || deck.is_in_sight(from, at))
            })
    }

    /// Those of `marines` who are near none of these places are out of the fight, unless that is everyone.
    pub(crate) fn leave_out(&mut self, deck: &Deck, marines: &[MarineId], places: &[Point]) {
        let far = marines.iter().copied().filter(|&id| !self.is_near(deck, id, places));
        let far: Vec<MarineId> = far.collect();
        if self.in_fight().any(|marine| !far.contains(&marine.id))
            && let Ok(play) = self.play_mut()
        {
            play.away.extend(far);
        }
    }

    fn foe_places(&self) -> Vec<Point> {
        self.foes().into_iter().filter_map(|token| self.place(token)).collect()
    }

    /// How far an enemy would have to walk to each marine in the fight that it can get to.
    pub fn walks_to_marines(&self, deck: &Deck, from: Point) -> Vec<(MarineId, u32)> {
        let walks = deck.walks(from);
        let feet = |id| Some((id, walks.feet(self.place(Token::Marine(id))?)?));
        self.in_fight().filter_map(|marine| feet(marine.id)).collect()
    }

    /// Those whom a monster might go for: on a map, the nearest that it can reach, and any who are Marked for Death.
    pub(super) fn prey(&self, enemy: u32) -> Vec<MarineId> {
        let (Some(deck), Some(from)) = (self.deck(), self.place(Token::Enemy(enemy))) else {
            return self.in_fight().map(|marine| marine.id).collect();
        };
        let walks = self.walks_to_marines(&deck, from);
        let limit = walks.iter().map(|(_, feet)| feet + FEET_TO_SPARE).min().unwrap_or(0);
        walks
            .into_iter()
            .filter(|&(id, feet)| feet <= limit || self.is_marked(id))
            .map(|it| it.0)
            .collect()
    }

    pub(super) fn is_marked(&self, id: MarineId) -> bool {
        self.marine(id).is_ok_and(|marine| self.hindrances(marine).marked.is_some())
    }
}

impl Game<'_> {
    /// Moves a token. In a fight, the doors on its way are left open.
    pub(crate) fn step_to(
        &mut self,
        deck: &Deck,
        token: Token,
        to: Point,
        way: Option<&Way>,
    ) -> Result<()> {
        let (name, from) = (self.scene.token_name(token)?, self.scene.place(token).unwrap_or(to));
        let feet = way.map_or_else(|| deck.feet(from, to), |way| way.feet);
        let marine = if let Token::Marine(id) = token { Some(id) } else { None };
        tell!(self.tape, marine, Event::TokenMoved { token, feet }, "{name} moves {feet} ft.");
        self.scene.set_place(token, to);
        let play = self.scene.play_mut()?;
        if let Some(fight) = &mut play.fight {
            let is_door =
                |edge: &_| deck.barrier_on(*edge).is_some_and(|it| it.kind == BarrierKind::Door);
            play.alterations.opened.extend(
                way.iter().flat_map(|way| way.edges()).map(|(_, edge)| edge).filter(is_door),
            );
            marine
                .and_then(|id| fight.fighters.get_mut(&id))
                .into_iter()
                .for_each(|it| it.moved = true);
        }
        for (sphere, center) in self.scene.play()?.places.iter() {
            let [was, is] = [from, to].map(|at| deck.feet(center, at) <= SPHERE_RADIUS);
            if matches!(sphere, Token::Sphere(_)) && sphere != token && was != is {
                let sphere = self.scene.token_name(sphere)?;
                warn!(self.tape, marine, SphereCrossed, "{name} crosses the edge of the {sphere}.");
            }
        }
        if let (Token::Marine(_) | Token::Skull(_), Some(way)) = (token, way) {
            self.pass_through(deck, &way.cells, to)?;
        }
        match token {
            Token::Skull(_) => self.scout(deck, from, to),
            _ => self.regroup(),
        }
    }

    /// A skull shows the squad the room that it has flown into.
    pub(crate) fn scout(&mut self, deck: &Deck, from: Point, to: Point) -> Result<()> {
        let Some(room) = deck.room_at(to).filter(|room| !room.revealed) else { return Ok(()) };
        self.scene.map_mut()?.explore(deck.room_at(from).map(|from| from.id), room.id)?;
        let event = Event::RoomScouted { room: room.id, name: room.name.clone() };
        tell!(self.tape, event, "The skull sees {room}.");
        self.beneath(|game| {
            game.describe(room);
            Ok(())
        })
    }

    /// Brings an enemy, or the horde, up beside a marine.
    pub(super) fn close_in(&mut self, token: Token, victim: MarineId) -> Result<()> {
        let places = self.scene.place(token).zip(self.scene.place(Token::Marine(victim)));
        let (Some(deck), Some((from, to))) = (self.scene.deck(), places) else { return Ok(()) };
        let walks = deck.walks(from);
        if walks.feet(to).is_none() {
            let (name, victim) = (self.scene.token_name(token)?, self.scene.name(victim)?);
            warn!(self.tape, OutOfReach, "{name} has no way to get to {victim}.");
            return Ok(());
        } else if deck.feet(from, to) <= PACE && deck.is_in_sight(from, to) {
            return Ok(());
        }
        let free = deck.room_to_stand(to, 1, &self.scene.taken_spots(&deck, &[token]), true);
        let beside = free.into_iter().min_by_key(|&it| (deck.feet(to, it), deck.feet(from, it)));
        let Some(spot) = beside else { return Ok(()) };
        self.step_to(&deck, token, spot, walks.way(spot).as_ref())
    }

    pub(super) fn horde_closes_in(&mut self) -> Result<()> {
        let place = self.scene.deck().zip(self.scene.place(Token::Horde));
        let walks = place.map(|(deck, from)| self.scene.walks_to_marines(&deck, from));
        let nearest = walks.into_iter().flatten().min_by_key(|&(_, feet)| feet);
        nearest.map_or(Ok(()), |(id, _)| self.close_in(Token::Horde, id))
    }

    /// A monster hauls its victim to the nearest room that has no marine in it.
    pub(super) fn drag_off(&mut self, enemy: u32, victim: MarineId) -> Result<()> {
        let (Some(deck), Some(from)) = (self.scene.deck(), self.scene.place(Token::Marine(victim)))
        else {
            return Ok(());
        };
        let walks = deck.walks(from);
        let mut rooms = walks.reached.iter().filter_map(|&cell| Some((cell, deck.room(cell)?)));
        let lair = rooms.find(|(_, room)| {
            !room.is_corridor() && !room.secret && self.scene.marines_in(room.id).next().is_none()
        });
        let Some((cell, _)) = lair else { return Ok(()) };
        self.scene.gather(&deck, &[Token::Marine(victim), Token::Enemy(enemy)], middle(cell));
        self.regroup()
    }

    /// Those who have come near the fight join it, and those of `moved` who have gone far from it leave.
    pub(crate) fn muster(&mut self, moved: &[MarineId]) -> Result<()> {
        let before = self.scene.play()?.away.clone();
        if before.is_empty() && moved.is_empty() {
            return Ok(());
        }
        let places = self.scene.foe_places();
        let Some(deck) = self.scene.deck().filter(|_| !places.is_empty()) else { return Ok(()) };
        let far = before.iter().copied().filter(|&id| !self.scene.is_near(&deck, id, &places));
        self.scene.play_mut()?.away = far.collect();
        self.scene.leave_out(&deck, moved, &places);
        for marine in self.scene.survivors() {
            let (id, name, away) = (marine.id, &marine.name, self.scene.is_away(marine.id));
            if away != before.contains(&id) {
                let news =
                    if away { "is too far off to be in the fight" } else { "joins the fight" };
                tell!(self.tape, id, Event::MarineMustered { away }, "{name} {news}.");
            }
        }
        Ok(())
    }
}
