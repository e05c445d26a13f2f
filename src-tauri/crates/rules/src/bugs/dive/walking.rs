//! The way to a room, and walking it.

use crate::bugs::scene::{Game, Scene, Token};
use crate::core::id::{MarineId, RoomId};
use crate::map::Room;
use crate::map::deck::{Barrier, BarrierKind, Deck};
use crate::map::grid::{Cell, Edge, middle};
use crate::map::route::Way;
use crate::{Refusal, Result};

/// What the squad would sooner walk round, as so many half squares of walking. The goal’s own locked
/// door is tried before a room that they do not know, since that room would stop them.
const LOCKED_GOAL: u32 = 150;
const NEW_ROOM: u32 = 200;
const LOCKED: u32 = 1_500;
const SECRET: u32 = 2_000;
const WALL: u32 = 4_000;

/// One party’s way toward a room.
pub struct Trip {
    pub tokens: Vec<Token>,
    pub way: Way,
    /// The room where it ends, which is short of the goal if a new one is on the way.
    pub room: RoomId,
    /// What must be forced, each with how many squares come before it.
    pub barriers: Vec<(usize, Edge, Barrier)>,
}

impl Trip {
    pub fn marines(&self) -> Vec<MarineId> {
        picked!(&self.tokens, Token::Marine(id) => *id).collect()
    }

    fn crosses(&self, edge: Edge) -> bool {
        self.barriers.iter().any(|barrier| barrier.1 == edge)
    }
}

impl Scene {
    /// A trip for each room that some of `who` are in. Skulls go with an owner who is in their room.
    pub fn trips(
        &self,
        deck: &Deck,
        goal: &Room,
        who: Option<&[Token]>,
    ) -> Result<Vec<Trip>, Refusal> {
        let everyone = self.with_skulls(&self.survivor_ids());
        if let Some(&other) = who.into_iter().flatten().find(|token| !everyone.contains(token)) {
            refuse!("{} cannot walk with the squad.", self.token_name(other)?);
        }
        let room = |token| deck.room_at(self.place(token)?).map(|room| room.id);
        let is_named = |token| who.is_none_or(|who| who.contains(&token));
        let follows = |token| {
            let owner = if let Token::Skull(id) = token { self.owner_of(id) } else { None };
            owner
                .map(|it| Token::Marine(it.id))
                .is_some_and(|it| is_named(it) && room(it) == room(token))
        };
        let mut parties: Vec<Vec<Token>> = Vec::new();
        for token in everyone.into_iter().filter(|&token| is_named(token) || follows(token)) {
            match parties.iter_mut().find(|party| room(party[0]) == room(token)) {
                Some(party) => party.push(token),
                None if room(token) == Some(goal.id) => {}
                None => parties.push(vec![token]),
            }
        }
        parties.into_iter().map(|party| self.trip(deck, goal, party)).collect()
    }

    fn trip(&self, deck: &Deck, goal: &Room, tokens: Vec<Token>) -> Result<Trip, Refusal> {
        let no_way = || refusal!("There is no way to {goal}. Drag a token there instead.");
        let from = self.place(tokens[0]).ok_or_else(no_way)?;
        let is_scouting = !tokens.iter().any(|token| matches!(token, Token::Marine(_)));
        let is_new = |room: &Room| {
            room.is_keyed() && if is_scouting { !room.revealed } else { !self.has_entered(room) }
        };
        let walks = deck.walks_with(from, |barrier, room| {
            let forcing = match barrier.map(|barrier| barrier.kind) {
                None | Some(BarrierKind::Door) => 0,
                Some(BarrierKind::Secret) => SECRET,
                Some(BarrierKind::Wall) => WALL,
                Some(_) if room.id == goal.id => LOCKED_GOAL,
                Some(_) => LOCKED,
            };
            let hidden = if room.secret && !goal.secret { SECRET } else { 0 };
            Some(forcing + hidden + if is_new(room) { NEW_ROOM } else { 0 })
        });
        let end = walks.reached.iter().find(|&&cell| deck.is_in(middle(cell), goal.id));
        let cells = walks.cells(*end.ok_or_else(no_way)?);
        let is_stop = |&&cell: &&Cell| {
            deck.room(cell).is_some_and(|it| is_new(it) && !deck.is_in(from, it.id))
        };
        let end = middle(*cells.iter().find(is_stop).or(cells.last()).ok_or_else(no_way)?);
        let way = walks.way(end).ok_or_else(no_way)?;
        let barriers = way.edges().filter_map(|(before, edge)| {
            Some((before, edge, deck.barrier_on(edge).filter(|it| it.kind != BarrierKind::Door)?))
        });
        let room = deck.room_at(end).ok_or_else(no_way)?.id;
        Ok(Trip { tokens, barriers: barriers.collect(), way, room })
    }
}

impl Game<'_> {
    pub(super) fn walk(&mut self, goal: RoomId, who: Option<&[Token]>) -> Result<()> {
        let Some(deck) = self.scene.deck() else { return self.put_squad_in(goal) };
        let goal = deck.map.room(goal)?;
        let mut trips = self.scene.trips(&deck, goal, who)?;
        if trips.is_empty() {
            refuse!("They are in {goal} already.");
        }
        // Skulls go last, and wait if their marines are held up.
        trips.sort_by_key(|trip| trip.marines().is_empty());
        let mut stayed_shut = Vec::new();
        for trip in &trips {
            if stayed_shut.is_empty() || !trip.marines().is_empty() {
                let squares = self.clear_the_way(trip, &trips, &mut stayed_shut)?;
                self.take_trip(trip, &trip.way.cells[..squares])?;
            }
        }
        self.regroup()?;
        self.muster(&trips.iter().flat_map(Trip::marines).collect::<Vec<_>>())
    }

    /// Gives how many squares of the way can be walked. Each barrier is tried once, by all who meet it.
    fn clear_the_way(
        &mut self,
        trip: &Trip,
        all: &[Trip],
        stayed_shut: &mut Vec<Edge>,
    ) -> Result<usize> {
        for &(before, edge, barrier) in &trip.barriers {
            let is_shut = self.scene.deck_or_refuse()?.barrier_on(edge) == Some(barrier);
            let meeting = all.iter().filter(|trip| trip.crosses(edge));
            let marines: Vec<MarineId> = meeting.flat_map(Trip::marines).collect();
            if stayed_shut.contains(&edge) || is_shut && !self.force(edge, barrier, &marines)? {
                stayed_shut.push(edge);
                return Ok(before);
            }
        }
        Ok(trip.way.cells.len())
    }

    fn take_trip(&mut self, trip: &Trip, cells: &[Cell]) -> Result<()> {
        let deck = self.scene.deck_or_refuse()?;
        let (Some(from), Some(end)) = (cells.first(), cells.last()) else { return Ok(()) };
        let (from, end) = (middle(*from), middle(*end));
        self.pass_through(&deck, cells, end)?;
        self.scene.gather(&deck, &trip.tokens, end);
        if trip.marines().is_empty() {
            let room = deck.room_at(end).map(Room::to_string).unwrap_or_default();
            say!(self.tape, Note, "{} flies to {room}.", self.scene.token_name(trip.tokens[0])?);
            self.scout(&deck, from, end)?;
        }
        Ok(())
    }
}
