//! Achievements, worked out from what happened in a run.

use serde::Serialize;
use ts_rs::TS;

use super::run::{Outcome, Run};
use crate::content::dungeon::{Achievement, Condition, Deed, Fate};
use crate::core::text::{count, list};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AchievementStanding")]
pub enum Standing {
    Possible,
    Lost,
    Earned,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Badge {
    pub key: String,
    pub name: String,
    pub text: String,
    pub standing: Standing,
    /// Why it was lost, or what is left to do.
    pub why: String,
    /// The GM has had the last word.
    pub ruled: bool,
}

/// How one condition stands.
enum Check {
    /// Met, and nothing can change that.
    Secured,
    /// Met so far.
    Holding,
    Wanting(String),
    Broken(String),
}

impl Run {
    pub fn badges(&self) -> Vec<Badge> {
        self.dungeon.achievements.iter().map(|achievement| self.badge(achievement)).collect()
    }

    pub fn badge(&self, achievement: &Achievement) -> Badge {
        let verdict = self.progress.verdicts.get(&achievement.key);
        let (standing, why) = match verdict {
            Some(true) => (Standing::Earned, String::new()),
            Some(false) => (Standing::Lost, "The GM says no.".into()),
            None if self.paper => (Standing::Lost, String::new()),
            None => self.judge(achievement),
        };
        let Achievement { key, name, text, .. } = achievement.clone();
        Badge { key, name, text, standing, why, ruled: verdict.is_some() && !self.paper }
    }

    /// Why a run cannot have earned this, going by its party and its turns alone.
    pub(super) fn rules_out(&self, achievement: &Achievement) -> Option<String> {
        let countable = achievement.conditions.iter().filter(|condition| {
            matches!(condition, Condition::RunnersAtMost(_) | Condition::TurnsAtMost(_))
        });
        countable.map(|condition| self.check(condition)).find_map(|check| match check {
            Check::Broken(why) => Some(why),
            _ => None,
        })
    }

    fn judge(&self, achievement: &Achievement) -> (Standing, String) {
        let mut checks: Vec<Check> = achievement.conditions.iter().map(|c| self.check(c)).collect();
        if checks.is_empty() {
            checks.push(Check::Wanting("Only the GM can award it.".into()));
        }
        if let Some(why) = picked!(&checks, Check::Broken(why) => why).next() {
            return (Standing::Lost, why.clone());
        }
        let wanting: Vec<&str> = picked!(&checks, Check::Wanting(why) => why.as_str()).collect();
        let secured = checks.iter().all(|check| matches!(check, Check::Secured));
        match self.ending.map(|ending| ending.outcome) {
            None if secured => (Standing::Earned, "It counts if the run is finished.".into()),
            None => (Standing::Possible, wanting.join(" ")),
            Some(Outcome::Finished) if wanting.is_empty() => (Standing::Earned, String::new()),
            Some(Outcome::Finished) => (Standing::Lost, wanting.join(" ")),
            Some(_) => (Standing::Lost, "The run was not finished.".into()),
        }
    }

    fn check(&self, condition: &Condition) -> Check {
        let (dungeon, progress) = (&self.dungeon, &self.progress);
        let feature = |key| dungeon.feature(key).map_or(key, |(_, feature)| &feature.name);
        match condition {
            Condition::Began(key) if progress.began.contains(key) => Check::Secured,
            Condition::Began(_) => Check::Broken("Not taken at the start.".into()),
            Condition::RunnersAtMost(most) => match progress.runners.len() {
                0 => Check::Wanting("No runners were entered.".into()),
                size if size <= *most as usize => Check::Holding,
                size => Check::Broken(format!("A party of {size}.")),
            },
            Condition::TurnsAtMost(most) if progress.turns <= *most => Check::Holding,
            Condition::TurnsAtMost(_) => {
                Check::Broken(format!("{} taken.", count(progress.turns, "turn")))
            }
            Condition::Never(deed) => {
                progress.deeds.get(deed).cloned().map_or(Check::Holding, Check::Broken)
            }
            Condition::Once(deed) if progress.deeds.contains_key(deed) => Check::Secured,
            Condition::Once(deed) => Check::Wanting(deed.not_done().into()),
            Condition::Did(key) if progress.has_done(key) => Check::Secured,
            Condition::Did(key) => Check::Wanting(format!("Not done: {}.", feature(key))),
            Condition::Avoided(key) if progress.has_done(key) => {
                Check::Broken(format!("Not avoided: {}.", feature(key)))
            }
            Condition::Avoided(_) => Check::Holding,
            Condition::AllDead => {
                let alive = self.cast().filter(|(_, state)| state.fate != Fate::Dead);
                left("Alive", "creature", alive.map(|(creature, _)| &creature.name))
            }
            Condition::AllRooms => {
                let unseen = dungeon.rooms.iter().filter(|r| !progress.entered.contains(&r.key));
                left("Not entered", "room", unseen.map(|room| &room.name))
            }
            Condition::AllValuables => {
                let unfound = dungeon.valuables().filter(|one| !progress.has_done(&one.key));
                left("Not found", "valuable", unfound.map(|feature| &feature.name))
            }
            Condition::AllNpcsDeadOrFriendly => {
                let others = self.cast().filter(|(creature, state)| {
                    !creature.monster && !matches!(state.fate, Fate::Dead | Fate::Friendly)
                });
                left("Not dead or friendly", "NPC", others.map(|(creature, _)| &creature.name))
            }
        }
    }
}

impl Deed {
    fn not_done(self) -> &'static str {
        match self {
            Self::Attacked => "Nobody attacked.",
            Self::RunnerDamaged => "No runner hurt.",
            Self::RunnerDied => "No runner dead.",
            Self::TrapSetOff => "No trap set off.",
            Self::TrapKilled => "Nobody killed by a trap.",
        }
    }
}

/// What is left to do: by name if there are few, and by number if there are many.
fn left<'a>(heading: &str, noun: &str, names: impl Iterator<Item = &'a String>) -> Check {
    let names: Vec<&String> = names.collect();
    match names.len() {
        0 => Check::Holding,
        1..=3 => Check::Wanting(format!("{heading}: {}.", list(names))),
        many => Check::Wanting(format!("{heading}: {}.", count(many, noun))),
    }
}
