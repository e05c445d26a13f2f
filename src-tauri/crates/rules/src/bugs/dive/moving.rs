//! What the squad does on the dive’s map.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::gear::armory::NewGear;
use crate::bugs::hulk::encounter::Encounter;
use crate::bugs::scene::{Event, Game, Place, Token};
use crate::content::rulings::Moving;
use crate::core::drawing::Point;
use crate::core::id::{MarineId, RoomId};
use crate::map::Find;
use crate::map::grid::Edge;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MoveCommand {
    /// Walks marines and skulls, or with none named the squad, toward a room. They stop in the
    /// first keyed room that is new to them, and the GM is asked about whatever bars the way.
    #[serde(rename = "map.walk")]
    Walk { room: RoomId, who: Option<Vec<Token>>, encounter: Option<Encounter> },
    /// Puts one token on a spot, whatever is in the way.
    #[serde(rename = "map.place")]
    Place { token: Token, at: Point, encounter: Option<Encounter> },
    /// Puts the squad in a room with no time passing, or with no room takes it off the map.
    #[serde(rename = "map.enter")]
    Enter { room: Option<RoomId> },
    /// Opens or shuts a door. For one that is locked, or a wall, the GM is asked how.
    #[serde(rename = "map.open")]
    Open { edge: Edge },
    /// A marine takes the objective of their room as a relic, or with `find` what else is there.
    #[serde(rename = "map.take")]
    Take { marine: MarineId, find: Option<bool> },
}

impl MoveCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::Walk { room, ref who, ref encounter } => {
                game.exploring(encounter.as_ref(), |game| game.walk(room, who.as_deref()))
            }
            Self::Place { token, at, ref encounter } => {
                game.exploring(encounter.as_ref(), |game| game.put_token(token, at))
            }
            Self::Enter { room: Some(room) } => game.put_squad_in(room),
            Self::Enter { room: None } => {
                say!(game.tape, Note, "The squad is taken off the map.");
                if game.scene.deck().is_some() { game.leave_room() } else { Ok(()) }
            }
            Self::Open { edge } => game.open_or_shut(edge),
            Self::Take { marine, find } => game.take_from_room(marine, find == Some(true)),
        }
    }
}

impl Game<'_> {
    /// A move that takes marines into a keyed room for the first time passes a turn.
    fn exploring(
        &mut self,
        encounter: Option<&Encounter>,
        moving: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let before = self.scene.play()?.entered.clone();
        moving(self)?;
        let (map, play) = (self.scene.map()?, self.scene.play()?);
        let is_first_entry = before.zip(play.entered.as_ref()).is_some_and(|(before, after)| {
            after.difference(&before).any(|&room| map.room(room).is_ok_and(|it| it.is_keyed()))
        });
        if is_first_entry && play.fight.is_none() && self.rulings.moving == Moving::FirstEntry {
            // The air of the new room has its effect before the turn does.
            self.catch_up()?;
            self.pass_turn(encounter)?;
        }
        Ok(())
    }

    fn put_token(&mut self, token: Token, at: Point) -> Result<()> {
        let deck = self.scene.deck_or_refuse()?;
        let (name, spot) = (self.scene.token_name(token)?, deck.spot(at)?);
        let Some(from) = self.scene.place(token) else { refuse!("{name} is not on the map.") };
        let takes_room = matches!(token, Token::Marine(_) | Token::Skull(_) | Token::Enemy(_));
        let spot = if takes_room { self.scene.free_spot(&deck, token, spot) } else { spot };
        let way = takes_room.then(|| deck.walks(from).way(spot));
        self.step_to(&deck, token, spot, way.clone().flatten().as_ref())?;
        if way == Some(None) {
            warn!(self.tape, OutOfReach, "{name} has no open way there.");
        }
        self.muster(&picked!([token], Token::Marine(id) => id).collect::<Vec<_>>())
    }

    pub(super) fn put_squad_in(&mut self, id: RoomId) -> Result<()> {
        let (map, squad) = (self.scene.map()?.clone(), self.scene.survivor_ids());
        let room = map.room(id)?;
        if self.scene.marines_in(id).count() == squad.len() {
            say!(self.tape, Note, "The squad stays in {room}.");
        }
        let from = self.scene.squad_room().map(|room| room.id);
        self.enter_rooms(&squad.iter().map(|&marine| (marine, id)).collect(), from)?;
        self.scene.dive_mut()?.room = Some(id);
        let deck = self.scene.deck_or_refuse()?;
        let outer_door = map.floor().entries(&map.doors).find(|(entry, _)| entry.id == id);
        let inside = outer_door.into_iter().flat_map(|(_, door)| door.edge.sides());
        let near = inside.flat_map(|(cell, _)| deck.spots(cell)).next();
        let tokens = self.scene.with_skulls(&squad);
        self.scene.gather(&deck, &tokens, near.unwrap_or_else(|| deck.heart(room)));
        Ok(())
    }

    fn take_from_room(&mut self, marine: MarineId, is_find: bool) -> Result<()> {
        let no_room = || refusal!("The squad is in no room of a map.");
        let (id, taker) =
            (self.scene.room_of(marine).ok_or_else(no_room)?, self.scene.diver(marine)?);
        let (taker, room) = (taker.name.clone(), self.scene.map_mut()?.room_mut(id)?);
        let gear = match if is_find { room.find.take() } else { None } {
            Some(Find { name, opens: Some(opens), .. }) => {
                tell!(
                    self.tape,
                    marine,
                    Event::KeyFound { key: name.clone() },
                    "{taker} pockets the key: {name}."
                );
                self.scene.play_mut()?.keys.push((opens, name));
                return Ok(());
            }
            Some(Find { equipment: Some(key), .. }) => NewGear::Equipment { name: Some(key) },
            Some(Find { name, .. }) => {
                NewGear::OneOff { name, text: None, relic: None, weapon: None }
            }
            None if is_find || room.objective.is_empty() => {
                refuse!("There is nothing to take in {room}.")
            }
            None => {
                let name = std::mem::take(&mut room.objective);
                NewGear::OneOff { name, text: None, relic: Some(true), weapon: None }
            }
        };
        self.add_item(&gear, Some(Place::Carried(marine)))
    }
}
