//! What happens to a target: wounds, marks and death.

use super::Game;
use super::damage::{Body, Working};
use super::enemy::{Marks, Presence, Traits};
use super::fight::Target;
use super::harm::Hit;
use super::play::Hazard;
use super::weapon::Weapon;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::log::phrase::{RENOWN_TO_COME, SLAIN};
use crate::tape::Choice;
use crate::{Result, text};

impl Game<'_> {
    /// Refuses a target that is not there to be hit.
    pub(super) fn body(&self, target: Target) -> Result<Body> {
        Ok(match target {
            Target::Marine(id) => self.scene.diver(id).map(|_| Body::default())?,
            Target::Enemy(id) => {
                let enemy = self.scene.fight()?.present(id)?;
                Body { horde: false, traits: enemy.traits, tags: enemy.marks.tags }
            }
            Target::Horde => {
                match self.scene.fight()?.horde.as_ref().filter(|horde| horde.bugs > 0) {
                    Some(horde) => {
                        Body { horde: true, traits: horde.traits, tags: horde.marks.tags }
                    }
                    None => refuse!("There are no horde bugs here to hit."),
                }
            }
        })
    }

    /// Each target once, in the order given.
    pub(super) fn checked_targets(&self, targets: &[Target]) -> Result<Vec<Target>> {
        let mut checked = Vec::new();
        for &target in targets {
            self.body(target)?;
            if !checked.contains(&target) {
                checked.push(target);
            }
        }
        Ok(checked)
    }

    pub(super) fn name_of(&self, target: Target) -> Result<String> {
        Ok(match target {
            Target::Horde => "the horde".into(),
            Target::Marine(id) => self.scene.name(id)?,
            Target::Enemy(id) => self.scene.fight()?.enemy(id)?.name.clone(),
        })
    }

    pub(super) fn enemies(&self) -> Vec<Target> {
        let Ok(fight) = self.scene.fight() else { return Vec::new() };
        let present = fight
            .enemies
            .iter()
            .filter(|enemy| enemy.is_present())
            .map(|enemy| Target::Enemy(enemy.id));
        (fight.bugs() > 0).then_some(Target::Horde).into_iter().chain(present).collect()
    }

    pub(super) fn everyone_but(&self, id: MarineId) -> Vec<Target> {
        let allies =
            self.scene.survivor_ids().into_iter().filter(|&ally| ally != id).map(Target::Marine);
        self.enemies().into_iter().chain(allies).collect()
    }

    pub(super) fn choices(&self, targets: &[Target]) -> Result<Vec<Choice>> {
        let choice = |&target: &Target| {
            Ok(match target {
                Target::Horde => Choice::new("horde", "The horde"),
                Target::Enemy(id) => Choice::new(id, self.name_of(target)?),
                Target::Marine(id) => {
                    Choice::new(format!("marine.{id}"), self.name_of(target)?).explained("An ally")
                }
            })
        };
        targets.iter().map(choice).collect()
    }

    pub(super) fn tick_targets(
        &mut self,
        key: &str,
        prompt: &str,
        targets: &[Target],
    ) -> Result<Vec<Target>> {
        let options = self.choices(targets)?;
        Ok(self.tape.tick(key, prompt, options)?.into_iter().map(|place| targets[place]).collect())
    }

    pub(super) fn enough_to_kill(&self, target: Target) -> Result<i32> {
        Ok(match target {
            Target::Horde => self.scene.fight()?.bugs(),
            Target::Marine(_) => 0,
            Target::Enemy(id) => self
                .scene
                .fight()?
                .enemy(id)
                .map(|enemy| enemy.hp + enemy.buffer + enemy.traits.armor)?,
        })
    }

    /// A marine has no marks or traits of this kind.
    pub(super) fn marks_mut(&mut self, target: Target) -> Result<(&mut Marks, &mut Traits)> {
        match target {
            Target::Horde => Ok(self
                .scene
                .fight_mut()?
                .horde_mut()
                .map(|horde| (&mut horde.marks, &mut horde.traits))?),
            Target::Enemy(id) => Ok(self
                .scene
                .fight_mut()?
                .enemy_mut(id)
                .map(|enemy| (&mut enemy.marks, &mut enemy.traits))?),
            Target::Marine(id) => refuse!("{} is not an enemy.", self.scene.name(id)?),
        }
    }

    /// Applies damage that halving and an enemy's armor have already had their share of.
    pub(super) fn wound(
        &mut self,
        by: Option<MarineId>,
        target: Target,
        mut working: Working,
        piercing: bool,
    ) -> Result<()> {
        match target {
            Target::Marine(id) => {
                let cause =
                    by.map(|_| format!("friendly fire ({})", working.steps)).unwrap_or_default();
                self.hurt(
                    id,
                    working.amount,
                    if piercing { Hit::Piercing } else { Hit::Blow },
                    &cause,
                )?;
            }
            Target::Horde => {
                let horde = self.scene.fight_mut()?.horde_mut()?;
                let killed = working.amount.min(horde.bugs);
                horde.bugs -= killed;
                let line = std::fmt::from_fn(|f| {
                    let (aside, killed) = (working.aside(killed), text::count(killed, "bug"));
                    write!(f, "{killed} killed{aside}, {} left.", horde.bugs)
                });
                if killed > 0 {
                    say!(self.tape, Kill, by, "{line}")
                } else {
                    say!(self.tape, Roll, by, "{line}")
                }
                self.credit(by, killed)?;
            }
            Target::Enemy(id) => {
                let enemy = self.scene.fight_mut()?.enemy_mut(id)?;
                let soaked = working.amount.min(enemy.buffer);
                if soaked > 0 {
                    enemy.buffer -= soaked;
                    working
                        .then(working.amount - soaked, format_args!(", its shell takes {soaked}"));
                }
                enemy.hp = (enemy.hp - working.amount).max(0);
                say!(
                    self.tape,
                    Roll,
                    by,
                    "{} takes {}{} and has {} hp.",
                    enemy.name,
                    working.amount,
                    working.aside(working.amount),
                    enemy.hp
                );
                if enemy.hp == 0 {
                    self.slay(by, id)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn slay(&mut self, by: Option<MarineId>, id: u32) -> Result<()> {
        let enemy = self.scene.fight_mut()?.enemy_mut(id)?;
        (enemy.hp, enemy.presence, enemy.holds, enemy.marks) =
            (0, Presence::Dead, None, Marks::default());
        let (name, named) = (enemy.name.clone(), enemy.traits.named);
        say!(self.tape, Kill, by, "{name}{SLAIN}");
        if named {
            say!(self.tape, Renown, by, "A named enemy: that is {RENOWN_TO_COME}");
            self.scene.play_mut()?.named_slain.push(name);
        }
        self.credit(by, 1)
    }

    fn credit(&mut self, by: Option<MarineId>, kills: i32) -> Result<()> {
        if let Some(id) = by {
            self.scene.marine_mut(id)?.kills += kills;
            self.scene.standing_mut(id)?.kills += kills;
        }
        Ok(())
    }

    /// Takes a whole target out of the fight. A horde's later waves still come.
    pub(super) fn drive_off(&mut self, target: Target, how: &str) -> Result<()> {
        say!(self.tape, Note, "Gone from the fight: {} {how}.", self.name_of(target)?);
        match target {
            Target::Horde => self.scene.fight_mut()?.horde_mut()?.bugs = 0,
            Target::Enemy(id) => {
                let enemy = self.scene.fight_mut()?.enemy_mut(id)?;
                (enemy.presence, enemy.holds) = (Presence::Fled, None);
            }
            Target::Marine(_) => {}
        }
        Ok(())
    }

    pub(super) fn target_saves(&mut self, target: Target, from: &str) -> Result<bool> {
        let (name, against) = (self.name_of(target)?, self.body(target)?.traits.save);
        self.enemy_saves(if target == Target::Horde { "The horde" } else { &name }, against, from)
    }

    /// What the ammunition and the modifier do to a target that is still standing.
    pub(super) fn after_hit(
        &mut self,
        by: Option<MarineId>,
        weapon: &Weapon,
        target: Target,
    ) -> Result<()> {
        let name = self.name_of(target)?;
        for effect in weapon.effects() {
            let Ok(body) = self.body(target) else { break };
            match (effect, target) {
                (Effect::Burns(_), _)
                    if by.is_some_and(|id| self.scene.is_in(id, Hazard::FireSuppressant)) =>
                {
                    say!(self.tape, Note, "The Fire Suppressant keeps it from catching.");
                }
                (Effect::Burns(dice), Target::Marine(id)) => {
                    self.afflict_with(id, "burning", Some(Effect::DamageEachRound(*dice)))?
                }
                (Effect::Burns(dice), _)
                    if self.marks_mut(target)?.0.burning.replace(*dice).is_none() =>
                {
                    say!(self.tape, Note, "It sets {name} burning.");
                }
                (Effect::Payload(_), _) => {
                    weapon.payload.iter().for_each(|row| {
                        say!(self.tape, Note, "Payload on {name}: {}", row.in_full())
                    });
                }
                (Effect::KnocksDown, Target::Horde | Target::Marine(_)) => {
                    say!(self.tape, Note, "Whether the pulse knocks {name} down is the GM’s call.");
                }
                (_, Target::Marine(_)) => {}
                (Effect::Tags, _) => {
                    let (marks, _) = self.marks_mut(target)?;
                    marks.tags += 1;
                    let tags = marks.tags;
                    say!(self.tape, Note, "Tagged: later attacks on {name} do +{tags}.");
                }
                (Effect::KnocksDown, _) if !self.target_saves(target, "the pulse")? => {
                    self.marks_mut(target)?.0.knocked_down = true;
                    say!(self.tape, Note, "{name} is knocked down.");
                }
                (Effect::RoutsDemons, _)
                    if body.traits.demon && !self.target_saves(target, "the blessing")? =>
                {
                    self.drive_off(target, "flees")?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
