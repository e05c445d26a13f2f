//! Totals with their chances, arithmetic on them, and the limit on that work.

use crate::Refusal;
use crate::core::dice::expression::{Link, Operator, apply};

const MOST_TOTALS: usize = 100_000;
/// The chance of anything possible is kept at least this high. So it never rounds to impossible,
/// and no product of two is a subnormal number, which processors are slow with.
pub const FLOOR: f64 = 1e-150;
/// The steps that it takes to sort one total in among the rest.
const SORTING: f64 = 60.0;

/// The work still allowed, in steps of one multiplication and addition. Counting work and not time
/// gives the same answer on every machine.
pub struct Budget(f64);

impl Default for Budget {
    fn default() -> Self {
        Self(2e8)
    }
}

impl Budget {
    /// For odds that are only a detail of some view.
    pub fn small() -> Self {
        Self(1e6)
    }

    /// Called before the work, so that a refusal is quick.
    pub fn spend(&mut self, steps: f64) -> Result<(), Refusal> {
        self.0 -= steps;
        if self.0 < 0.0 {
            refuse!("This is too large to work out exactly. It can still be rolled.");
        }
        Ok(())
    }

    pub fn hold(&mut self, totals: usize) -> Result<(), Refusal> {
        self.spend(if totals > MOST_TOTALS { f64::INFINITY } else { totals as f64 * SORTING })
    }
}

/// The possible totals in rising order, each with its chance. Never empty.
#[derive(Debug, Clone)]
pub struct Spread(pub Vec<(i64, f64)>);

impl Spread {
    pub fn certain(total: i64) -> Self {
        Self(vec![(total, 1.0)])
    }

    /// From totals in any order, with repeats.
    pub fn gathered(mut chances: Vec<(i64, f64)>) -> Self {
        chances.sort_by_key(|&(total, _)| total);
        let same = chances.chunk_by(|a, b| a.0 == b.0);
        Self(
            same.map(|run| (run[0].0, run.iter().map(|each| each.1).sum::<f64>().max(FLOOR)))
                .collect(),
        )
    }

    /// From the chances of `lowest` and each number after it.
    pub fn counted_from(lowest: i64, chances: &[f64]) -> Self {
        let possible = (lowest..).zip(chances).filter(|(_, chance)| **chance > 0.0);
        Self(possible.map(|(total, chance)| (total, chance.max(FLOOR))).collect())
    }

    pub fn lowest(&self) -> i64 {
        self.0.first().map_or(0, |&(total, _)| total)
    }

    /// How many numbers there are from the lowest total to the highest.
    pub fn width(&self) -> usize {
        let span = self.0.last().map_or(0, |&(total, _)| total - self.lowest());
        usize::try_from(span + 1).unwrap_or(usize::MAX)
    }

    pub fn negated(self) -> Self {
        Self(self.0.into_iter().rev().map(|(total, chance)| (-total, chance)).collect())
    }

    pub fn joined(self, link: &Link, right: Self, budget: &mut Budget) -> Result<Self, Refusal> {
        let pairs = self.0.len() as f64 * right.0.len() as f64;
        let width = self.width().saturating_add(right.width());
        let adds = matches!(link.operator, Operator::Plus | Operator::Minus);
        if adds && width <= MOST_TOTALS && (width as f64) < pairs {
            for (left, right) in [self.0.first(), self.0.last()]
                .into_iter()
                .flat_map(|left| [left.zip(right.0.first()), left.zip(right.0.last())])
                .flatten()
            {
                apply(left.0, link, right.0)?;
            }
            let right = if link.operator == Operator::Minus { right.negated() } else { right };
            budget.hold(width)?;
            budget.spend(self.0.len() as f64 * right.width() as f64)?;
            return Ok(self.plus(&right));
        }
        budget.spend(pairs * SORTING)?;
        let mut chances = Vec::with_capacity(pairs as usize);
        for &(left, one) in &self.0 {
            for &(right, other) in &right.0 {
                chances.push((apply(left, link, right)?, one * other));
            }
        }
        let joined = Self::gathered(chances);
        budget.hold(joined.0.len())?;
        Ok(joined)
    }

    /// The sum of so many independent ones, by doubling.
    pub fn repeated(&self, times: u32, budget: &mut Budget) -> Result<Self, Refusal> {
        let width = (self.width() - 1).saturating_mul(times as usize).saturating_add(1);
        budget.hold(width)?;
        if times > 1 {
            // The doublings come to a third of the square, and each odd one out is a thin strip.
            let strips = if times.is_power_of_two() { 0 } else { 2 * self.0.len() };
            budget.spend(width as f64 * (width / 3 + strips) as f64)?;
        }
        let mut sum = Self::certain(0);
        for bit in (0..u32::BITS - times.leading_zeros()).rev() {
            sum = sum.plus(&sum);
            if times >> bit & 1 == 1 {
                sum = if sum.0.len() < self.0.len() { sum.plus(self) } else { self.plus(&sum) };
            }
        }
        Ok(sum)
    }

    fn plus(&self, other: &Self) -> Self {
        let mut row = vec![0.0; other.width()];
        for &(total, chance) in &other.0 {
            row[(total - other.lowest()) as usize] = chance;
        }
        let mut sums = Vec::with_capacity(self.width() + row.len());
        for &(total, chance) in &self.0 {
            add_into(&mut sums, (total - self.lowest()) as usize, &row, chance);
        }
        Self::counted_from(self.lowest() + other.lowest(), &sums)
    }
}

/// Adds `weight` times `row` to `sums`, starting at `offset`. Nearly all the time is spent here.
pub fn add_into(sums: &mut Vec<f64>, offset: usize, row: &[f64], weight: f64) {
    sums.resize(sums.len().max(offset + row.len()), 0.0);
    for (sum, chance) in sums[offset..].iter_mut().zip(row) {
        *sum += chance * weight;
    }
}
