//! Initiative, and whose turn it is.

use serde::Serialize;
use ts_rs::TS;

use crate::bugs::marine::check::{Check, Purpose};
use crate::bugs::scene::{Band, Game, Marine, Scene};
use crate::content::hulk::Appearance;
use crate::content::profile::Initiative;
use crate::content::stat::Stat;
use crate::core::id::MarineId;
use crate::core::text;
use crate::{Refusal, Result};

/// What comes next in the round. The GM may always do something else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FightStep")]
pub enum Next {
    Monsters,
    Horde,
    Round,
    End,
    #[serde(untagged)]
    Marine(MarineId),
}

impl Scene {
    pub fn turns_left(&self, marine: &Marine) -> i32 {
        let (Ok(fight), Some(fighter)) = (self.fight(), self.fighter(marine.id)) else { return 0 };
        let named = fight.enemies.iter().any(|enemy| enemy.is_present() && enemy.traits.named);
        let turns = match marine.powers().extra_turns {
            _ if !marine.is_active() => return 0,
            _ if fighter.surprised || self.hindrances(marine).cannot_act.is_some() => 0,
            true if named => 2,
            true => marine.level.max(2),
            false => 1,
        };
        (turns + fighter.turns_granted - fighter.turns_taken).max(0)
    }

    /// The marines who act before the enemies, or after them, in their order.
    pub fn in_band(&self, band: Band) -> impl Iterator<Item = &Marine> {
        [false, true].into_iter().flat_map(move |last| {
            self.survivors().filter(move |marine| {
                self.fighter(marine.id)
                    .is_some_and(|fighter| (fighter.band, fighter.last) == (band, last))
            })
        })
    }

    pub fn next_in_fight(&self) -> Result<Next, Refusal> {
        let fight = self.fight()?;
        let waiting = |band| {
            let marine = self.in_band(band).find(|marine| self.turns_left(marine) > 0);
            marine.map(|marine| Next::Marine(marine.id))
        };
        if !fight.has_foes() || self.survivors().next().is_none() {
            return Ok(Next::End);
        } else if fight.bugs() == 0 && fight.fighting().next().is_none() {
            return Ok(Next::Round);
        }
        let next = waiting(Band::Before)
            .or_else(|| fight.fighting().any(|enemy| !enemy.acted).then_some(Next::Monsters))
            .or_else(|| fight.horde_is_due().then_some(Next::Horde))
            .or_else(|| waiting(Band::After));
        Ok(next.unwrap_or(Next::Round))
    }
}

impl Game<'_> {
    pub(crate) fn roll_initiative(
        &mut self,
        id: MarineId,
        appearance: Option<Appearance>,
    ) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let (name, horde) = (marine.name.clone(), self.scene.fight()?.horde.is_some());
        let senses = horde && marine.powers().senses_hordes;
        let surprised = appearance == Some(Appearance::Surprised) && !senses;
        if senses && appearance == Some(Appearance::Surprised) {
            say!(self.tape, Note, id, "{name} senses the horde, and is not surprised.");
        }
        let weapon = self.scene.weapon(self.pack, id, self.scene.in_hand(marine))?;
        let last = weapon.handling().initiative == Initiative::Last;
        let fixed = match weapon.handling().initiative {
            Initiative::Last => Some((Band::After, format!("last, with the {}", weapon.name()))),
            Initiative::First if !surprised => {
                Some((Band::Before, format!("first, with the {}", weapon.name())))
            }
            _ if horde && appearance == Some(Appearance::Ready) => {
                Some((Band::Before, "first, being ready for it".into()))
            }
            _ => None,
        };
        let check = Check {
            purpose: Some(Purpose::Initiative),
            ..Check::of(Stat::Doctrine, "for initiative")
        };
        let band = match fixed {
            Some((band, why)) => {
                say!(self.tape, Note, id, "{name} goes {why}.");
                band
            }
            None if self.check(id, check)? => Band::Before,
            None => Band::After,
        };
        let fighter = self.scene.fighter_mut(id)?;
        (fighter.band, fighter.last, fighter.surprised) = (band, last, surprised);
        Ok(())
    }

    pub(crate) fn warn_if_unable(&mut self, id: MarineId) -> Result<bool> {
        let marine = self.scene.diver(id)?;
        let condition = self.scene.hindrances(marine).cannot_act;
        if let Some(condition) = condition {
            warn!(
                self.tape,
                id, CannotAct, "{} should not be able to act: {}.", marine.name, condition.name
            );
        }
        Ok(condition.is_some())
    }

    /// Outside a fight there are no turns to take.
    pub(crate) fn take_turn(&mut self, id: MarineId) -> Result<()> {
        let has_turn = self.scene.turns_left(self.scene.diver(id)?) > 0;
        if !has_turn && !self.warn_if_unable(id)? && self.scene.fighter(id).is_some() {
            warn!(
                self.tape,
                id,
                NoTurnLeft,
                "{} has no turn left this round.",
                self.scene.name(id)?
            );
        }
        if has_turn {
            self.scene.fighter_mut(id)?.turns_taken += 1;
        }
        Ok(())
    }

    pub(super) fn reorder(
        &mut self,
        id: MarineId,
        band: Option<Band>,
        turns: Option<i32>,
    ) -> Result<()> {
        let fighter = self.scene.fighter_mut(id)?;
        fighter.band = band.unwrap_or(fighter.band);
        fighter.turns_granted = (fighter.turns_granted
            + text::within("The turns", turns.unwrap_or(0), -20..=20)?)
        .clamp(-99, 99);
        let when = if fighter.band == Band::Before { "before" } else { "after" };
        let marine = self.scene.marine(id)?;
        let left = text::count(self.scene.turns_left(marine), "turn");
        say!(
            self.tape,
            Note,
            id,
            "{} goes {when} the enemy, and has {left} left this round.",
            marine.name
        );
        Ok(())
    }
}
