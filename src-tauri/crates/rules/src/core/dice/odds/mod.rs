//! The exact distribution of an expression.

mod hands;
mod pool;
mod spread;
#[cfg(test)]
mod tests;
mod window;

use serde::Serialize;
use ts_rs::TS;

use self::spread::{Budget, Spread};
use super::Dice;
use super::expression::{Expression, Kind, Modifier, Operator, Pool, Term};
use crate::Refusal;

/// A chance below this is given as 0.
const NEGLIGIBLE: f64 = 1e-100;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "DiceOdds")]
pub struct Odds {
    /// How the expression was read.
    pub reading: String,
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    /// Every possible total, from the lowest up.
    pub distribution: Vec<Total>,
    pub cut_off: Vec<CutOff>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "DiceTotal")]
pub struct Total {
    pub total: i64,
    pub chance: f64,
    pub at_least: f64,
    pub at_most: f64,
}

/// How far one kind of exploding die was followed.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CutOff {
    pub die: String,
    pub explosions: u32,
    pub text: String,
}

impl Expression {
    /// Every possible total from the lowest up, if that is quick to work out.
    pub fn totals(&self) -> Option<Vec<i64>> {
        let mut reckoner = Reckoner { budget: Budget::small(), ..Reckoner::default() };
        let Spread(chances) = reckoner.term(&self.root).ok()?;
        Some(chances.into_iter().map(|(total, _)| total).collect())
    }

    pub fn odds(&self) -> Result<Odds, Refusal> {
        let mut reckoner = Reckoner::default();
        let Spread(chances) = reckoner.term(&self.root)?;
        let shown = |chance: f64| if chance < NEGLIGIBLE { 0.0 } else { chance.min(1.0) };
        let mut distribution = Vec::with_capacity(chances.len());
        // Each tail is summed from its own end, which keeps small chances accurate.
        let (mut below, mut above) = (0.0, 0.0);
        for &(total, chance) in &chances {
            below += chance;
            let (chance, at_most) = (shown(chance), shown(below));
            distribution.push(Total { total, chance, at_least: 0.0, at_most });
        }
        for each in distribution.iter_mut().rev() {
            above += each.chance;
            each.at_least = shown(above);
        }
        // Rounding must not blur the one certain figure at each end.
        distribution.iter_mut().take(1).for_each(|lowest| lowest.at_least = 1.0);
        distribution.iter_mut().rev().take(1).for_each(|highest| highest.at_most = 1.0);
        let [min, max] = [chances.first(), chances.last()].map(|end| end.map_or(0, |end| end.0));
        let over_min: f64 =
            chances.iter().map(|(total, chance)| (total - min) as f64 * chance).sum();
        let (reading, mean) = (self.to_string(), min as f64 + over_min / below);
        Ok(Odds { reading, min, max, mean, distribution, cut_off: reckoner.cut_off })
    }
}

impl Dice {
    /// Each total with its chance.
    pub fn chances(self) -> Result<Vec<(i32, f64)>, Refusal> {
        let pool = Pool { count: self.count, die: Kind::Sides(self.sides), modifiers: Vec::new() };
        let Spread(chances) = pool.spread(&mut Budget::small())?;
        Ok(chances.into_iter().map(|(total, chance)| (total as i32 + self.plus, chance)).collect())
    }
}

#[derive(Default)]
struct Reckoner {
    budget: Budget,
    cut_off: Vec<CutOff>,
}

impl Reckoner {
    fn term(&mut self, term: &Term) -> Result<Spread, Refusal> {
        match term {
            Term::Number(number) => Ok(Spread::certain(*number)),
            Term::Pool(pool) => {
                self.note_cut_off(pool);
                pool.spread(&mut self.budget)
            }
            Term::Negative(term) => Ok(self.term(term)?.negated()),
            Term::Brackets(term) | Term::Labelled(term, _) => self.term(term),
            Term::Chain(first, links) => {
                let mut left = self.term(first)?;
                for link in links {
                    let right = self.term(&link.term)?;
                    if link.operator == Operator::Over && right.0.iter().any(|each| each.0 == 0) {
                        refuse!("At character {}: this can be a division by zero.", link.place);
                    }
                    left = left.joined(link, right, &mut self.budget)?;
                }
                Ok(left)
            }
        }
    }

    fn note_cut_off(&mut self, pool: &Pool) {
        if !pool.modifiers.contains(&Modifier::Explode) {
            return;
        }
        let die = pool.die.to_string();
        if self.cut_off.iter().all(|noted| noted.die != die) {
            let explosions = hands::most_explosions(pool.die.faces().len());
            let text = format!(
                "Each {die} is cut off after {explosions} explosions. At most one in a billion goes on."
            );
            self.cut_off.push(CutOff { die, explosions, text });
        }
    }
}
