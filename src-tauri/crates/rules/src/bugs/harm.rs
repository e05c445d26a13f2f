//! Damage, injuries and death. Every kind of harm to a marine comes through here.

use super::item::Place;
use super::marine::{Marine, Stat, Stats, Status};
use super::{Game, INJURIES, LARGEST};
use crate::effect::Effect;
use crate::id::MarineId;
use crate::log::phrase::INJURY_FOR;
use crate::rulings::WalkItOff;
use crate::table::{Row, Table};
use crate::tape::Choice;
use crate::{Result, text};

/// What can stand between damage and a marine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Blow,
    /// Armor does not help.
    Piercing,
    /// Neither armor nor Choir of One helps.
    Unstoppable,
}

/// The totals on the injury table that would kill this marine.
pub fn fatal_faces(table: &Table, marine: &Marine) -> Vec<i32> {
    let fatal = table.rows.iter().filter(|row| marine.has_injury(row));
    fatal.filter_map(|row| row.totals).flat_map(|[low, high]| low..=high).collect()
}

/// "A 3 or 8 would kill."
pub fn stakes(table: &Table, marine: &Marine) -> String {
    match &fatal_faces(table, marine)[..] {
        [] => "No roll would kill.".into(),
        faces => format!("A roll of {} would kill.", text::list(faces).replace(" and ", " or ")),
    }
}

