//! The armory, and items with their final numbers.

use serde::Serialize;
use ts_rs::TS;

use super::Onlooker;
use crate::bugs::scene::{Item, Place};
use crate::bugs::view::{ItemCard, WeaponCard};
use crate::content::profile::Initiative;
use crate::core::dice::Dice;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicShelf {
    pub title: String,
    pub wares: Vec<PublicItem>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct PublicItem {
    pub code: String,
    pub name: String,
    /// These two are a weapon's.
    pub damage: Option<Dice>,
    pub reach: String,
    /// What the numbers do not say.
    pub text: String,
    /// What it holds, and what it can.
    pub charges: Option<(i32, i32)>,
}

impl From<WeaponCard> for PublicItem {
    fn from(weapon: WeaponCard) -> Self {
        let acts = match weapon.initiative {
            Initiative::First => " · acts first",
            Initiative::Last => " · acts last",
            Initiative::Normal => "",
        };
        Self {
            name: weapon.name,
            damage: Some(weapon.damage),
            reach: format!("{}{acts}", weapon.reach),
            text: format!("Pierces {}. {}", weapon.pierces, weapon.rules.join(" ")),
            ..Self::default()
        }
    }
}

impl From<ItemCard> for PublicItem {
    fn from(ItemCard { code, name, text, weapon, charges, capacity, .. }: ItemCard) -> Self {
        let charges = (capacity > 0).then_some((charges, capacity));
        let numbers = weapon.map_or(Self { text, ..Self::default() }, Self::from);
        Self { code, name, charges, ..numbers }
    }
}

impl Onlooker<'_> {
    /// What is still unclaimed, on the shelves that have anything.
    pub fn armory(&self) -> Vec<PublicShelf> {
        let shelf = |title: &str, wanted: fn(&Item) -> bool| {
            let cards = self.viewer.cards(|item| item.place == Place::Armory && wanted(item));
            PublicShelf { title: title.into(), wares: cards.into_iter().map(Into::into).collect() }
        };
        let shelves = [
            shelf("Ordinance", |item| item.gear.is_ordinance()),
            shelf("Weapons", |item| item.gear.weapon().is_some() && !item.gear.is_ordinance()),
            shelf("Equipment", |item| item.gear.weapon().is_none()),
        ];
        shelves.into_iter().filter(|shelf| !shelf.wares.is_empty()).collect()
    }
}
