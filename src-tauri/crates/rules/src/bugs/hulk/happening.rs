//! What a row does when it really happens: a pipe's contents, a disturbance, the hulk giving way.

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Coming, Event, Game, Marine};
use crate::content::effect::{Effect, Hindrance, HulkEffect, RowEffect, VictimEffect};
use crate::content::hulk::{Appearance, EncounterDie, Hazard, Lasts};
use crate::content::keys::{DISTURBANCES, PIPES};
use crate::content::rulings::EncounterBonus;
use crate::content::stat::{Stat, Supply};
use crate::content::table::{DEEPEST_FOLLOW_UP, Row, Table};
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::text;
use crate::map::Room;

/// Rows that roll twice could otherwise fill every level of the depth allowed.
const MOST_ROLLS: usize = 400;

/// The circumstances in which a row happens.
#[derive(Clone, Copy)]
pub(crate) struct Occasion {
    /// With none, the GM is asked who is caught.
    pub victim: Option<MarineId>,
    /// How much warning the squad has of what the row brings.
    pub appearance: Appearance,
}

impl Occasion {
    pub const SUDDEN: Self = Self { victim: None, appearance: Appearance::Surprised };
}

impl Game<'_> {
    pub(crate) fn roll_and_happen(&mut self, table: &Table) -> Result<()> {
        let row = table.roll(self.tape, &table.key, &table.name)?;
        self.happen(table, row)
    }

    pub(crate) fn happen(&mut self, table: &Table, row: &Row) -> Result<()> {
        row.tell(self.pack, self.tape, table)?;
        let leaking = &mut self.scene.play_mut()?.leaking;
        if table.key == PIPES && !leaking.contains(row) {
            leaking.push(row.clone());
        }
        self.beneath(|game| game.apply_all(row, Occasion::SUDDEN))
    }

    /// `contents` is what its leak showed, if it is a pipe that had one. That is not rolled again.
    pub(super) fn deteriorate(&mut self, row: &Row, contents: &[Row]) -> Result<()> {
        tell!(self.tape, Event::HulkGaveWay { how: row.name.clone() }, "{}", row.in_full());
        let pipes = self.pack.table(PIPES)?;
        let already_rolled = |row: &Row| {
            let mut row = row.clone();
            row.effects.retain(|effect| {
                contents.is_empty() || *effect != RowEffect::RollOn(PIPES.into()).into()
            });
            row
        };
        self.beneath(|game| {
            for held in contents {
                game.happen(pipes, &already_rolled(held))?;
            }
            game.apply_all(&already_rolled(row), Occasion::SUDDEN)
        })
    }

    pub(crate) fn apply_all(&mut self, row: &Row, occasion: Occasion) -> Result<()> {
        // A hindrance needs a condition to hold it. If the row names none, a failed save brings it,
        // or else it lasts out the turn.
        let hinders = row.effects_of::<Hindrance>().next().is_some();
        let saves = row.effects_of().any(|effect| matches!(effect, VictimEffect::Save { .. }));
        let implied = (hinders && !saves && row.lasts().is_none())
            .then(|| VictimEffect::Condition(Lasts::Turns(1)).into());
        for effect in row.effects.iter().chain(&implied) {
            if let Effect::Row(RowEffect::RollOn(table)) = effect {
                self.follow_up(row, table, occasion.victim)?;
            } else if let Effect::Hulk(effect) = effect {
                self.apply(row, effect, occasion)?;
            } else if let Effect::Victim(effect) = effect {
                let caught = self.caught(&row.name, occasion.victim, |_, _| true)?;
                if let VictimEffect::Save { stat, .. } = *effect {
                    self.announce_checks(
                        &row.name,
                        caught.iter().map(|&id| (id, Check::save(stat, ""))),
                    )?;
                }
                for id in caught {
                    self.affect(id, row, effect)?;
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self, row: &Row, effect: &HulkEffect, occasion: Occasion) -> Result<()> {
        let Occasion { victim, appearance } = occasion;
        match *effect {
            HulkEffect::Count { dice, ref of } => {
                let number = self.tape.roll("count", &row.name, dice)?;
                say!(self.tape, Roll, "{}.", text::count(number, of));
            }
            HulkEffect::DepletesOxygen => self.change_supply(Supply::Oxygen, -1, "")?,
            HulkEffect::Deteriorates(ref table) => {
                if self.may_roll_on() {
                    self.expect_deterioration(table, appearance)?;
                }
            }
            HulkEffect::Horde => self.expect(Coming::Horde, appearance)?,
            HulkEffect::Monster => self.expect_monster(appearance)?,
            HulkEffect::FriendlyMonster => {
                if let Some(monster) = self.roll_monster()? {
                    say!(self.tape, Roll, "Any {} now takes the squad for friends.", monster.name);
                    self.scene.play_mut()?.friendly.insert(monster.key);
                }
            }
            HulkEffect::EncounterPlus { die, amount } => {
                self.modify_encounters(die.unwrap_or(EncounterDie::What), amount, &row.name)?;
                if die.is_none() && self.rulings.encounter_bonus == EncounterBonus::BothDice {
                    self.modify_encounters(EncounterDie::How, amount, &row.name)?;
                }
            }
            HulkEffect::Wrecks(wreckage) => self.wreck(wreckage)?,
            HulkEffect::Foam => self.set_foam()?,
            HulkEffect::SuppressesFire => match victim.filter(|&id| self.scene.is_active(id)) {
                Some(id) => self.set_hazard(Hazard::FireSuppressant, Some(id), true)?,
                None => self.fill_with_suppressant()?,
            },
            HulkEffect::TogglesGravity => self.flip_gravity()?,
            HulkEffect::Ignites { in_six, damage } => self.ignite(row, in_six, damage, victim)?,
            HulkEffect::ToxicGas => self.toxic_gas(&row.name, victim)?,
            HulkEffect::Harms { damage, save, spares_suits } => {
                let caught = self.caught(&row.name, victim, |game, marine| {
                    !spares_suits || !game.scene.is_sealed(marine)
                })?;
                let harm = |game: &mut Self, id| game.roll_damage(id, damage, Hit::Blow, &row.name);
                match save {
                    Some(stat) => {
                        self.check_each(&caught, Check::of(stat, "to get past"), harm).map(drop)?
                    }
                    None => caught.into_iter().try_for_each(|id| harm(self, id))?,
                }
            }
            // These only matter to a Mosquito.
            HulkEffect::Uncontainable | HulkEffect::Breathable => {}
        }
        Ok(())
    }

    pub(crate) fn affect(&mut self, id: MarineId, row: &Row, effect: &VictimEffect) -> Result<()> {
        // An earlier effect of the same row may have killed them.
        if !self.scene.is_active(id) {
            return Ok(());
        }
        match *effect {
            VictimEffect::Breach => self.set_hazard(Hazard::Vacuum, Some(id), true)?,
            VictimEffect::Condition(lasts) => self.afflict(id, row.clone(), lasts)?,
            VictimEffect::DisturbancePlus(amount) => {
                self.modify_disturbances(id, amount, &row.name)?
            }
            VictimEffect::Portal => self.lose(id, "Pulled into a black portal")?,
            VictimEffect::Gateway => {
                if !self.check(id, Check::of(Stat::Faith, "to close the gateway"))? {
                    self.expect_demon()?;
                }
            }
            VictimEffect::Save { stat, ref failure } => {
                if !self.check(id, Check::save(stat, ""))? {
                    tell!(
                        self.tape,
                        id,
                        Event::ConditionGained { condition: failure.clone() },
                        "{}: {failure}.",
                        self.scene.name(id)?
                    );
                    let hindrances =
                        row.effects_of::<Hindrance>().filter(|_| row.lasts().is_none());
                    let effects = hindrances.map(|hindrance| hindrance.clone().into()).collect();
                    let row = Row::made_up(failure.clone(), String::new(), effects);
                    self.afflict(id, row, Lasts::Turns(1))?;
                }
            }
        }
        Ok(())
    }

    /// Tables can call each other for ever. Says so when they have gone far enough.
    fn may_roll_on(&mut self) -> bool {
        let far_enough =
            self.tape.log.depth() > DEEPEST_FOLLOW_UP || self.tape.answered() > MOST_ROLLS;
        if far_enough {
            warn!(self.tape, TooManyRolls, "The follow-up rolls stop here.");
        }
        !far_enough
    }

    fn follow_up(&mut self, row: &Row, table: &str, victim: Option<MarineId>) -> Result<()> {
        if !self.may_roll_on() {
            return Ok(());
        }
        if table == DISTURBANCES {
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
        if let Some(victim) = victim {
            return Ok(open.iter().map(|marine| marine.id).filter(|&id| id == victim).collect());
        }
        // On a map, those in its room are ticked already.
        let room = self.site_room().map(|room| room.id);
        let choice = |marine: &Marine| {
            let ticked = room.is_some() && self.scene.room_of(marine.id) == room;
            Choice { ticked, ..marine.choice() }
        };
        let (ids, options): (Vec<MarineId>, Vec<Choice>) =
            open.iter().map(|marine| (marine.id, choice(marine))).unzip();
        if options.iter().all(|option| room.is_some() && !option.ticked) {
            say!(self.tape, Note, "Nobody here can be harmed by it.");
            return Ok(Vec::new());
        }
        let ticked = self.tape.tick("caught", format!("Who is caught by the {what}?"), options)?;
        Ok(ticked.into_iter().map(|place| ids[place]).collect())
    }

    pub(crate) fn catches_fire(&mut self, row: &Row, in_six: i32) -> Result<bool> {
        let face =
            self.tape.die("ignites", format!("{}: fire on {in_six} or less", row.name), 6)?;
        let catches = face <= in_six && !self.scene.squad_in(Hazard::FireSuppressant);
        if !catches {
            say!(self.tape, Roll, "It does not catch.");
        }
        Ok(catches)
    }

    fn ignite(
        &mut self,
        row: &Row,
        in_six: i32,
        damage: Dice,
        victim: Option<MarineId>,
    ) -> Result<()> {
        if !self.catches_fire(row, in_six)? {
            return Ok(());
        }
        warn!(
            self.tape,
            Fire, "The {} catches fire. In a few rounds the area has Low Oxygen.", row.name
        );
        for id in self.caught("fire", victim, |_, _| true)? {
            self.afflict_with(id, "burning", Some(Hindrance::DamageEachRound(damage)))?;
        }
        Ok(())
    }

    pub(crate) fn toxic_gas(&mut self, name: &str, victim: Option<MarineId>) -> Result<()> {
        let caught = self.caught(name, victim, |game, marine| !game.scene.is_sealed(marine))?;
        let (check, cause) =
            (Check::save(Stat::Brawn, "against death"), format!("Poisoned by {name}"));
        self.check_each(&caught, check, |game, id| game.die(id, &cause)).map(drop)
    }

    pub(super) fn burst_pipe(&mut self, contents: Option<&str>) -> Result<()> {
        let table = self.pack.table(PIPES)?;
        let room = self.site_room();
        let place = room.as_ref().map(|room| format!(" in {room}")).unwrap_or_default();
        say!(self.tape, Note, "A pipe bursts{place}.");
        self.scene.play_mut()?.leaking.clear();
        self.beneath(|game| match (contents, room.and_then(|room| game.pipes_of(&room))) {
            (Some(name), _) => game.happen(table, table.row(name)?),
            (None, Some(row)) => game.happen(table, &row),
            (None, None) => game.roll_and_happen(table),
        })
    }

    /// What the map says that a room’s pipes hold, if the pack has it.
    pub(super) fn pipes_of(&self, room: &Room) -> Option<Row> {
        let table = self.pack.table(PIPES).ok().filter(|_| !room.pipes.is_empty())?;
        table.row(&room.pipes).ok().cloned()
    }
}
