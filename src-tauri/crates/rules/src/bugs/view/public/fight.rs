//! A fight: whose turn it is, and the enemies in sight.

use serde::Serialize;
use ts_rs::TS;

use super::Onlooker;
use crate::Refusal;
use crate::bugs::fight::order::Next;
use crate::bugs::scene::{Band, Enemy, Fight};
use crate::bugs::view::Viewer;
use crate::content::rulings::HordeTiming;
use crate::core::id::MarineId;
use crate::core::markdown::Target;
use crate::core::picture::PictureKey;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicFight {
    pub round: i32,
    pub order: Vec<PublicTurn>,
    pub enemies: Vec<PublicEnemies>,
    pub horde: Option<PublicHorde>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicTurn {
    pub name: String,
    /// None for the enemy's turns.
    pub marine: Option<MarineId>,
    pub now: bool,
    pub next: bool,
    pub done: bool,
}

/// Those of one kind. Not their hp, nor their numbers, in which a gap would tell.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicEnemies {
    pub kind: String,
    pub count: usize,
    pub portrait: Option<PictureKey>,
}

/// Not how many waves are still to come.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicHorde {
    pub bugs: i32,
    pub wave: i32,
}

impl Onlooker<'_> {
    pub(super) fn fight(&self, fight: &Fight) -> Result<Option<PublicFight>, Refusal> {
        let horde = fight.horde.as_ref().filter(|horde| horde.arrived > 0 || horde.bugs > 0);
        let enemies = self.in_sight(fight);
        if enemies.is_empty() && horde.is_none() {
            return Ok(None);
        }
        Ok(Some(PublicFight {
            round: fight.round,
            order: self.order(fight)?,
            enemies,
            horde: horde.map(|horde| PublicHorde { bugs: horde.bugs, wave: horde.arrived }),
        }))
    }

    fn order(&self, fight: &Fight) -> Result<Vec<PublicTurn>, Refusal> {
        let Viewer { scene, rulings, .. } = self.viewer;
        let due = match scene.next_in_fight(rulings)? {
            Next::Move => Next::Monsters,
            due => due,
        };
        let turn = |name: &str, marine, step, done| PublicTurn {
            name: name.into(),
            marine,
            now: due == step,
            next: false,
            done,
        };
        let marines = |band| {
            scene.in_band(band).map(move |it| {
                turn(&it.name, Some(it.id), Next::Marine(it.id), scene.turns_left(it) <= 0)
            })
        };
        let have_acted = fight.fighting().all(|enemy| enemy.acted);
        let monsters = (fight.fighting().next().is_some() || due == Next::Monsters)
            .then(|| turn("The enemy", None, Next::Monsters, have_acted));
        let swarm =
            (fight.bugs() > 0).then(|| turn("The horde", None, Next::Horde, !fight.horde_is_due()));
        let (early, late) = match rulings.horde_timing {
            HordeTiming::WithTheEnemy => (swarm, None),
            HordeTiming::AfterEveryone => (None, swarm),
        };
        let first = marines(Band::Before).chain(monsters).chain(early);
        let mut order: Vec<_> = first.chain(marines(Band::After)).chain(late).collect();
        // With nobody else left in this round, the first of the next round is next.
        let waiting = order.iter().position(|turn| !turn.now && !turn.done).unwrap_or(0);
        if let Some(turn) = order.get_mut(waiting) {
            turn.next = !turn.now;
        }
        Ok(order)
    }

    fn in_sight(&self, fight: &Fight) -> Vec<PublicEnemies> {
        let mut kinds: Vec<PublicEnemies> = Vec::new();
        for enemy in fight.fighting() {
            match kinds.iter_mut().find(|it| it.kind == enemy.kind()) {
                Some(known) => known.count += 1,
                None => kinds.push(PublicEnemies {
                    kind: enemy.kind().into(),
                    count: 1,
                    portrait: self.portrait_of_enemy(enemy),
                }),
            }
        }
        kinds
    }

    pub(super) fn portrait_of_enemy(&self, enemy: &Enemy) -> Option<PictureKey> {
        self.portrait(&Target::Monster(enemy.rows.first()?.key.clone()))
    }
}
