//! Gear and supplies, and the commands that make and move them.

pub mod armory;
mod edit;
mod equip;
mod kit;
mod moving;
mod readiness;
pub(crate) mod supplies;
mod turns;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::armory::NewGear;
use super::scene::{Game, PickOrder, Place, Scope};
use super::weapon::Part;
use crate::Result;
use crate::core::id::{ItemId, MarineId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum ItemCommand {
    /// Replaces whatever is unclaimed in the armory.
    #[serde(rename = "item.roll_armory")]
    RollArmory {},
    #[serde(rename = "item.equip_squad")]
    EquipSquad {},
    #[serde(rename = "item.add")]
    Add { gear: NewGear, to: Option<Place> },
    #[serde(rename = "item.move")]
    Move { item: ItemId, to: Place },
    /// Each goes where the other was. A marine must have at least one of them.
    #[serde(rename = "item.swap")]
    Swap { item: ItemId, with: ItemId },
    /// With no order, the squad stops taking turns.
    #[serde(rename = "item.take_turns")]
    TakeTurns { order: Option<PickOrder> },
    #[serde(rename = "item.pass_pick")]
    PassPick {},
    /// The nearest on offer to what the marine set out with on their last dive.
    #[serde(rename = "item.last_kit")]
    LastKit { marine: MarineId },
    #[serde(rename = "item.reroll")]
    Reroll { item: ItemId },
    /// Puts in the named part, or a rolled one.
    #[serde(rename = "item.refit")]
    Refit { item: ItemId, part: Part, name: Option<String> },
    #[serde(rename = "item.edit")]
    Edit { item: ItemId, name: Option<String>, text: Option<String>, charges: Option<i32> },
    #[serde(rename = "item.delete")]
    Delete { item: ItemId },
}

impl ItemCommand {
    pub fn scope(&self) -> Scope {
        let (item, to) = match *self {
            Self::RollArmory {}
            | Self::EquipSquad {}
            | Self::TakeTurns { .. }
            | Self::PassPick {} => (None, None),
            // Either may be in the hands of a marine who is not on the dive.
            Self::Swap { .. } => return Scope::roster(),
            Self::LastKit { marine } => {
                return Scope { marines: vec![marine], ..Scope::last_kits() };
            }
            Self::Add { to, .. } => (None, to),
            Self::Move { item, to } => (Some(item), Some(to)),
            Self::Reroll { item }
            | Self::Refit { item, .. }
            | Self::Edit { item, .. }
            | Self::Delete { item } => (Some(item), None),
        };
        let marines = picked!(to, Place::Carried(marine) => marine).collect();
        Scope { marines, item, ..Scope::default() }
    }

    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::RollArmory {} => game.roll_armory(),
            Self::EquipSquad {} => game.equip_squad(),
            Self::Add { ref gear, to } => game.add_item(gear, to),
            Self::Move { item, to } => game.move_item(item, to),
            Self::Swap { item, with } => game.swap_items(item, with),
            Self::TakeTurns { order } => game.take_turns(order),
            Self::PassPick {} => game.pass_pick(),
            Self::LastKit { marine } => game.give_last_kit(marine),
            Self::Reroll { item } => game.reroll_item(item),
            Self::Refit { item, part, ref name } => {
                game.scene.item_mut(item)?.refit(game.pack, game.tape, part, name.as_deref())
            }
            Self::Edit { item, ref name, ref text, charges } => game.scene.item_mut(item)?.edit(
                game.tape,
                name.as_deref(),
                text.as_deref(),
                charges,
            ),
            Self::Delete { item } => game.delete_item(item),
        }
    }
}
