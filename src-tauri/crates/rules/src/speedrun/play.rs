//! What the GM does while a run is on: rooms, turns, features and alerts.

pub use super::harm::{Cause, Victims};

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::achievement::Standing;
use super::event::Event;
use super::run::{NewRunner, Run, Split};
use super::stopwatch::{Reading, Stopwatch};
use super::time;
use crate::Result;
use crate::content::dungeon::{DungeonRoom, Fate, FeatureKind, RoomFeature};
use crate::content::pack::Pack;
use crate::content::rulings::{RoomTurns, Rulings};
use crate::core::tape::Tape;
use crate::core::text::{self, LARGEST};

/// The actions of a run in progress. Undo takes them back until the run ends.
/// A runner is given by their place in the party, from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum RunAction {
    /// Adds turns, one by default, or takes them back.
    #[serde(rename = "run.turn")]
    Turn { turns: Option<i32> },
    #[serde(rename = "run.enter")]
    Enter { room: String, passing: Option<bool> },
    #[serde(rename = "run.fight")]
    Fight { over: Option<bool> },
    #[serde(rename = "run.search")]
    Search {},
    /// Does what a feature is there for. A trap catches `victims`.
    #[serde(rename = "run.use")]
    Use { feature: String, victims: Option<Victims>, by_npc: Option<bool> },
    #[serde(rename = "run.reset")]
    Reset { feature: String },
    #[serde(rename = "run.alert")]
    Alert { alert: String, happens: Option<bool> },
    #[serde(rename = "run.hurt")]
    Hurt { victims: Victims, amount: i32, cause: Option<Cause> },
    #[serde(rename = "run.heal")]
    Heal { victims: Victims, amount: i32 },
    /// Runners can be only dead or present.
    #[serde(rename = "run.fate")]
    Fate { victims: Victims, fate: Fate, cause: Option<Cause> },
    #[serde(rename = "run.creature")]
    Creature { creature: String, room: Option<String>, hp: Option<i32>, stats: Option<String> },
    /// Changes the runner in that place, or with no place adds a late one.
    #[serde(rename = "run.runner")]
    Runner { place: Option<usize>, runner: NewRunner },
    /// The GM's word on an achievement. With no `earned`, the rules decide again.
    #[serde(rename = "run.rule")]
    Rule { achievement: String, earned: Option<bool> },
}

/// A run in progress, with all that one command needs.
pub struct Attempt<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub tape: &'a mut Tape,
    pub run: &'a mut Run,
    pub stopwatch: &'a mut Stopwatch,
    pub now: &'a Reading,
}

