//! What stands in the rooms that the squad has seen, and where to look.

use serde::Serialize;
use ts_rs::TS;

use super::Onlooker;
use crate::bugs::scene::{Fight, Token};
use crate::bugs::view::board::{PublicToken, is_hidden, tokens};
use crate::core::drawing::Bounds;
use crate::core::markdown::Target;
use crate::core::picture::PictureKey;
use crate::map::grid::Edge;
use crate::map::{Map, Style};

/// The least that is in view on each side of the middle, in squares.
const LEAST_REACH: f64 = 3.0;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicBoard {
    /// The part of the map to fill the screen with. None for all of it.
    pub focus: Option<Bounds>,
    /// The name of the squad's room, unless the players' map leaves that room out.
    pub room: Option<String>,
    pub tokens: Vec<PortraitToken>,
    pub foam: Vec<Edge>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PortraitToken {
    #[serde(flatten)]
    pub public: PublicToken,
    pub portrait: Option<PictureKey>,
}

impl Onlooker<'_> {
    /// It keeps close to the tokens, since a whole hulk is too small to read across a table.
    pub fn board(&self, map: &Map, all_explored: bool) -> PublicBoard {
        let scene = self.viewer.scene;
        let room = scene.squad_room().filter(|room| room.is_seen());
        let (tokens, foam) = self.in_seen_rooms();
        let actors = tokens.iter().map(|it| &it.public).filter(|it| {
            !it.fallen && matches!(it.token, Token::Marine(_) | Token::Enemy(_) | Token::Horde)
        });
        let action = Bounds::around(actors.map(|it| it.at)).filter(|_| !all_explored);
        let is_fighting = scene.fight().is_ok_and(Fight::is_seen);
        let (setting, margin) = if is_fighting { (None, 1.0) } else { (room, 2.5) };
        let near = action.map(|it| setting.map_or(it, |room| it.union(room.area.bounds())));
        // The tower is drawn twice over, in plan and in section.
        let seen = map.rooms.iter().filter(|room| room.is_seen() && map.style != Style::Tower);
        let focus = near.or_else(|| seen.map(|room| room.area.bounds()).reduce(Bounds::union));
        PublicBoard {
            focus: focus.map(|it| it.grown(margin).union(Bounds::square(it.center(), LEAST_REACH))),
            room: room.map(|room| room.name.clone()),
            tokens,
            foam,
        }
    }

    fn in_seen_rooms(&self) -> (Vec<PortraitToken>, Vec<Edge>) {
        let scene = self.viewer.scene;
        let Some(deck) = scene.deck() else { return Default::default() };
        let seen =
            tokens(scene, &deck).filter(|it| deck.is_seen(it.at) && !is_hidden(scene, it.token));
        let seen = seen.map(|mut public| {
            public.mass.retain(|&spot| deck.is_seen(spot));
            let portrait = match public.token {
                Token::Marine(id) => self.portrait(&Target::Marine(id)),
                // A gap in their numbers would tell of a hidden enemy.
                Token::Enemy(id) => {
                    let enemy = scene.fight().and_then(|fight| fight.enemy(id)).ok();
                    public.name = enemy.map(|enemy| enemy.kind().to_owned()).unwrap_or_default();
                    let name = public.name.strip_prefix("The ").unwrap_or(&public.name);
                    (public.token, public.label) =
                        (Token::Enemy(0), name.chars().take(1).collect());
                    enemy.and_then(|enemy| self.portrait_of_enemy(enemy))
                }
                _ => None,
            };
            PortraitToken { public, portrait }
        });
        let foam = scene.play().into_iter().flat_map(|play| &play.alterations.foam);
        (seen.collect(), foam.copied().filter(|edge| deck.is_seen(edge.middle())).collect())
    }
}
