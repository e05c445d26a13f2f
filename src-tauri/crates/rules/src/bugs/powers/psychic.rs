//! The Tome Keeper’s abilities, and the Scream.

use crate::bugs::fight::field::Reach;
use crate::bugs::marine::able::Doing;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Event, Game, Scene, Target, Token};
use crate::bugs::weapon::Working;
use crate::content::effect::PsychicEffect;
use crate::content::keys::ABILITIES;
use crate::content::profile::Pierces;
use crate::content::rulings::{PsychicUses, Rulings};
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::core::text;
use crate::map::fire::Piercing;
use crate::{Refusal, Result};

const SCREAM_FEET: u32 = 40;

impl Scene {
    /// What earlier uses add to the disturbance that an ability brings.
    pub fn earlier_uses(&self, rulings: &Rulings, id: MarineId) -> i32 {
        self.standing(id).map_or(0, |standing| match rulings.psychic_uses {
            PsychicUses::All => standing.psychic_uses,
            PsychicUses::Failed => standing.psychic_failures,
        })
    }

    pub fn ability(&self, id: MarineId, name: &str) -> Result<&Row, Refusal> {
        let marine = self.marine(id)?;
        let what = format!("ability of {}’s", marine.name);
        text::find(&what, name, marine.learned(ABILITIES), |row| vec![&row.name, &row.key])
    }
}

impl Row {
    pub fn rerolls_a_die(&self) -> bool {
        self.has(PsychicEffect::RerollsPlayerDie) || self.has(PsychicEffect::RerollsGmDie)
    }
}

