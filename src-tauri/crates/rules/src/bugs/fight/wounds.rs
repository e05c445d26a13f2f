//! What happens to a target: wounds, marks and death.

use crate::Result;
use crate::bugs::marine::check::CHECK_DIE;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Event, Game, Marks, Presence, Target};
use crate::bugs::weapon::Working;
use crate::core::id::MarineId;
use crate::core::text;

impl Game<'_> {
    /// Applies damage that halving and an enemy's armor have already had their share of.
    pub(crate) fn wound(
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
                let left = horde.bugs;
                tell!(
                    self.tape,
                    by,
                    Event::BugsKilled { killed, left },
                    "{} killed{}, {left} left.",
                    text::count(killed, "bug"),
                    working.aside(killed)
                );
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
                tell!(
                    self.tape,
                    by,
                    Event::EnemyWounded {
                        enemy: id,
                        damage: working.amount,
                        seen: enemy.is_seen()
                    },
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

    pub(crate) fn slay(&mut self, by: Option<MarineId>, id: u32) -> Result<()> {
        let enemy = self.scene.fight_mut()?.enemy_mut(id)?;
        let (seen, kind) = (enemy.is_seen(), enemy.kind().to_owned());
        (enemy.hp, enemy.marks) = (0, Marks::default());
        enemy.set_presence(Presence::Dead);
        let (name, named) = (enemy.name.clone(), enemy.traits.named);
        tell!(
            self.tape,
            by,
            Event::EnemySlain { name: name.clone(), kind, seen, named: Some(named) },
            "{name} is slain."
        );
        if named {
            say!(self.tape, Renown, by, "A named enemy: that is Renown at the debrief.");
            self.scene.play_mut()?.named_slain.push(name);
        }
        self.free_victim(id)?;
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
    pub(crate) fn drive_off(&mut self, target: Target, how: &str) -> Result<()> {
        tell!(
            self.tape,
            Event::EnemyLeft { target, seen: self.scene.is_seen(target) },
            "Gone from the fight: {} {how}.",
            self.scene.name_of(target)?
        );
        match target {
            Target::Horde => self.scene.fight_mut()?.horde_mut()?.bugs = 0,
            Target::Enemy(id) => {
                self.scene.fight_mut()?.enemy_mut(id)?.set_presence(Presence::Fled);
                self.ask_after_victim(id)?;
            }
            Target::Marine(_) => {}
        }
        Ok(())
    }

    pub(crate) fn target_saves(&mut self, target: Target, from: &str) -> Result<bool> {
        let (name, against) = (self.scene.name_of(target)?, self.scene.body(target)?.traits.save);
        self.enemy_saves(if target == Target::Horde { "The horde" } else { &name }, against, from)
    }

    /// Damage that the GM deals by hand. Nothing is halved.
    pub(crate) fn hit_by_hand(&mut self, target: Target, amount: i32) -> Result<()> {
        self.scene.body(target)?;
        self.wound(None, target, Working { amount, steps: "from the GM".into() }, false)
    }

    /// Enemies have no stats, so each has one number to save against.
    pub(crate) fn enemy_saves(&mut self, name: &str, against: i32, from: &str) -> Result<bool> {
        let face = self.tape.die(
            "save",
            format!("{name}: save from {from}, against {against}"),
            CHECK_DIE,
        )?;
        let passed = face <= self.rulings.passing_face(against);
        let verdict = if passed { "saves" } else { "fails to save" };
        say!(self.tape, Roll, "{name} {verdict} from {from}: {face} against {against}.");
        Ok(passed)
    }
}
