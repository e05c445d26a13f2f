//! Splitting one roll among several targets.

use crate::Result;
use crate::bugs::scene::{Game, Target};
use crate::bugs::weapon::{Shot, Working};
use crate::core::tape::Choice;
use crate::core::text;

/// A larger total is split in coarser steps, so that the search stays quick.
const MOST_STEPS: i32 = 100;

/// Better is greater: enemies and bugs slain, then damage that counts, then fewer targets to keep track of.
type Merit = (i32, i32, i32);

impl Game<'_> {
    pub(super) fn split(
        &mut self,
        shot: &Shot,
        total: i32,
        targets: &[Target],
    ) -> Result<Vec<i32>> {
        let suggested = self.best_split(shot, total, targets)?;
        if self.tape.log.is_quiet() {
            return Ok(suggested);
        }
        let names =
            targets.iter().map(|&target| self.scene.name_of(target)).collect::<Result<Vec<_>>>()?;
        let given = suggested.iter().zip(&names).filter(|(share, _)| **share > 0);
        let words = text::list(given.map(|(share, name)| format!("{share} to {name}")));
        let prompt = format!("How is the {total} damage split?");
        if !self.tape.agrees("split?", prompt, "Split it by hand", &words)? {
            return Ok(suggested);
        }
        let (mut shares, mut left) = (Vec::new(), total);
        for name in names.iter().take(names.len() - 1) {
            let amounts: Vec<i32> = (1..=left.min(99)).chain([0]).collect();
            let options = amounts.iter().map(|share| Choice::new(share, share.to_string()));
            let prompt = format!("How much of the {left} goes to {name}?");
            let share = if left > 0 {
                amounts[self.tape.offer("split", prompt, options.collect())?]
            } else {
                0
            };
            shares.push(share);
            left -= share;
        }
        shares.push(left);
        Ok(shares)
    }

    fn best_split(&self, shot: &Shot, total: i32, targets: &[Target]) -> Result<Vec<i32>> {
        let step = (total + MOST_STEPS - 1).max(MOST_STEPS) / MOST_STEPS;
        let steps = (total / step) as usize;
        // For each number of steps to spend: the best that the targets so far can do with it, and
        // what the latest target then takes.
        let mut best = vec![Merit::default(); steps + 1];
        let mut taken = vec![vec![0; steps + 1]; targets.len()];
        for (&target, taken) in targets.iter().zip(&mut taken) {
            let merits = self.merits(shot, target, step, steps)?;
            for budget in (1..=steps).rev() {
                for (spent, own) in (1..=budget).zip(&merits) {
                    let rest = best[budget - spent];
                    let merit = (rest.0 + own.0, rest.1 + own.1, rest.2 + own.2);
                    if merit > best[budget] {
                        (best[budget], taken[budget]) = (merit, spent);
                    }
                }
            }
        }
        let (mut shares, mut budget) = (vec![0; targets.len()], steps);
        for (share, taken) in shares.iter_mut().zip(&taken).rev() {
            *share = taken[budget] as i32 * step;
            budget -= taken[budget];
        }
        // What is left over changes nothing, and must not fall on an ally.
        let enemy = targets.iter().position(|target| !matches!(target, Target::Marine(_)));
        let place = shares.iter().rposition(|&share| share > 0).or(enemy).unwrap_or(0);
        shares[place] += total - shares.iter().sum::<i32>();
        Ok(shares)
    }

    /// What each share would do to a target, from one step up to the share that finishes it.
    fn merits(&self, shot: &Shot, target: Target, step: i32, steps: usize) -> Result<Vec<Merit>> {
        let (body, health, mut merits) =
            (self.scene.body(target)?, self.scene.health(target)?, Vec::new());
        for amount in (1..=steps as i32).map(|steps| steps * step) {
            let dealt = shot
                .land(self.rulings, Working { amount, steps: String::new() }, &body)
                .amount
                .min(health);
            match target {
                Target::Marine(_) => break,
                Target::Horde => merits.push((dealt, dealt, -1)),
                Target::Enemy(_) => merits.push((i32::from(dealt == health), dealt, -1)),
            }
            if dealt == health {
                break;
            }
        }
        Ok(merits)
    }
}
