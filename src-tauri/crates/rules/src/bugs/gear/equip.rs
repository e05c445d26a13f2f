//! Equipping a squad sensibly. Only empty slots are filled, and nobody goes into debt.

use super::armory::NewGear;
use super::supplies::staples;
use crate::Result;
use crate::bugs::scene::{Game, Item, ORDINANCE_RENOWN, Place, SLOTS, Scene};
use crate::bugs::weapon::Weapon;
use crate::content::profile::Initiative;
use crate::content::stat::Supply;
use crate::core::id::{ItemId, MarineId};

/// Damage, marked down for a weapon that must wait for the bugs to arrive, or to strike first.
fn worth(weapon: &Weapon) -> f64 {
    let profile = weapon.profile();
    let reach = if profile.is_ranged() { 1.0 } else { 0.6 };
    let speed = if weapon.handling().initiative == Initiative::Last { 0.6 } else { 1.0 };
    profile.damage.mean() * reach * speed
}

impl Scene {
    pub(super) fn free_slots(&self, id: MarineId) -> usize {
        SLOTS.saturating_sub(self.carried(id).count())
    }

    fn emptiest(&self) -> Option<MarineId> {
        let with_room = self.survivor_ids().into_iter().rev().filter(|&id| self.free_slots(id) > 0);
        with_room.max_by_key(|&id| self.free_slots(id))
    }

    fn in_armory(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.place == Place::Armory)
    }

    /// The most useful weapon in the armory that this marine can pay for.
    fn best_weapon(&self, id: MarineId, area_only: bool) -> Option<ItemId> {
        // A BFG costs Ammo already, so its owner wants an everyday weapon.
        let can_pay = self
            .marine(id)
            .is_ok_and(|marine| marine.renown >= ORDINANCE_RENOWN && marine.bfg.is_none());
        let affordable = self.in_armory().filter(|item| can_pay || !item.gear.is_ordinance());
        let weapons = affordable.filter_map(|item| Some((item.id, item.gear.weapon()?)));
        let wanted = weapons.filter(|(_, weapon)| !area_only || weapon.profile().is_area());
        wanted.max_by(|(_, a), (_, b)| worth(a).total_cmp(&worth(b))).map(|(item, _)| item)
    }
}

impl Game<'_> {
    pub(crate) fn equip_squad(&mut self) -> Result<()> {
        self.scene.open_dive()?;
        let before = self.scene.items.clone();
        say!(self.tape, Note, "The squad is equipped.");
        self.tape.log.open();
        self.arm_squad()?;
        let marines = self.scene.survivors().count() as i32;
        // One of each first, in case the slots run out. Then a bottle for every two marines, and one
        // box more than that, since Ammo is what runs out.
        let bottles = (marines + 1) / 2;
        for containers in 1..=bottles + 1 {
            for (supply, wanted) in [(Supply::Oxygen, bottles), (Supply::Ammo, bottles + 1)] {
                if (self.scene.containers(supply).count() as i32) < containers.min(wanted) {
                    self.pack_supply(supply)?;
                }
            }
        }
        while let Some((marine, item)) = self.scene.emptiest().zip(self.new_tool()) {
            self.move_item(item, Place::Carried(marine))?;
        }
        self.tape.log.close();
        if self.scene.items == before {
            refuse!(
                "There is nothing to add: the slots are full, or the armory has nothing more to offer."
            );
        }
        Ok(())
    }

    fn arm_squad(&mut self) -> Result<()> {
        for id in self.scene.survivor_ids() {
            let needs_area = !self.scene.has_area_weapon();
            let armed = self.scene.carried(id).any(|item| item.gear.weapon().is_some());
            let area = self.scene.best_weapon(id, true).filter(|_| needs_area);
            let weapon = area.or_else(|| self.scene.best_weapon(id, false).filter(|_| !armed));
            if let Some(weapon) = weapon.filter(|_| self.scene.free_slots(id) > 0) {
                self.move_item(weapon, Place::Carried(id))?;
            }
        }
        Ok(())
    }

    fn pack_supply(&mut self, supply: Supply) -> Result<()> {
        let Some(to) = self.scene.emptiest().map(Place::Carried) else { return Ok(()) };
        let listed = self.scene.in_armory().find(|item| item.supplies(supply)).map(|item| item.id);
        match (listed, staples(self.pack)?.find(|(held, _)| *held == supply)) {
            (Some(item), _) => self.move_item(item, to),
            (None, Some((_, row))) => {
                self.add_item(&NewGear::Equipment { name: Some(row.key.clone()) }, Some(to))
            }
            (None, None) => Ok(()),
        }
    }

    /// Equipment that nobody has yet, or else a spare box of Ammo.
    fn new_tool(&self) -> Option<ItemId> {
        let packed = |item: &Item| {
            self.scene.items.iter().any(|other| other.holder().is_some() && other.gear == item.gear)
        };
        let tools = || self.scene.in_armory().filter(|item| item.gear.weapon().is_none());
        tools()
            .find(|item| !packed(item))
            .or_else(|| tools().find(|item| item.supplies(Supply::Ammo)))
            .map(|item| item.id)
    }
}
