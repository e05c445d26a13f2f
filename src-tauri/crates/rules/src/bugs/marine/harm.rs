//! Damage and healing. Every kind of harm to a marine comes through here.

use crate::Result;
use crate::bugs::scene::{Event, Game};
use crate::content::stat::Stat;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

/// What can stand between damage and a marine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Blow,
    /// Armor does not help.
    Piercing,
    /// Neither armor nor Choir of One helps.
    Unstoppable,
}

impl Game<'_> {
    /// Gives the damage that got through.
    pub(crate) fn hurt(&mut self, id: MarineId, amount: i32, hit: Hit, cause: &str) -> Result<i32> {
        let marine = self.scene.living(id)?;
        let name = marine.name.clone();
        let from = if cause.is_empty() { String::new() } else { format!(" from {cause}") };
        if let Some(singer) = self.scene.shielded_by(id).filter(|_| hit != Hit::Unstoppable) {
            tell!(
                self.tape,
                id,
                Event::MarineShielded { damage: amount },
                "{}’s Choir of One keeps {amount} damage{from} off {name}.",
                singer.name
            );
            return Ok(0);
        }
        let armor = match hit {
            Hit::Blow => self.scene.armor(marine, false),
            Hit::Piercing | Hit::Unstoppable => 0,
        };
        let dealt = (amount - armor).max(0);
        let working =
            if armor > 0 { format!(" ({amount} less {armor} armor)") } else { String::new() };
        if dealt == 0 {
            say!(self.tape, Note, id, "{name} takes no damage{from}{working}.");
            return Ok(0);
        }
        let marine = self.scene.marine_mut(id)?;
        marine.hp = (marine.hp - dealt).max(0);
        let hp = marine.hp;
        tell!(
            self.tape,
            id,
            Event::MarineHurt { damage: dealt, hp },
            "{name} takes {dealt} damage{from}{working} and has {hp} hp."
        );
        if hp == 0 {
            self.tape.log.open();
            self.roll_injury(id)?;
            self.tape.log.close();
        }
        Ok(dealt)
    }

    pub(crate) fn heal(&mut self, id: MarineId, amount: Option<i32>) -> Result<()> {
        let marine = self.scene.living(id)?;
        let amount = text::within("The healing", amount.unwrap_or(LARGEST), 1..=LARGEST)?;
        let healed = amount.min(self.scene.max_hp(marine) - marine.hp);
        if healed <= 0 {
            refuse!("{} is already at full hp.", marine.name);
        }
        let marine = self.scene.marine_mut(id)?;
        marine.hp += healed;
        tell!(
            self.tape,
            id,
            Event::MarineHealed { healed, hp: marine.hp },
            "{} heals {healed} and has {} hp.",
            marine.name,
            marine.hp
        );
        Ok(())
    }

    /// Between dives a marine is at full hp.
    pub(crate) fn rest(&mut self, id: MarineId) -> Result<()> {
        let on_a_dive = self.scene.standing(id).is_some() || self.scene.away_on(id).is_some();
        match self.scene.living(id) {
            Ok(marine) if !on_a_dive && marine.hp < self.scene.max_hp(marine) => {
                self.heal(id, None)
            }
            _ => Ok(()),
        }
    }

    /// A negative amount gives points back.
    pub(crate) fn drain(
        &mut self,
        id: MarineId,
        stat: Stat,
        amount: i32,
        cause: &str,
    ) -> Result<()> {
        self.scene.living(id)?;
        let marine = self.scene.marine_mut(id)?;
        marine.stat_damage[stat] =
            (marine.stat_damage[stat] + amount).min(marine.scores[stat]).max(0);
        let (name, now) = (&marine.name, marine.stat(stat));
        let to = if cause.is_empty() { String::new() } else { format!(" to {cause}") };
        if amount < 0 {
            tell!(
                self.tape,
                id,
                Event::StatDrained { stat, amount, now },
                "{name}’s {stat} recovers to {now}."
            );
        } else {
            tell!(
                self.tape,
                id,
                Event::StatDrained { stat, amount, now },
                "{name} loses {amount} {stat}{to}, leaving {now}."
            );
        }
        if now == 0 {
            warn!(self.tape, id, StatIsZero, "{name}’s {stat} is 0: every such check fails.");
        }
        Ok(())
    }

    pub(crate) fn roll_damage(
        &mut self,
        id: MarineId,
        dice: Dice,
        hit: Hit,
        cause: &str,
    ) -> Result<()> {
        if self.scene.is_active(id) {
            let prompt = format!("Damage to {} from {cause}", self.scene.name(id)?);
            let damage = self.tape.roll(format!("damage.{id}"), &prompt, dice)?;
            self.hurt(id, damage, hit, cause)?;
        }
        Ok(())
    }

    pub(crate) fn drain_random(&mut self, id: MarineId, dice: Dice, cause: &str) -> Result<()> {
        let name = self.scene.name(id)?;
        let prompt = format!("Which of {name}’s stats suffers? 1 Brawn, 2 Doctrine, 3 Faith");
        let stat = Stat::ALL[self.tape.die(format!("stat.{id}"), &prompt, 3)? as usize - 1];
        let amount =
            self.tape.roll(format!("drain.{id}"), format!("{stat} that {name} loses"), dice)?;
        self.drain(id, stat, amount.max(0), cause)
    }
}
