//! What a marine had best do with a turn. The window offers it, and the forecast does it.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::field::Field;
use crate::Refusal;
use crate::bugs::marine::able::Obstacle;
use crate::bugs::marine::able::{Cost, Doing};
use crate::bugs::scene::{Enemy, Fight, Held, Marine, Scene, Target};
use crate::bugs::weapon::{Body, Grade, Weapon};
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::content::stat_block::Traits;
use crate::core::id::MarineId;

/// Two averages this close are the same.
const HAIR: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Suggestion {
    pub weapon: Held,
    /// It must be reloaded, and that is the thing to do.
    pub reload: bool,
    /// The Autonomous Arm or a skull does it, and the marine’s own turn is still to come.
    pub free: bool,
    /// A weapon that would do more than the one that the GM picked.
    pub better: Option<Held>,
}

/// One marine’s weapons, each with the damage to expect of it.
pub struct Arsenal {
    pub marine: MarineId,
    arms: Vec<Armed>,
}

struct Armed {
    held: Held,
    weapon: Arc<Weapon>,
    area: bool,
    splits: bool,
    catches_wielder: bool,
    ignores_armor: bool,
    /// Each hit and its chance: on a horde, a plain monster, an armored one and a fast one.
    hits: [Vec<(i32, f64)>; 4],
}

impl Scene {
    /// The horde if it is here; or else all that a blast might catch, or the weakest enemy.
    pub fn suggested_targets(&self, weapon: &Weapon) -> Vec<Target> {
        let Ok(fight) = self.fight() else { return Vec::new() };
        if fight.bugs() > 0 {
            return vec![Target::Horde];
        }
        let mut enemies: Vec<_> =
            fight.fighting().map(|enemy| (enemy.hp + enemy.buffer, enemy.id)).collect();
        enemies.sort_unstable();
        let most = if weapon.reaches_many() { enemies.len() } else { 1 };
        enemies.into_iter().take(most).map(|(_, id)| Target::Enemy(id)).collect()
    }
}

impl Arsenal {
    pub fn of(
        pack: &Pack,
        rulings: &Rulings,
        scene: &Scene,
        marine: &Marine,
    ) -> Result<Self, Refusal> {
        let arms = scene
            .arms(marine)
            .into_iter()
            .map(|held| Ok(Armed::new(rulings, held, scene.weapon(pack, marine.id, held)?)));
        Ok(Self { marine: marine.id, arms: arms.collect::<Result<_, Refusal>>()? })
    }

    pub fn can_catch_wielder(&self) -> bool {
        self.arms.iter().any(|armed| armed.catches_wielder)
    }

