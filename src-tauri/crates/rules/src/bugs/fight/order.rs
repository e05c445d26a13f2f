//! Initiative, and whose turn it is.

use serde::Serialize;
use ts_rs::TS;

use crate::bugs::marine::check::{Check, Purpose};
use crate::bugs::scene::{Band, Game, Marine, Scene};
use crate::content::hulk::Appearance;
use crate::content::profile::Initiative;
use crate::content::rulings::{HordeTiming, Rulings};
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
    /// A monster’s named move.
    Move,
    Horde,
    Round,
    End,
    #[serde(untagged)]
    Marine(MarineId),
}

impl Scene {
    /// The marines who act before the enemies, or after them, in their order.
    pub fn in_band(&self, band: Band) -> impl Iterator<Item = &Marine> {
        [false, true].into_iter().flat_map(move |last| {
            self.in_fight().filter(move |marine| {
                self.fighter(marine.id)
                    .is_some_and(|fighter| (fighter.band, fighter.last) == (band, last))
            })
        })
    }

    pub fn next_in_fight(&self, rulings: &Rulings) -> Result<Next, Refusal> {
        let fight = self.fight()?;
        let waiting = |band| {
            let marine = self.in_band(band).find(|marine| self.turns_left(marine) > 0);
            marine.map(|marine| Next::Marine(marine.id))
        };
        if self.in_fight().next().is_none() {
            return Ok(Next::End);
        } else if fight.move_due().is_some() {
            return Ok(Next::Move);
        } else if !fight.has_foes() {
            return Ok(Next::End);
        } else if fight.bugs() == 0 && fight.fighting().next().is_none() {
            return Ok(Next::Round);
        }
        let horde = |timing| {
            (rulings.horde_timing == timing && fight.horde_is_due()).then_some(Next::Horde)
        };
        let next = waiting(Band::Before)
            .or_else(|| fight.fighting().any(|enemy| !enemy.acted).then_some(Next::Monsters))
            .or_else(|| horde(HordeTiming::WithTheEnemy))
            .or_else(|| waiting(Band::After))
            .or_else(|| horde(HordeTiming::AfterEveryone));
        Ok(next.unwrap_or(Next::Round))
    }
}

/// How a marine comes into a fight.
struct Opening {
    /// Their band, and why, if no check decides it.
    fixed: Option<(Band, String)>,
    last: bool,
    surprised: bool,
}

impl Game<'_> {
    pub(crate) fn roll_initiative(
        &mut self,
        marines: &[MarineId],
        appearance: Option<Appearance>,
    ) -> Result<()> {
        let openings = marines.iter().map(|&id| Ok((id, self.opening(id, appearance)?)));
        let openings = openings.collect::<Result<Vec<_>>>()?;
        let check = Check {
            purpose: Some(Purpose::Initiative),
            ..Check::of(Stat::Doctrine, "for initiative")
        };
        let rolling = openings.iter().filter(|(_, opening)| opening.fixed.is_none());
        self.announce_checks("Initiative", rolling.map(|&(id, _)| (id, check)))?;
        for (id, Opening { fixed, last, surprised }) in openings {
            if appearance == Some(Appearance::Surprised) && !surprised {
                say!(
                    self.tape,
                    Note,
                    id,
                    "{} senses the horde, and is not surprised.",
                    self.scene.name(id)?
                );
            }
            let band = match fixed {
                Some((band, why)) => {
                    say!(self.tape, Note, id, "{} goes {why}.", self.scene.name(id)?);
                    band
                }
                None if self.check(id, check)? => Band::Before,
                None => Band::After,
            };
            let fighter = self.scene.fighter_mut(id)?;
            (fighter.band, fighter.last, fighter.surprised) = (band, last, surprised);
        }
        Ok(())
    }

    fn opening(&self, id: MarineId, appearance: Option<Appearance>) -> Result<Opening> {
        let (marine, horde) = (self.scene.diver(id)?, self.scene.fight()?.horde.is_some());
        let surprised =
            appearance == Some(Appearance::Surprised) && !(horde && marine.powers().senses_hordes);
        let weapon = self.scene.weapon(self.pack, id, self.scene.in_hand(marine))?;
        let initiative = weapon.handling().initiative;
        let fixed = match initiative {
            Initiative::Last => Some((Band::After, format!("last, with the {}", weapon.name()))),
            // Their check fails, and says why.
            _ if self.scene.cannot_act(marine).is_some() => None,
            Initiative::First if !surprised => {
                Some((Band::Before, format!("first, with the {}", weapon.name())))
            }
            _ if horde && appearance == Some(Appearance::Ready) => {
                Some((Band::Before, "first, being ready for it".into()))
            }
            _ => None,
        };
        Ok(Opening { fixed, last: initiative == Initiative::Last, surprised })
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
