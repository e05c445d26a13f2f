//! One weapon or piece of equipment, and where it is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bugs::weapon::{Grade, Weapon};
use crate::content::effect::{EquipmentEffect, HulkEffect};
use crate::content::shipyard::Wall;
use crate::content::stat::Supply;
use crate::content::table::Row;
use crate::core::id::{DiveId, ItemId, MarineId};

pub const SLOTS: usize = 3;
pub const ORDINANCE_RENOWN: i32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[serde(expecting = "it must be a place: a marine number, \"armory\", \"dropped\" or \"stash\"")]
pub enum Place {
    Armory,
    Dropped,
    Stash,
    #[serde(untagged)]
    Carried(MarineId),
}

/// Shared between copies, since a forecast copies the scene for each fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    Weapon(Arc<Weapon>),
    Equipment(Arc<Row>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub id: ItemId,
    /// The dive that it came with. None for what the campaign owns.
    pub dive: Option<DiveId>,
    pub place: Place,
    pub gear: Gear,
    /// The Oxygen or Ammo left in it.
    pub charges: i32,
    /// What has been caught in its bottle.
    pub bottled: Option<Row>,
    /// Who spent Renown on it for this dive.
    pub paid_by: Option<MarineId>,
}

/// What a piece of gear is good for, besides attacking.
#[derive(Default)]
pub(crate) struct Uses {
    /// What it holds, and how much when full.
    pub holds: Option<(Supply, i32)>,
    pub bottles_pipes: bool,
    /// The strongest wall that it makes a doorway in.
    pub cuts: Option<Wall>,
    pub heat: bool,
    pub relic: bool,
}

impl Place {
    pub fn holder(self) -> Option<MarineId> {
        if let Self::Carried(marine) = self { Some(marine) } else { None }
    }
}

impl Gear {
    pub fn name(&self) -> String {
        match self {
            Self::Weapon(weapon) => weapon.name(),
            Self::Equipment(row) => row.name.clone(),
        }
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        match self {
            Self::Weapon(weapon) => Some(weapon),
            Self::Equipment(_) => None,
        }
    }

    pub(crate) fn uses(&self) -> Uses {
        let mut uses = Uses::default();
        let (weapon, row) = match self {
            Self::Weapon(weapon) => (Some(weapon), None),
            Self::Equipment(row) => (None, Some(&**row)),
        };
        let rows = weapon.into_iter().flat_map(|weapon| weapon.parts()).chain(row);
        for effect in rows.flat_map(Row::effects_of) {
            match *effect {
                EquipmentEffect::Holds { supply, charges } => {
                    uses.holds = row.and(Some((supply, charges)))
                }
                EquipmentEffect::BottlesPipes => uses.bottles_pipes = true,
                EquipmentEffect::Cuts(wall) => uses.cuts = uses.cuts.max(Some(wall)),
                EquipmentEffect::Heat => uses.heat = true,
                EquipmentEffect::Relic => uses.relic = true,
            }
        }
        uses
    }

    pub fn is_ordinance(&self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.grade == Grade::Ordinance)
    }
}

impl Item {
    pub fn new(id: ItemId, dive: Option<DiveId>, place: Place, gear: Gear) -> Self {
        let charges = gear.uses().holds.map_or(0, |(_, charges)| charges);
        Self { id, dive, place, gear, charges, bottled: None, paid_by: None }
    }

    pub fn name(&self) -> String {
        match &self.bottled {
            Some(contents) if self.gear.uses().holds.is_some() => {
                format!("Bottle of {}", contents.name)
            }
            Some(contents) => format!("{} with a bottle of {}", self.gear.name(), contents.name),
            None => self.gear.name(),
        }
    }

    pub fn is_relic(&self) -> bool {
        self.gear.uses().relic
    }

    pub fn holder(&self) -> Option<MarineId> {
        self.place.holder()
    }

    /// The supply that it holds now, and how much when full.
    pub fn holds(&self) -> Option<(Supply, i32)> {
        match &self.bottled {
            // No weapon holds any, and a forecast asks too often to read their parts.
            None if self.gear.weapon().is_some() => None,
            None => self.gear.uses().holds,
            Some(contents) => {
                contents.has(HulkEffect::Breathable).then_some((Supply::Oxygen, self.charges))
            }
        }
    }

    pub fn supplies(&self, supply: Supply) -> bool {
        self.holds().is_some_and(|(held, _)| held == supply)
    }
}
