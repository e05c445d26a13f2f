//! What a row does when it really happens: a pipe's contents, a disturbance, the hulk giving way.

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Game, Marine};
use crate::content::effect::Effect;
use crate::content::hulk::{Appearance, EncounterDie, Hazard, Lasts};
use crate::content::keys::{DISTURBANCES, PIPES};
use crate::content::rulings::EncounterBonus;
use crate::content::stat::Stat;
use crate::content::table::{DEEPEST_FOLLOW_UP, Row, Table};
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::text;

/// Rows that roll twice could otherwise fill every level of the depth allowed.
const MOST_ROLLS: usize = 400;

impl Game<'_> {
    pub(crate) fn roll_and_happen(&mut self, table: &Table) -> Result<()> {
        let row = table.roll(self.tape, &table.key, &table.name)?;
        self.happen(table, row)
    }

    pub(crate) fn happen(&mut self, table: &Table, row: &Row) -> Result<()> {
        row.tell(self.pack, self.tape, &table.name)?;
        let leaking = &mut self.scene.play_mut()?.leaking;
        if table.key == PIPES && !leaking.contains(row) {
            leaking.push(row.clone());
        }
        self.apply_all(row, None)
    }

    /// `contents` is what its leak showed, if it is a pipe that had one.
    pub(crate) fn deteriorate(&mut self, row: &Row, contents: &[Row]) -> Result<()> {
        say!(self.tape, Roll, "{}", row.in_full());
        if contents.is_empty() {
            return self.apply_all(row, None);
        }
        let pipes = self.pack.table(PIPES)?;
        self.beneath(|game| {
            contents.iter().try_for_each(|held| {
                let mut held = held.clone();
                held.effects.retain(|effect| *effect != Effect::RollOn(PIPES.into()));
                game.happen(pipes, &held)
            })
        })
    }

    pub(crate) fn apply_all(&mut self, row: &Row, victim: Option<MarineId>) -> Result<()> {
        self.beneath(|game| {
            row.effects.iter().try_for_each(|effect| game.apply(row, effect, victim))
        })
    }

    /// With no victim, the GM is asked who is caught.
    pub(crate) fn apply(
        &mut self,
        row: &Row,
        effect: &Effect,
        victim: Option<MarineId>,
    ) -> Result<()> {
        let anyone = |_: &Self, _: &Marine| true;
        match *effect {
            Effect::RollOn(ref table) => self.follow_up(row, table, victim)?,
            Effect::Count { dice, ref of } => {
                let number = self.tape.roll("count", &row.name, dice)?;
                say!(self.tape, Roll, "{}.", text::count(number, of));
            }
            Effect::Monster => self.expect_monster(Appearance::Surprised)?,
            Effect::FriendlyMonster => {
                if let Some(monster) = self.roll_monster()? {
                    say!(self.tape, Roll, "Any {} now takes the squad for friends.", monster.name);
                    self.scene.play_mut()?.friendly.insert(monster.key);
                }
            }
            Effect::EncounterPlus { die, amount } => {
                self.modify_encounters(die.unwrap_or(EncounterDie::What), amount, &row.name)?;
                if die.is_none() && self.rulings.encounter_bonus == EncounterBonus::BothDice {
                    self.modify_encounters(EncounterDie::How, amount, &row.name)?;
                }
            }
            Effect::Wrecks(wreckage) => self.scene.play_mut()?.wreckage = Some(wreckage),
            Effect::SuppressesFire => self.set_hazard(Hazard::FireSuppressant, None, true)?,
            Effect::TogglesGravity => self.set_hazard(
                Hazard::Microgravity,
                None,
                !self.scene.squad_in(Hazard::Microgravity),
            )?,
            Effect::Ignites { in_six, damage } => self.ignite(row, in_six, damage)?,
            Effect::ToxicGas => self.toxic_gas(&row.name)?,
            Effect::Harms { damage, save, spares_suits } => {
                for id in self.caught(&row.name, victim, |game, marine| {
                    !spares_suits || !game.scene.is_sealed(marine)
                })? {
                    if !save
                        .map_or(Ok(false), |stat| self.check(id, Check::of(stat, "to get past")))?
                    {
                        self.roll_damage(id, damage, Hit::Blow, &row.name)?;
                    }
                }
            }
            Effect::Breach
            | Effect::Save { .. }
            | Effect::Condition(_)
            | Effect::DisturbancePlus(_)
            | Effect::Gateway
            | Effect::Portal => {
                for id in self.caught(&row.name, victim, anyone)? {
                    self.affect(id, row, effect)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn affect(&mut self, id: MarineId, row: &Row, effect: &Effect) -> Result<()> {
        match *effect {
            Effect::Breach => self.set_hazard(Hazard::Vacuum, Some(id), true)?,
            Effect::Condition(lasts) => self.afflict(id, row.clone(), lasts)?,
            Effect::DisturbancePlus(amount) => self.modify_disturbances(id, amount, &row.name)?,
            Effect::Portal => self.lose(id, "Pulled into a black portal")?,
            Effect::Gateway
                if !self.check(id, Check::of(Stat::Faith, "to close the gateway"))? =>
            {
                self.expect_monster(Appearance::Surprised)?;
            }
            Effect::Save { stat, ref failure } if !self.check(id, Check::of(stat, ""))? => {
                say!(self.tape, Harm, id, "{}: {failure}.", self.scene.name(id)?);
                self.afflict(
                    id,
                    Row::made_up(failure.clone(), String::new(), Vec::new()),
                    Lasts::Turns(1),
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    fn follow_up(&mut self, row: &Row, table: &str, victim: Option<MarineId>) -> Result<()> {
        if self.tape.log.depth() > DEEPEST_FOLLOW_UP || self.tape.answered() > MOST_ROLLS {
            say!(self.tape, Warning, "The follow-up rolls stop here.");
        } else if table == DISTURBANCES {
            for id in self.caught(&row.name, victim, |_, _| true)? {
                self.disturb(id, Some(0))?;
            }
        } else {
            self.roll_and_happen(self.pack.table(table)?)?;
        }
        Ok(())
    }

    /// Asks who stands in something, among those that it can harm.
    fn caught(
        &mut self,
        what: &str,
        victim: Option<MarineId>,
        can_harm: impl Fn(&Self, &Marine) -> bool,
    ) -> Result<Vec<MarineId>> {
        let open: Vec<&Marine> =
            self.scene.survivors().filter(|marine| can_harm(self, marine)).collect();
        let (ids, options): (Vec<MarineId>, _) =
            open.iter().map(|marine| (marine.id, marine.choice())).unzip();
        if let Some(victim) = victim {
            return Ok(ids.into_iter().filter(|&id| id == victim).collect());
        } else if ids.is_empty() {
            say!(self.tape, Note, "Nobody here can be harmed by it.");
        }
        let ticked = self.tape.tick("caught", format!("Who is caught by the {what}?"), options)?;
        Ok(ticked.into_iter().map(|place| ids[place]).collect())
    }

    fn ignite(&mut self, row: &Row, in_six: i32, damage: Dice) -> Result<()> {
        let catches =
            self.tape.die("ignites", format!("{}: fire on {in_six} or less", row.name), 6)?
                <= in_six;
        if !catches || self.scene.squad_in(Hazard::FireSuppressant) {
            say!(self.tape, Roll, "It does not catch.");
            return Ok(());
        }
        say!(
            self.tape,
            Warning,
            "The {} catches fire. In a few rounds the area has Low Oxygen.",
            row.name
        );
        for id in self.caught("fire", None, |_, _| true)? {
            self.afflict_with(id, "burning", Some(Effect::DamageEachRound(damage)))?;
        }
        Ok(())
    }

    pub(crate) fn toxic_gas(&mut self, name: &str) -> Result<()> {
        for id in self.caught(name, None, |game, marine| !game.scene.is_sealed(marine))? {
            if !self.check(id, Check::of(Stat::Brawn, "against death"))? {
                self.die(id, &format!("Poisoned by {name}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn burst_pipe(&mut self, contents: Option<&str>) -> Result<()> {
        let table = self.pack.table(PIPES)?;
        say!(self.tape, Note, "A pipe bursts.");
        self.scene.play_mut()?.leaking.clear();
        self.beneath(|game| match contents {
            Some(name) => game.happen(table, table.row(name)?),
            None => game.roll_and_happen(table),
        })
    }
}
