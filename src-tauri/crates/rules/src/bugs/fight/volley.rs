//! A shot landing on its targets.

use crate::Result;
use crate::bugs::scene::{Event, Game, Target};
use crate::bugs::weapon::{Body, Shot, Working};
use crate::core::id::MarineId;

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
        let handling = shot.weapon.handling();
        let natural = shot.roll(self.tape, &bodies)?;
        let mut powers: Vec<_> = bodies.iter().map(|body| shot.power(natural, body)).collect();
        if let Some(Ok(whole)) =
            powers.first().filter(|_| handling.splits_damage && targets.len() > 1)
        {
            say!(self.tape, Roll, by, "{} to share out.", whole.steps);
            powers = self
                .split(shot, whole.amount, targets)?
                .into_iter()
                .map(|share| Ok(Working::of(share)))
                .collect();
        }
        let mut hit = Vec::new();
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
                        handling.ignores_armor,
                    )?;
                    self.after_hit(by, shot.weapon, target)?;
                    hit.extend((!shot.weapon.payload.is_empty()).then_some(target));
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
        self.offer_payload(by, shot.weapon, &hit)
    }
}
