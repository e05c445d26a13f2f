//! A speedrun dungeon as plain data. Each run keeps the one it was played in, so a field's name
//! and meaning must never change.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::table::Origin;
use crate::Refusal;
use crate::core::dice::Dice;
use crate::core::text::{self, keyed};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Dungeon {
    /// Runs are ranked against those with the same key.
    pub key: String,
    pub name: String,
    pub credit: String,
    pub text: String,
    pub goal: String,
    /// The creature whose disposal ends the run. With none, the GM says when the goal is met.
    pub boss: Option<String>,
    /// The name of the last split.
    pub finish: String,
    /// What each dungeon turn adds to the score.
    #[serde(default = "usual_turn_minutes")]
    pub turn_minutes: i32,
    pub beginnings: Vec<Beginning>,
    /// The runners start in the first.
    pub rooms: Vec<DungeonRoom>,
    pub alerts: Vec<Alert>,
    pub achievements: Vec<Achievement>,
}

fn usual_turn_minutes() -> i32 {
    10
}

/// A handicap that the runners may take before the start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Beginning {
    pub key: String,
    pub name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct DungeonRoom {
    pub key: String,
    /// What the map calls it, such as "B".
    pub label: String,
    pub name: String,
    pub text: String,
    pub prompts: Vec<Prompt>,
    pub creatures: Vec<Creature>,
    pub features: Vec<RoomFeature>,
}

/// A way to narrate a room as if it were a video game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "RoomPrompt")]
pub struct Prompt {
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "DungeonCreature")]
pub struct Creature {
    pub key: String,
    pub name: String,
    /// Anything that is not a monster is an NPC.
    pub monster: bool,
    pub fate: Fate,
    pub hp: Option<i32>,
    pub stats: String,
    pub stats_origin: Origin,
    /// Our filler for what the game's own stats leave out.
    pub suggestion: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CreatureFate")]
pub enum Fate {
    /// Not in the dungeon until something lets it out.
    Absent,
    #[default]
    Present,
    Friendly,
    Fled,
    /// Alive, but out of the way for good: captured, banished or the like.
    Disposed,
    Dead,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct RoomFeature {
    pub key: String,
    pub kind: FeatureKind,
    pub name: String,
    pub text: String,
    /// Our filler for what the game leaves out.
    pub suggestion: String,
    /// The words on its button, and those shown once it is done.
    pub action: String,
    pub done: String,
    /// The turns it costs, on top of the room's.
    pub turns: i32,
    /// What a trap does to each one caught.
    pub damage: Option<Dice>,
    /// The feature that makes a trap safe.
    pub stopped_by: Option<String>,
    /// The creature that has it, so that it is in whichever room they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub carried_by: Option<String>,
    /// A table that is rolled each time.
    pub table: Option<String>,
    pub changes: Vec<FateChange>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FeatureKind {
    #[default]
    Event,
    Valuable,
    /// Something an enemy does.
    Tactic,
    Trap,
    /// Something that can be used again and again.
    Device,
}

impl FeatureKind {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Trap | Self::Device)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct FateChange {
    pub fate: Fate,
    pub creatures: Vec<String>,
}

/// Something that happens after so many turns or real minutes, whichever comes first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "DungeonAlert")]
pub struct Alert {
    pub key: String,
    pub name: String,
    pub text: String,
    pub action: String,
    pub turns: Option<i32>,
    pub minutes: Option<i32>,
    /// The creatures in the room `from` go to the room `to`, all but `stay` of them.
    pub from: Option<String>,
    pub to: Option<String>,
    pub stay: u32,
}

impl Alert {
    /// "1 turn or 10 real minutes".
    pub fn delay(&self) -> String {
        let turns = self.turns.map(|turns| text::count(turns, "turn"));
        let minutes = self.minutes.map(|minutes| text::count(minutes, "real minute"));
        turns.into_iter().chain(minutes).collect::<Vec<_>>().join(" or ")
    }
}

impl DungeonRoom {
    /// "B · Cellar".
    pub fn title(&self) -> String {
        if self.label.is_empty() || self.label == self.name {
            return self.name.clone();
        }
        format!("{} · {}", self.label, self.name)
    }
}

impl RoomFeature {
    pub fn done_in_words(&self) -> &str {
        if self.done.is_empty() { "Done" } else { &self.done }
    }
}

impl Dungeon {
    pub fn room(&self, name: &str) -> Result<&DungeonRoom, Refusal> {
        keyed("room", name, &self.rooms, |room| vec![&room.name, &room.key, &room.label])
    }

    pub fn creatures(&self) -> impl Iterator<Item = (&DungeonRoom, &Creature)> {
        self.rooms.iter().flat_map(|room| room.creatures.iter().map(move |one| (room, one)))
    }

    pub fn creature(&self, name: &str) -> Result<&Creature, Refusal> {
        let all = self.creatures().map(|(_, creature)| creature);
        keyed("creature", name, all, |creature| vec![&creature.name, &creature.key])
    }

    pub fn features(&self) -> impl Iterator<Item = (&DungeonRoom, &RoomFeature)> {
        self.rooms.iter().flat_map(|room| room.features.iter().map(move |one| (room, one)))
    }

    pub fn feature(&self, name: &str) -> Result<(&DungeonRoom, &RoomFeature), Refusal> {
        keyed("feature", name, self.features(), |(_, feature)| vec![&feature.name, &feature.key])
    }

    pub fn valuables(&self) -> impl Iterator<Item = &RoomFeature> {
        let features = self.features().map(|(_, feature)| feature);
        features.filter(|feature| feature.kind == FeatureKind::Valuable)
    }

    pub fn alert(&self, name: &str) -> Result<&Alert, Refusal> {
        keyed("alert", name, &self.alerts, |alert| vec![&alert.name, &alert.key])
    }

    pub fn beginning(&self, name: &str) -> Result<&Beginning, Refusal> {
        keyed("beginning", name, &self.beginnings, |one| vec![&one.name, &one.key])
    }

    pub fn achievement(&self, name: &str) -> Result<&Achievement, Refusal> {
        keyed("achievement", name, &self.achievements, |one| vec![&one.name, &one.key])
    }

    /// The name of the split at a room, or of the last one.
    pub fn split_name(&self, room: Option<&str>) -> String {
        match room {
            Some(key) => self.room(key).map_or_else(|_| key.to_owned(), DungeonRoom::title),
            None if self.finish.is_empty() => "Finish".into(),
            None => self.finish.clone(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Achievement {
    pub key: String,
    pub name: String,
    pub text: String,
    /// All must hold at the finish. With none, only the GM can award it.
    pub conditions: Vec<Condition>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AchievementCondition")]
pub enum Condition {
    Began(String),
    RunnersAtMost(u32),
    TurnsAtMost(i32),
    Never(Deed),
    Once(Deed),
    /// A feature was done, or never was.
    Did(String),
    Avoided(String),
    AllDead,
    AllRooms,
    AllValuables,
    AllNpcsDeadOrFriendly,
}

/// Something that, once done, stays done: healing does not take back damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RunDeed")]
pub enum Deed {
    /// A runner dealt damage with an attack roll or a targeted spell.
    Attacked,
    RunnerDamaged,
    RunnerDied,
    /// By a runner, not by an NPC.
    TrapSetOff,
    TrapKilled,
}
