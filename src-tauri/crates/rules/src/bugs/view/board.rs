//! The tokens on the dive’s map, and the way to a room.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::Refusal;
use crate::bugs::fight::footwork::SPHERE_RADIUS;
use crate::bugs::scene::{Presence, Scene, Token};
use crate::content::rulings::Moving;
use crate::core::drawing::{Bounds, Point};
use crate::core::id::{MarineId, RoomId};
use crate::map::deck::Deck;
use crate::map::grid::Edge;
use crate::map::route::Way;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BoardView {
    pub tokens: Vec<TokenView>,
    pub foam: Vec<Edge>,
    pub opened: Vec<Edge>,
    /// Where those in the fight stand, or else the squad’s room.
    pub action: Bounds,
    /// All the rooms.
    pub extent: Bounds,
    /// A step of 5 ft, in squares.
    pub pace: f64,
    /// The keys that the squad has found.
    pub keys: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TokenView {
    #[serde(flatten)]
    pub public: PublicToken,
    pub room: Option<RoomId>,
    pub hidden: bool,
    /// For an enemy: the feet to each marine in the fight that it can get to.
    pub walks: Vec<(MarineId, u32)>,
}

/// All that the players are told of a token.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicToken {
    pub token: Token,
    pub name: String,
    /// A letter or two to draw on it.
    pub label: String,
    pub at: Point,
    /// In squares.
    pub radius: f64,
    /// The floor that a horde covers.
    pub mass: Vec<Point>,
    pub fallen: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct WayView {
    pub ways: Vec<Way>,
    /// Where each thing that must be forced is.
    pub barriers: Vec<Edge>,
    /// Such as "60 ft", "Locked Thick door" and "A turn passes".
    pub words: Vec<String>,
}

impl Viewer<'_> {
    pub fn board(&self) -> Option<BoardView> {
        let (scene, deck) = (self.scene, self.scene.deck()?);
        let play = scene.play().ok()?;
        // From each marine, since there are far fewer of them than there may be enemies.
        let fighters = scene.in_fight().filter(|_| play.fight.is_some());
        let walks =
            fighters.filter_map(|it| Some((it.id, deck.walks(scene.place(Token::Marine(it.id))?))));
        let walks: Vec<_> = walks.collect();
        let tokens = tokens(scene, &deck).map(|public| TokenView {
            room: deck.room_at(public.at).map(|room| room.id),
            hidden: is_hidden(scene, public.token),
            walks: (walks.iter().filter(|_| matches!(public.token, Token::Enemy(_))))
                .filter_map(|(id, walks)| Some((*id, walks.feet(public.at)?)))
                .collect(),
            public,
        });
        let actors = scene.in_fight().map(|marine| Token::Marine(marine.id)).chain(scene.foes());
        let actors = actors.filter_map(|token| scene.place(token)).chain(scene.horde_spots(&deck));
        let round = |at: Point| Bounds { x: at.x - 1.0, y: at.y - 1.0, width: 2.0, height: 2.0 };
        let action = actors.map(round).reduce(Bounds::union).filter(|_| play.fight.is_some());
        Some(BoardView {
            tokens: tokens.collect(),
            foam: play.alterations.foam.iter().copied().collect(),
            opened: play.alterations.opened.iter().copied().collect(),
            action: action.unwrap_or(scene.squad_room()?.area.bounds()),
            extent: deck.extent.bounds(),
            pace: deck.pace(),
            keys: play.keys.iter().map(|(_, name)| name.clone()).collect(),
        })
    }

    /// None if there is nowhere to walk from, or no way.
    pub fn way(&self, room: RoomId, who: Option<&[Token]>) -> Result<Option<WayView>, Refusal> {
        let (scene, Some(deck)) = (self.scene, self.scene.deck()) else { return Ok(None) };
        let trips = deck.map.room(room).and_then(|goal| scene.trips(&deck, goal, who));
        let Some(trips) = trips.ok().filter(|trips| !trips.is_empty()) else { return Ok(None) };
        let play = scene.play()?;
        let is_timed = self.rulings.moving == Moving::FirstEntry
            && play.entered.is_some()
            && play.fight.is_none();
        let longest = trips.iter().map(|trip| trip.way.feet).max().unwrap_or(0);
        let mut words = vec![format!("{longest} ft")];
        let mut takes_time = false;
        for trip in &trips {
            let end = deck.map.room(trip.room)?;
            words.extend(trip.barriers.iter().map(|(.., barrier)| barrier.to_string()));
            words.extend((trip.room != room).then(|| format!("Stops in {end}")));
            let has_marines = !trip.marines().is_empty();
            takes_time |= is_timed && has_marines && end.is_keyed() && !scene.has_entered(end);
        }
        words.extend(takes_time.then(|| "A turn passes".into()));
        words.dedup();
        Ok(Some(WayView {
            barriers: trips.iter().flat_map(|it| &it.barriers).map(|(_, edge, _)| *edge).collect(),
            ways: trips.into_iter().map(|trip| trip.way).collect(),
            words,
        }))
    }
}

pub(super) fn tokens(scene: &Scene, deck: &Deck) -> impl Iterator<Item = PublicToken> {
    let places = scene.play().into_iter().flat_map(|play| play.places.iter());
    places.filter_map(|(token, at)| {
        let name = scene.token_name(token).ok()?;
        Some(PublicToken {
            token,
            label: label(scene, token, &name),
            name,
            at,
            radius: match token {
                Token::Sphere(_) => deck.squares(SPHERE_RADIUS) + deck.pace() / 2.0,
                _ => deck.pace() / 2.0,
            },
            mass: if token == Token::Horde { scene.horde_spots(deck) } else { Vec::new() },
            fallen: matches!(token, Token::Marine(id) if !scene.is_active(id)),
        })
    })
}

/// "Ve" for Vega, "Wa" for The Warden, "T3" for Thrope 3, and "V2" for the squad’s second
/// marine if Vega has a Vera with her.
fn label(scene: &Scene, token: Token, name: &str) -> String {
    let letters =
        |name: &str| name.strip_prefix("The ").unwrap_or(name).chars().take(2).collect::<String>();
    let number = match token {
        Token::Enemy(_) => {
            name.rsplit(' ').next().and_then(|last| last.parse::<u8>().ok()).map(usize::from)
        }
        Token::Marine(id) => {
            let squad = scene.dive.iter().flat_map(|dive| &dive.squad);
            let names = squad.clone().filter_map(|&it| scene.name(it).ok());
            let is_shared = names.filter(|other| letters(other) == letters(name)).count() > 1;
            squad.zip(1..).find(|&(&it, _)| is_shared && it == id).map(|(_, number)| number)
        }
        _ => None,
    };
    match number {
        Some(number) => letters(name).chars().take(1).chain(number.to_string().chars()).collect(),
        None => letters(name),
    }
}

pub(super) fn is_hidden(scene: &Scene, token: Token) -> bool {
    match token {
        Token::Enemy(id) => scene
            .fight()
            .and_then(|it| it.enemy(id))
            .is_ok_and(|it| it.presence == Presence::Hidden),
        Token::Omen(_) => true,
        // What the GM has left lying, and no marine has carried, is yet to be found.
        Token::Item(id) => scene.play().is_ok_and(|play| play.unfound.contains(&id)),
        Token::Marine(_) | Token::Skull(_) | Token::Horde | Token::Limpet(_) | Token::Sphere(_) => {
            false
        }
    }
}
