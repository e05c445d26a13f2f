//! What the squad does on a dive, in a fight or out of one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::fight::aim::AimAt;
use crate::bugs::marine::check::{Check, Purpose};
use crate::bugs::scene::{Call, Game, Held, Target};
use crate::content::hulk::Lasts;
use crate::content::stat::{Stat, Supply};
use crate::core::dice::Dice;
use crate::core::id::{ItemId, MarineId};
use crate::core::text::{self, LARGEST};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum SquadCommand {
    /// For one marine, or with none named for all.
    #[serde(rename = "squad.check")]
    Check { marine: Option<MarineId>, stat: Stat, purpose: Option<Purpose>, bonus: Option<i32> },
    /// A check, and what happens to those who fail it.
    #[serde(rename = "squad.check_or")]
    CheckOr(Call),
    #[serde(rename = "squad.supply")]
    Supply { supply: Supply, change: i32 },
    /// Uses an item that causes Heat, and pays for it.
    #[serde(rename = "squad.heat")]
    Heat { item: ItemId, supply: Supply },
    /// A Mosquito fills an empty bottle with the named pipe contents, or rolled ones.
    #[serde(rename = "squad.bottle")]
    Bottle { contents: Option<String> },
    #[serde(rename = "squad.condition")]
    Condition {
        marine: MarineId,
        name: String,
        lasts: Lasts,
        cannot_act: Option<bool>,
        damage: Option<Dice>,
    },
    /// Changes how long a condition has left.
    #[serde(rename = "squad.prolong")]
    Prolong { condition: u32, lasts: Lasts },
    #[serde(rename = "squad.breach")]
    Breach { marine: MarineId, breached: bool },
    #[serde(rename = "squad.wield")]
    Wield { marine: MarineId, weapon: Held },
    #[serde(rename = "squad.limpet")]
    Limpet { marine: MarineId, weapon: Held, at: Option<AimAt> },
    /// With no targets, the GM is asked who is in the blast.
    #[serde(rename = "squad.detonate")]
    Detonate { limpet: u32, targets: Option<Vec<Target>> },
}

impl SquadCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        game.scene.play()?;
        match *self {
            Self::Check { marine, stat, purpose, bonus } => {
                let bonus = text::within("The bonus", bonus.unwrap_or(0), -99..=99)?;
                let why = purpose
                    .map(|purpose| format!("for {purpose:?}").to_lowercase())
                    .unwrap_or_default();
                game.call_check(marine, Check { purpose, bonus, ..Check::save(stat, &why) })
            }
            Self::CheckOr(ref call) => game.check_or(call),
            Self::Supply { supply, change } => game.change_supply(
                supply,
                text::within("The change", change, -LARGEST..=LARGEST)?,
                "",
            ),
            Self::Heat { item, supply } => {
                let cause = format!(" on Heat from the {}", game.scene.item(item)?.name());
                game.change_supply(supply, -1, &cause)
            }
            Self::Bottle { ref contents } => game.bottle(contents.as_deref()),
            Self::Condition { marine, ref name, lasts, cannot_act, damage } => {
                game.impose(marine, name, lasts, cannot_act == Some(true), damage)
            }
            Self::Prolong { condition, lasts } => {
                let mut conditions = game
                    .scene
                    .play_mut()?
                    .standings
                    .values_mut()
                    .flat_map(|standing| &mut standing.conditions);
                let Some(found) = conditions.find(|each| each.id == condition) else {
                    refuse!("There is no condition number {condition}.")
                };
                found.lasts = lasts.checked()?;
                say!(game.tape, Note, "{} now lasts for {lasts}.", found.row.name);
                Ok(())
            }
            Self::Breach { marine, breached } => {
                let state = if breached { "breached" } else { "sealed again" };
                say!(
                    game.tape,
                    Note,
                    marine,
                    "{}’s suit is {state}.",
                    game.scene.diver(marine)?.name
                );
                game.scene.standing_mut(marine)?.breached = breached;
                Ok(())
            }
            Self::Wield { marine, weapon } => {
                let (diver, name) = (
                    game.scene.diver(marine)?,
                    game.scene.weapon(game.pack, marine, weapon)?.name(),
                );
                say!(game.tape, Note, marine, "{} has the {name} in hand.", diver.name);
                game.scene.standing_mut(marine)?.in_hand = Some(weapon);
                if let Ok(fighter) = game.scene.fighter_mut(marine) {
                    fighter.prefers = Some(weapon);
                }
                Ok(())
            }
            Self::Limpet { marine, weapon, at } => game.place_limpet(marine, weapon, at),
            Self::Detonate { limpet, ref targets } => game.detonate(limpet, targets.as_deref()),
        }
    }
}
