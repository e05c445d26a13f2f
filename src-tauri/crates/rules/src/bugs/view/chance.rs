//! Exact chances, for the GM to see before the dice are thrown.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::bugs::marine::check::Purpose;
use crate::bugs::scene::Marine;
use crate::content::effect::{PsychicEffect, VictimEffect};
use crate::content::keys::DISTURBANCES;
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::{Refusal, Result};

/// Songs and abilities fail on 1 to 3 of a d6.
const FALTERING: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct CheckChance {
    pub stat: Stat,
    pub purpose: Option<Purpose>,
    pub chance: f64,
}

impl Viewer<'_> {
    /// The checks that the GM can call for.
    pub fn check_chances(&self, marine: &Marine) -> Vec<CheckChance> {
        let helped =
            [(Stat::Faith, Some(Purpose::Morale)), (Stat::Doctrine, Some(Purpose::Tracking))];
        let checks = Stat::ALL.map(|stat| (stat, None)).into_iter().chain(helped);
        let chances = checks.map(|(stat, purpose)| {
            let chance = self.scene.check_chance(self.rulings, marine, stat, purpose);
            CheckChance { stat, purpose, chance }
        });
        chances.collect()
    }

    /// The chance that using this ability now loses the marine to the portal. One who is Attuned
    /// is taken to choose the safer disturbance.
    pub fn portal_chance(&self, marine: &Marine, ability: &Row) -> Result<f64, Refusal> {
        let scene = self.scene;
        let plus = scene.earlier_uses(self.rulings, marine.id) + scene.disturbance_plus(marine.id);
        let fails = 1.0 - scene.check_chance(self.rulings, marine, Stat::Faith, None);
        let paying = |plus| Ok(fails * self.disturbed(marine, plus, &|_| Ok(0.0))?);
        let chance = match ability.has(PsychicEffect::Vaporizes) {
            true => self.disturbed(marine, plus, &paying)?,
            false => paying(plus)?,
        };
        let falters = scene.hindrances(marine).falters.is_some();
        Ok(if falters { chance * (1.0 - FALTERING) } else { chance })
    }

    /// The chance of the portal from one disturbance. `after` gives the risk still to come, from
    /// the modifier that this one leaves.
    fn disturbed(
        &self,
        marine: &Marine,
        plus: i32,
        after: &dyn Fn(i32) -> Result<f64, Refusal>,
    ) -> Result<f64, Refusal> {
        let table = self.pack.table(DISTURBANCES)?;
        let totals = table.die.chances()?;
        let (unchanged, mut risks) = (after(plus)?, Vec::new());
        for (total, chance) in totals {
            let row = table.row_at(total + plus)?;
            let risk = match picked!(row.effects_of(), VictimEffect::DisturbancePlus(more) => more)
                .sum()
            {
                _ if row.has(VictimEffect::Portal) => 1.0,
                0 => unchanged,
                more => after(plus.saturating_add(more))?,
            };
            risks.push((risk, chance));
        }
        if !marine.powers().attuned {
            return Ok(risks.iter().map(|(risk, chance)| risk * chance).sum());
        }
        risks.sort_by(|a, b| b.0.total_cmp(&a.0));
        // A risk is the lesser of two when neither roll is safer, and they are not both worse.
        let (mut worse, mut sum) = (0.0_f64, 0.0);
        for (risk, chance) in risks {
            sum += risk * ((worse + chance).powi(2) - worse.powi(2));
            worse += chance;
        }
        Ok(sum)
    }
}
