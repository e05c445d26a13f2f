//! What the players may know of a dive.
//!
//! These types are built field by field and hold none of the GM's views, so that whatever is added
//! to those stays secret until it is listed here.

mod board;
mod fight;
mod gear;
mod moments;
mod sheet;

use serde::Serialize;
use ts_rs::TS;

pub use self::board::PublicBoard;
pub use self::fight::PublicFight;
pub use self::gear::{PublicItem, PublicShelf};
pub use self::moments::DiveMoment;
pub use self::sheet::PublicSheet;
use super::Viewer;
use crate::Refusal;
use crate::bugs::scene::{Dive, Marine, Stage, Status};
use crate::content::class::Class;
use crate::core::id::MarineId;
use crate::core::markdown::Target;
use crate::core::picture::PictureKey;

/// Looks at a scene as the players would.
#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub viewer: Viewer<'a>,
    pub portraits: &'a [(Target, PictureKey)],
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicDive {
    pub name: String,
    pub stage: Stage,
    pub turn: i32,
    /// Oxygen and Ammo.
    pub supplies: Vec<(String, i32)>,
    pub squad: Vec<PublicMarine>,
    /// Whose pick it is, if the squad takes turns in the draft.
    pub picking: Option<MarineId>,
    /// None also while every enemy is hidden.
    pub fight: Option<PublicFight>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicMarine {
    pub id: MarineId,
    pub name: String,
    pub portrait: Option<PictureKey>,
    pub class: Option<Class>,
    pub level: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub renown: i32,
    /// On this dive.
    pub kills: i32,
    pub status: Status,
    pub fate: String,
    pub injuries: Vec<String>,
    pub conditions: Vec<String>,
    /// Each item's code and name.
    pub carries: Vec<(String, String)>,
}

/// How a dive went.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Honors {
    pub renown: i32,
    pub relics: Vec<String>,
    pub named_slain: Vec<String>,
}

impl From<&Dive> for Honors {
    fn from(Dive { play, .. }: &Dive) -> Self {
        let (relics, named_slain) = (play.relics.clone(), play.named_slain.clone());
        Self { renown: play.renown, relics, named_slain }
    }
}

impl Onlooker<'_> {
    pub fn dive(&self, dive: &Dive) -> Result<PublicDive, Refusal> {
        let fight = dive.play.fight.as_ref().map(|fight| self.fight(fight));
        Ok(PublicDive {
            name: dive.name.clone(),
            stage: dive.stage,
            turn: dive.play.turn,
            supplies: self.supplies(dive)?,
            squad: self.viewer.scene.squad().map(|marine| self.marine(marine)).collect(),
            picking: self.viewer.scene.whose_pick().map(|marine| marine.id),
            fight: fight.transpose()?.flatten(),
        })
    }

    pub fn supplies(&self, dive: &Dive) -> Result<Vec<(String, i32)>, Refusal> {
        Ok(self.viewer.supplies(dive)?.into_iter().map(|it| (it.name, it.amount)).collect())
    }

    pub fn marine(&self, marine: &Marine) -> PublicMarine {
        let scene = self.viewer.scene;
        let cards = scene.carried(marine.id).map(|item| self.viewer.card(item));
        PublicMarine {
            id: marine.id,
            name: marine.name.clone(),
            portrait: self.portrait(&Target::Marine(marine.id)),
            class: marine.class,
            level: marine.level,
            hp: marine.hp,
            max_hp: scene.max_hp(marine),
            renown: marine.renown,
            kills: scene.standing(marine.id).map_or(0, |standing| standing.kills),
            status: marine.status,
            fate: marine.fate.clone(),
            injuries: marine.injuries.iter().map(|injury| injury.name.clone()).collect(),
            conditions: self.conditions(marine).into_iter().map(|(name, _)| name).collect(),
            carries: cards.map(|card| (card.code, card.name)).collect(),
        }
    }

    pub fn portrait(&self, of: &Target) -> Option<PictureKey> {
        self.portraits.iter().find(|(subject, _)| subject == of).map(|(_, key)| key.clone())
    }

    /// Each with what it does.
    fn conditions(&self, marine: &Marine) -> Vec<(String, String)> {
        let scene = self.viewer.scene;
        let Some(standing) = scene.standing(marine.id).filter(|_| scene.is_underway()) else {
            return Vec::new();
        };
        let named = standing.conditions.iter().map(|it| (it.row.name.clone(), it.row.text.clone()));
        named.chain(standing.breached.then(|| ("Suit breached".into(), String::new()))).collect()
    }
}
