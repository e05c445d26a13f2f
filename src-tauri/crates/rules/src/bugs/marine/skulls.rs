//! A Metal Singer’s skulls, as things that are issued and harmed.

use crate::bugs::scene::{Game, Scene, Skull};
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::{Refusal, Result};

impl Scene {
    pub fn skull(&self, marine: MarineId, id: u32) -> Result<Skull, Refusal> {
        let skull = self
            .standing(marine)
            .and_then(|standing| standing.skulls.iter().find(|skull| skull.id == id));
        skull.copied().ok_or_else(|| refusal!("That marine has no skull number {id}."))
    }
}

impl Game<'_> {
    /// A skull at 0 hp is destroyed. It never rolls an injury.
    pub(crate) fn hurt_skull(&mut self, id: MarineId, skull: u32, amount: i32) -> Result<()> {
        let old = self.scene.skull(id, skull)?;
        let (name, hp) = (self.scene.name(id)?, (old.hp - amount).clamp(0, old.max_hp));
        match hp {
            0 if old.hp == 0 => refuse!("That skull is already destroyed."),
            0 => say!(self.tape, Harm, id, "A skull of {name}’s is destroyed."),
            _ => say!(self.tape, Note, id, "A skull of {name}’s has {hp} hp."),
        }
        self.scene
            .standing_mut(id)?
            .skulls
            .iter_mut()
            .filter(|each| each.id == skull)
            .for_each(|skull| skull.hp = hp);
        Ok(())
    }

    /// A destroyed skull stays on the list, so it is not replaced until the next dive.
    pub(crate) fn issue_skulls(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let owed = marine.powers().skulls;
        if self.scene.standing(id).is_some_and(|standing| standing.skulls.len() == owed) {
            return Ok(());
        }
        let armored = marine.powers().skull_hp;
        self.scene.standing_mut(id)?.skulls.truncate(owed);
        for _ in self.scene.standing_mut(id)?.skulls.len()..owed {
            let name = self.scene.name(id)?;
            let hp = armored.unwrap_or(Dice { count: 0, sides: 0, plus: 1 });
            let prompt = format!("Hp for a skull of {name}’s");
            let hp =
                self.tape.for_player(|tape| tape.roll(format!("skull.{id}"), prompt, hp))?.max(1);
            if armored.is_some() {
                say!(self.tape, Roll, id, "{name} has a skull with {hp} hp.");
            }
            let skull = Skull { id: self.scene.play_mut()?.new_id(), hp, max_hp: hp };
            self.scene.standing_mut(id)?.skulls.push(skull);
        }
        Ok(())
    }
}
