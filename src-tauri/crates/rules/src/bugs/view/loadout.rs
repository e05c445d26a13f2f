//! A dive's squad and gear.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::card::ItemCard;
use super::sheet::Sheet;
use crate::Refusal;
use crate::bugs::gear::supplies::staples;
use crate::bugs::scene::{Dive, Item, Place, Stage};
use crate::content::stat::Supply;
use crate::core::id::DiveId;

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
            warnings: self.scene.shortcomings(self.rulings, dive),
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
                amount: self.scene.supply_for(self.rulings, dive, supply),
                container,
            });
        }
        Ok(supplies)
    }
}
