//! Exact chances and averages, for the GM to see before the dice are thrown.

use serde::Serialize;
use ts_rs::TS;

use super::check::{CHECK_DIE, Purpose};
use super::damage::{Body, Shot};
use super::enemy::Traits;
use super::marine::{Marine, Stat};
use super::view::Viewer;
use super::weapon::Weapon;
use super::{DISTURBANCES, Scene};
use crate::dice::{Dice, every_way};
use crate::effect::Effect;
use crate::rulings::Rulings;
use crate::table::Row;
use crate::tape::{Generator, Tape};
use crate::{Refusal, Result};

/// Past this many ways for its dice to fall, a weapon that rerolls shows no averages.
const MOST_WAYS: f64 = 2_000.0;
/// Songs and abilities fail on 1 to 3 of a d6.
const FALTERING: f64 = 0.5;

/// The average damage of one plain hit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "AverageDamage")]
pub struct Averages {
    pub monster: f64,
    pub armored: f64,
    pub horde: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct CheckChance {
    pub stat: Stat,
    pub purpose: Option<Purpose>,
    pub chance: f64,
}

impl Weapon {
    /// None if it has too many dice to work out.
    pub fn averages(&self, rulings: &Rulings) -> Option<Averages> {
        let armored = Traits { armored: true, ..Traits::default() };
        let bodies = [(false, Traits::default()), (false, armored), (true, Traits::default())];
        let bodies = bodies.map(|(horde, traits)| Body { horde, traits, tags: 0 });
        let mut averages = [0.0; 3];
        for (average, body) in averages.iter_mut().zip(bodies) {
            let hits = self.hits(rulings, body)?;
            *average = hits.iter().map(|&(amount, chance)| f64::from(amount) * chance).sum();
        }
        // Rounded, so that a sum of sixths reads 3.5.
        let [monster, armored, horde] = averages.map(|average| (average * 1e9).round() / 1e9);
        Some(Averages { monster, armored, horde })
    }

    /// Every hit that the damage rules can give, with its chance.
    fn hits(&self, rulings: &Rulings, body: Body) -> Option<Vec<(i32, f64)>> {
        let mut shot = Shot::plain(self);
        let Dice { count, sides, .. } = shot.dice;
        if self.effects().any(|effect| matches!(effect, Effect::RerollsUnarmored(_))) {
            let few = f64::from(sides).powf(2.0 * f64::from(count)) <= MOST_WAYS;
            let hit = |tape: &mut Tape| Ok(shot.hit(rulings, tape, body)?.amount);
            return few.then(|| every_way(0.0, hit).ok())?;
        }
        // With no rerolls only the total matters, and there are far fewer totals than ways.
        let mut tape = Tape::quiet(Generator { seed: 0, position: 0 });
        let hits = shot.dice.chances().ok()?.into_iter().map(|(total, chance)| {
            shot.dice = Dice { count: 0, sides: 0, plus: total };
            Some((shot.hit(rulings, &mut tape, body).ok()?.amount, chance))
        });
        hits.collect()
    }
}

impl Scene {
    pub fn check_chance(
        &self,
        rulings: &Rulings,
        marine: &Marine,
        stat: Stat,
        purpose: Option<Purpose>,
    ) -> f64 {
        let Ok(against) = self.check_against(marine, stat) else { return 0.0 };
        let passing = f64::from(rulings.passing_face(against)) / f64::from(CHECK_DIE);
        let once = passing.clamp(0.0, 1.0);
        if self.song_for(marine.id, purpose).is_some() { once * (2.0 - once) } else { once }
    }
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
        let chance = match ability.has(&Effect::Vaporizes) {
            true => self.disturbed(marine, plus, &paying)?,
            false => paying(plus)?,
        };
        let falters = scene.hindered_by(marine, &Effect::Falters).is_some();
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
        let totals = table.die.chances().map_err(|stop| refusal!("{stop}"))?;
        let (unchanged, mut risks) = (after(plus)?, Vec::new());
        for (total, chance) in totals {
            let row = table.row_at(total + plus)?;
            let risk = match picked!(&row.effects, Effect::DisturbancePlus(more) => more).sum() {
                _ if row.has(&Effect::Portal) => 1.0,
                0 => unchanged,
                more => after(plus.saturating_add(more))?,
            };
            risks.push((risk, chance));
        }
        if !marine.has(&Effect::Attuned) {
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
