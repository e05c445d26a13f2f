//! A weapon’s average damage, worked out by the rules that roll it.

use serde::Serialize;
use ts_rs::TS;

use super::Weapon;
use super::shot::{Body, Shot};
use crate::content::rulings::Rulings;
use crate::content::stat_block::Traits;
use crate::core::dice::Dice;
use crate::core::tape::{Generator, Tape, every_way};

/// Past this many ways for its dice to fall, a weapon that rerolls shows no averages.
const MOST_WAYS: f64 = 2_000.0;

/// The average damage of one plain hit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "AverageDamage")]
pub struct Averages {
    pub monster: f64,
    pub armored: f64,
    pub horde: f64,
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
    pub(crate) fn hits(&self, rulings: &Rulings, body: Body) -> Option<Vec<(i32, f64)>> {
        let mut shot = Shot::plain(self);
        let Dice { count, sides, .. } = shot.dice;
        if self.handling().rerolls_unarmored.is_some() {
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
