//! A shot landing on its targets.

use crate::Result;
use crate::bugs::scene::{Event, Game, Target};
use crate::bugs::weapon::{Body, Shot, Working};
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::text;

impl Game<'_> {
    /// One roll for all the targets. Halving and armor are then each target's own.
    pub(crate) fn fire(
        &mut self,
        by: Option<MarineId>,
        shot: &Shot,
        targets: &[Target],
    ) -> Result<()> {
        let bodies =
            targets.iter().map(|&target| self.scene.body(target)).collect::<Result<Vec<Body>>>()?;
        let natural = shot.roll(self.tape, &bodies)?;
        let mut powers: Vec<_> = bodies.iter().map(|body| shot.power(natural, body)).collect();
        if let Some(Ok(whole)) =
            powers.first().filter(|_| shot.weapon.handling().splits_damage && targets.len() > 1)
        {
            say!(self.tape, Roll, by, "{} to share out.", whole.steps);
            powers = self
                .split(whole.amount, targets)?
                .into_iter()
                .map(|share| Ok(Working::of(share)))
                .collect();
        }
        for ((&target, body), power) in targets.iter().zip(bodies).zip(powers) {
            match power {
                // An ally hit earlier in the blast may have taken this one's life with theirs.
                _ if self.scene.body(target).is_err() => {}
                Ok(Working { amount: 0, .. }) => {
                    say!(self.tape, Roll, by, "{} takes none of it.", self.scene.name_of(target)?)
                }
                Ok(power) => {
                    self.wound(
                        by,
                        target,
                        shot.land(self.rulings, power, &body),
                        shot.weapon.handling().ignores_armor,
                    )?;
                    self.after_hit(by, shot.weapon, target)?;
                }
                Err(why) => {
                    tell!(
                        self.tape,
                        by,
                        Event::ShotMissed { target, seen: self.scene.is_seen(target) },
                        "It misses {}: {why}.",
                        self.scene.name_of(target)?
                    )
                }
            }
        }
        Ok(())
    }

    /// Suggests enough to kill each target in turn, with the rest on the last.
    fn split(&mut self, total: i32, targets: &[Target]) -> Result<Vec<i32>> {
        let names =
            targets.iter().map(|&target| self.scene.name_of(target)).collect::<Result<Vec<_>>>()?;
        let share_out = |game: &mut Self, by_hand: bool| -> Result<Vec<i32>> {
            let (mut shares, mut left) = (Vec::new(), total);
            for (&target, name) in targets.iter().zip(&names).take(targets.len() - 1) {
                let options = (1..=left.min(99))
                    .chain([0])
                    .map(|share| Choice::new(share, share.to_string()));
                let share = match by_hand && left > 0 {
                    true => {
                        (game.tape.offer(
                            "split",
                            format!("How much of the {left} goes to {name}?"),
                            options.collect(),
                        )? as i32
                            + 1)
                            % (left.min(99) + 1)
                    }
                    false => game.scene.enough_to_kill(target)?.min(left),
                };
                shares.push(share);
                left -= share;
            }
            shares.push(left);
            Ok(shares)
        };
        let suggested = share_out(self, false)?;
        let words = text::list(
            suggested
                .iter()
                .zip(&names)
                .filter(|(share, _)| **share > 0)
                .map(|(share, name)| format!("{share} to {name}")),
        );
        let by_hand = self.tape.agrees(
            "split?",
            format!("How is the {total} damage split?"),
            "Split it by hand",
            &words,
        )?;
        if by_hand { share_out(self, true) } else { Ok(suggested) }
    }
}