    /// Free shots come first. None if nothing can be used without breaking a rule. On a map, a
    /// weapon is judged by those that it can reach, and is passed over if it would catch a friend.
    pub fn suggest(&self, scene: &Scene, field: Option<&Field>) -> Option<Suggestion> {
        let (marine, fight) = (scene.marine(self.marine).ok()?, scene.fight().ok()?);
        let (standing, prefers) = (scene.standing(marine.id)?, scene.fighter(marine.id)?.prefers);
        let (mut best, mut picked) = (None::<(Suggestion, f64, (bool, bool))>, None);
        for armed in &self.arms {
            let (held, attack) = (armed.held, Doing::Attack(armed.held, &armed.weapon));
            let free = scene.cost(marine, attack) != Cost::Turn;
            // An injury can destroy an item in the middle of a forecast.
            let is_there = !matches!(held, Held::Item(id) if scene.carried(marine.id).all(|item| item.id != id));
            let obstacles = if free {
                scene.obstacles(marine, attack)
            } else {
                scene.obstacles_to_means(marine.id, attack)
            };
            let reload = obstacles == [Obstacle::Unloaded];
            // The Arm reloads its own weapon next round, for nothing.
            let waits_for_arm = reload && !free && scene.is_on_arm(marine.id, held);
            if !is_there || waits_for_arm || !(reload || obstacles.is_empty()) {
                continue;
            }
            let suggestion = Suggestion { weapon: held, reload, free, better: None };
            let aim =
                field.map(|field| field.aim(&scene.shooter(marine.id, held, &armed.weapon)?, None));
            let is_hit = |target| {
                aim.as_ref()
                    .is_none_or(|aim| aim.as_ref().is_some_and(|it| it.targets.contains(&target)))
            };
            let worth = armed.worth(fight, is_hit) / if reload { 2.0 } else { 1.0 };
            let readied = standing.aimed.contains(&held) || standing.charged.contains(&held);
            if !free && (readied || (prefers == Some(held) && picked.is_none())) {
                picked = Some((suggestion, worth));
            }
            if armed.catches_wielder || aim.flatten().is_some_and(|aim| aim.catches_friends()) {
                continue;
            } else if free {
                return Some(suggestion);
            }
            // Between equals: the one that calls for no Ammo test, then the one in hand.
            let thrifty =
                armed.weapon.grade != Grade::Ordinance || scene.was_fired(marine.id, held);
            let ties = (thrifty, standing.in_hand == Some(held));
            if best.is_none_or(|(_, most, its_ties)| {
                worth > most + HAIR || (worth > most - HAIR && ties > its_ties)
            }) {
                best = Some((suggestion, worth, ties));
            }
        }
        let Some((picked, worth)) = picked else { return best.map(|(best, ..)| best) };
        let better = best.filter(|&(_, most, _)| most > worth + HAIR).map(|(best, ..)| best.weapon);
        Some(Suggestion { better: better.filter(|_| prefers == Some(picked.weapon)), ..picked })
    }
}

impl Armed {
    fn new(rulings: &Rulings, held: Held, weapon: Arc<Weapon>) -> Self {
        let (plain, profile, handling) = (Traits::default(), weapon.profile(), weapon.handling());
        let bodies = [(true, plain), (false, plain), (false, Traits { armored: true, ..plain })];
        let [horde, monster, armored] = bodies.map(|(horde, traits)| {
            let hits = weapon.hits(rulings, Body { horde, traits, tags: 0 });
            hits.unwrap_or_else(|| vec![(profile.damage.mean() as i32, 1.0)])
        });
        let most = monster.iter().map(|&(amount, _)| amount).max().unwrap_or(0);
        let fast = if handling.maximum_against_fast { vec![(most, 1.0)] } else { monster.clone() };
        Self {
            held,
            area: profile.is_area(),
            splits: handling.splits_damage,
            catches_wielder: weapon.catches_wielder(),
            ignores_armor: handling.ignores_armor,
            hits: [horde, monster, armored, fast],
            weapon,
        }
    }

    /// The damage to expect against the suggested targets, leaving out what is more than they can take.
    fn worth(&self, fight: &Fight, is_hit: impl Fn(Target) -> bool) -> f64 {
        let enemies = || fight.fighting().filter(|enemy| is_hit(Target::Enemy(enemy.id)));
        let [horde, monster, armored, fast] = &self.hits;
        let health = |enemy: &Enemy| enemy.hp + enemy.buffer;
        let against = |enemy: &Enemy, health: i32| {
            let hits = if enemy.traits.armored {
                armored
            } else if enemy.traits.fast {
                fast
            } else {
                monster
            };
            self.expected(hits, enemy.traits.armor, health)
        };
        match (&fight.horde, enemies().min_by_key(|enemy| health(enemy))) {
            (Some(bugs), _) if bugs.bugs > 0 && is_hit(Target::Horde) => {
                self.expected(horde, bugs.traits.armor, bugs.bugs)
            }
            (_, None) => 0.0,
            (_, Some(weakest)) if self.splits => against(weakest, enemies().map(health).sum()),
            _ if self.area => enemies().map(|enemy| against(enemy, health(enemy))).sum(),
            (_, Some(weakest)) => against(weakest, health(weakest)),
        }
    }

    fn expected(&self, hits: &[(i32, f64)], armor: i32, health: i32) -> f64 {
        let armor = if self.ignores_armor { 0 } else { armor };
        hits.iter()
            .map(|&(amount, chance)| f64::from((amount - armor).min(health).max(0)) * chance)
            .sum()
    }
}
