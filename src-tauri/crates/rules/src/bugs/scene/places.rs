//! Where everyone and everything is on the dive’s map.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Marine, Scene, Target};
use crate::Refusal;
use crate::content::hulk::Hazard;
use crate::core::drawing::Point;
use crate::core::id::{ItemId, MarineId, RoomId};
use crate::map::deck::Deck;
use crate::map::{Map, Room};

/// Something that has a place on the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Marine(MarineId),
    Skull(u32),
    Enemy(u32),
    Horde,
    /// A pending event.
    Omen(u32),
    Limpet(u32),
    Item(ItemId),
    /// A sphere of faster or slower time, by the number of its caster’s condition.
    Sphere(u32),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Places(pub(super) Vec<(Token, Point)>);

/// A marine’s room and its hazards, while it is not the squad’s.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Apart {
    pub room: RoomId,
    pub hazards: BTreeSet<Hazard>,
}

/// Where a pipe is bursting, or the hulk giving way.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Site {
    pub at: Point,
    /// An omen has shown it, so the GM need not be asked where.
    pub foretold: bool,
}

impl From<Target> for Token {
    fn from(target: Target) -> Self {
        match target {
            Target::Horde => Self::Horde,
            Target::Marine(id) => Self::Marine(id),
            Target::Enemy(id) => Self::Enemy(id),
        }
    }
}

impl Places {
    pub fn get(&self, token: Token) -> Option<Point> {
        self.0.iter().find(|(own, _)| *own == token).map(|&(_, at)| at)
    }

    pub fn set(&mut self, token: Token, at: Point) {
        match self.0.iter_mut().find(|(own, _)| *own == token) {
            Some((_, old)) => *old = at,
            None => self.0.push((token, at)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Token, Point)> {
        self.0.iter().copied()
    }
}

impl Scene {
    /// The map of the dive that is under way, whether or not the squad is on it yet.
    pub fn map(&self) -> Result<&Arc<Map>, Refusal> {
        self.play()?;
        let dive = self.open_dive()?;
        let no_map = || refusal!("{} has no map. Choose one on the Maps screen.", dive.name);
        dive.map.as_ref().ok_or_else(no_map)
    }

    pub fn map_mut(&mut self) -> Result<&mut Map, Refusal> {
        let map = self.map()?.clone();
        Ok(Arc::make_mut(self.dive_mut()?.map.get_or_insert(map)))
    }

    /// None unless the squad is in a room of a map. Without one, nothing has a place.
    pub fn deck(&self) -> Option<Deck> {
        let dive = self.dive.as_ref().filter(|dive| dive.room.is_some() && self.is_underway())?;
        Some(Deck::new(dive.map.clone()?, dive.play.alterations.clone()))
    }

    pub fn deck_or_refuse(&self) -> Result<Deck, Refusal> {
        self.map()?;
        self.deck().ok_or_else(|| refusal!("The squad is in no room of a map."))
    }

    pub fn place(&self, token: Token) -> Option<Point> {
        self.dive.as_ref()?.play.places.get(token)
    }

    pub(crate) fn set_place(&mut self, token: Token, at: Point) {
        if let Some(dive) = &mut self.dive {
            dive.play.places.set(token, at);
        }
    }

    /// Where most of the squad is.
    pub fn squad_room(&self) -> Option<&Room> {
        let dive = self.dive.as_ref()?;
        dive.map.as_ref()?.room(dive.room?).ok()
    }

    pub fn room_of(&self, id: MarineId) -> Option<RoomId> {
        let apart = self.standing(id).and_then(|standing| standing.apart.as_ref());
        apart.map(|apart| apart.room).or(self.dive.as_ref()?.room)
    }

    pub fn marines_in(&self, room: RoomId) -> impl Iterator<Item = &Marine> {
        self.survivors().filter(move |marine| self.room_of(marine.id) == Some(room))
    }

    /// Where the first marine in a room stands, or else its middle.
    pub(crate) fn gathering(&self, deck: &Deck, room: &Room) -> Point {
        let places = self.marines_in(room.id).filter_map(|it| self.place(Token::Marine(it.id)));
        places.into_iter().find(|&at| deck.is_in(at, room.id)).unwrap_or_else(|| deck.heart(room))
    }

    /// Whether the squad has been in a room. What was only revealed, or seen by a skull, is still new.
    pub fn has_entered(&self, room: &Room) -> bool {
        let entered = self.dive.as_ref().and_then(|dive| dive.play.entered.as_ref());
        entered.map_or(room.revealed, |entered| entered.contains(&room.id))
    }

    /// The survivors, but for those who are too far from the fight to take part.
    pub fn in_fight(&self) -> impl Iterator<Item = &Marine> {
        self.survivors().filter(|marine| !self.is_away(marine.id))
    }

    pub fn is_away(&self, id: MarineId) -> bool {
        self.dive.as_ref().is_some_and(|dive| dive.play.away.contains(&id))
    }

    /// The marine that a skull belongs to.
    pub fn owner_of(&self, skull: u32) -> Option<&Marine> {
        self.survivors().find(|marine| self.flying(marine.id).any(|own| own == skull))
    }

    /// The numbers of a marine’s skulls that are not destroyed.
    pub(crate) fn flying(&self, id: MarineId) -> impl Iterator<Item = u32> {
        let skulls = self.standing(id).into_iter().flat_map(|standing| &standing.skulls);
        skulls.filter(|skull| skull.hp > 0).map(|skull| skull.id)
    }

    /// What to call a token. It refuses one that is not in play.
    pub fn token_name(&self, token: Token) -> Result<String, Refusal> {
        let play = self.play()?;
        let name = match token {
            Token::Marine(id) => self.squad().find(|it| it.id == id).map(|it| it.name.clone()),
            Token::Skull(id) => self.owner_of(id).map(|owner| {
                let mut skulls = self.flying(owner.id).zip(1..);
                match skulls.find(|&(skull, _)| skull == id) {
                    Some((_, number)) if self.flying(owner.id).count() > 1 => {
                        format!("{}’s skull {number}", owner.name)
                    }
                    _ => format!("{}’s skull", owner.name),
                }
            }),
            Token::Enemy(id) => Some(self.fight()?.present(id)?.name.clone()),
            Token::Horde => (self.fight()?.bugs() > 0).then(|| "The horde".into()),
            Token::Omen(id) => {
                play.pending.iter().find(|it| it.id == id).map(|it| it.event.name().into())
            }
            Token::Limpet(id) => {
                play.limpets.iter().find(|it| it.id == id).map(|_| "A limpet".into())
            }
            Token::Item(id) => Some(self.item(id)?.name()),
            Token::Sphere(id) => play.condition(id).map(|it| it.row.name.clone()),
        };
        name.ok_or_else(|| refusal!("That is not on the map."))
    }
}
