//! Payload ammunition: what a pipe’s contents do to those that a shot hits.

use crate::Result;
use crate::bugs::hulk::happening::Occasion;
use crate::bugs::scene::{Game, Target};
use crate::bugs::weapon::{Weapon, Working};
use crate::content::effect::{Effect, HulkEffect, RowEffect, VictimEffect};
use crate::content::keys::{DISTURBANCES, PIPES};
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::text;

impl Game<'_> {
    /// Offers each part of the payload that has mechanics, once for the whole shot.
    pub(super) fn offer_payload(
        &mut self,
        by: Option<MarineId>,
        weapon: &Weapon,
        hit: &[Target],
    ) -> Result<()> {
        for row in &weapon.payload {
            let mut row = row.clone();
            // Its other pipes were rolled when it was loaded.
            let idle = [
                RowEffect::RollOn(PIPES.into()).into(),
                HulkEffect::Uncontainable.into(),
                HulkEffect::Breathable.into(),
            ];
            row.effects.retain(|effect| !idle.contains(effect));
            let standing: Vec<Target> =
                hit.iter().copied().filter(|&it| self.scene.body(it).is_ok()).collect();
            if row.effects.is_empty() || standing.is_empty() {
                continue;
            }
            let names =
                standing.iter().map(|&it| self.scene.name_of(it)).collect::<Result<Vec<_>>>()?;
            let prompt =
                format_args!("Does the {} take effect on {}?", row.name, text::list(names));
            if self.tape.agrees("payload", prompt, "Yes", "No")? {
                say!(self.tape, Note, "The {} takes effect.", row.name);
                self.beneath(|game| {
                    row.effects
                        .iter()
                        .try_for_each(|effect| game.deliver(by, &row, effect, &standing))
                })?;
            }
        }
        Ok(())
    }

    fn deliver(
        &mut self,
        by: Option<MarineId>,
        row: &Row,
        effect: &Effect,
        targets: &[Target],
    ) -> Result<()> {
        let alone = Row { effects: vec![effect.clone()], ..row.clone() };
        let is_for_each = match effect {
            Effect::Hulk(effect) => matches!(
                effect,
                HulkEffect::Harms { .. }
                    | HulkEffect::Ignites { .. }
                    | HulkEffect::ToxicGas
                    | HulkEffect::SuppressesFire
            ),
            Effect::Row(effect) => *effect == RowEffect::RollOn(DISTURBANCES.into()),
            Effect::Victim(_) => true,
            _ => return Ok(()),
        };
        if !is_for_each {
            return self.apply_all(&alone, Occasion::SUDDEN);
        }
        for &target in targets {
            match (target, effect) {
                _ if self.scene.body(target).is_err() => {}
                (_, &Effect::Hulk(HulkEffect::Ignites { in_six, damage })) => {
                    if self.catches_fire(row, in_six)? {
                        self.set_alight(by, target, damage)?;
                    }
                }
                (Target::Marine(id), Effect::Victim(effect)) => self.affect(id, row, effect)?,
                (Target::Marine(id), _) => {
                    self.apply_all(&alone, Occasion { victim: Some(id), ..Occasion::SUDDEN })?
                }
                _ => self.deliver_to_enemy(by, row, effect, target)?,
            }
        }
        Ok(())
    }

    fn deliver_to_enemy(
        &mut self,
        by: Option<MarineId>,
        row: &Row,
        effect: &Effect,
        target: Target,
    ) -> Result<()> {
        let (name, what) = (self.scene.name_of(target)?, &row.name);
        let amount = match *effect {
            Effect::Hulk(HulkEffect::Harms { damage, save, .. }) => {
                if save.is_some() && self.target_saves(target, what)? {
                    return Ok(());
                }
                self.tape
                    .roll("payload.damage", format_args!("{what} damage to {name}"), damage)?
                    .max(0)
            }
            Effect::Hulk(HulkEffect::ToxicGas) if self.target_saves(target, what)? => return Ok(()),
            Effect::Hulk(HulkEffect::ToxicGas) => self.scene.health(target)?,
            Effect::Hulk(HulkEffect::SuppressesFire) => {
                self.scene.marks_mut(target)?.0.burning = None;
                say!(self.tape, Note, "Any fire on {name} is smothered.");
                return Ok(());
            }
            Effect::Victim(VictimEffect::Save { ref failure, .. }) => {
                if !self.target_saves(target, what)? {
                    say!(self.tape, Note, "For {name}: {failure}.");
                }
                return Ok(());
            }
            // An enemy has no sheet to hold a disturbance or a condition, so the GM is only told.
            Effect::Row(_) => {
                return self.pack.table(DISTURBANCES)?.consult(self.pack, self.tape, 0).map(drop);
            }
            _ => {
                say!(self.tape, Note, "What that does to {name} is the GM’s call.");
                return Ok(());
            }
        };
        self.wound(by, target, Working { amount, steps: format!("{amount} from {what}") }, true)
    }
}
