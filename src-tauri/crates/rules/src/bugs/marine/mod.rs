//! A marine, on a dive or between dives, and what the GM can do to one.

pub(crate) mod able;
mod arms;
mod bfg;
pub mod check;
mod class;
mod condition;
mod downtime;
mod duty;
pub mod edit;
mod exposure;
pub mod harm;
pub(crate) mod hindrance;
pub mod injury;
pub mod recruit;
mod skulls;
pub(crate) mod songs;
pub(crate) mod talents;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::edit::Edit;
use self::harm::Hit;
use self::recruit::Recruit;
use super::scene::{Game, Scope, Status};
use super::weapon::{Part, Parts};
use crate::Result;
use crate::content::class::Class;
use crate::content::keys::INJURIES;
use crate::content::stat::Stat;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MarineCommand {
    #[serde(rename = "marine.create")]
    Create(Recruit),
    #[serde(rename = "marine.roll")]
    Roll { count: Option<i32> },
    #[serde(rename = "marine.edit")]
    Edit(Edit),
    #[serde(rename = "marine.swap")]
    Swap { marine: MarineId, stats: [Stat; 2] },
    #[serde(rename = "marine.background")]
    Background { marine: MarineId },
    #[serde(rename = "marine.class")]
    Class { marine: MarineId, class: Option<Class> },
    #[serde(rename = "marine.level")]
    Level { marine: MarineId, level: Option<i32> },
    #[serde(rename = "marine.learn")]
    Learn { marine: MarineId, table: String, talent: String },
    #[serde(rename = "marine.forget")]
    Forget { marine: MarineId, talent: String },
    #[serde(rename = "marine.bfg")]
    Bfg { marine: MarineId, parts: Option<Parts> },
    #[serde(rename = "marine.bfg_part")]
    BfgPart { marine: MarineId, part: Part, name: Option<String> },
    #[serde(rename = "marine.hurt")]
    Hurt { marine: MarineId, amount: i32, unstoppable: Option<bool> },
    #[serde(rename = "marine.heal")]
    Heal { marine: MarineId, amount: Option<i32> },
    #[serde(rename = "marine.injure")]
    Injure { marine: MarineId, injury: Option<String> },
    #[serde(rename = "marine.drain")]
    Drain { marine: MarineId, stat: Stat, amount: i32 },
    #[serde(rename = "marine.treat")]
    Treat { marine: MarineId, injury: Option<String> },
    /// With no activity, it is rolled.
    #[serde(rename = "marine.downtime")]
    Downtime { marine: MarineId, activity: Option<String> },
    #[serde(rename = "marine.status")]
    Status { marine: MarineId, status: Status },
    #[serde(rename = "marine.delete")]
    Delete { marine: MarineId },
}

impl MarineCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Create(_) | Self::Roll { .. } | Self::Edit(Edit { name: Some(_), .. }) => {
                Scope::roster()
            }
            Self::Edit(Edit { marine, .. })
            | Self::Swap { marine, .. }
            | Self::Background { marine }
            | Self::Class { marine, .. }
            | Self::Level { marine, .. }
            | Self::Learn { marine, .. }
            | Self::Forget { marine, .. }
            | Self::Bfg { marine, .. }
            | Self::BfgPart { marine, .. }
            | Self::Hurt { marine, .. }
            | Self::Heal { marine, .. }
            | Self::Injure { marine, .. }
            | Self::Drain { marine, .. }
            | Self::Treat { marine, .. }
            | Self::Downtime { marine, .. }
            | Self::Status { marine, .. }
            | Self::Delete { marine } => Scope::marine(*marine),
        }
    }

    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::Create(ref recruit) => game.recruit(recruit, false).map(drop),
            Self::Roll { count } => game.roll_marines(count.unwrap_or(1)),
            Self::Edit(ref edit) => game.edit_marine(edit),
            Self::Swap { marine, stats } => {
                game.scene.marine_mut(marine)?.swap_stats(game.tape, stats)
            }
            Self::Downtime { marine, ref activity } => {
                game.spend_downtime(marine, activity.as_deref())
            }
            Self::Background { marine } => game.roll_background(marine),
            Self::Class { marine, class } => {
                game.scene.marine_mut(marine)?.take_class(game.pack, game.tape, class)
            }
            Self::Level { marine, level } => {
                game.scene.marine_mut(marine)?.set_level(game.pack, game.rulings, game.tape, level)
            }
            Self::Learn { marine, ref table, ref talent } => {
                let table = game.pack.table(table)?;
                let marine = game.scene.marine_mut(marine)?;
                marine.learn(game.tape, marine.level, table, table.row(talent)?)
            }
            Self::Forget { marine, ref talent } => {
                game.scene.marine_mut(marine)?.forget(game.tape, talent)
            }
            Self::Bfg { marine, ref parts } => {
                game.scene.marine_mut(marine)?.owns_bfg()?;
                game.scene.marine_mut(marine)?.design_bfg(game.pack, game.tape, parts.as_ref())
            }
            Self::BfgPart { marine, part, ref name } => game.scene.marine_mut(marine)?.refit_bfg(
                game.pack,
                game.tape,
                part,
                name.as_deref(),
            ),
            Self::Hurt { marine, amount, unstoppable } => {
                let amount = text::within("The damage", amount, 0..=LARGEST)?;
                let hit = if unstoppable == Some(true) { Hit::Unstoppable } else { Hit::Blow };
                game.hurt(marine, amount, hit, "").map(drop)
            }
            Self::Heal { marine, amount } => game.heal(marine, amount),
            Self::Injure { marine, injury: None } => game.roll_injury(marine),
            Self::Injure { marine, injury: Some(ref name) } => {
                game.take_injury(marine, game.pack.table(INJURIES)?.row(name)?)
            }
            Self::Drain { marine, stat, amount } => game.drain(
                marine,
                stat,
                text::within("The stat damage", amount, -LARGEST..=LARGEST)?,
                "",
            ),
            Self::Treat { marine, ref injury } => {
                game.scene.marine_mut(marine)?.treat(game.tape, injury.as_deref())?;
                game.rest(marine)
            }
            Self::Status { marine, status } => game.set_status(marine, status),
            Self::Delete { marine } => game.delete_marine(marine),
        }
    }
}
