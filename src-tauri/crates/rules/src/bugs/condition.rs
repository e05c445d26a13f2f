//! Conditions and hazards, and what a round and an exploration turn each do to the squad.

use super::check::Check;
use super::harm::Hit;
use super::item::Supply;
use super::marine::{Marine, Stat};
use super::play::{Condition, Hazard, Lasts};
use super::{Game, Scene};
use crate::Result;
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::table::Row;

const RADIATION: Dice = Dice::new(1, 4);
const VACUUM_DAMAGE: i32 = 1;

impl Scene {
    /// Whether the squad is in a hazard. With no Oxygen left, it is in Low Oxygen.
    pub fn squad_in(&self, hazard: Hazard) -> bool {
        self.play().is_ok_and(|play| {
            play.hazards.contains(&hazard)
                || (hazard == Hazard::LowOxygen && self.supply(Supply::Oxygen) == 0)
        })
    }

    pub fn is_in(&self, id: MarineId, hazard: Hazard) -> bool {
        self.squad_in(hazard)
            || self.standing(id).is_some_and(|standing| standing.hazards.contains(&hazard))
    }

    pub fn is_sealed(&self, marine: &Marine) -> bool {
        marine.suited && !self.standing(marine.id).is_some_and(|standing| standing.breached)
    }

    fn is_exposed(&self, marine: &Marine) -> bool {
        self.is_in(marine.id, Hazard::Vacuum) && !self.is_sealed(marine)
    }

    fn conditions(&self, id: MarineId) -> Vec<Condition> {
        self.standing(id).map(|standing| standing.conditions.clone()).unwrap_or_default()
    }

    pub(super) fn is_active(&self, id: MarineId) -> bool {
        self.marine(id).is_ok_and(Marine::is_active)
    }
}

