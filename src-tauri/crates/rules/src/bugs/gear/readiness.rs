//! What a squad lacks for its dive.

use crate::bugs::scene::{Dive, Marine, SLOTS, Scene, Stage};
use crate::bugs::weapon::Weapon;
use crate::content::rulings::Rulings;
use crate::content::stat::Supply;
use crate::core::id::MarineId;

impl Scene {
    /// Before launch, this counts the base supply that the launch will add.
    pub fn supply_for(&self, rulings: &Rulings, dive: &Dive, supply: Supply) -> i32 {
        self.supply(supply) + if dive.stage == Stage::Preparing { rulings.base_supply } else { 0 }
    }

    pub fn shortcomings(&self, rulings: &Rulings, dive: &Dive) -> Vec<String> {
        let mut warnings = Vec::new();
        if dive.stage == Stage::Over || self.survivors().next().is_none() {
            return warnings;
        }
        for supply in
            Supply::ALL.into_iter().filter(|&supply| self.supply_for(rulings, dive, supply) == 0)
        {
            warnings.push(format!("The squad has no {supply}."));
        }
        if !self.has_area_weapon() {
            warnings.push("The squad has no area weapon to use on a horde.".into());
        }
        warnings.extend(self.survivors().flat_map(|marine| self.troubles(dive, marine)));
        warnings
    }

    /// What is amiss with one marine.
    pub fn troubles(&self, dive: &Dive, marine: &Marine) -> Vec<String> {
        let mut warnings = Vec::new();
        let carried = self.carried(marine.id).count();
        if carried > SLOTS {
            warnings.push(format!("{} has {carried} items in {SLOTS} slots.", marine.name));
        }
        if dive.stage == Stage::Preparing && marine.suited && marine.hp < marine.true_max_hp() {
            warnings.push(format!(
                "{} will start with {} of {} hp.",
                marine.name,
                marine.hp,
                marine.true_max_hp()
            ));
        }
        if marine.renown < 0 {
            warnings.push(format!("{} owes {} Renown.", marine.name, -marine.renown));
        }
        warnings
    }

    /// What a marine has beside the sidearm.
    pub fn weapons_of(&self, id: MarineId) -> impl Iterator<Item = &Weapon> {
        let bfg = self.marine(id).ok().and_then(|marine| marine.bfg.as_deref());
        bfg.into_iter().chain(self.carried(id).filter_map(|item| item.gear.weapon()))
    }

    pub fn squad_weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.survivors().flat_map(|marine| self.weapons_of(marine.id))
    }

    pub fn has_area_weapon(&self) -> bool {
        self.squad_weapons().any(|weapon| weapon.profile().is_area())
    }
}
