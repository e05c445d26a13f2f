//! Anything that a marine can carry, as paper shows it: in a slot, in a list or on a card.

use super::Viewer;
use super::card::WeaponCard;
use crate::bugs::scene::{Gear, Item, Marine, ORDINANCE_RENOWN, Place};
use crate::bugs::weapon::{Grade, Weapon};
use crate::content::profile::Shape;
use crate::content::rulings::Rulings;
use crate::content::stat::Supply;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GearKind {
    Bfg,
    Ordinance,
    Weapon,
    Container(Supply),
    Equipment,
    Relic,
}

#[derive(Debug, Clone, PartialEq)]
pub struct GearCard {
    pub kind: GearKind,
    /// Empty for what is not in a dive’s armory, such as a BFG.
    pub code: String,
    /// Of the row that a piece of equipment came from.
    pub key: String,
    pub name: String,
    pub weapon: Option<WeaponCard>,
    pub shape: Option<Shape>,
    /// What the numbers do not say.
    pub rules: Vec<String>,
    /// What is left in it, and what it holds when full.
    pub charges: Option<(i32, i32)>,
    /// The name of the marine who carries it.
    pub holder: Option<String>,
    pub stashed: bool,
}

impl GearKind {
    pub fn words(self) -> String {
        match self {
            Self::Bfg => "BFG · no slot".into(),
            Self::Ordinance => format!("Ordinance · {ORDINANCE_RENOWN} Renown"),
            Self::Weapon => "Weapon".into(),
            Self::Container(supply) => supply.to_string(),
            Self::Equipment => "Equipment".into(),
            Self::Relic => "Relic".into(),
        }
    }
}

impl GearCard {
    pub fn of_weapon(rulings: &Rulings, weapon: &Weapon) -> Self {
        let card = WeaponCard::under(rulings, weapon);
        Self {
            kind: match weapon.grade {
                Grade::Basic => GearKind::Weapon,
                Grade::Ordinance => GearKind::Ordinance,
            },
            code: String::new(),
            key: String::new(),
            name: card.name.clone(),
            shape: weapon.profile().shape,
            rules: card.rules.clone(),
            weapon: Some(card),
            charges: None,
            holder: None,
            stashed: false,
        }
    }
}

impl Viewer<'_> {
    /// What the squad carries, marine by marine, then the armory and the stash. What lies in the
    /// hulk is the GM’s secret.
    pub fn gear_cards(&self) -> Vec<GearCard> {
        let carried = self.scene.squad().flat_map(|marine| {
            let items = self.scene.carried(marine.id).map(|item| self.gear_card(item));
            self.bfg_card(marine).into_iter().chain(items)
        });
        let on_offer = [Place::Armory, Place::Stash]
            .into_iter()
            .flat_map(|place| self.scene.items.iter().filter(move |item| item.place == place));
        carried.chain(on_offer.map(|item| self.gear_card(item))).collect()
    }

    pub(super) fn bfg_card(&self, marine: &Marine) -> Option<GearCard> {
        let card = GearCard::of_weapon(self.rulings, marine.bfg.as_ref()?);
        Some(GearCard { kind: GearKind::Bfg, holder: Some(marine.name.clone()), ..card })
    }

    pub(super) fn gear_card(&self, item: &Item) -> GearCard {
        let card = self.card(item);
        let armed = item.gear.weapon().map(|weapon| GearCard::of_weapon(self.rulings, weapon));
        let holder = item.holder().and_then(|id| self.scene.marine(id).ok());
        GearCard {
            kind: match (&armed, card.supply) {
                _ if card.relic => GearKind::Relic,
                (Some(armed), _) => armed.kind,
                (None, Some(supply)) => GearKind::Container(supply),
                (None, None) => GearKind::Equipment,
            },
            code: card.code,
            key: match &item.gear {
                Gear::Equipment(row) => row.key.clone(),
                Gear::Weapon(_) => String::new(),
            },
            name: card.name,
            weapon: card.weapon,
            shape: armed.as_ref().and_then(|armed| armed.shape),
            rules: armed.map_or(vec![card.text], |armed| armed.rules),
            charges: card.supply.map(|_| (card.charges, card.capacity)),
            holder: holder.map(|marine| marine.name.clone()),
            stashed: item.place == Place::Stash,
        }
    }
}
