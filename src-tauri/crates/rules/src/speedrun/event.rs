//! What can happen in a speedrun.

use serde::{Deserialize, Serialize};

use super::run::{Outcome, Run};
use crate::core::id::RunId;
use crate::core::log::{PUBLIC, SECRET};

events! {
    CountdownBegan {} => Note, PUBLIC;
    RunStarted { dungeon: String, run: Option<RunTitle> } => Milestone, PUBLIC;
    RoomSplit { room: String, score: String } => Milestone, PUBLIC;
    RoomFought { room: String } => Milestone, PUBLIC;
    TrapSetOff { trap: String } => Harm, PUBLIC;
    RunnerHurt { name: String, damage: i32 } => Harm, PUBLIC;
    RunnerDied { name: String } => Death, PUBLIC;
    /// Its name may give away a secret of the dungeon.
    AchievementDecided { achievement: String, earned: bool } => Note, SECRET;
    RunEnded { outcome: Outcome, score: String, run: Option<RunTitle> } => if *outcome == Outcome::Wiped { Death } else { Milestone }, PUBLIC;
    RunRecorded { score: String, run: RunTitle } => Milestone, PUBLIC;
    RunCorrected { score: String, run: RunTitle } => Note, PUBLIC;
    RunReopened { run: RunTitle } => Milestone, PUBLIC;
    RunDeleted { run: RunId } => Note, SECRET;
}

/// Which run an event is about. The first release’s log gives no id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RunTitle {
    pub id: Option<RunId>,
    pub dungeon: String,
    pub party: String,
}

impl Run {
    pub(super) fn title(&self) -> RunTitle {
        RunTitle { id: Some(self.id), dungeon: self.dungeon.name.clone(), party: self.party() }
    }
}
