//! The ways to spend a turn without attacking.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::marine::able::Doing;
use crate::bugs::scene::{Game, Held};
use crate::core::id::MarineId;

/// A way to spend a turn without attacking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Aim,
    Charge,
    Reload,
    PutOutFire,
    Pass,
}

impl Game<'_> {
    pub(super) fn act(&mut self, id: MarineId, deed: Deed, held: Option<Held>) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let (name, held) =
            (marine.name.clone(), held.unwrap_or_else(|| self.scene.in_hand(marine)));
        let weapon = self.scene.weapon(self.pack, id, held)?;
        let reloads = deed == Deed::Reload && self.scene.is_unloaded(id, held);
        if reloads {
            for (&user, fighter) in &mut self.scene.fight_mut()?.fighters {
                fighter.unloaded.retain(|&other| other != held || !held.is_same_for(user, id));
            }
        }
        let (standing, arm) = (self.scene.standing_mut(id)?, weapon.name());
        let said = match deed {
            Deed::Aim if weapon.handling().aimed && standing.aimed.insert(held) => {
                format!("aims the {arm}")
            }
            Deed::Charge if weapon.profile().charged.is_some() && standing.charged.insert(held) => {
                format!("charges the {arm}")
            }
            Deed::Reload if reloads => format!("reloads the {arm}"),
            Deed::Aim => refuse!("The {arm} has no sights, or is aimed already."),
            Deed::Charge => refuse!("The {arm} takes no charge, or is charged already."),
            Deed::Reload => refuse!("The {arm} does not need reloading."),
            Deed::PutOutFire => "beats out the flames".into(),
            Deed::Pass => "does something else with the turn".into(),
        };
        say!(self.tape, Note, id, "{name} {said}.");
        self.beneath(|game| {
            let doing = match deed {
                Deed::Aim | Deed::Charge | Deed::Reload => Doing::Tend(held),
                Deed::PutOutFire | Deed::Pass => Doing::Act,
            };
            game.attempt(id, doing)?;
            game.count_down(id, |condition| {
                deed == Deed::PutOutFire && condition.row.key == "burning"
            })
        })
    }
}
