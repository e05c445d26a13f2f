//! What a hit does besides its damage.

use crate::Result;
use crate::bugs::scene::{Event, Game, Target};
use crate::bugs::weapon::Weapon;
use crate::content::effect::{Hindrance, HitEffect};
use crate::content::hulk::Hazard;
use crate::core::dice::Dice;
use crate::core::id::MarineId;

impl Game<'_> {
    /// What the weapon's parts do to a target that is still standing.
    pub(crate) fn after_hit(
        &mut self,
        by: Option<MarineId>,
        weapon: &Weapon,
        target: Target,
    ) -> Result<()> {
        for effect in weapon.effects() {
            let Ok(body) = self.scene.body(target) else { break };
            match effect {
                HitEffect::Burns(dice) => self.set_alight(by, target, *dice)?,
                HitEffect::Payload(_) => {
                    let name = self.scene.name_of(target)?;
                    for row in &weapon.payload {
                        tell!(
                            self.tape,
                            Event::PayloadDelivered {
                                target,
                                payload: row.name.clone(),
                                seen: self.scene.is_seen(target)
                            },
                            "Payload on {name}: {}",
                            row.in_full()
                        );
                    }
                }
                HitEffect::KnocksDown => self.knock_down(target)?,
                HitEffect::Tags => self.tag(target)?,
                HitEffect::RoutsDemons => {
                    if body.traits.demon && !self.target_saves(target, "the blessing")? {
                        self.drive_off(target, "flees")?;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn set_alight(
        &mut self,
        by: Option<MarineId>,
        target: Target,
        dice: Dice,
    ) -> Result<()> {
        if by.is_some_and(|id| self.scene.is_in(id, Hazard::FireSuppressant)) {
            say!(self.tape, Note, "The Fire Suppressant keeps it from catching.");
        } else if let Target::Marine(id) = target {
            self.afflict_with(id, "burning", Some(Hindrance::DamageEachRound(dice)))?;
        } else if self.scene.marks_mut(target)?.0.burning.replace(dice).is_none() {
            say!(self.tape, Note, "It sets {} burning.", self.scene.name_of(target)?);
        }
        Ok(())
    }

    fn knock_down(&mut self, target: Target) -> Result<()> {
        let name = self.scene.name_of(target)?;
        if !matches!(target, Target::Enemy(_)) {
            say!(self.tape, Note, "Whether the pulse knocks {name} down is the GM’s call.");
        } else if !self.target_saves(target, "the pulse")? {
            self.scene.marks_mut(target)?.0.knocked_down = true;
            say!(self.tape, Note, "{name} is knocked down.");
        }
        Ok(())
    }

    fn tag(&mut self, target: Target) -> Result<()> {
        // A marine carries no marks.
        let Ok((marks, _)) = self.scene.marks_mut(target) else { return Ok(()) };
        marks.tags += 1;
        let tags = marks.tags;
        say!(
            self.tape,
            Note,
            "Tagged: later attacks on {} do +{tags}.",
            self.scene.name_of(target)?
        );
        Ok(())
    }
}