impl Attempt<'_> {
    pub fn act(&mut self, action: &RunAction) -> Result<()> {
        self.must_be_live()?;
        let (before, badges) = (self.run.progress.clone(), self.run.badges());
        let dungeon = Arc::clone(&self.run.dungeon);
        match action {
            RunAction::Turn { turns } => self.adjust_turns(turns.unwrap_or(1)),
            RunAction::Enter { room, passing } => {
                self.enter(dungeon.room(room)?, *passing == Some(true))
            }
            RunAction::Fight { over: Some(true) } => self.end_fight(),
            RunAction::Fight { .. } => self.fight(dungeon.room(&before.here)?),
            RunAction::Search {} => self.search(dungeon.room(&before.here)?),
            RunAction::Use { feature, victims, by_npc } => {
                let (home, feature) = dungeon.feature(feature)?;
                let room = dungeon.room(self.run.room_of(home, feature))?;
                let victims = victims.clone().unwrap_or_default();
                self.use_feature(room, feature, &victims, *by_npc == Some(true))
            }
            RunAction::Reset { feature } => self.reset(dungeon.feature(feature)?.1),
            RunAction::Alert { alert, happens } => self.answer(alert, *happens != Some(false)),
            RunAction::Hurt { victims, amount, cause } => {
                self.hurt(victims, *amount, cause.unwrap_or_default())
            }
            RunAction::Heal { victims, amount } => self.heal(victims, *amount),
            RunAction::Fate { victims, fate, cause } => {
                self.set_fates(victims, *fate, cause.unwrap_or_default())
            }
            RunAction::Creature { creature, room, hp, stats } => {
                self.edit_creature(creature, room.as_deref(), *hp, stats.as_deref())
            }
            RunAction::Runner { place, runner } => self.edit_runner(*place, runner),
            RunAction::Rule { achievement, earned } => {
                return self.run.rule(self.tape, achievement, *earned);
            }
        }?;

        for (was, badge) in badges.iter().zip(self.run.badges()) {
            match badge.standing {
                same if same == was.standing => {}
                Standing::Lost => tell!(
                    self.tape,
                    Event::AchievementDecided { achievement: badge.name.clone(), earned: false },
                    "{} is lost.",
                    badge.name
                ),
                Standing::Earned => {
                    tell!(
                        self.tape,
                        Event::AchievementDecided { achievement: badge.name.clone(), earned: true },
                        "{} is earned, if the run is finished.",
                        badge.name
                    )
                }
                Standing::Possible => {}
            }
        }
        if let Some(outcome) = self.outcome() {
            self.stop(outcome);
            self.run.before_ending = Some(before);
        }
        Ok(())
    }

    /// Adds turns, and gives the words for the count.
    fn charge(&mut self, turns: i32) -> Result<String> {
        let total = self.run.progress.turns.saturating_add(turns);
        self.run.progress.turns = text::within("The number of turns", total, 0..=LARGEST)?;
        Ok(format!("turn {total}"))
    }

    fn adjust_turns(&mut self, turns: i32) -> Result<()> {
        if turns == 0 || (turns < 0 && self.run.progress.turns == 0) {
            refuse!("There is no turn to {}.", if turns == 0 { "add" } else { "take back" });
        }
        self.charge(turns)?;
        let total = self.run.progress.turns;
        // A split cannot have taken more turns than the whole run.
        self.run.progress.splits.iter_mut().for_each(|split| split.turns = split.turns.min(total));
        let verb = if turns > 0 { "added" } else { "taken back" };
        say!(self.tape, Note, "{} {verb}: {total} in all.", text::count(turns.abs(), "turn"));
        Ok(())
    }

    fn enter(&mut self, room: &DungeonRoom, passing: bool) -> Result<()> {
        let progress = &self.run.progress;
        if progress.here == room.key && (passing || progress.split(&room.key).is_some()) {
            refuse!("The runners are already in {}.", room.title());
        }
        self.visit(room, !passing)
    }

    /// Brings the runners to a room. The first dealing with it costs a turn and marks a split.
    pub(super) fn visit(&mut self, room: &DungeonRoom, dealing: bool) -> Result<()> {
        let progress = &mut self.run.progress;
        let moves = progress.here != room.key;
        let first = dealing && progress.split(&room.key).is_none();
        if moves {
            (progress.here, progress.fighting) = (room.key.clone(), false);
            progress.entry_paid = false;
            progress.entered.insert(room.key.clone());
        }
        let every_entry = self.rulings.room_turns == RoomTurns::EveryEntry;
        let due = !progress.entry_paid && (first || (moves && every_entry));
        progress.entry_paid |= due;
        let cost = if due { self.charge(1)? } else { "no turn".into() };
        if first {
            let (real, turns) = (self.real(), self.run.progress.turns);
            self.run.progress.splits.push(Split { room: room.key.clone(), real, turns });
            let score = time::minutes(self.run.score(real, turns));
            tell!(
                self.tape,
                Event::RoomSplit { room: room.title(), score: score.to_string() },
                "{}: {cost}, split at {score}.",
                room.title()
            );
            self.let_gap_stand();
        } else if moves {
            let verb = if dealing { "Back in" } else { "Passing through" };
            say!(self.tape, Note, "{verb} {}: {cost}.", room.title());
        }
        Ok(())
    }

    pub(super) fn fight(&mut self, room: &DungeonRoom) -> Result<()> {
        self.visit(room, true)?;
        self.run.progress.fighting = true;
        let cost = self.charge(1)?;
        tell!(
            self.tape,
            Event::RoomFought { room: room.title() },
            "{}: a fight, {cost}.",
            room.title()
        );
        Ok(())
    }

    fn end_fight(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.run.progress.fighting) {
            refuse!("There is no fight to end.");
        }
        say!(self.tape, Note, "The fight is over.");
        Ok(())
    }

    fn search(&mut self, room: &DungeonRoom) -> Result<()> {
        self.visit(room, true)?;
        let cost = self.charge(1)?;
        say!(self.tape, Note, "{}: a search, {cost}.", room.title());
        Ok(())
    }

    fn use_feature(
        &mut self,
        room: &DungeonRoom,
        feature: &RoomFeature,
        victims: &Victims,
        by_npc: bool,
    ) -> Result<()> {
        let RoomFeature { key, name, .. } = feature;
        if !feature.kind.repeats() && self.run.progress.has_done(key) {
            refuse!("{name}: that is already done.");
        }
        if !by_npc {
            self.visit(room, true)?;
        }
        let times = self.run.progress.features.entry(key.clone()).or_default();
        *times = times.saturating_add(1);
        let cost = match feature.turns {
            0 => String::new(),
            turns => format!(" ({})", self.charge(turns)?),
        };
        match feature.kind {
            FeatureKind::Trap => self.spring(feature, victims, by_npc, &cost)?,
            FeatureKind::Device if feature.table.is_some() && cost.is_empty() => {}
            FeatureKind::Device => say!(self.tape, Note, "{name} is used{cost}."),
            FeatureKind::Tactic => say!(self.tape, Note, "{name}{cost}. {}", feature.text),
            FeatureKind::Event | FeatureKind::Valuable => {
                say!(self.tape, Note, "{name}: {}{cost}.", feature.done_in_words().to_lowercase());
            }
        }
        if let Some(table) = &feature.table {
            let roll = self.pack.table(table)?.consult(self.pack, self.tape, 0)?;
            self.run.progress.rolled.insert(key.clone(), roll.row.name);
        }
        feature.changes.iter().try_for_each(|change| self.change_fates(change))
    }

    fn reset(&mut self, feature: &RoomFeature) -> Result<()> {
        if self.run.progress.features.remove(&feature.key).is_none() {
            refuse!("{}: that has not been done.", feature.name);
        }
        self.run.progress.rolled.remove(&feature.key);
        say!(self.tape, Note, "{}: no longer marked as done.", feature.name);
        Ok(())
    }

    fn answer(&mut self, alert: &str, happens: bool) -> Result<()> {
        let dungeon = Arc::clone(&self.run.dungeon);
        let alert = dungeon.alert(alert)?;
        if !self.run.progress.answered.insert(alert.key.clone()) {
            refuse!("{}: that is already settled.", alert.name);
        }
        if !happens {
            say!(self.tape, Note, "{}: called off by the GM.", alert.name);
            return Ok(());
        }
        say!(self.tape, Note, "{}.", alert.name);
        if let Some((from, to)) = alert.from.as_ref().zip(alert.to.as_ref()) {
            let present = self.run.present_in(from).into_iter().skip(alert.stay as usize);
            let (keys, names): (Vec<_>, Vec<_>) =
                present.map(|one| (one.key.clone(), one.name.clone())).unzip();
            for key in &keys {
                self.creature_state(key)?.room.clone_from(to);
            }
            if !names.is_empty() {
                let room = dungeon.split_name(Some(to));
                say!(self.tape, Note, "Now in {room}: {}.", text::list(names));
            }
        }
        Ok(())
    }
}

impl Run {
    pub(super) fn rule(&mut self, tape: &mut Tape, name: &str, earned: Option<bool>) -> Result<()> {
        let achievement = self.dungeon.achievement(name)?;
        match earned {
            Some(earned) => self.progress.verdicts.insert(achievement.key.clone(), earned),
            None => self.progress.verdicts.remove(&achievement.key),
        };
        let verdict = match earned {
            Some(true) => "awarded by the GM",
            Some(false) => "denied by the GM",
            None => "left to the rules",
        };
        say!(tape, Note, "{}: {verdict}.", achievement.name);
        Ok(())
    }
}