impl Game<'_> {
    /// The same condition does not stack: it starts afresh.
    pub(super) fn afflict(&mut self, id: MarineId, row: Row, lasts: Lasts) -> Result<()> {
        if !self.scene.is_active(id) {
            return Ok(());
        }
        let fresh = self.scene.fighter(id).is_some_and(|fighter| fighter.turns_taken > 0);
        let condition = Condition { id: self.scene.play_mut()?.new_id(), row, lasts, fresh };
        let standing = self.scene.standing_mut(id)?;
        standing.conditions.retain(|old| old.row.key != condition.row.key);
        if condition.row.has(&Effect::CannotAct) {
            (standing.song, standing.choir) = (None, false);
        }
        standing.conditions.push(condition);
        Ok(())
    }

    /// Gives one of the pack's own conditions, with any further effect.
    pub(super) fn afflict_with(
        &mut self,
        id: MarineId,
        fixture: &str,
        effect: Option<Effect>,
    ) -> Result<()> {
        let mut row = self.pack.fixture(fixture)?.clone();
        let lasts =
            picked!(&row.effects, Effect::Condition(lasts) => *lasts).next().unwrap_or(Lasts::Dive);
        row.effects.extend(effect);
        if self.scene.is_active(id) {
            say!(self.tape, Harm, id, "{}: {}", self.scene.name(id)?, row.in_full());
        }
        self.afflict(id, row, lasts)
    }

    /// Knocks out whoever vacuum has reached, and wakes whoever has air again.
    pub(super) fn settle_air(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let exposed = self.scene.is_exposed(marine);
        if exposed && !marine.suited && self.scene.hindered_by(marine, &Effect::Exposed).is_none() {
            self.afflict_with(id, "exposed", None)?;
        }
        if self.scene.standing(id).is_none_or(|standing| standing.conditions.is_empty()) {
            return Ok(());
        }
        let airless = self.scene.is_in(id, Hazard::LowOxygen);
        let over = |row: &Row| {
            (row.has(&Effect::Exposed) && !exposed) || (row.has(&Effect::Suffocating) && !airless)
        };
        let conditions = &mut self.scene.standing_mut(id)?.conditions;
        if conditions.extract_if(.., |condition| over(&condition.row)).count() > 0 {
            say!(self.tape, Note, id, "{} has air again, and comes round.", self.scene.name(id)?);
        }
        Ok(())
    }

    pub(super) fn tick_round(&mut self) -> Result<()> {
        let steps: [fn(&mut Self, MarineId) -> Result<()>; 4] =
            [Self::choir_cost, Self::ongoing_damage, Self::vacuum, Self::extreme_radiation];
        self.for_survivors(&steps)?;
        for id in self.scene.survivor_ids() {
            self.count_down(id, |condition| match &mut condition.lasts {
                Lasts::Rounds(rounds) if !std::mem::take(&mut condition.fresh) => {
                    *rounds -= 1;
                    *rounds <= 0
                }
                _ => false,
            })?;
        }
        Ok(())
    }

    pub(super) fn tick_turn(&mut self) -> Result<()> {
        self.for_survivors(&[
            Self::die_in_vacuum,
            Self::age_conditions,
            Self::low_oxygen,
            Self::wasting,
            Self::warn_of_rounds,
        ])
    }

    /// Any step may kill, and the dead are spared the rest.
    fn for_survivors(&mut self, steps: &[fn(&mut Self, MarineId) -> Result<()>]) -> Result<()> {
        for id in self.scene.survivor_ids() {
            for step in steps {
                if self.scene.is_active(id) {
                    step(self, id)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn choir_cost(&mut self, id: MarineId) -> Result<()> {
        let cost = picked!(self.scene.marine(id)?.effects(), Effect::Choir(cost) => *cost).next();
        let standing = self.scene.standing_mut(id)?;
        let owed = std::mem::replace(&mut standing.choir_owed, standing.choir);
        match cost.filter(|_| owed) {
            Some(cost) => self.roll_damage(id, cost, Hit::Unstoppable, "Choir of One"),
            None => Ok(()),
        }
    }

    fn ongoing_damage(&mut self, id: MarineId) -> Result<()> {
        for Condition { row, .. } in self.scene.conditions(id) {
            for damage in picked!(&row.effects, Effect::DamageEachRound(damage) => *damage) {
                self.roll_damage(id, damage, Hit::Piercing, &row.name)?;
            }
        }
        Ok(())
    }

    pub(super) fn roll_damage(
        &mut self,
        id: MarineId,
        dice: Dice,
        hit: Hit,
        cause: &str,
    ) -> Result<()> {
        if self.scene.is_active(id) {
            let prompt = format!("Damage to {} from {cause}", self.scene.name(id)?);
            let damage = self.tape.roll(format!("damage.{id}"), &prompt, dice)?;
            self.hurt(id, damage, hit, cause)?;
        }
        Ok(())
    }

    fn vacuum(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        if self.scene.is_exposed(marine)
            && self.scene.hindered_by(marine, &Effect::Exposed).is_none()
        {
            let dealt = self.hurt(id, VACUUM_DAMAGE, Hit::Piercing, "vacuum")?;
            if dealt > 0 && self.scene.marine(id)?.hp == 0 {
                self.afflict_with(id, "exposed", None)?;
            }
        }
        Ok(())
    }

    fn extreme_radiation(&mut self, id: MarineId) -> Result<()> {
        let irradiated = self.scene.is_in(id, Hazard::ExtremeRadiation);
        let burned = std::mem::replace(&mut self.scene.standing_mut(id)?.burned, irradiated);
        if irradiated && burned {
            self.drain_random(id, RADIATION, "radiation")?;
        } else if irradiated {
            say!(self.tape, Harm, id, "Radiation blisters {}’s skin.", self.scene.name(id)?);
        }
        Ok(())
    }

    fn die_in_vacuum(&mut self, id: MarineId) -> Result<()> {
        match self.scene.hindered_by(self.scene.marine(id)?, &Effect::Exposed) {
            Some(_) => self.die(id, "Exposed to vacuum"),
            None => Ok(()),
        }
    }

    /// Ten minutes outlast anything that is counted in rounds.
    fn age_conditions(&mut self, id: MarineId) -> Result<()> {
        self.count_down(id, |condition| match &mut condition.lasts {
            Lasts::Dive => false,
            Lasts::Fight | Lasts::Rounds(_) => true,
            Lasts::Turns(turns) => {
                *turns -= 1;
                *turns <= 0
            }
        })
    }

    pub(super) fn count_down(
        &mut self,
        id: MarineId,
        ends: impl FnMut(&mut Condition) -> bool,
    ) -> Result<()> {
        let ended: Vec<Condition> =
            self.scene.standing_mut(id)?.conditions.extract_if(.., ends).collect();
        for Condition { row, .. } in ended {
            let name = self.scene.name(id)?;
            if !row.has(&Effect::Suffocating) {
                say!(self.tape, Note, id, "{name}: {} ends.", row.name);
                continue;
            }
            let prompt = format!("{name}’s time without air has run out.");
            if self.tape.agrees(
                format!("suffocate.{id}"),
                &prompt,
                "They die",
                "They last another turn",
            )? {
                return self.die(id, "Suffocated");
            }
            self.afflict(id, row, Lasts::Turns(1))?;
        }
        Ok(())
    }

    fn low_oxygen(&mut self, id: MarineId) -> Result<()> {
        let awake = self.scene.hindered_by(self.scene.marine(id)?, &Effect::Suffocating).is_none();
        if awake
            && self.scene.is_in(id, Hazard::LowOxygen)
            && !self.check(id, Check::of(Stat::Brawn, "to stay conscious"))?
        {
            self.afflict_with(id, "suffocating", None)?;
        }
        Ok(())
    }

    fn wasting(&mut self, id: MarineId) -> Result<()> {
        if self.scene.is_in(id, Hazard::Radiation) {
            self.drain_random(id, RADIATION, "radiation")?;
        }
        for Condition { row, .. } in self.scene.conditions(id) {
            for dice in picked!(&row.effects, Effect::DrainsEachTurn(dice) => *dice) {
                self.drain_random(id, dice, &row.name)?;
            }
        }
        Ok(())
    }

    fn drain_random(&mut self, id: MarineId, dice: Dice, cause: &str) -> Result<()> {
        let name = self.scene.name(id)?;
        let prompt = format!("Which of {name}’s stats suffers? 1 Brawn, 2 Doctrine, 3 Faith");
        let stat = Stat::ALL[self.tape.die(format!("stat.{id}"), &prompt, 3)? as usize - 1];
        let amount =
            self.tape.roll(format!("drain.{id}"), format!("{stat} that {name} loses"), dice)?;
        self.drain(id, stat, amount.max(0), cause)
    }

    fn warn_of_rounds(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let effects = self.scene.hindrances(marine).flat_map(|row| &row.effects);
        let ongoing = picked!(effects, Effect::DamageEachRound(_) => ()).next().is_some();
        let choir = self.scene.standing(id).is_some_and(|standing| standing.choir);
        if ongoing
            || choir
            || self.scene.is_exposed(marine)
            || self.scene.is_in(id, Hazard::ExtremeRadiation)
        {
            say!(
                self.tape,
                Warning,
                id,
                "{} is being harmed by the round. Pass rounds to apply that.",
                marine.name
            );
        }
        Ok(())
    }
}
