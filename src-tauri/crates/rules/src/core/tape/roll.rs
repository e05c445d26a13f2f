//! Rolls an expression, keeping every die so that it can be shown.

use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;

use super::Roll;
use super::Tape;
use crate::Result;
use crate::core::dice::Expression;
use crate::core::dice::expression::{Kind, Modifier, Pool, Term, apply};
use crate::core::log::Die;

/// Counts rerolls and explosions, which the notation alone does not bound.
const MOST_THROWS: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Rolled {
    /// How the expression was read. Empty on a quiet tape.
    pub reading: String,
    pub total: i64,
    pub dice: Vec<RolledDie>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct RolledDie {
    pub sides: u32,
    pub face: i32,
    pub kept: bool,
}

/// One member of a pool. A d66 is one throw of two dice.
struct Throw {
    /// Its places among the dice shown.
    dice: Range<usize>,
    natural: i32,
    value: i32,
    kept: bool,
}

impl Expression {
    /// Rolls, and writes the result in the tape's log.
    pub fn roll(&self, tape: &mut Tape) -> Result<Rolled> {
        let rolled = self.roll_unsaid(tape)?;
        say!(tape, Roll, "{} = {}", rolled.reading, rolled.total);
        Ok(rolled)
    }

    /// Rolls, and leaves the dice for the next line that is written.
    pub(crate) fn roll_unsaid(&self, tape: &mut Tape) -> Result<Rolled> {
        let mut roller = Roller { tape, shown: Vec::new(), throws: 0 };
        let total = roller.term(&self.root)?;
        let shown = roller.shown;
        let dice =
            shown.iter().map(|&Die { sides, face, kept, .. }| RolledDie { sides, face, kept });
        let reading = if tape.log.is_quiet() { String::new() } else { self.to_string() };
        let rolled = Rolled { reading, total, dice: dice.collect() };
        *tape.log.unsaid() = shown;
        Ok(rolled)
    }
}

struct Roller<'a> {
    tape: &'a mut Tape,
    shown: Vec<Die>,
    throws: usize,
}

impl Roller<'_> {
    fn term(&mut self, term: &Term) -> Result<i64> {
        match term {
            Term::Number(number) => Ok(*number),
            Term::Pool(pool) => self.pool(pool),
            Term::Negative(term) => Ok(-self.term(term)?),
            Term::Brackets(term) | Term::Labelled(term, _) => self.term(term),
            Term::Chain(first, links) => {
                let first = self.term(first)?;
                links
                    .iter()
                    .try_fold(first, |left, link| Ok(apply(left, link, self.term(&link.term)?)?))
            }
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<i64> {
        let called = self.tape.log.unsaid_totals().len();
        let mut throws = self.throw(pool.die, pool.count, pool.dice_that_count(), pool)?;
        if let Some(called) = self.tape.log.unsaid_totals().get(called) {
            return Ok(called.total.into());
        }
        for &modifier in &pool.modifiers {
            let kept = throws.iter().filter(|throw| throw.kept).count() as u32;
            match modifier {
                Modifier::KeepHighest(n) => drop(&mut throws, kept.saturating_sub(n), 1),
                Modifier::KeepLowest(n) => drop(&mut throws, kept.saturating_sub(n), -1),
                Modifier::DropLowest(n) => drop(&mut throws, n, 1),
                Modifier::DropHighest(n) => drop(&mut throws, n, -1),
                Modifier::AtLeast(n) => throws.iter_mut().for_each(|t| t.value = t.value.max(n)),
                Modifier::AtMost(n) => throws.iter_mut().for_each(|t| t.value = t.value.min(n)),
                Modifier::Reroll { once, on } => {
                    self.again(pool.die, &mut throws, once, |throw| {
                        throw.kept = !on.holds(throw.natural);
                        !throw.kept
                    })?
                }
                Modifier::Explode => self.again(pool.die, &mut throws, false, |throw| {
                    throw.natural == *pool.die.range().end()
                })?,
            }
        }
        let total =
            throws.iter().filter(|throw| throw.kept).map(|throw| i64::from(throw.value)).sum();
        for Throw { dice, kept, .. } in throws {
            self.shown[dice].iter_mut().for_each(|die| die.kept = kept);
        }
        Ok(total)
    }

    /// Throws one more die for each kept one that `calls` for it, then (unless `once`) for those.
    fn again(
        &mut self,
        die: Kind,
        throws: &mut Vec<Throw>,
        once: bool,
        calls: impl Fn(&mut Throw) -> bool,
    ) -> Result<()> {
        let mut seen = 0;
        while seen < throws.len() {
            let fresh = throws.iter_mut().skip(seen).filter(|throw| throw.kept);
            let count = fresh.map(|throw| u32::from(calls(throw))).sum();
            seen = throws.len();
            throws.extend(self.throw(die, count, None, "Roll again")?);
            if once {
                break;
            }
        }
        Ok(())
    }

    /// With `kept`, the table may call the total of that many dice, which leaves no throws.
    fn throw(
        &mut self,
        die: Kind,
        count: u32,
        kept: Option<u32>,
        prompt: impl Display,
    ) -> Result<Vec<Throw>> {
        self.throws += count as usize;
        if self.throws > MOST_THROWS {
            refuse!("This roll had not ended after 10,000 dice, counting rerolls and explosions.");
        }
        let (each, range) = match die {
            Kind::Digits(digits) => (digits, 1..=6),
            _ => (1, die.range()),
        };
        let roll = Roll::keeping(kept.unwrap_or(0), count * each, range);
        self.tape.roll_dice(&"roll", &prompt, Roll { total: kept.and(roll.total), ..roll })?;
        let (first, each) = (self.shown.len(), each as usize);
        self.shown.append(self.tape.log.unsaid());
        let throws = self.shown[first..].chunks(each).zip((first..).step_by(each));
        let throws = throws.map(|(dice, place)| {
            let natural = dice.iter().fold(0, |tens, die| tens * 10 + die.face);
            Throw { dice: place..place + dice.len(), natural, value: natural, kept: true }
        });
        Ok(throws.collect())
    }
}

impl Pool {
    /// How many of its dice are added up. None if it takes their faces to work it out.
    fn dice_that_count(&self) -> Option<u32> {
        let all = Some(self.count).filter(|_| !matches!(self.die, Kind::Digits(_)));
        self.modifiers.iter().try_fold(all?, |kept, modifier| match *modifier {
            Modifier::KeepHighest(n) | Modifier::KeepLowest(n) => Some(kept.min(n)),
            Modifier::DropHighest(n) | Modifier::DropLowest(n) => Some(kept.saturating_sub(n)),
            _ => None,
        })
    }
}

/// Drops `count` kept throws: the lowest if `order` is 1, the highest if it is -1.
fn drop(throws: &mut [Throw], count: u32, order: i32) {
    let mut kept: Vec<&mut Throw> = throws.iter_mut().filter(|throw| throw.kept).collect();
    kept.sort_by_key(|throw| (throw.value * order, throw.natural * order));
    kept.into_iter().take(count as usize).for_each(|throw| throw.kept = false);
}
