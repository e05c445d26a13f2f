//! The sum of the dice that are kept from a pool of like dice.
//!
//! Faces are taken from the highest down. At each, some of the dice not yet placed show it, so the
//! state is only how many are placed and what the kept ones among them come to.

use std::ops::Range;

use super::spread::{Budget, FLOOR, Spread, add_into};
use crate::Refusal;

/// The steps that one binomial chance takes.
const BINOMIAL: usize = 40;

/// `kept` gives places counted from the lowest die.
pub fn spread(
    die: &Spread,
    count: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Spread, Refusal> {
    if kept.is_empty() {
        return Ok(Spread::certain(0));
    } else if kept.len() == count {
        return die.repeated(count as u32, budget);
    }
    let from_top = count - kept.end..count - kept.start;
    // The work ends at the last kept die, so start from the nearer end.
    if kept.end < from_top.end {
        Ok(from_the_top(&die.clone().negated(), count, kept, budget)?.negated())
    } else {
        from_the_top(die, count, from_top, budget)
    }
}

fn from_the_top(
    die: &Spread,
    count: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Spread, Refusal> {
    let (span, end) = (die.width() - 1, kept.end);
    let kept_among = |placed: usize| placed.saturating_sub(kept.start);
    budget.hold(span.saturating_mul(kept.len()))?;
    let steps = (0..end).map(|placed| {
        (end - placed + 8) as f64 * BINOMIAL as f64
            + ((end - placed + 1) * kept_among(placed)) as f64 * span as f64 / 2.0
    });
    budget.spend(steps.sum::<f64>() * die.0.len() as f64)?;

    let binomial = Binomial::up_to(count);
    let highest = die.lowest() + span as i64;
    let at_most = die.0.iter().scan(0.0, |sum, (_, chance)| {
        *sum += chance;
        Some(*sum)
    });
    let faces: Vec<_> = die.0.iter().zip(at_most).collect();
    // For each number placed, the chances by how far the kept ones fall short of the highest face.
    let mut rows = vec![Vec::<f64>::new(); end + 1];
    rows[0].push(1.0);
    for (&(face, chance), at_most) in faces.into_iter().rev() {
        let short = (highest - face) as usize;
        for placed in (0..end).rev() {
            let mut row = std::mem::take(&mut rows[placed]);
            if row.is_empty() {
                continue;
            }
            row.iter_mut().filter(|each| **each > 0.0).for_each(|each| *each = each.max(FLOOR));
            let showing = binomial.capped(count - placed, chance / at_most, end - placed);
            for (now, weight) in (placed..).zip(showing).filter(|(_, weight)| *weight > 0.0) {
                add_into(
                    &mut rows[now],
                    (kept_among(now) - kept_among(placed)) * short,
                    &row,
                    weight,
                );
            }
        }
    }
    Ok(Spread::counted_from(-highest * kept.len() as i64, &rows[end]).negated())
}

/// The logarithms of the factorials.
struct Binomial(Vec<f64>);

impl Binomial {
    fn up_to(count: usize) -> Self {
        let logs = (0..=count).scan(0.0, |sum, number| {
            *sum += (number.max(1) as f64).ln();
            Some(*sum)
        });
        Self(logs.collect())
    }

    /// The chances of 0, 1, … hits in so many tries. The last is that of `cap` or more.
    fn capped(&self, tries: usize, chance: f64, cap: usize) -> Vec<f64> {
        if chance >= 1.0 {
            return (0..=cap).map(|hits| f64::from(hits == cap)).collect();
        }
        let (hit, miss) = (chance.ln(), (-chance).ln_1p());
        let exactly = |hits: usize| {
            let ways = self.0[tries] - self.0[hits] - self.0[tries - hits];
            (ways + hits as f64 * hit + (tries - hits) as f64 * miss).exp().max(FLOOR)
        };
        let mut chances: Vec<f64> = (0..cap).map(exactly).collect();
        let mut rest = 1.0 - chances.iter().sum::<f64>();
        // That subtraction loses a small tail's digits.
        if rest < 0.01 {
            let first = exactly(cap);
            rest = (cap..=tries).map(exactly).take_while(|&each| each > first * 1e-17).sum();
        }
        chances.push(rest);
        chances
    }
}
