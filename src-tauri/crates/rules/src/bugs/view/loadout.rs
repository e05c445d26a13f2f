//! A dive's squad and gear.

use serde::Serialize;
use ts_rs::TS;

use super::{ItemCard, Sheet, Viewer};
use crate::Refusal;
use crate::bugs::dive::{Dive, Stage};
use crate::bugs::equip::staples;
use crate::bugs::item::{Item, Place, SLOTS, Supply};
use crate::id::DiveId;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Loadout {
    pub id: DiveId,
    pub name: String,
    pub briefing: String,
    pub stage: Stage,
    pub squad: Vec<Sheet>,
    pub supplies: Vec<SupplyView>,
    /// What is still unclaimed in the armory.
    pub ordinance: Vec<ItemCard>,
    pub weapons: Vec<ItemCard>,
    pub equipment: Vec<ItemCard>,
    pub dropped: Vec<ItemCard>,
    pub stash: Vec<ItemCard>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SupplyView {
    pub supply: Supply,
    pub name: String,
    pub amount: i32,
    /// The container that is always on offer.
    pub container: Option<String>,
}

impl Viewer<'_> {
    pub fn cards(&self, wanted: impl Fn(&Item) -> bool) -> Vec<ItemCard> {
        self.scene.items.iter().filter(|item| wanted(item)).map(|item| self.card(item)).collect()
    }

    pub fn loadout(&self, dive: &Dive) -> Result<Loadout, Refusal> {
        let armory = |wanted: fn(&Item) -> bool| {
            self.cards(|item| item.place == Place::Armory && wanted(item))
        };
        Ok(Loadout {
            id: dive.id,
            name: dive.name.clone(),
            briefing: dive.briefing.clone(),
            stage: dive.stage,
            squad: self.scene.squad().map(|marine| self.sheet(marine)).collect::<Result<_, _>>()?,
            supplies: self.supplies(dive)?,
            ordinance: armory(|item| item.gear.is_ordinance()),
            weapons: armory(|item| item.gear.weapon().is_some() && !item.gear.is_ordinance()),
            equipment: armory(|item| item.gear.weapon().is_none()),
            dropped: self.cards(|item| item.place == Place::Dropped),
            stash: self.cards(|item| item.place == Place::Stash),
            warnings: self.warnings(dive),
        })
    }

    pub fn supplies(&self, dive: &Dive) -> Result<Vec<SupplyView>, Refusal> {
        let mut supplies = Vec::new();
        for supply in Supply::ALL {
            let container = staples(self.pack)?
                .find(|(held, _)| *held == supply)
                .map(|(_, row)| row.name.clone());
            supplies.push(SupplyView {
                supply,
                name: supply.to_string(),
                amount: self.supply(dive, supply),
                container,
            });
        }
        Ok(supplies)
    }

    /// Before launch, this counts the base supply that the launch will add.
    fn supply(&self, dive: &Dive, supply: Supply) -> i32 {
        self.scene.supply(supply)
            + if dive.stage == Stage::Preparing { self.rulings.base_supply } else { 0 }
    }

    pub fn warnings(&self, dive: &Dive) -> Vec<String> {
        let mut warnings = Vec::new();
        if dive.stage == Stage::Over || self.scene.survivors().next().is_none() {
            return warnings;
        }
        for supply in Supply::ALL.into_iter().filter(|&supply| self.supply(dive, supply) == 0) {
            warnings.push(format!("The squad has no {supply}."));
        }
        if !self.scene.has_area_weapon() {
            warnings.push("The squad has no area weapon to use on a horde.".into());
        }
        for marine in self.scene.survivors() {
            let carried = self.scene.carried(marine.id).count();
            if carried > SLOTS {
                warnings.push(format!("{} has {carried} items in {SLOTS} slots.", marine.name));
            }
            if marine.renown < 0 {
                warnings.push(format!("{} owes {} Renown.", marine.name, -marine.renown));
            }
        }
        warnings
    }
}
