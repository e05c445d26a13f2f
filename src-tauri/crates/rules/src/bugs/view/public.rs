//! What the players may know of a dive.
//!
//! These types are built field by field and hold none of the GM's views, so that whatever is added
//! to those stays secret until it is listed here.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::card::ItemCard;
use crate::Refusal;
use crate::bugs::fight::order::Next;
use crate::bugs::scene::{Band, Dive, Fight, Item, Marine, Place, Stage, Status};
use crate::content::class::Class;
use crate::content::profile::Initiative;
use crate::content::rulings::HordeTiming;
use crate::core::dice::Dice;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicDive {
    pub name: String,
    pub stage: Stage,
    pub turn: i32,
    /// Oxygen and Ammo.
    pub supplies: Vec<(String, i32)>,
    pub squad: Vec<PublicMarine>,
    /// None also while every enemy is hidden.
    pub fight: Option<PublicFight>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicMarine {
    pub name: String,
    pub class: Option<Class>,
    pub level: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub renown: i32,
    pub status: Status,
    pub injuries: Vec<String>,
    pub conditions: Vec<String>,
    pub carries: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicFight {
    pub round: i32,
    pub order: Vec<PublicTurn>,
    /// Each kind in sight, and how many. Not their hp, nor their numbers, in which a gap would tell.
    pub enemies: Vec<(String, usize)>,
    pub horde: Option<PublicHorde>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicTurn {
    pub name: String,
    pub enemy: bool,
    pub now: bool,
    pub done: bool,
}

/// Not how many waves are still to come.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicHorde {
    pub bugs: i32,
    pub wave: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicShelf {
    pub title: String,
    pub wares: Vec<PublicWare>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicWare {
    pub name: String,
    /// These two are a weapon's.
    pub damage: Option<Dice>,
    pub reach: String,
}

impl Viewer<'_> {
    pub fn public_dive(&self, dive: &Dive) -> Result<PublicDive, Refusal> {
        let supplies = self.supplies(dive)?.into_iter().map(|supply| (supply.name, supply.amount));
        let fight = dive.play.fight.as_ref().map(|fight| self.public_fight(fight));
        Ok(PublicDive {
            name: dive.name.clone(),
            stage: dive.stage,
            turn: dive.play.turn,
            supplies: supplies.collect(),
            squad: self.scene.squad().map(|marine| self.public_marine(marine)).collect(),
            fight: fight.transpose()?.flatten(),
        })
    }

    pub fn public_marine(&self, marine: &Marine) -> PublicMarine {
        let standing = self.scene.standing(marine.id).filter(|_| self.scene.is_underway());
        let conditions = standing.into_iter().flat_map(|standing| {
            let named = standing.conditions.iter().map(|condition| condition.row.name.clone());
            named.chain(standing.breached.then(|| "Suit breached".into()))
        });
        PublicMarine {
            name: marine.name.clone(),
            class: marine.class,
            level: marine.level,
            hp: marine.hp,
            max_hp: self.scene.max_hp(marine),
            renown: marine.renown,
            status: marine.status,
            injuries: marine.injuries.iter().map(|injury| injury.name.clone()).collect(),
            conditions: conditions.collect(),
            carries: self.scene.carried(marine.id).map(Item::name).collect(),
        }
    }

    fn public_fight(&self, fight: &Fight) -> Result<Option<PublicFight>, Refusal> {
        let horde = fight.horde.as_ref().filter(|horde| horde.arrived > 0 || horde.bugs > 0);
        let enemies = in_sight(fight);
        if enemies.is_empty() && horde.is_none() {
            return Ok(None);
        }
        let (scene, next) = (self.scene, self.scene.next_in_fight(self.rulings)?);
        let marines = |band| {
            scene.in_band(band).map(move |marine| PublicTurn {
                name: marine.name.clone(),
                enemy: false,
                now: next == Next::Marine(marine.id),
                done: scene.turns_left(marine) <= 0,
            })
        };
        let foe = |name: &str, step, done| PublicTurn {
            name: name.into(),
            enemy: true,
            now: next == step,
            done,
        };
        let monsters = (!enemies.is_empty())
            .then(|| foe("The enemy", Next::Monsters, fight.fighting().all(|enemy| enemy.acted)));
        let swarm =
            (fight.bugs() > 0).then(|| foe("The horde", Next::Horde, !fight.horde_is_due()));
        let (early, late) = match self.rulings.horde_timing {
            HordeTiming::WithTheEnemy => (swarm, None),
            HordeTiming::AfterEveryone => (None, swarm),
        };
        Ok(Some(PublicFight {
            round: fight.round,
            order: marines(Band::Before)
                .chain(monsters)
                .chain(early)
                .chain(marines(Band::After))
                .chain(late)
                .collect(),
            enemies,
            horde: horde.map(|horde| PublicHorde { bugs: horde.bugs, wave: horde.arrived }),
        }))
    }

    /// What is still unclaimed, on the shelves that have anything.
    pub fn public_armory(&self) -> Vec<PublicShelf> {
        let shelf = |title: &str, wanted: fn(&Item) -> bool| {
            let cards = self.cards(|item| item.place == Place::Armory && wanted(item));
            PublicShelf { title: title.into(), wares: cards.into_iter().map(ware).collect() }
        };
        let shelves = [
            shelf("Ordinance", |item| item.gear.is_ordinance()),
            shelf("Weapons", |item| item.gear.weapon().is_some() && !item.gear.is_ordinance()),
            shelf("Equipment", |item| item.gear.weapon().is_none()),
        ];
        shelves.into_iter().filter(|shelf| !shelf.wares.is_empty()).collect()
    }
}

fn ware(ItemCard { name, weapon, .. }: ItemCard) -> PublicWare {
    let Some(weapon) = weapon else {
        return PublicWare { name, damage: None, reach: String::new() };
    };
    let acts = match weapon.initiative {
        Initiative::First => " · acts first",
        Initiative::Last => " · acts last",
        Initiative::Normal => "",
    };
    let area = if weapon.area { " · area" } else { "" };
    PublicWare { name, damage: Some(weapon.damage), reach: format!("{}{area}{acts}", weapon.reach) }
}

fn in_sight(fight: &Fight) -> Vec<(String, usize)> {
    let mut kinds: Vec<(String, usize)> = Vec::new();
    for enemy in fight.fighting() {
        let name = enemy.kind();
        match kinds.iter_mut().find(|(kind, _)| kind == name) {
            Some((_, count)) => *count += 1,
            None => kinds.push((name.into(), 1)),
        }
    }
    kinds
}
