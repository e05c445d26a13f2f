//! Limpet charges, which wait from when they are placed until they are set off.

use crate::Result;
use crate::bugs::scene::{Game, Held, Limpet, Target};
use crate::bugs::weapon::Shot;
use crate::core::id::MarineId;

impl Game<'_> {
    pub(crate) fn place_limpet(&mut self, id: MarineId, held: Held) -> Result<()> {
        let weapon = self.scene.weapon(self.pack, id, held)?;
        if !weapon.handling().sticks {
            refuse!("The {} has no charges to place.", weapon.name());
        }
        say!(self.tape, Note, id, "{} places a limpet charge.", self.scene.diver(id)?.name);
        self.beneath(|game| game.use_weapon(id, held, &weapon))?;
        let play = self.scene.play_mut()?;
        let limpet = Limpet { id: play.new_id(), marine: id, held, weapon };
        play.limpets.push(limpet);
        Ok(())
    }

    pub(crate) fn detonate(&mut self, id: u32, targets: &[Target]) -> Result<()> {
        let targets = self.scene.checked_targets(targets)?;
        let Some(limpet) =
            self.scene.play_mut()?.limpets.extract_if(.., |limpet| limpet.id == id).next()
        else {
            refuse!("There is no limpet charge number {id}.");
        };
        say!(
            self.tape,
            Roll,
            limpet.marine,
            "{}’s limpet charge goes off.",
            self.scene.name(limpet.marine)?
        );
        self.note_fired(limpet.marine, limpet.held, &limpet.weapon);
        let rerolls_ones = self.scene.marine(limpet.marine)?.powers().rerolls_ones;
        let shot = Shot {
            rerolls_ones,
            bonuses: self.scene.sung_bonuses(limpet.marine),
            ..Shot::plain(&limpet.weapon)
        };
        self.beneath(|game| game.fire(Some(limpet.marine), &shot, &targets))
    }
}
