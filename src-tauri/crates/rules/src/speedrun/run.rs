//! One attempt at a dungeon: who ran, what happened, and how it ended.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MOST_RUNNERS;
use super::time::{self, MINUTE, Millis};
use crate::Refusal;
use crate::content::dungeon::{Alert, Creature, Deed, Dungeon, DungeonRoom, Fate, RoomFeature};
use crate::core::id::RunId;
use crate::core::text::{self, LARGEST};

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub id: RunId,
    pub dungeon: Arc<Dungeon>,
    /// When it began, since 1970 in UTC.
    pub started: Millis,
    /// Timed at the table and entered afterwards.
    pub paper: bool,
    /// Changed after it had ended.
    pub edited: bool,
    pub ending: Option<Ending>,
    pub progress: Progress,
    /// How things stood before the action that ended it, in case that was a slip.
    pub before_ending: Option<Progress>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub real: Millis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RunOutcome")]
pub enum Outcome {
    Finished,
    Abandoned,
    Wiped,
}

/// All that an action can change, and undo can take back.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub turns: i32,
    pub runners: Vec<Runner>,
    pub began: BTreeSet<String>,
    /// The room the runners are in.
    pub here: String,
    /// Whether coming into this room was charged a turn.
    pub entry_paid: bool,
    pub fighting: bool,
    pub entered: BTreeSet<String>,
    pub splits: Vec<Split>,
    pub creatures: BTreeMap<String, CreatureState>,
    /// How often each feature has been done.
    pub features: BTreeMap<String, u32>,
    /// What each feature's table last gave.
    pub rolled: BTreeMap<String, String>,
    /// The alerts that the GM has answered.
    pub answered: BTreeSet<String>,
    /// The first time each deed was done, in words.
    pub deeds: BTreeMap<Deed, String>,
    /// The GM's own word on achievements.
    pub verdicts: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub name: String,
    pub class: String,
    pub health: Health,
    pub dead: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CreatureState {
    pub room: String,
    pub fate: Fate,
    pub health: Health,
    /// The GM's replacement for the dungeon's stats.
    pub stats: Option<String>,
}

/// Any system can be played, so hp may be unknown and only damage counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub max_hp: Option<i32>,
    pub damage: i32,
}

/// The first dealing with a room. Its turns include the room's own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub room: String,
    pub real: Millis,
    pub turns: i32,
}

/// A runner as the GM enters one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewRunner {
    pub name: String,
    pub class: Option<String>,
    pub hp: Option<i32>,
}

impl Health {
    pub fn full(max_hp: Option<i32>) -> Self {
        Self { max_hp, damage: 0 }
    }

    pub fn hp(self) -> Option<i32> {
        self.max_hp.map(|max| (max - self.damage).max(0))
    }

    /// Takes damage, or heals if `amount` is negative.
    pub fn take(&mut self, amount: i32) {
        self.damage = (self.damage + amount).min(self.max_hp.unwrap_or(LARGEST)).max(0);
    }

    pub fn in_words(self) -> String {
        match self.hp().zip(self.max_hp) {
            Some((hp, max)) => format!("{hp} of {max} hp"),
            None => format!("{} damage in all", self.damage),
        }
    }
}

impl NewRunner {
    pub fn checked(&self) -> Result<Runner, Refusal> {
        let name = text::name("A runner’s name", &self.name)?;
        let class = text::line("A runner’s class", self.class.as_deref().unwrap_or_default())?;
        let hp = self.hp.map(|hp| text::within(&format!("{name}’s hp"), hp, 1..=LARGEST));
        Ok(Runner { health: Health::full(hp.transpose()?), name, class, dead: false })
    }
}

impl Progress {
    pub fn add_runner(&mut self, runner: &NewRunner) -> Result<(), Refusal> {
        if self.runners.len() >= MOST_RUNNERS {
            refuse!("A run can have {MOST_RUNNERS} runners at most.");
        }
        self.runners.push(runner.checked()?);
        Ok(())
    }

    pub fn has_done(&self, feature: &str) -> bool {
        self.features.contains_key(feature)
    }

    pub fn split(&self, room: &str) -> Option<&Split> {
        self.splits.iter().find(|split| split.room == room)
    }
}

