//! The horde: its waves, and the damage that it does.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::scene::{Event, Game, Marks};
use crate::content::stat::Stat;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

const DURATION: Dice = Dice { count: 1, sides: 4, plus: 2 };
const WAVE: Dice = Dice::new(3, 4);

/// Part of the horde's damage, for a marine or for one of their skulls.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Share {
    pub marine: MarineId,
    pub skull: Option<u32>,
    pub damage: i32,
}

impl Game<'_> {
    /// A second horde keeps its own waves, and its bugs join the first one's.
    pub(crate) fn add_horde(&mut self) -> Result<()> {
        let waves =
            self.tape.roll("waves", "How many waves the horde has, before adding 2", DURATION)?;
        say!(self.tape, Roll, "A horde of {waves} waves.");
        self.scene.fight_mut()?.horde.get_or_insert_default().waves.push(waves - 1);
        self.wave()
    }

    fn wave(&mut self) -> Result<()> {
        let bugs = self.tape.roll("wave", "Bugs in the wave", WAVE)?;
        let horde = self.scene.fight_mut()?.horde_mut()?;
        (horde.bugs, horde.arrived) = ((horde.bugs + bugs).min(LARGEST), horde.arrived + 1);
        let (wave, all) = (horde.arrived, horde.bugs);
        let in_all = if all == bugs { String::new() } else { format!(", making {all}") };
        tell!(self.tape, Event::WaveArrived { wave, bugs }, "Wave {wave}: {bugs} bugs{in_all}.");
        Ok(())
    }

    /// At the start of a round.
    pub(crate) fn next_waves(&mut self) -> Result<()> {
        let Some(horde) = &mut self.scene.fight_mut()?.horde else { return Ok(()) };
        (horde.struck, horde.chased) = (false, false);
        if horde.bugs == 0 {
            horde.marks = Marks { tags: horde.marks.tags, ..Marks::default() };
        }
        horde.waves.retain(|&waves| waves > 0);
        if std::mem::take(&mut horde.delayed) {
            say!(self.tape, Note, "No wave comes this round.");
            return Ok(());
        }
        horde.waves.iter_mut().for_each(|waves| *waves -= 1);
        (0..horde.waves.len()).try_for_each(|_| self.wave())
    }

    pub(crate) fn horde_strikes(&mut self, shares: Option<&[Share]>) -> Result<()> {
        let horde = self.scene.fight_mut()?.horde_mut()?;
        let (bugs, again) = (horde.bugs, std::mem::replace(&mut horde.struck, true));
        if bugs == 0 || again {
            refuse!(
                "{}",
                if again {
                    "The horde has already done its damage this round."
                } else {
                    "No bugs are here to do damage."
                }
            );
        } else if self.scene.in_fight().next().is_none() {
            refuse!("Nobody is left to attack.");
        }
        if std::mem::take(&mut self.scene.fight_mut()?.horde_mut()?.marks.blinded) {
            tell!(
                self.tape,
                Event::HordeStruck { damage: 0 },
                "The horde is blinded, and does no damage this round."
            );
            return Ok(());
        }
        let given = shares.map(|shares| self.checked_shares(shares, bugs)).transpose()?;
        let mut shares = match given.clone() {
            Some(shares) => shares,
            None => self.scene.suggested_shares(self.pack, self.rulings)?,
        };
        tell!(self.tape, Event::HordeStruck { damage: bugs }, "The horde does {bugs} damage.");
        self.tape.log.open();
        self.horde_closes_in()?;
        let shielded = |share: &&Share| {
            share.skull.is_none() && self.scene.shielded_by(share.marine).is_some()
        };
        let (safe, soaked): (Vec<MarineId>, Vec<i32>) =
            shares.iter().filter(shielded).map(|share| (share.marine, share.damage)).unzip();
        let soaked: i32 = soaked.iter().sum();
        let prompt = format_args!(
            "Choir of One would let allies soak {soaked} of the horde’s {bugs} damage unharmed. Does it?"
        );
        let turned_aside = soaked > 0
            && self.tape.confirms(
                "choir",
                prompt,
                "Yes, it turns that aside",
                "No, the horde is too much for it",
            )?;
        if turned_aside {
            say!(self.tape, Note, "Choir of One turns {soaked} of it aside.");
        } else if soaked > 0 && given.is_none() {
            shares = self.scene.safest_shares(self.pack, self.rulings)?;
        }
        // All the damage lands before any injury, whose effects could change another's share.
        let mut rolls = Vec::new();
        for &Share { marine, skull, damage } in shares.iter().filter(|share| share.damage > 0) {
            match skull {
                Some(skull) => self.hurt_skull(marine, skull, damage)?,
                None if turned_aside && safe.contains(&marine) => {}
                None => rolls
                    .extend(std::iter::repeat_n(marine, self.take_share(marine, damage)? as usize)),
            }
        }
        for id in rolls {
            if self.scene.is_active(id) {
                self.roll_injury(id)?;
            }
        }
        self.tape.log.close();
        Ok(())
    }

    fn checked_shares(&self, shares: &[Share], bugs: i32) -> Result<Vec<Share>> {
        let mut checked: Vec<Share> = Vec::new();
        for share in shares.iter().filter(|share| share.damage != 0) {
            let name = &self.scene.diver(share.marine)?.name;
            text::within(&format!("{name}’s share"), share.damage, 0..=LARGEST)?;
            if checked
                .iter()
                .any(|other| (other.marine, other.skull) == (share.marine, share.skull))
            {
                refuse!("{name} has two shares.");
            } else if let Some(skull) = share.skull {
                text::within(
                    "A skull’s share",
                    share.damage,
                    0..=self.scene.skull(share.marine, skull)?.hp,
                )?;
            }
            checked.push(*share);
        }
        let total: i32 = checked.iter().map(|share| share.damage).sum();
        if total != bugs {
            refuse!("The shares come to {total}, and the horde does {bugs}.");
        }
        Ok(checked)
    }

    /// Gives the injury rolls that it brings.
    fn take_share(&mut self, id: MarineId, share: i32) -> Result<i32> {
        let marine = self.scene.marine(id)?;
        let (armor, rolls) =
            (self.scene.armor(marine, true), self.scene.horde_rolls(self.rulings, marine, share));
        let marine = self.scene.marine_mut(id)?;
        let dealt = (share - armor).max(0);
        marine.hp = (marine.hp - dealt).max(0);
        let working =
            if armor > 0 { format!(" ({share} less {armor} armor)") } else { String::new() };
        tell!(
            self.tape,
            id,
            Event::MarineHurt { damage: dealt, hp: marine.hp },
            "{} takes {dealt}{working} and has {} hp.",
            marine.name,
            marine.hp
        );
        if rolls > 1 {
            warn!(
                self.tape,
                id,
                Overwhelmed,
                "That is more than {} can take: {rolls} injury rolls.",
                marine.name
            );
        }
        Ok(rolls)
    }

    /// One marine's Doctrine check, or with none named the GM's say-so.
    pub(crate) fn lose_horde(&mut self, marine: Option<MarineId>) -> Result<()> {
        let horde = self.scene.fight_mut()?.horde_mut()?;
        let (bugs, waves) = (horde.bugs, horde.waves_to_come());
        let again = std::mem::replace(&mut horde.chased, true);
        if waves == 0 {
            refuse!("The horde has no more waves to lose.");
        }
        say!(self.tape, Note, "The squad tries to lose the horde.");
        self.beneath(|game| {
            if bugs > 0 {
                warn!(
                    game.tape,
                    BugsRemain, "The squad has not killed every bug: {bugs} still here."
                );
            }
            marine.map(|id| game.scene.diver(id)).transpose()?;
            if again && marine.is_some() {
                warn!(game.tape, TriedAgain, "The squad has had its one try between these waves.");
            }
            if marine.map_or(Ok(true), |id| {
                game.check(id, Check::of(Stat::Doctrine, "to lose the horde"))
            })? {
                game.scene.fight_mut()?.horde_mut()?.waves.clear();
                tell!(
                    game.tape,
                    Event::HordeLost { waves },
                    "The squad slips away from {}.",
                    text::count(waves, "more wave")
                );
            }
            Ok(())
        })
    }
}