impl Game<'_> {
    /// Gives the damage that got through.
    pub(super) fn hurt(&mut self, id: MarineId, amount: i32, hit: Hit, cause: &str) -> Result<i32> {
        let marine = self.scene.living(id)?;
        let name = marine.name.clone();
        let from = if cause.is_empty() { String::new() } else { format!(" from {cause}") };
        if let Some(singer) = self.scene.shielded_by(id).filter(|_| hit != Hit::Unstoppable) {
            say!(
                self.tape,
                Note,
                id,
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
        say!(self.tape, Harm, id, "{name} takes {dealt} damage{from}{working} and has {hp} hp.");
        if hp == 0 {
            self.tape.log.open();
            self.roll_injury(id)?;
            self.tape.log.close();
        }
        Ok(dealt)
    }

    pub(super) fn heal(&mut self, id: MarineId, amount: Option<i32>) -> Result<()> {
        let marine = self.scene.living(id)?;
        let amount = text::within("The healing", amount.unwrap_or(LARGEST), 1..=LARGEST)?;
        let healed = amount.min(self.scene.max_hp(marine) - marine.hp);
        if healed <= 0 {
            refuse!("{} is already at full hp.", marine.name);
        }
        let marine = self.scene.marine_mut(id)?;
        marine.hp += healed;
        say!(self.tape, Note, id, "{} heals {healed} and has {} hp.", marine.name, marine.hp);
        Ok(())
    }

    pub(super) fn roll_injury(&mut self, id: MarineId) -> Result<()> {
        let table = self.pack.table(INJURIES)?;
        let bearer = self.offer_burden(id, table)?;
        let marine = self.scene.marine(bearer)?;
        let prompt = std::fmt::from_fn(|f| {
            write!(f, "Injury for {}. {}", marine.name, stakes(table, marine))
        });
        let row = table.roll(self.tape, format_args!("injury.{id}"), prompt)?;
        self.take_injury(bearer, row)
    }

    /// Asked before the die is rolled. Gives whoever takes the injury.
    fn offer_burden(&mut self, id: MarineId, table: &Table) -> Result<MarineId> {
        let victim = self.scene.living(id)?;
        let able = |ally: &&Marine| {
            ally.id != id
                && ally.has(&Effect::BearsBurden)
                && self.scene.hindered_by(ally, &Effect::CannotAct).is_none()
        };
        let witnesses = self.scene.survivors().filter(able).filter(|_| self.scene.is_aboard(id));
        let bearers: Vec<&Marine> = [victim].into_iter().chain(witnesses).collect();
        if bearers.len() == 1 {
            return Ok(id);
        }
        let options = bearers.iter().map(|marine| {
            let value = if marine.id == id { "no".into() } else { marine.id.to_string() };
            Choice::new(value, format!("{} takes it", marine.name)).explained(stakes(table, marine))
        });
        let prompt =
            format!("{} must roll an injury. Does a Battle Witness bear it instead?", victim.name);
        let bearer =
            bearers[self.tape.offer(format!("burden.{id}"), &prompt, options.collect())?];
        if bearer.id != id {
            say!(self.tape, Note, bearer.id, "{} bears {}’s burden.", bearer.name, victim.name);
        }
        Ok(bearer.id)
    }

    pub(super) fn take_injury(&mut self, id: MarineId, row: &Row) -> Result<()> {
        let marine = self.scene.living(id)?;
        let name = marine.name.clone();
        if row.has(&Effect::Harmless) && self.rulings.walk_it_off == WalkItOff::Harmless {
            say!(self.tape, Roll, id, "{INJURY_FOR}{name}: {}", row.in_full());
            return Ok(());
        }
        if marine.has_injury(row) {
            say!(self.tape, Injury, id, "{INJURY_FOR}{name}: {} again.", row.name);
            return self.die(id, &format!("{}, twice", row.name));
        }
        say!(self.tape, Injury, id, "{INJURY_FOR}{name}: {}", row.in_full());
        self.scene.marine_mut(id)?.injuries.push(row.clone());
        self.scene.cap_hp();
        if row.has(&Effect::DestroysHeldItem) {
            self.destroy_held_item(id)?;
        }
        Ok(())
    }

    fn destroy_held_item(&mut self, id: MarineId) -> Result<()> {
        let held: Vec<_> = self.scene.carried(id).map(|item| (item.id, item.name())).collect();
        let mut options: Vec<Choice> =
            held.iter().map(|(item, name)| Choice::new(item, name)).collect();
        if !self.tape.unattended {
            options.push(Choice::new("nothing", "Nothing: the hand was empty"));
        }
        let prompt = format!("What was {} holding in that hand?", self.scene.name(id)?);
        if let Some((lost, name)) =
            held.get(self.tape.pick(format!("held.{id}"), &prompt, options)?)
        {
            self.scene.items.retain(|item| item.id != *lost);
            say!(self.tape, Harm, id, "The {} is destroyed.", text::noun(name));
        }
        Ok(())
    }

    /// A negative amount gives points back.
    pub(super) fn drain(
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
            say!(self.tape, Note, id, "{name}’s {stat} recovers to {now}.");
        } else {
            say!(self.tape, Harm, id, "{name} loses {amount} {stat}{to}, leaving {now}.");
        }
        if now == 0 {
            say!(self.tape, Warning, id, "{name}’s {stat} is 0: every such check fails.");
        }
        Ok(())
    }

    /// Treats one injury, or with none named all injuries and stat damage.
    pub(super) fn treat(&mut self, id: MarineId, injury: Option<&str>) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        let mut cured = Vec::new();
        if let Some(name) = injury {
            let rows = marine.injuries.iter().enumerate();
            let what = format!("injury of {}’s", marine.name);
            let (place, _) = text::find(&what, name, rows, |(_, row)| vec![&row.name, &row.key])?;
            cured.push(marine.injuries.remove(place).name);
        } else {
            cured.extend(marine.injuries.drain(..).map(|row| row.name));
            if std::mem::take(&mut marine.stat_damage) != Stats::default() {
                cured.push("stat damage".into());
            }
        }
        if cured.is_empty() {
            refuse!("{} has nothing to treat.", marine.name);
        }
        say!(self.tape, Note, id, "{} is treated for {}.", marine.name, text::list(cured));
        Ok(())
    }

    pub(super) fn die(&mut self, id: MarineId, cause: &str) -> Result<()> {
        self.leave_play(id, Status::Dead, cause)?;
        self.scene.marine_mut(id)?.hp = 0;
        say!(self.tape, Death, id, "{} dies. {cause}.", self.scene.name(id)?);
        if let Ok(standing) = self.scene.standing_mut(id) {
            standing.fell = true;
        }
        self.leave_gear(id)
    }

    /// Takes a marine out of the dive along with all that they carry.
    pub(super) fn lose(&mut self, id: MarineId, cause: &str) -> Result<()> {
        self.leave_play(id, Status::Lost, cause)?;
        say!(self.tape, Death, id, "{} is lost. {cause}.", self.scene.name(id)?);
        Ok(())
    }

    fn leave_play(&mut self, id: MarineId, status: Status, cause: &str) -> Result<()> {
        let dive = self.scene.dive.as_ref().filter(|_| self.scene.standing(id).is_some());
        let fate = dive.map_or(cause.to_owned(), |dive| format!("{cause}, on {}", dive.name));
        let marine = self.scene.marine_mut(id)?;
        (marine.status, marine.fate) = (status, fate.chars().take(text::LONGEST_NAME).collect());
        if let Ok(standing) = self.scene.standing_mut(id) {
            (standing.song, standing.choir) = (None, false);
            standing.conditions.clear();
        }
        Ok(())
    }

    /// On a dive their gear lies where they fell. Otherwise it goes back where it came from.
    pub(super) fn leave_gear(&mut self, id: MarineId) -> Result<()> {
        let in_the_hulk = self.scene.standing(id).is_some();
        let away = self.scene.away_on(id).is_some() && !in_the_hulk;
        let gear: Vec<_> = self
            .scene
            .carried(id)
            .filter(|item| item.dive.is_some() || !away)
            .map(|item| (item.id, item.dive, item.name()))
            .collect();
        for (item, dive, _) in &gear {
            let home = if dive.is_some() { Place::Armory } else { Place::Stash };
            self.put(*item, if in_the_hulk { Place::Dropped } else { home })?;
        }
        if !gear.is_empty() {
            let heading = if in_the_hulk { "Left to be picked up" } else { "Handed back" };
            say!(
                self.tape,
                Note,
                id,
                "{heading}: {}.",
                text::list(gear.iter().map(|(.., name)| name))
            );
        }
        Ok(())
    }
}
