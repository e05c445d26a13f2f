//! The Tome Keeper's abilities, and the Psychic Disturbances that anyone may suffer.

use super::check::Check;
use super::damage::Working;
use super::fight::Target;
use super::harm::Hit;
use super::marine::Stat;
use super::{ABILITIES, DISTURBANCES, Game, Scene};
use crate::effect::Effect;
use crate::id::MarineId;
use crate::rulings::{PsychicUses, Rulings};
use crate::table::Row;
use crate::tape::Choice;
use crate::{Refusal, Result, text};

impl Scene {
    /// What earlier uses add to the disturbance that an ability brings.
    pub fn earlier_uses(&self, rulings: &Rulings, id: MarineId) -> i32 {
        self.standing(id).map_or(0, |standing| match rulings.psychic_uses {
            PsychicUses::All => standing.psychic_uses,
            PsychicUses::Failed => standing.psychic_failures,
        })
    }

    /// What is added to any disturbance that this marine rolls.
    pub fn disturbance_plus(&self, id: MarineId) -> i32 {
        self.standing(id)
            .iter()
            .flat_map(|standing| &standing.modifiers)
            .map(|modifier| modifier.amount)
            .sum()
    }

    pub fn ability(&self, id: MarineId, name: &str) -> Result<&Row, Refusal> {
        let marine = self.marine(id)?;
        let what = format!("ability of {}’s", marine.name);
        text::find(&what, name, marine.learned(ABILITIES), |row| vec![&row.name, &row.key])
    }
}

impl Row {
    pub fn rerolls_a_die(&self) -> bool {
        self.has(&Effect::RerollsPlayerDie) || self.has(&Effect::RerollsGmDie)
    }
}

impl Game<'_> {
    pub(super) fn use_ability(
        &mut self,
        id: MarineId,
        name: &str,
        target: Option<Target>,
    ) -> Result<()> {
        let (caster, ability) =
            (self.scene.diver(id)?.name.clone(), self.scene.ability(id, name)?.clone());
        target
            .map(|target| self.marks_mut(target).map(drop).and_then(|()| self.body(target)))
            .transpose()?;
        say!(self.tape, Note, id, "{caster} uses {}", ability.in_full());
        self.beneath(|game| {
            if !ability.rerolls_a_die() {
                game.take_turn(id)?;
            }
            if game.falters(id, &ability.name)? {
                return Ok(());
            }
            for effect in &ability.effects {
                match *effect {
                    Effect::Condition(lasts) => game.afflict(id, ability.clone(), lasts)?,
                    Effect::Banishes => game
                        .pick_target(&ability, target)?
                        .map_or(Ok(()), |target| game.banish(target))?,
                    Effect::Vaporizes => {
                        game.pick_target(&ability, target)?
                            .map_or(Ok(()), |target| game.vaporize(id, target))?;
                        game.disturb(id, Some(game.scene.earlier_uses(game.rulings, id)))?;
                    }
                    _ => {}
                }
            }
            game.pay_for_ability(id)
        })
    }

    pub(super) fn pay_for_reroll(&mut self, id: MarineId, name: &str) -> Result<()> {
        let ability = self.scene.ability(id, name)?;
        if !ability.rerolls_a_die() {
            refuse!("{} does not reroll a die.", ability.name);
        }
        say!(self.tape, Note, id, "{} used {} for that.", self.scene.name(id)?, ability.name);
        self.beneath(|game| game.pay_for_ability(id))
    }

    /// The Faith check that follows every use. The ability has worked whatever it shows.
    fn pay_for_ability(&mut self, id: MarineId) -> Result<()> {
        if !self.scene.is_active(id) {
            return Ok(());
        }
        let earlier = self.scene.earlier_uses(self.rulings, id);
        let failed = !self.check(id, Check::of(Stat::Faith, "to hold the Shroud"))?;
        let standing = self.scene.standing_mut(id)?;
        standing.psychic_uses += 1;
        standing.psychic_failures += i32::from(failed);
        if failed { self.disturb(id, Some(earlier)) } else { Ok(()) }
    }

    fn pick_target(&mut self, ability: &Row, given: Option<Target>) -> Result<Option<Target>> {
        if given.is_some() {
            return Ok(given);
        }
        let targets = self.enemies();
        let options = self.choices(&targets)?;
        Ok(targets
            .get(self.tape.pick(
                "target",
                format!("What is the target of {}?", ability.name),
                options,
            )?)
            .copied())
    }

    fn banish(&mut self, target: Target) -> Result<()> {
        let traits = self.body(target)?.traits;
        if !traits.demon || traits.named {
            say!(
                self.tape,
                Warning,
                "Banish is meant for a demon with no name, and {} is not marked as one.",
                self.name_of(target)?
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

    pub(super) fn scream(&mut self, id: MarineId) -> Result<()> {
        let (damage, plus) = self.scene.power(id, "the Scream", |effect| match *effect {
            Effect::Scream { damage, disturbance } => Some((damage, disturbance)),
            _ => None,
        })?;
        say!(self.tape, Milestone, id, "{} lets out the Scream.", self.scene.name(id)?);
        self.beneath(|game| {
            game.take_turn(id)?;
            for target in game.tick_targets(
                "scream",
                "Who is within 40 ft of the Scream?",
                &game.everyone_but(id),
            )? {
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

    /// With `uses`, the marine rolls it and adds those and their own modifiers. With None it is a monster's bare roll.
    pub(super) fn disturb(&mut self, id: MarineId, uses: Option<i32>) -> Result<()> {
        let (table, marine) = (self.pack.table(DISTURBANCES)?, self.scene.marine(id)?);
        if !marine.is_active() {
            return Ok(());
        }
        let plus = uses.map_or(0, |uses| uses + self.scene.disturbance_plus(id));
        let prompt = format!("Psychic Disturbance for {}", marine.name);
        let mut totals = Vec::new();
        for _ in 0..=u8::from(uses.is_some() && marine.has(&Effect::Attuned)) {
            totals.push(self.tape.roll(format!("disturbance.{id}"), &prompt, table.die)? + plus);
        }
        let mut rows = totals
            .iter()
            .map(|&total| Ok((total, table.row_at(total)?)))
            .collect::<Result<Vec<_>>>()?;
        rows.dedup_by_key(|(_, row)| row.key.clone());
        let options: Vec<Choice> = rows.iter().map(|(_, row)| row.choice()).collect();
        let kept = self.tape.pick(
            format!("attuned.{id}"),
            format!("{} is Attuned. Which disturbance?", marine.name),
            options,
        )?;
        let rolled =
            self.tape.log.unsaid().iter_mut().filter(|die| die.key.contains("disturbance."));
        if let Some(other) = rolled.rev().nth(kept).filter(|_| totals.len() > 1) {
            other.kept = false;
        }
        let (total, row) = rows[kept];
        self.suffer(
            id,
            row,
            &if plus == 0 { format!(" {total}") } else { format!(" {total} (with {plus:+})") },
        )
    }

    pub(super) fn suffer(&mut self, id: MarineId, row: &Row, total: &str) -> Result<()> {
        say!(
            self.tape,
            Roll,
            id,
            "Disturbance{total} for {}: {}",
            self.scene.name(id)?,
            row.in_full()
        );
        self.apply_all(row, Some(id))
    }
}
