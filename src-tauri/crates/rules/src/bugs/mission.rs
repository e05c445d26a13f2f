//! A dive's launch and its debrief, and keeping its bookkeeping in step with the squad.

use super::dive::Stage;
use super::item::Place;
use super::marine::Stats;
use super::play::Skull;
use super::{Game, LARGEST, Scene};
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::log::phrase::DIVE_OVER;
use crate::rulings::Recovery;
use crate::{Result, text};

impl Scene {
    /// The relics found on this dive that survivors carry.
    pub fn relics(&self) -> Vec<String> {
        let carried = self.survivors().flat_map(|marine| self.carried(marine.id));
        carried
            .filter(|item| item.dive.is_some() && item.gear.has(&Effect::Relic))
            .map(|item| item.name())
            .collect()
    }

    /// 1 for each named enemy slain and each relic recovered.
    pub fn renown_earned(&self) -> i32 {
        (self.play().map_or(0, |play| play.named_slain.len()) + self.relics().len()) as i32
    }
}

impl Game<'_> {
    pub(super) fn launch(&mut self) -> Result<()> {
        let dive = self.scene.open_dive()?;
        if dive.stage == Stage::Underway {
            refuse!("{} is already under way.", dive.name);
        } else if self.scene.survivors().next().is_none() {
            refuse!("Nobody is in the squad yet.");
        }
        say!(
            self.tape,
            Milestone,
            "{} is launched, with {}.",
            dive.name,
            text::list(self.scene.survivors().map(|marine| &marine.name))
        );
        let viewer =
            super::view::Viewer { pack: self.pack, rulings: self.rulings, scene: self.scene };
        for warning in viewer.warnings(dive) {
            say!(self.tape, Warning, "{warning}");
        }
        // A relic that is Ordinance never went back to the armory, so it has not been signed out.
        let carried = self.scene.survivors().flat_map(|marine| self.scene.carried(marine.id));
        let unpaid = carried.filter(|item| item.gear.is_ordinance() && item.paid_by.is_none());
        for (item, place) in unpaid.map(|item| (item.id, item.place)).collect::<Vec<_>>() {
            self.put(item, place)?;
        }
        let dive = self.scene.dive_mut()?;
        dive.stage = Stage::Underway;
        dive.play.loose = [self.rulings.base_supply; 2];
        Ok(())
    }

    /// Brings whatever follows from a change back in line. Every command ends with it.
    pub fn settle(&mut self) -> Result<()> {
        for id in if self.scene.is_underway() { self.scene.survivor_ids() } else { Vec::new() } {
            self.settle_air(id)?;
            self.issue_skulls(id)?;
            let can_choir =
                picked!(self.scene.marine(id)?.effects(), Effect::Choir(_) => ()).next().is_some();
            self.scene.standing_mut(id)?.choir &= can_choir;
            if self.scene.fight().is_ok() && self.scene.fighter(id).is_none() {
                self.roll_initiative(id, None)?;
            }
            let held = self.scene.standing(id).and_then(|standing| standing.arm);
            if held.is_some_and(|held| self.scene.carried(id).all(|item| item.id != held)) {
                self.scene.standing_mut(id)?.arm = None;
            }
        }
        self.scene.cap_hp();
        Ok(())
    }

    /// A destroyed skull stays on the list, so it is not replaced until the next dive.
    fn issue_skulls(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let owed = marine.effects().filter(|effect| matches!(effect, Effect::Skull)).count();
        if self.scene.standing(id).is_some_and(|standing| standing.skulls.len() == owed) {
            return Ok(());
        }
        let armored = picked!(marine.effects(), Effect::SkullHp(dice) => *dice).next();
        self.scene.standing_mut(id)?.skulls.truncate(owed);
        for _ in self.scene.standing_mut(id)?.skulls.len()..owed {
            let name = self.scene.name(id)?;
            let hp = armored.unwrap_or(Dice { count: 0, sides: 0, plus: 1 });
            let hp = self
                .tape
                .roll(format!("skull.{id}"), format!("Hp for a skull of {name}’s"), hp)?
                .max(1);
            if armored.is_some() {
                say!(self.tape, Roll, id, "{name} has a skull with {hp} hp.");
            }
            let skull = Skull { id: self.scene.play_mut()?.new_id(), hp, max_hp: hp };
            self.scene.standing_mut(id)?.skulls.push(skull);
        }
        Ok(())
    }

    pub(super) fn debrief(&mut self, renown: Option<i32>) -> Result<()> {
        if self.scene.play()?.fight.is_some() {
            refuse!("End the fight before the debrief.");
        }
        let renown =
            text::within("The Renown", renown.unwrap_or(self.scene.renown_earned()), 0..=LARGEST)?;
        let (relics, survivors) = (self.scene.relics(), self.scene.survivor_ids());
        let dive = self.scene.open_dive()?;
        let (turns, back) = (text::count(dive.play.turn, "exploration turn"), survivors.len());
        say!(
            self.tape,
            Milestone,
            "{}{DIVE_OVER}{turns}. {back} of {} came back.",
            dive.name,
            dive.squad.len()
        );
        self.tape.log.open();
        for relic in &relics {
            say!(self.tape, Renown, "A relic is recovered: {relic}.");
        }
        self.return_gear(&survivors)?;
        let dive = self.scene.dive_mut()?;
        (dive.stage, dive.play.relics, dive.play.renown) = (Stage::Over, relics, renown);
        for id in survivors {
            self.come_home(id, renown)?;
        }
        self.tape.log.close();
        Ok(())
    }

    fn return_gear(&mut self, survivors: &[MarineId]) -> Result<()> {
        for &id in survivors {
            self.scene.standing_mut(id)?.carried =
                self.scene.carried(id).map(|item| item.name()).collect();
        }
        let dive = self.scene.open_dive()?.id;
        let away: Vec<MarineId> = self.scene.elsewhere.iter().map(|(marine, _)| *marine).collect();
        for item in &mut self.scene.items {
            match item.place {
                Place::Carried(id) if item.dive.is_none() && away.contains(&id) => continue,
                Place::Carried(id) if !survivors.contains(&id) => {}
                Place::Carried(_) if item.gear.has(&Effect::Relic) => item.dive = None,
                Place::Carried(_) if item.dive.is_some() => item.place = Place::Armory,
                Place::Carried(_) => item.place = Place::Stash,
                Place::Dropped => item.dive = Some(dive),
                Place::Armory | Place::Stash => {}
            }
            item.paid_by = None;
        }
        say!(
            self.tape,
            Note,
            "Gear goes back to the armory or the stash. Relics stay with their bearers."
        );
        Ok(())
    }

    fn come_home(&mut self, id: MarineId, renown: i32) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        let harmed = !marine.injuries.is_empty() || marine.stat_damage != Stats::default();
        marine.renown += renown;
        if renown > 0 {
            say!(
                self.tape,
                Renown,
                id,
                "{} gains {renown} Renown and has {}.",
                marine.name,
                marine.renown
            );
        }
        if self.scene.away_on(id).is_some() {
            return Ok(());
        }
        if harmed && self.rulings.recovery == Recovery::AfterEachDive {
            self.treat(id, None)?;
        }
        let marine = self.scene.marine(id)?;
        if marine.hp < self.scene.max_hp(marine) {
            self.heal(id, None)?;
        }
        Ok(())
    }
}
