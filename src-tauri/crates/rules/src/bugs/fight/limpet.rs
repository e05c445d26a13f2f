//! Limpet charges, which wait from when they are placed until they are set off.

use super::aim::{AimAt, Shooter};
use super::field::Reach;
use crate::Result;
use crate::bugs::scene::{Game, Held, Limpet, Target, Token};
use crate::bugs::weapon::Shot;
use crate::core::id::MarineId;

impl Game<'_> {
    pub(crate) fn place_limpet(
        &mut self,
        id: MarineId,
        held: Held,
        at: Option<AimAt>,
    ) -> Result<()> {
        let weapon = self.scene.weapon(self.pack, id, held)?;
        if !weapon.handling().sticks {
            refuse!("The {} has no charges to place.", weapon.name());
        }
        say!(self.tape, Note, id, "{} places a limpet charge.", self.scene.diver(id)?.name);
        self.beneath(|game| game.use_weapon(id, held, &weapon))?;
        let mut spot = None;
        if let Some((field, shooter)) =
            self.scene.field().zip(self.scene.shooter(id, held, &weapon))
        {
            at.map(|at| at.check(self.scene, &field)).transpose()?;
            let shooter = Shooter { may_move: false, ..shooter };
            spot =
                Some(field.aim(&shooter, at).map_or(shooter.from, |aim| field.deck.snap(aim.at)));
        }
        let play = self.scene.play_mut()?;
        let limpet = Limpet { id: play.new_id(), marine: id, held, weapon };
        spot.into_iter().for_each(|spot| play.places.set(Token::Limpet(limpet.id), spot));
        play.limpets.push(limpet);
        Ok(())
    }

    /// With no targets given, the GM is asked.
    pub(crate) fn detonate(&mut self, id: u32, targets: Option<&[Target]>) -> Result<()> {
        let Some(limpet) =
            self.scene.play_mut()?.limpets.extract_if(.., |limpet| limpet.id == id).next()
        else {
            refuse!("There is no limpet charge number {id}.");
        };
        let targets = match targets {
            Some(targets) => self.scene.checked_targets(targets)?,
            None => {
                let at = self.scene.place(Token::Limpet(id));
                let blast = at.and_then(|at| Reach::of(&limpet.weapon, false).blast(at));
                let caught = self.scene.field().zip(blast).map(|(field, it)| field.within(&it));
                let everyone = self.scene.everyone();
                self.tick_targets("blast", "Who is in the blast?", &everyone, caught.as_deref())?
            }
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
