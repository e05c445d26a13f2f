//! Chooses the quickest exact method for a pool.

use std::ops::Range;

use super::spread::{Budget, Spread};
use super::{hands, window};
use crate::Refusal;
use crate::core::dice::expression::{Modifier, Pool};

impl Modifier {
    /// The dice that are left of `kept`, as places counted from the lowest die.
    pub(super) fn narrow(self, kept: Range<usize>) -> Range<usize> {
        let Range { start, end } = kept;
        let most = |count: u32| (count as usize).min(end - start);
        match self {
            Self::KeepHighest(count) => end - most(count)..end,
            Self::KeepLowest(count) => start..start + most(count),
            Self::DropHighest(count) => start..end - most(count),
            Self::DropLowest(count) => start + most(count)..end,
            _ => start..end,
        }
    }

    fn selects(self) -> bool {
        use Modifier::{DropHighest, DropLowest, KeepHighest, KeepLowest};
        matches!(self, KeepHighest(_) | KeepLowest(_) | DropHighest(_) | DropLowest(_))
    }

    fn throws(self) -> bool {
        matches!(self, Self::Reroll { .. } | Self::Explode)
    }
}

impl Pool {
    pub(super) fn spread(&self, budget: &mut Budget) -> Result<Spread, Refusal> {
        if self.count == 0 {
            return Ok(Spread::certain(0));
        }
        let faces = self.die.faces();
        let each: Vec<Modifier> = self.modifiers.iter().copied().filter(|m| !m.selects()).collect();
        if each.len() == self.modifiers.len() {
            return hands::spread(&faces, 1, &each, budget)?.repeated(self.count, budget);
        }
        let throws_later = self.modifiers.iter().skip_while(|m| !m.selects()).any(|m| m.throws());
        if !throws_later && !each.contains(&Modifier::Explode) {
            // A floor or a ceiling keeps the dice in order, so it may as well come first.
            let (die, count) = (hands::spread(&faces, 1, &each, budget)?, self.count as usize);
            window::spread(&die, count, self.kept(count), budget)
        } else if !throws_later && each == [Modifier::Explode] {
            self.exploded_and_kept(&faces, budget)
        } else {
            hands::spread(&faces, self.count, &self.modifiers, budget)
        }
    }

    fn kept(&self, dice: usize) -> Range<usize> {
        self.modifiers.iter().fold(0..dice, |kept, modifier| modifier.narrow(kept))
    }

    /// Each die ends on a face below the highest, after any number of highest ones.
    fn exploded_and_kept(&self, faces: &[i32], budget: &mut Budget) -> Result<Spread, Refusal> {
        let Some((&highest, lower)) = faces.split_last() else { return Ok(Spread::certain(0)) };
        let last =
            Spread(lower.iter().map(|&face| (face.into(), 1.0 / lower.len() as f64)).collect());
        let runs =
            Spread::counted_from(0, &hands::runs(faces.len(), hands::most_explosions(faces.len())));
        let count = self.count as usize;
        let (mut chances, mut known) = (Vec::new(), (0..0, Spread::certain(0)));
        for (explosions, weight) in runs.repeated(self.count, budget)?.0 {
            let kept = self.kept(count + explosions as usize);
            let among_last = kept.start.min(count)..kept.end.min(count);
            let plus = (kept.len() - among_last.len()) as i64 * i64::from(highest);
            if known.0 != among_last {
                known = (among_last.clone(), window::spread(&last, count, among_last, budget)?);
            }
            budget.hold(known.1.0.len())?;
            chances.extend(known.1.0.iter().map(|(total, chance)| (total + plus, chance * weight)));
        }
        let spread = Spread::gathered(chances);
        budget.hold(spread.0.len())?;
        Ok(spread)
    }
}
