//! The way to a room, and walking it.

use crate::bugs::scene::{Game, Scene, Token};
use crate::core::id::{MarineId, RoomId};
use crate::map::Room;
use crate::map::deck::{Barrier, BarrierKind, Deck};
use crate::map::grid::{Cell, Edge, middle};
use crate::map::route::Way;
use crate::{Refusal, Result};

/// What the squad would sooner walk round, as so many half squares of walking. A locked door is
/// tried before a room that they do not know, since that room would stop them.
const LOCKED: u32 = 150;
const NEW_ROOM: u32 = 200;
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
        let trips = self.scene.trips(&deck, goal, who)?;
        if trips.is_empty() {
            refuse!("They are in {goal} already.");
        }
        let tokens = trips.iter().flat_map(|trip| &trip.tokens);
        let marines: Vec<MarineId> = picked!(tokens, Token::Marine(id) => *id).collect();
        trips.into_iter().try_for_each(|trip| self.take_trip(trip))?;
        self.regroup()?;
        self.muster(&marines)
    }

    fn take_trip(&mut self, Trip { tokens, way, barriers, .. }: Trip) -> Result<()> {
        let mut cells = way.cells;
        let marines: Vec<MarineId> = picked!(&tokens, Token::Marine(id) => *id).collect();
        for (before, edge, barrier) in barriers {
            // An earlier party may have opened it.
            let is_shut = self.scene.deck_or_refuse()?.barrier_on(edge) == Some(barrier);
            if is_shut && !self.force(edge, barrier, &marines)? {
                cells.truncate(before);
                break;
            }
        }
        let deck = self.scene.deck_or_refuse()?;
        let (Some(from), Some(end)) = (cells.first(), cells.last()) else { return Ok(()) };
        let (from, end) = (middle(*from), middle(*end));
        self.pass_through(&deck, &cells, end)?;
        self.scene.gather(&deck, &tokens, end);
        if marines.is_empty() {
            let room = deck.room_at(end).map(Room::to_string).unwrap_or_default();
            say!(self.tape, Note, "{} flies to {room}.", self.scene.token_name(tokens[0])?);
            self.scout(&deck, from, end)?;
        }
        Ok(())
    }
}
