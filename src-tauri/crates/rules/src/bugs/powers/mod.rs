//! What the classes do in play: songs, skulls, the Arm and the Tome Keeper's abilities.

mod machines;
mod psychic;
mod singing;
mod spots;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::marine::talents::Powers;
use super::scene::{Event, Game, Scene, Target};
use crate::content::keys::DISTURBANCES;
use crate::core::drawing::Point;
use crate::core::id::{ItemId, MarineId};
use crate::core::text::{self, LARGEST};
use crate::{Refusal, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum PowerCommand {
    /// With no song, falls silent.
    #[serde(rename = "power.sing")]
    Sing { marine: MarineId, song: Option<String> },
    #[serde(rename = "power.choir")]
    Choir { marine: MarineId, on: bool },
    /// On a map, Location and the spheres of time take place `at` a spot.
    #[serde(rename = "power.use")]
    Use { marine: MarineId, ability: String, target: Option<Target>, at: Option<Point> },
    /// The cost of an ability that has just had a die rerolled. `revise` sends it.
    #[serde(rename = "power.rerolled")]
    Rerolled { marine: MarineId, ability: String },
    #[serde(rename = "power.scream")]
    Scream { marine: MarineId },
    /// A disturbance that the GM calls for, rolled unless it is named.
    #[serde(rename = "power.disturb")]
    Disturb { marine: MarineId, disturbance: Option<String> },
    /// With no item, the Arm lets go.
    #[serde(rename = "power.arm")]
    Arm { marine: MarineId, item: Option<ItemId> },
    /// A negative amount repairs it.
    #[serde(rename = "power.hurt_skull")]
    HurtSkull { marine: MarineId, skull: u32, amount: i32 },
    #[serde(rename = "power.flash")]
    Flash { marine: MarineId, skull: Option<u32> },
    #[serde(rename = "power.self_destruct")]
    SelfDestruct { marine: MarineId, skull: u32 },
}

impl PowerCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        game.scene.play()?;
        match *self {
            Self::Sing { marine, ref song } => game.sing(marine, song.as_deref()),
            Self::Choir { marine, on } => game.choir(marine, on),
            Self::Use { marine, ref ability, target, at } => {
                game.use_ability(marine, ability, target, at)
            }
            Self::Rerolled { marine, ref ability } => game.pay_for_reroll(marine, ability),
            Self::Scream { marine } => game.scream(marine),
            Self::Disturb { marine, ref disturbance } => {
                game.scene.diver(marine)?;
                match disturbance {
                    Some(name) => {
                        game.suffer(marine, game.pack.table(DISTURBANCES)?.row(name)?, None, 0)
                    }
                    None => game.disturb(marine, Some(0)),
                }
            }
            Self::Arm { marine, item } => game.give_to_arm(marine, item),
            Self::HurtSkull { marine, skull, amount } => game.hurt_skull(
                marine,
                skull,
                text::within("The damage", amount, -LARGEST..=LARGEST)?,
            ),
            Self::Flash { marine, skull } => game.flash(marine, skull),
            Self::SelfDestruct { marine, skull } => game.self_destruct(marine, skull),
        }
    }
}

impl Scene {
    /// One of a diver's powers, or a refusal that names it.
    pub(crate) fn power<T>(
        &self,
        id: MarineId,
        name: &str,
        wanted: impl Fn(Powers) -> Option<T>,
    ) -> Result<T, Refusal> {
        let marine = self.diver(id)?;
        wanted(marine.powers()).ok_or_else(|| refusal!("{} does not have {name}.", marine.name))
    }
}

impl Game<'_> {
    /// A Broken Jaw makes a song or an ability fail half the time.
    pub(crate) fn falters(&mut self, id: MarineId, what: &str) -> Result<bool> {
        let marine = self.scene.marine(id)?;
        let Some(injury) = self.scene.hindrances(marine).falters else {
            return Ok(false);
        };
        let prompt = format!("{}: {what} fails on 1 to 3", injury.name);
        let fails = self.tape.for_player(|tape| tape.die("falters", prompt, 6))? <= 3;
        let verdict = if fails { "cannot get out" } else { "still manages" };
        tell!(
            self.tape,
            id,
            Event::VoiceTested { what: what.into(), failed: fails },
            "With {}, {} {verdict} {what}.",
            injury.name,
            marine.name
        );
        Ok(fails)
    }
}
