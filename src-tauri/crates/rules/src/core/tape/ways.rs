//! Exact odds of any rule with few dice, by running it once for each way that they can fall.

use super::question::Form;
use super::{Generator, Tape};
use super::{RealDice, Roll};
use crate::{Result, Stop};

/// Gives each outcome of `act` with its chance. Ways rarer than `rarest` are left out, which bounds
/// the work. Offers are declined.
pub fn every_way<T>(
    rarest: f64,
    mut act: impl FnMut(&mut Tape) -> Result<T>,
) -> Result<Vec<(T, f64)>> {
    let (mut outcomes, mut open) = (Vec::new(), vec![(Vec::new(), 1.0)]);
    while let Some((faces, chance)) = open.pop() {
        let mut tape = Tape::quiet(Generator { seed: 0, position: 0 });
        (tape.real_dice, tape.faces) = (RealDice::All(true), faces.clone().into());
        match act(&mut tape) {
            Ok(outcome) => outcomes.push((outcome, chance)),
            Err(Stop::Needs(question)) => {
                let Form::Roll(Roll { lowest, highest, .. }) = question.form else {
                    return Err(Stop::Needs(question));
                };
                let chance = chance / f64::from(highest - lowest + 1);
                let next = (lowest..=highest).filter(|_| chance >= rarest);
                open.extend(next.map(|face| ([&faces[..], &[face]].concat(), chance)));
            }
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(outcomes)
}
