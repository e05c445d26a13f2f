//! Keeping a dive’s bookkeeping in step with the squad.

use crate::Result;
use crate::bugs::scene::Game;

impl Game<'_> {
    /// Brings whatever follows from a change back in line. Whoever runs a command calls this after it.
    pub fn catch_up(&mut self) -> Result<()> {
        for id in if self.scene.is_underway() { self.scene.survivor_ids() } else { Vec::new() } {
            self.check_air(id)?;
            self.issue_skulls(id)?;
            let can_choir = self.scene.marine(id)?.powers().choir.is_some();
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
}
