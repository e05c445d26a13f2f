//! Enemies that an omen has foretold, coming nearer on the map.

use crate::bugs::scene::{Coming, Pending, Scene, Token};
use crate::core::drawing::Point;
use crate::map::deck::Deck;
use crate::map::grid::{cell_at, middle};

impl Scene {
    /// Moves an omen’s enemies their share of the way to the nearest marine, now that they are
    /// fewer turns off than they were. With no turn left, they are in that marine’s room.
    pub(super) fn come_nearer(&mut self, pending: &Pending, turns_before: i32) {
        let token = Token::Omen(pending.id);
        let (Some(deck), Some(from)) = (self.deck(), self.place(token)) else { return };
        if matches!(pending.event, Coming::Deterioration { .. }) || pending.turns >= turns_before {
            return;
        }
        let way = self.way_to_the_squad(&deck, from);
        let gone = way.len() * (turns_before - pending.turns) as usize / turns_before as usize;
        let spot = way.get(gone).or(way.last()).copied();
        let shut_out = self.squad_room().filter(|_| pending.turns == 0);
        if let Some(spot) = spot.or_else(|| shut_out.map(|room| self.entrance(&deck, room))) {
            self.set_place(token, spot);
        }
    }

    /// A spot in each square on the way, up to the first in the nearest marine’s room.
    pub(crate) fn way_to_the_squad(&self, deck: &Deck, from: Point) -> Vec<Point> {
        let walks = deck.walks(from);
        let marines = self.survivors().filter_map(|marine| self.place(Token::Marine(marine.id)));
        let nearest = marines.filter_map(|at| Some((walks.feet(at)?, at))).min_by_key(|it| it.0);
        let Some((room, at)) = nearest.and_then(|(_, at)| Some((deck.room_at(at)?, at))) else {
            return Vec::new();
        };
        let mut cells = walks.cells(cell_at(at));
        let inside = cells.iter().position(|&cell| deck.is_in(middle(cell), room.id));
        cells.truncate(inside.map_or(0, |inside| inside + 1));
        cells.into_iter().filter_map(|cell| deck.spots(cell).next()).collect()
    }
}
