//! What a dungeon must be for a run to be played in it.

use std::collections::HashSet;

use super::dungeon::{Achievement, Condition, Dungeon, Fate};
use super::pack::Pack;
use crate::Refusal;
use crate::core::text::{self, LARGEST};

/// Of rooms, of creatures, and so on.
const MOST_OF_A_KIND: usize = 500;

impl Dungeon {
    /// Refuses a dungeon that could not be played, naming the fault.
    pub fn check(&self, pack: &Pack) -> Result<(), Refusal> {
        text::name("A dungeon’s name", &self.name)?;
        self.faults(pack).map_err(|fault| refusal!("{}: {fault}", self.name))
    }

    fn faults(&self, pack: &Pack) -> Result<(), Refusal> {
        text::name("Its key", &self.key)?;
        text::within("The minutes for a turn", self.turn_minutes, 0..=LARGEST)?;
        if self.rooms.is_empty() {
            refuse!("It needs at least one room.");
        }
        let rooms = keys("room", self.rooms.iter().map(|one| (&one.key, &one.name)))?;
        let creatures = keys("creature", self.creatures().map(|(_, one)| (&one.key, &one.name)))?;
        let features = keys("feature", self.features().map(|(_, one)| (&one.key, &one.name)))?;
        let beginnings = keys("beginning", self.beginnings.iter().map(|b| (&b.key, &b.name)))?;
        keys("alert", self.alerts.iter().map(|one| (&one.key, &one.name)))?;
        keys("achievement", self.achievements.iter().map(|one| (&one.key, &one.name)))?;

        creatures.hold("The goal", &self.boss)?;
        for (_, creature) in self.creatures() {
            let what = format!("The hp of {}", creature.name);
            text::within(&what, creature.hp.unwrap_or(1), 1..=LARGEST)?;
            let is_boss = self.boss.as_ref() == Some(&creature.key);
            if is_boss && !matches!(creature.fate, Fate::Present | Fate::Absent) {
                refuse!("{} is the goal, and cannot start out disposed of.", creature.name);
            }
        }
        for (_, feature) in self.features() {
            text::within(&format!("The turns for {}", feature.name), feature.turns, 0..=99)?;
            features.hold(&feature.name, &feature.stopped_by)?;
            creatures.hold(&feature.name, &feature.carried_by)?;
            creatures.hold(&feature.name, feature.changes.iter().flat_map(|c| &c.creatures))?;
            feature.table.as_ref().map(|table| pack.table(table)).transpose()?;
        }
        for alert in &self.alerts {
            rooms.hold(&alert.name, alert.from.iter().chain(&alert.to))?;
            if alert.turns.is_none() && alert.minutes.is_none() {
                refuse!("{} needs a number of turns or of minutes.", alert.name);
            }
        }
        for Achievement { name, conditions, .. } in &self.achievements {
            beginnings.hold(name, picked!(conditions, Condition::Began(key) => key))?;
            let named = picked!(conditions, Condition::Did(key) | Condition::Avoided(key) => key);
            features.hold(name, named)?;
        }
        Ok(())
    }
}

struct Keys<'a> {
    what: &'a str,
    known: HashSet<&'a String>,
}

fn keys<'a>(
    what: &'a str,
    things: impl Iterator<Item = (&'a String, &'a String)>,
) -> Result<Keys<'a>, Refusal> {
    let mut known = HashSet::new();
    for (key, name) in things {
        if known.len() == MOST_OF_A_KIND {
            refuse!("It has more than {MOST_OF_A_KIND} {what}s, which is the limit.");
        }
        text::name(&format!("The name of each {what}"), name)?;
        text::name(&format!("The key of {name}"), key)?;
        if !known.insert(key) {
            refuse!("More than one {what} has the key “{key}”.");
        }
    }
    Ok(Keys { what, known })
}

impl Keys<'_> {
    fn hold<'k>(
        &self,
        by: &str,
        keys: impl IntoIterator<Item = &'k String>,
    ) -> Result<(), Refusal> {
        match keys.into_iter().find(|key| !self.known.contains(key)) {
            Some(key) => refuse!("{by} names the {} “{key}”, and there is none.", self.what),
            None => Ok(()),
        }
    }
}
