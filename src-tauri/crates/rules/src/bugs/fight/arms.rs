//! What a marine can attack with, and what each weapon is best aimed at.

use crate::Refusal;
use crate::bugs::scene::{Held, Marine, Scene, Target};
use crate::bugs::weapon::{Grade, Part, Weapon};
use crate::content::pack::Pack;
use crate::core::id::MarineId;

impl Scene {
    /// Everything that a marine could attack with.
    pub fn arms(&self, marine: &Marine) -> Vec<Held> {
        self.each_arm(marine).collect()
    }

    fn each_arm(&self, marine: &Marine) -> impl Iterator<Item = Held> {
        let carried = self
            .carried(marine.id)
            .filter(|item| item.gear.weapon().is_some())
            .map(|item| Held::Item(item.id));
        let flying = move |_: &Held| {
            self.standing(marine.id).is_some_and(|it| it.skulls.iter().any(|skull| skull.hp > 0))
        };
        let armed = marine.powers().skull_weapon.map(|_| Held::Skull);
        carried
            .chain(marine.bfg.as_ref().map(|_| Held::Bfg))
            .chain([Held::Sidearm])
            .chain(armed.filter(flying))
    }

    pub fn in_hand(&self, marine: &Marine) -> Held {
        let standing = self.standing(marine.id);
        let on_the_arm = standing.and_then(|standing| standing.arm).map(Held::Item);
        let mut usable = self.arms(marine);
        usable.retain(|&held| {
            held != Held::Skull && Some(held) != on_the_arm && !self.is_spent(marine.id, held)
        });
        let chosen =
            standing.and_then(|standing| standing.in_hand).filter(|held| usable.contains(held));
        chosen.or(usable.first().copied()).unwrap_or(Held::Sidearm)
    }

    /// An item stays spent when it changes hands.
    pub fn is_spent(&self, id: MarineId, held: Held) -> bool {
        let mut users = self.squad().filter(|user| user.id == id || matches!(held, Held::Item(_)));
        users.any(|user| {
            self.standing(user.id).is_some_and(|standing| standing.spent.contains(&held))
        })
    }

    pub fn weapon(&self, pack: &Pack, id: MarineId, held: Held) -> Result<Weapon, Refusal> {
        let marine = self.marine(id)?;
        let weapon = match held {
            _ if !self.each_arm(marine).any(|arm| arm == held) => None,
            Held::Sidearm => Some(Weapon::plain(Grade::Basic, pack.fixture("sidearm")?.clone())),
            Held::Bfg => marine.bfg.clone(),
            Held::Item(item) => self.item(item)?.gear.weapon().cloned(),
            Held::Skull => {
                let key = marine.powers().skull_weapon.unwrap_or_default();
                Some(Weapon::plain(
                    Grade::Basic,
                    pack.table(Grade::Basic.table(Part::Base))?.row(key)?.clone(),
                ))
            }
        };
        weapon.ok_or_else(|| refusal!("{} has no such weapon.", marine.name))
    }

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
