//! What can happen in a speedrun.

use super::run::Outcome;
use crate::core::log::{PUBLIC, SECRET};

events! {
    RunStarted { dungeon: String } => Milestone, PUBLIC;
    RoomSplit { room: String, score: String } => Milestone, PUBLIC;
    RoomFought { room: String } => Milestone, PUBLIC;
    TrapSetOff { trap: String } => Harm, PUBLIC;
    RunnerHurt { name: String, damage: i32 } => Harm, PUBLIC;
    RunnerDied { name: String } => Death, PUBLIC;
    /// Its name may give away a secret of the dungeon.
    AchievementDecided { achievement: String, earned: bool } => Note, SECRET;
    RunEnded { outcome: Outcome, score: String } => if *outcome == Outcome::Wiped { Death } else { Milestone }, PUBLIC;
}
