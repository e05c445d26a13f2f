//! Keeping a dive’s bookkeeping in step with the squad.

use crate::Result;
use crate::bugs::scene::{Game, Status};
use crate::core::id::MarineId;

impl Game<'_> {
    /// Runs one command’s rules, and then whatever follows from what they changed.
    pub fn play<T>(&mut self, rules: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scene.supplies_told = self.scene.supplies_aboard();
        self.scene.keep_codes();
        let value = rules(self)?;
        self.leave_the_deads_gear()?;
        self.catch_up()?;
        self.tell_supplies();
        self.scene.keep_codes();
        Ok(value)
    }

    /// A marine who died on another dive is dead on this one too.
    fn leave_the_deads_gear(&mut self) -> Result<()> {
        let dead = self
            .scene
            .squad()
            .filter(|marine| marine.status == Status::Dead && self.scene.is_aboard(marine.id));
        for id in dead.map(|marine| marine.id).collect::<Vec<_>>() {
            self.step_out(id);
            self.leave_gear(id)?;
        }
        Ok(())
    }

    pub(crate) fn catch_up(&mut self) -> Result<()> {
        for id in self.divers() {
            self.issue_skulls(id)?;
            let can_choir = self.scene.marine(id)?.powers().choir.is_some();
            self.scene.standing_mut(id)?.choir &= can_choir;
        }
        if self.scene.is_underway() {
            self.scene.place_everyone();
            self.regroup()?;
            self.muster(&[])?;
        }
        self.catch_up_with_fight()
    }

    /// The part that a fight’s commands need, since none of them changes a marine’s talents.
    pub(crate) fn catch_up_with_fight(&mut self) -> Result<()> {
        let fighting = self.scene.fight().is_ok();
        for id in self.divers() {
            self.check_air(id)?;
            if fighting && self.scene.fighter(id).is_none() && !self.scene.is_away(id) {
                self.roll_initiative(&[id], None)?;
            }
            let held = self.scene.standing(id).and_then(|standing| standing.arm);
            if held.is_some_and(|held| self.scene.carried(id).all(|item| item.id != held)) {
                self.scene.standing_mut(id)?.arm = None;
            }
        }
        self.scene.cap_hp();
        Ok(())
    }

    fn divers(&self) -> Vec<MarineId> {
        if self.scene.is_underway() { self.scene.survivor_ids() } else { Vec::new() }
    }
}
