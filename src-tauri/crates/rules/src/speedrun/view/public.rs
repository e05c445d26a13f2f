//! What the runners may know of a run: not its alerts, nor a room or a creature still to come.

use serde::Serialize;
use ts_rs::TS;

use super::card::RunCard;
use super::clocks::RunClocks;
use crate::content::dungeon::{Achievement, Condition, Deed, Dungeon};
use crate::core::log::Line;
use crate::speedrun::achievement::Standing;
use crate::speedrun::event::Event;
use crate::speedrun::run::{Outcome, Run};
use crate::speedrun::time::{self, Millis};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TitleCard {
    pub name: String,
    pub goal: String,
    pub turn_minutes: i32,
    /// The score to beat, and whose it is.
    pub record: Option<(String, String)>,
    pub achievements: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicRun {
    pub dungeon: String,
    pub runners: Vec<PublicRunner>,
    pub room: Option<PublicRoom>,
    /// The boss's name, while the runners are in the same room.
    pub boss: Option<String>,
    pub real_ms: Millis,
    pub real: String,
    pub turns: i32,
    pub turn_minutes: i32,
    pub score: String,
    pub running: bool,
    pub outcome: Option<Outcome>,
    /// Against the best of the other runs.
    pub lead: Option<Lead>,
    pub best: Option<String>,
    pub splits: Vec<PublicSplit>,
    pub badges: Vec<PublicBadge>,
    /// A finished run's place, and among how many.
    pub rank: Option<(usize, usize)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicRunner {
    pub name: String,
    /// What they have, and the most.
    pub hp: Option<(i32, i32)>,
    pub dead: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicRoom {
    pub label: String,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Lead {
    /// Below zero is ahead.
    pub ms: Millis,
    pub words: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicSplit {
    pub name: String,
    pub score: String,
    pub lead: Option<Lead>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicBadge {
    pub key: String,
    pub name: String,
    pub standing: Standing,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "moment", rename_all = "snake_case")]
pub enum RunMoment {
    Countdown,
    Started,
    RoomReached { room: PublicRoom },
    TurnsLanded { minutes: i64 },
    Fought,
    Trapped { trap: String },
    RunnerDied { runner: String },
    BadgeDecided { badge: PublicBadge },
    BossEntered { boss: String },
}

impl TitleCard {
    pub fn new(dungeon: &Dungeon, best: Option<&Run>) -> Self {
        let open = dungeon.achievements.iter().filter(|it| !tells_a_secret(it));
        Self {
            name: dungeon.name.clone(),
            goal: dungeon.goal.clone(),
            turn_minutes: dungeon.turn_minutes,
            record: best.and_then(|run| Some((time::minutes(run.final_score()?), run.party()))),
            achievements: open.map(|it| it.name.clone()).collect(),
        }
    }
}

impl PublicRun {
    /// `others` are those that it is set against.
    pub fn new(run: &Run, clocks: RunClocks, others: &[Run]) -> Self {
        let RunCard { summary, ranked, splits, .. } = RunCard::new(run, clocks.real_ms, others);
        let (dungeon, here) = (&run.dungeon, &run.progress.here);
        let runners = summary.runners.into_iter().map(|runner| PublicRunner {
            name: runner.name,
            hp: runner.hp.zip(runner.max_hp),
            dead: runner.dead,
        });
        let splits = splits.into_iter().map(|split| PublicSplit {
            name: split.name,
            score: split.score,
            lead: split.lead_ms.map(Lead::of),
        });
        // A run that was not finished earns nothing, and the party may well try again.
        let open = dungeon.achievements.iter().filter(|it| summary.finished || !tells_a_secret(it));
        let badges = open.map(|it| run.badge(it));
        let boss =
            run.present_in(here).into_iter().find(|it| Some(&it.key) == dungeon.boss.as_ref());
        let room = dungeon.rooms.iter().find(|room| room.key == *here);
        Self {
            dungeon: dungeon.name.clone(),
            runners: runners.collect(),
            room: room.map(|it| PublicRoom { label: it.label.clone(), name: it.name.clone() }),
            boss: boss.map(|boss| boss.name.clone()),
            real_ms: clocks.real_ms,
            real: clocks.real,
            turns: clocks.turns,
            turn_minutes: dungeon.turn_minutes,
            score: clocks.score,
            running: clocks.running,
            outcome: summary.outcome,
            lead: clocks.pace.as_ref().map(|pace| Lead::of(pace.lead_ms)),
            best: clocks.pace.map(|pace| pace.best),
            splits: splits.collect(),
            badges: badges
                .map(|it| PublicBadge { key: it.key, name: it.name, standing: it.standing })
                .collect(),
            rank: summary.rank.map(|rank| (rank, ranked)),
        }
    }

    /// What an action has changed. Many kinds of action cost a turn or decide an achievement.
    pub fn moments_since(&self, before: &Self) -> Vec<RunMoment> {
        if self.outcome.is_some() || before.outcome.is_some() {
            return Vec::new();
        }
        let room = self.room.clone().filter(|_| self.room != before.room);
        let boss = self.boss.clone().filter(|_| before.boss.is_none());
        let minutes = i64::from(self.turns - before.turns) * i64::from(self.turn_minutes);
        let decided = (self.badges.iter())
            .filter(|it| it.standing != Standing::Possible && !before.badges.contains(it));
        (room.map(|room| RunMoment::RoomReached { room }).into_iter())
            .chain(boss.map(|boss| RunMoment::BossEntered { boss }))
            .chain((minutes > 0).then_some(RunMoment::TurnsLanded { minutes }))
            .chain(decided.map(|badge| RunMoment::BadgeDecided { badge: badge.clone() }))
            .collect()
    }
}

impl RunMoment {
    pub fn of(line: &Line) -> Option<Self> {
        match line.event().filter(|_| line.public)? {
            Event::CountdownBegan {} => Some(Self::Countdown),
            Event::RunStarted { .. } => Some(Self::Started),
            Event::RoomFought { .. } => Some(Self::Fought),
            Event::TrapSetOff { trap } => Some(Self::Trapped { trap }),
            Event::RunnerDied { name } => Some(Self::RunnerDied { runner: name }),
            _ => None,
        }
    }
}

impl Lead {
    fn of(ms: Millis) -> Self {
        Self { ms, words: time::signed(ms) }
    }
}

/// Only one that is about the runners alone is safe. With no conditions, nobody can tell.
fn tells_a_secret(achievement: &Achievement) -> bool {
    let is_about_the_dungeon = |condition: &Condition| match condition {
        Condition::Began(_) | Condition::RunnersAtMost(_) | Condition::TurnsAtMost(_) => false,
        Condition::Never(deed) | Condition::Once(deed) => {
            matches!(deed, Deed::TrapSetOff | Deed::TrapKilled)
        }
        Condition::Did(_)
        | Condition::Avoided(_)
        | Condition::AllDead
        | Condition::AllRooms
        | Condition::AllValuables
        | Condition::AllNpcsDeadOrFriendly => true,
    };
    achievement.conditions.is_empty() || achievement.conditions.iter().any(is_about_the_dungeon)
}