impl Game<'_> {
    pub(crate) fn use_ability(
        &mut self,
        id: MarineId,
        name: &str,
        target: Option<Target>,
        at: Option<Point>,
    ) -> Result<()> {
        let (caster, mut ability) =
            (self.scene.diver(id)?.name.clone(), self.scene.ability(id, name)?.clone());
        let newer = ability.spot_effect(self.pack).filter(|effect| !ability.has(effect.clone()));
        ability.effects.extend(newer.map(Into::into));
        let at = at.map(|at| self.scene.deck_or_refuse()?.spot(at)).transpose()?;
        target
            .map(|target| {
                self.scene.marks_mut(target).map(drop).and_then(|()| self.scene.body(target))
            })
            .transpose()?;
        tell!(
            self.tape,
            id,
            Event::AbilityUsed { ability: ability.name.clone() },
            "{caster} uses {}",
            ability.in_full()
        );
        self.beneath(|game| {
            game.attempt(id, if ability.rerolls_a_die() { Doing::React } else { Doing::Act })?;
            if game.falters(id, &ability.name)? {
                return Ok(());
            }
            for effect in ability.effects_of() {
                game.affect(id, &ability, effect)?;
            }
            for effect in ability.effects_of() {
                game.work_ability(id, &ability, effect, target, at)?;
            }
            game.pay_for_ability(id)
        })
    }

    /// Whether a Keeper gets an ability out in time to reroll a die. The scene must be the one from
    /// before that die was rolled, since the die may be what silenced or killed them.
    pub fn may_reroll(&mut self, id: MarineId, name: &str, players_die: bool) -> Result<bool> {
        let ability = self.scene.ability(id, name)?.clone();
        let (needed, whose) = match players_die {
            true => (PsychicEffect::RerollsPlayerDie, "a player’s"),
            false => (PsychicEffect::RerollsGmDie, "the GM’s"),
        };
        self.attempt(id, Doing::React)?;
        if !ability.has(needed.clone()) {
            let rows = &self.pack.table(ABILITIES)?.rows;
            let right = rows
                .iter()
                .find(|row| row.has(needed.clone()))
                .map(|row| format!(" That takes {}.", row.name));
            warn!(
                self.tape,
                id,
                WrongDie,
                "{} is not meant for {whose} die.{}",
                ability.name,
                right.unwrap_or_default()
            );
        }
        Ok(!self.falters(id, &ability.name)?)
    }

    pub(crate) fn pay_for_reroll(&mut self, id: MarineId, name: &str) -> Result<()> {
        let ability = self.scene.ability(id, name)?;
        if !ability.rerolls_a_die() {
            refuse!("{} does not reroll a die.", ability.name);
        }
        tell!(
            self.tape,
            id,
            Event::AbilityUsed { ability: ability.name.clone() },
            "{} used {} for that.",
            self.scene.name(id)?,
            ability.name
        );
        self.beneath(|game| game.pay_for_ability(id))
    }

    /// The Faith check that follows every use. The ability has worked whatever it shows.
    fn pay_for_ability(&mut self, id: MarineId) -> Result<()> {
        if !self.scene.is_active(id) {
            return Ok(());
        }
        let earlier = self.scene.earlier_uses(self.rulings, id);
        let failed = !self.check(id, Check::save(Stat::Faith, "to hold the Shroud"))?;
        let standing = self.scene.standing_mut(id)?;
        standing.psychic_uses += 1;
        standing.psychic_failures += i32::from(failed);
        if failed { self.disturb(id, Some(earlier)) } else { Ok(()) }
    }

    fn pick_target(&mut self, ability: &Row, given: Option<Target>) -> Result<Option<Target>> {
        if given.is_some() {
            return Ok(given);
        }
        let targets = self.scene.enemies();
        let options = self.scene.choices(&targets)?;
        Ok(targets
            .get(self.tape.pick(
                "target",
                format!("What is the target of {}?", ability.name),
                options,
            )?)
            .copied())
    }

    fn banish(&mut self, target: Target) -> Result<()> {
        let traits = self.scene.body(target)?.traits;
        if !traits.demon || traits.named {
            warn!(
                self.tape,
                NotADemon,
                "Banish is meant for a demon with no name, and {} is not marked as one.",
                self.scene.name_of(target)?
            );
        }
        if self.target_saves(target, "Banish")? {
            Ok(())
        } else {
            self.drive_off(target, "vanishes")
        }
    }

    fn vaporize(&mut self, by: MarineId, target: Target) -> Result<()> {
        match target {
            _ if self.target_saves(target, "Vaporize")? => Ok(()),
            Target::Enemy(id) => self.slay(Some(by), id),
            _ => {
                self.wound(Some(by), target, Working { amount: 1, steps: "vaporized".into() }, true)
            }
        }
    }

    pub(crate) fn scream(&mut self, id: MarineId) -> Result<()> {
        let (damage, plus) = self.scene.power(id, "the Scream", |powers| powers.scream)?;
        tell!(self.tape, id, Event::Screamed {}, "{} lets out the Scream.", self.scene.name(id)?);
        self.beneath(|game| {
            game.attempt(id, Doing::Act)?;
            // No wall keeps it out.
            let piercing = Piercing { walls: Pierces::Armored, over: false };
            let reach = Reach { feet: SCREAM_FEET, piercing, ..Reach::default() };
            let on_map = game.scene.field().zip(game.scene.place(Token::Marine(id)));
            let caught = on_map.map(|(field, from)| field.within(&reach.range(from)));
            let (prompt, others) = (
                format!("Who is within {SCREAM_FEET} ft of the Scream?"),
                game.scene.everyone_but(id),
            );
            for target in game.tick_targets("scream", &prompt, &others, caught.as_deref())? {
                match target {
                    Target::Marine(ally) => game.die(ally, "Taken apart by the Scream")?,
                    Target::Enemy(enemy) => game.slay(Some(id), enemy)?,
                    Target::Horde => {
                        let all = Working {
                            amount: game.scene.fight()?.bugs(),
                            steps: "the Scream".into(),
                        };
                        game.wound(Some(id), target, all, true)?;
                    }
                }
            }
            game.modify_disturbances(id, plus, "The Scream")?;
            game.roll_damage(id, damage, Hit::Unstoppable, "the Scream")
        })
    }

    fn work_ability(
        &mut self,
        id: MarineId,
        ability: &Row,
        effect: &PsychicEffect,
        target: Option<Target>,
        at: Option<Point>,
    ) -> Result<()> {
        match effect {
            // With no spot, these two are only logged.
            PsychicEffect::Relocates => at.map_or(Ok(()), |at| self.relocate(id, at)),
            PsychicEffect::TimeSphere => at.map_or(Ok(()), |at| self.make_sphere(id, ability, at)),
            // The reroll is made by revising the last action.
            PsychicEffect::RerollsPlayerDie | PsychicEffect::RerollsGmDie => Ok(()),
            PsychicEffect::Banishes => {
                self.pick_target(ability, target)?.map_or(Ok(()), |target| self.banish(target))
            }
            PsychicEffect::Vaporizes => {
                if let Some(target) = self.pick_target(ability, target)? {
                    self.vaporize(id, target)?;
                }
                self.disturb(id, Some(self.scene.earlier_uses(self.rulings, id)))
            }
        }
    }
}
