//! What a round and an exploration turn each do to the squad.

use super::encounter::Encounter;
use super::hazard::RADIATION;
use crate::Result;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Event, Game};
use crate::content::hulk::{Hazard, Lasts};
use crate::core::id::MarineId;

impl Game<'_> {
    pub(crate) fn tick_round(&mut self) -> Result<()> {
        let steps: [fn(&mut Self, MarineId) -> Result<()>; 4] =
            [Self::choir_cost, Self::ongoing_damage, Self::vacuum, Self::extreme_radiation];
        self.for_survivors(&steps)?;
        for id in self.scene.survivor_ids() {
            self.scene.standing_mut(id)?.song_failed = false;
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

    pub(crate) fn tick_turn(&mut self) -> Result<()> {
        self.for_survivors(&[Self::die_in_vacuum, Self::age_conditions, Self::turn_in_vacuum])?;
        self.low_oxygen()?;
        self.turn_in_extreme_radiation()?;
        self.for_survivors(&[Self::wasting, Self::warn_of_rounds])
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

    pub(crate) fn choir_cost(&mut self, id: MarineId) -> Result<()> {
        let standing = self.scene.standing_mut(id)?;
        if !std::mem::replace(&mut standing.choir_owed, standing.choir) {
            return Ok(());
        }
        match self.scene.marine(id)?.powers().choir {
            Some(cost) => self.roll_damage(id, cost, Hit::Unstoppable, "Choir of One"),
            None => Ok(()),
        }
    }

    fn ongoing_damage(&mut self, id: MarineId) -> Result<()> {
        for (cause, damage) in self.scene.hindrances(self.scene.marine(id)?).damage_each_round {
            self.roll_damage(id, damage, Hit::Piercing, &cause)?;
        }
        Ok(())
    }

    /// Ten minutes outlast anything that is counted in rounds.
    fn age_conditions(&mut self, id: MarineId) -> Result<()> {
        self.scene.standing_mut(id)?.song_failed = false;
        self.count_down(id, |condition| match &mut condition.lasts {
            Lasts::Dive => false,
            Lasts::Fight | Lasts::Rounds(_) => true,
            Lasts::Turns(turns) => {
                *turns -= 1;
                *turns <= 0
            }
        })
    }

    fn wasting(&mut self, id: MarineId) -> Result<()> {
        if self.scene.is_in(id, Hazard::Radiation) {
            self.drain_random(id, RADIATION, "radiation")?;
        }
        for (cause, dice) in self.scene.hindrances(self.scene.marine(id)?).drains_each_turn {
            self.drain_random(id, dice, &cause)?;
        }
        Ok(())
    }

    fn warn_of_rounds(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let ongoing = !self.scene.hindrances(marine).damage_each_round.is_empty();
        let choir = self.scene.standing(id).is_some_and(|standing| standing.choir);
        if ongoing || choir {
            warn!(
                self.tape,
                id,
                HarmedByTheRound,
                "{} is being harmed by the round. Pass rounds to apply that.",
                marine.name
            );
        }
        Ok(())
    }

    pub(super) fn outside_a_fight(&self) -> Result<()> {
        if self.scene.fight().is_ok() {
            refuse!("A fight is going on. End it first.");
        }
        Ok(())
    }

    pub(crate) fn pass_turn(&mut self, encounter: Option<&Encounter>) -> Result<()> {
        self.outside_a_fight()?;
        let play = self.scene.play_mut()?;
        play.turn += 1;
        play.leaking.clear();
        tell!(self.tape, Event::TurnPassed { turn: play.turn }, "Exploration turn {}", play.turn);
        let waiting: Vec<u32> = play
            .pending
            .iter()
            .filter(|pending| pending.turns > 0)
            .map(|pending| pending.id)
            .collect();
        self.beneath(|game| {
            game.tick_turn()?;
            for id in waiting {
                let pending = game.pending_mut(id)?;
                pending.turns -= 1;
                let pending = pending.clone();
                game.scene.come_nearer(&pending, pending.turns + 1);
                game.arrive_if_due(id)?;
            }
            game.encounter_check(encounter)
        })
    }
}
