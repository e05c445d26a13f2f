//! The end of a dive: Renown, gear handed back, and recovery.

use crate::Result;
use crate::bugs::scene::{Event, Game, Item, Place, Scene, Stage, Stats};
use crate::content::rulings::Recovery;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

impl Scene {
    /// The relics found on this dive that survivors carry, or that are safe in the stash.
    pub fn relics(&self) -> Vec<String> {
        let stashed =
            |item: &Item| self.play().is_ok_and(|play| play.stashed_relics.contains(&item.id));
        let carried = self.survivors().flat_map(|marine| self.carried(marine.id));
        let kept = carried.chain(self.items.iter().filter(|item| item.place == Place::Stash));
        kept.filter(|item| (item.dive.is_some() || stashed(item)) && item.is_relic())
            .map(Item::name)
            .collect()
    }

    /// 1 for each named enemy slain and each relic recovered.
    pub fn renown_earned(&self) -> i32 {
        (self.play().map_or(0, |play| play.named_slain.len()) + self.relics().len()) as i32
    }
}

impl Game<'_> {
    pub(crate) fn debrief(
        &mut self,
        renown: Option<i32>,
        objective_met: Option<bool>,
    ) -> Result<()> {
        if self.scene.play()?.fight.is_some() {
            refuse!("End the fight before the debrief.");
        }
        let renown =
            text::within("The Renown", renown.unwrap_or(self.scene.renown_earned()), 0..=LARGEST)?;
        let objective_met = objective_met.unwrap_or(self.scene.renown_earned() > 0);
        let (relics, survivors) = (self.scene.relics(), self.scene.survivor_ids());
        let dive = self.scene.open_dive()?;
        let (turns, back) = (text::count(dive.play.turn, "exploration turn"), survivors.len());
        tell!(
            self.tape,
            Event::DiveEnded {
                dive: dive.name.clone(),
                turns: dive.play.turn,
                survivors: back,
                squad: dive.squad.len()
            },
            "{} is over after {turns}. {back} of {} came back.",
            dive.name,
            dive.squad.len()
        );
        self.tape.log.open();
        for relic in &relics {
            tell!(
                self.tape,
                Event::RelicRecovered { relic: relic.clone() },
                "A relic is recovered: {relic}."
            );
        }
        self.return_gear(&survivors)?;
        let dive = self.scene.dive_mut()?;
        (dive.stage, dive.play.relics, dive.play.renown) = (Stage::Over, relics, renown);
        for id in survivors {
            self.come_home(id, renown)?;
            if objective_met {
                let marine = self.scene.marine_mut(id)?;
                marine.levels_due += 1;
                tell!(self.tape, id, Event::LevelEarned {}, "{} is due a level.", marine.name);
            }
        }
        self.tape.log.close();
        Ok(())
    }

    fn return_gear(&mut self, survivors: &[MarineId]) -> Result<()> {
        for &id in survivors {
            self.scene.standing_mut(id)?.carried =
                self.scene.carried(id).map(|item| item.name()).collect();
        }
        let unfound = &self.scene.play()?.unfound;
        let lying = self.scene.items.iter().filter(|item| item.place == Place::Dropped);
        let left = lying.map(|item| item.id).filter(|id| !unfound.contains(id)).collect();
        self.scene.play_mut()?.left_behind = left;
        self.tell_lost("Left in the hulk", |item| item.place == Place::Dropped);
        let dive = self.scene.open_dive()?.id;
        let away: Vec<MarineId> = self.scene.elsewhere.iter().map(|(marine, _)| *marine).collect();
        for item in &mut self.scene.items {
            match item.place {
                Place::Carried(id) if item.dive.is_none() && away.contains(&id) => continue,
                Place::Carried(id) if !survivors.contains(&id) => {}
                Place::Carried(_) if item.is_relic() => item.dive = None,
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
            tell!(
                self.tape,
                id,
                Event::RenownChanged { change: renown, renown: marine.renown },
                "{} gains {renown} Renown and has {}.",
                marine.name,
                marine.renown
            );
        }
        if harmed
            && self.scene.away_on(id).is_none()
            && self.rulings.recovery == Recovery::AfterEachDive
        {
            self.scene.marine_mut(id)?.treat(self.tape, None)?;
        }
        self.rest(id)
    }
}
