//! What a marine can attack with, and the state that each weapon is in.

use std::sync::Arc;

use crate::Refusal;
use crate::bugs::scene::{Fighter, Gear, Held, Item, Marine, Scene};
use crate::bugs::weapon::{Grade, Part, Weapon};
use crate::content::pack::Pack;
use crate::content::table::Row;
use crate::core::id::MarineId;

impl Scene {
    /// Everything that a marine could attack with.
    pub fn arms(&self, marine: &Marine) -> Vec<Held> {
        let carried = self
            .carried(marine.id)
            .filter(|item| item.gear.weapon().is_some())
            .map(|item| Held::Item(item.id));
        let has_armed_skull =
            self.skulls_flying(marine.id) > 0 && marine.powers().skull_weapon.is_some();
        carried
            .chain(marine.bfg.as_ref().map(|_| Held::Bfg))
            .chain([Held::Sidearm])
            .chain(has_armed_skull.then_some(Held::Skull))
            .collect()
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

    pub fn is_spent(&self, id: MarineId, held: Held) -> bool {
        let mut standings = self.dive.iter().flat_map(|dive| &dive.play.standings);
        standings
            .any(|(&user, standing)| standing.spent.contains(&held) && held.is_same_for(user, id))
    }

    pub fn is_unloaded(&self, id: MarineId, held: Held) -> bool {
        self.fighters()
            .any(|(user, fighter)| fighter.unloaded.contains(&held) && held.is_same_for(user, id))
    }

    /// Whether this Ordinance already owes its Ammo test for the fight.
    pub(crate) fn was_fired(&self, id: MarineId, held: Held) -> bool {
        self.fighters().any(|(user, fighter)| {
            held.is_same_for(user, id) && fighter.fired.iter().any(|(fired, _)| *fired == held)
        })
    }

    pub(crate) fn is_frozen(&self, id: MarineId, held: Held) -> bool {
        let mut standings = self.dive.iter().flat_map(|dive| &dive.play.standings);
        standings.any(|(&user, standing)| {
            held.is_same_for(user, id)
                && standing.conditions.iter().any(|it| it.freezes == Some(held))
        })
    }

    pub(crate) fn is_on_arm(&self, id: MarineId, held: Held) -> bool {
        self.standing(id).and_then(|standing| standing.arm).map(Held::Item) == Some(held)
    }

    pub(crate) fn skulls_flying(&self, id: MarineId) -> usize {
        self.flying(id).count()
    }

    fn fighters(&self) -> impl Iterator<Item = (MarineId, &Fighter)> {
        let fight = self.dive.iter().flat_map(|dive| &dive.play.fight);
        fight.flat_map(|fight| &fight.fighters).map(|(&id, fighter)| (id, fighter))
    }

    pub fn weapon(&self, pack: &Pack, id: MarineId, held: Held) -> Result<Arc<Weapon>, Refusal> {
        let marine = self.marine(id)?;
        let plain = |base: &Row| Arc::new(Weapon::plain(Grade::Basic, base.clone()));
        let weapon = match held {
            Held::Sidearm => Some(plain(pack.fixture("sidearm")?)),
            Held::Bfg => marine.bfg.clone(),
            Held::Item(item) => match self.carried(id).find(|carried| carried.id == item) {
                Some(Item { gear: Gear::Weapon(weapon), .. }) => Some(weapon.clone()),
                _ => None,
            },
            Held::Skull => match marine.powers().skull_weapon {
                Some(key) if self.skulls_flying(id) > 0 => {
                    Some(plain(pack.table(Grade::Basic.table(Part::Base))?.row(key)?))
                }
                _ => None,
            },
        };
        weapon.ok_or_else(|| refusal!("{} has no such weapon.", marine.name))
    }
}

impl Held {
    /// An item keeps its state when it changes hands. Each marine’s sidearm or BFG is their own.
    pub(crate) fn is_same_for(self, one: MarineId, other: MarineId) -> bool {
        one == other || matches!(self, Self::Item(_))
    }
}