impl Run {
    /// A run in a clean copy of the dungeon, with the runners in its first room.
    pub fn new(
        id: RunId,
        dungeon: &Dungeon,
        started: Millis,
        runners: &[NewRunner],
        began: &[String],
    ) -> Result<Self, Refusal> {
        let mut progress = Progress::default();
        runners.iter().try_for_each(|runner| progress.add_runner(runner))?;
        for name in began {
            progress.began.insert(dungeon.beginning(name)?.key.clone());
        }
        progress.here = dungeon.rooms.first().map(|room| room.key.clone()).unwrap_or_default();
        progress.entered.insert(progress.here.clone());
        for (room, Creature { key, fate, hp, .. }) in dungeon.creatures() {
            let (room, health) = (room.key.clone(), Health::full(*hp));
            let state = CreatureState { room, fate: *fate, health, stats: None };
            progress.creatures.insert(key.clone(), state);
        }
        Ok(Self {
            id,
            dungeon: Arc::new(dungeon.clone()),
            started,
            paper: false,
            edited: false,
            ending: None,
            progress,
            before_ending: None,
        })
    }

    pub fn score(&self, real: Millis, turns: i32) -> Millis {
        real.saturating_add(Millis::from(turns) * Millis::from(self.dungeon.turn_minutes) * MINUTE)
    }

    pub fn split_score(&self, split: &Split) -> Millis {
        self.score(split.real, split.turns)
    }

    /// Only a finished run has one, and only those are ranked.
    pub fn final_score(&self) -> Option<Millis> {
        let finished = self.ending.filter(|ending| ending.outcome == Outcome::Finished)?;
        Some(self.score(finished.real, self.progress.turns))
    }

    /// "62:34 (12:34 and 5 turns)".
    pub fn score_in_words(&self, real: Millis) -> String {
        let turns = self.progress.turns;
        let score = time::minutes(self.score(real, turns));
        format!("{score} ({} and {})", time::clock(real), text::count(turns, "turn"))
    }

    /// "Ada and Bram". Empty if no runners were entered.
    pub fn party(&self) -> String {
        text::list(self.progress.runners.iter().map(|runner| &runner.name))
    }

    /// Each creature that is or was in the dungeon, in the dungeon's order.
    pub fn cast(&self) -> impl Iterator<Item = (&Creature, &CreatureState)> {
        self.dungeon.creatures().filter_map(|(_, creature)| {
            let state = self.progress.creatures.get(&creature.key)?;
            (state.fate != Fate::Absent).then_some((creature, state))
        })
    }

    /// The creatures in a room that are neither dead, gone nor won over.
    pub fn present_in(&self, room: &str) -> Vec<&Creature> {
        let there = self.cast().filter(|(_, it)| it.room == room && it.fate == Fate::Present);
        there.map(|(creature, _)| creature).collect()
    }

    /// The alerts that the GM has yet to answer, less those with nobody left to act them out.
    pub fn open_alerts(&self) -> impl Iterator<Item = &Alert> {
        self.dungeon.alerts.iter().filter(|alert| {
            self.ending.is_none()
                && !self.progress.answered.contains(&alert.key)
                && alert.from.as_ref().is_none_or(|room| !self.present_in(room).is_empty())
        })
    }

    /// The key of the room that a feature is in now. It began in `home`.
    pub fn room_of<'a>(&'a self, home: &'a DungeonRoom, feature: &RoomFeature) -> &'a str {
        let carrier = feature.carried_by.as_ref().and_then(|key| self.progress.creatures.get(key));
        carrier.map_or(&home.key, |carrier| &carrier.room)
    }

    /// A room's turn is charged as it begins, and lasts until the runners leave or spend another.
    fn turns_over(&self) -> i32 {
        let Progress { turns, here, splits, .. } = &self.progress;
        let in_one = splits.last().is_some_and(|last| last.room == *here && last.turns == *turns);
        turns - i32::from(in_one && *turns > 0)
    }

    pub fn is_due(&self, alert: &Alert, real: Millis) -> bool {
        alert.turns.is_some_and(|turns| self.turns_over() >= turns)
            || alert.minutes.is_some_and(|minutes| real >= Millis::from(minutes) * MINUTE)
    }
}
