//! What can be hit in a fight, and asking the GM which.

use crate::Result;
use crate::bugs::scene::{Enemy, Game, Marks, Scene, Target};
use crate::bugs::weapon::Body;
use crate::content::stat_block::Traits;
use crate::core::id::MarineId;
use crate::core::tape::Choice;

impl Scene {
    /// Refuses a target that is not there to be hit.
    pub(crate) fn body(&self, target: Target) -> Result<Body> {
        Ok(match target {
            Target::Marine(id) => self.diver(id).map(|_| Body::default())?,
            Target::Enemy(id) => {
                let enemy = self.fight()?.present(id)?;
                Body { horde: false, traits: enemy.traits, tags: enemy.marks.tags }
            }
            Target::Horde => match self.fight()?.horde.as_ref().filter(|horde| horde.bugs > 0) {
                Some(horde) => Body { horde: true, traits: horde.traits, tags: horde.marks.tags },
                None => refuse!("There are no horde bugs here to hit."),
            },
        })
    }

    /// Each target once, in the order given.
    pub(crate) fn checked_targets(&self, targets: &[Target]) -> Result<Vec<Target>> {
        let mut checked = Vec::new();
        for &target in targets {
            self.body(target)?;
            if !checked.contains(&target) {
                checked.push(target);
            }
        }
        Ok(checked)
    }

    pub(crate) fn name_of(&self, target: Target) -> Result<String> {
        Ok(match target {
            Target::Horde => "the horde".into(),
            Target::Marine(id) => self.name(id)?,
            Target::Enemy(id) => self.fight()?.enemy(id)?.name.clone(),
        })
    }

    pub(crate) fn enemies(&self) -> Vec<Target> {
        let Ok(fight) = self.fight() else { return Vec::new() };
        let present = fight
            .enemies
            .iter()
            .filter(|enemy| enemy.is_present())
            .map(|enemy| Target::Enemy(enemy.id));
        (fight.bugs() > 0).then_some(Target::Horde).into_iter().chain(present).collect()
    }

    pub(crate) fn everyone(&self) -> Vec<Target> {
        let marines = self.survivors().map(|marine| Target::Marine(marine.id));
        self.enemies().into_iter().chain(marines).collect()
    }

    pub(crate) fn everyone_but(&self, id: MarineId) -> Vec<Target> {
        self.everyone().into_iter().filter(|&target| target != Target::Marine(id)).collect()
    }

    pub(crate) fn choices(&self, targets: &[Target]) -> Result<Vec<Choice>> {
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

    /// The damage that would finish a target, once halving and armor have had their share.
    pub(crate) fn health(&self, target: Target) -> Result<i32> {
        Ok(match target {
            Target::Horde => self.fight()?.bugs(),
            Target::Marine(id) => self.marine(id)?.hp,
            Target::Enemy(id) => self.fight()?.enemy(id).map(|enemy| enemy.hp + enemy.buffer)?,
        })
    }

    /// A marine has no marks or traits of this kind.
    pub(crate) fn marks_mut(&mut self, target: Target) -> Result<(&mut Marks, &mut Traits)> {
        match target {
            Target::Horde => Ok(self
                .fight_mut()?
                .horde_mut()
                .map(|horde| (&mut horde.marks, &mut horde.traits))?),
            Target::Enemy(id) => Ok(self
                .fight_mut()?
                .enemy_mut(id)
                .map(|enemy| (&mut enemy.marks, &mut enemy.traits))?),
            Target::Marine(id) => refuse!("{} is not an enemy.", self.name(id)?),
        }
    }

    /// Whether the players know that it is there.
    pub(crate) fn is_seen(&self, target: Target) -> bool {
        let Target::Enemy(id) = target else { return true };
        self.fight().and_then(|fight| fight.enemy(id)).is_ok_and(Enemy::is_seen)
    }
}

impl Game<'_> {
    /// On a map, those in `caught` are ticked already.
    pub(crate) fn tick_targets(
        &mut self,
        key: &str,
        prompt: &str,
        targets: &[Target],
        caught: Option<&[Target]>,
    ) -> Result<Vec<Target>> {
        let mut options = self.scene.choices(targets)?;
        for (option, target) in options.iter_mut().zip(targets) {
            option.ticked = caught.is_some_and(|caught| caught.contains(target));
        }
        Ok(self.tape.tick(key, prompt, options)?.into_iter().map(|place| targets[place]).collect())
    }
}
