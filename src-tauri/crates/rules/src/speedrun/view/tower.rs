//! The dungeon as it now stands, room by room, for the GM's eyes.

use serde::Serialize;
use ts_rs::TS;

use crate::content::dungeon::{
    Alert, Creature, DungeonRoom, Fate, FeatureKind, Prompt, RoomFeature,
};
use crate::content::table::Origin;
use crate::core::dice::Dice;
use crate::speedrun::run::{CreatureState, Run};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TowerView {
    /// The key of the room that the runners are in.
    pub here: String,
    pub fighting: bool,
    pub rooms: Vec<TowerRoom>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TowerRoom {
    pub key: String,
    pub label: String,
    pub name: String,
    pub text: String,
    pub prompts: Vec<Prompt>,
    pub entered: bool,
    pub dealt_with: bool,
    /// What is going to happen here, and when.
    pub coming: Vec<String>,
    pub creatures: Vec<TowerCreature>,
    pub features: Vec<TowerFeature>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TowerCreature {
    pub key: String,
    pub name: String,
    pub boss: bool,
    pub fate: Fate,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub damage: i32,
    pub stats: String,
    pub stats_origin: Origin,
    pub suggestion: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TowerFeature {
    pub key: String,
    pub kind: FeatureKind,
    pub name: String,
    pub text: String,
    pub suggestion: String,
    pub action: String,
    pub turns: i32,
    pub damage: Option<Dice>,
    /// Done, and cannot be done again.
    pub spent: bool,
    /// Such as "Found", "Safe" or "Set off ×2". Empty while untouched.
    pub state: String,
}

impl TowerView {
    pub fn new(run: &Run) -> Self {
        Self {
            here: run.progress.here.clone(),
            fighting: run.progress.fighting,
            rooms: run.dungeon.rooms.iter().map(|room| room_view(run, room)).collect(),
        }
    }
}

fn room_view(run: &Run, room: &DungeonRoom) -> TowerRoom {
    let coming = run.open_alerts().filter(|alert| alert.from.as_ref() == Some(&room.key));
    let creatures = run.cast().filter(|(_, state)| state.room == room.key);
    let is_here =
        |(home, feature): &(&DungeonRoom, &RoomFeature)| run.room_of(home, feature) == room.key;
    let mut features: Vec<_> = run.dungeon.features().filter(is_here).collect();
    // What is brought in comes last, so that the room's own things keep their keys.
    features.sort_by_key(|(home, _)| home.key != room.key);
    let features = features.into_iter();
    TowerRoom {
        key: room.key.clone(),
        label: if room.label.is_empty() { &room.name } else { &room.label }.clone(),
        name: room.name.clone(),
        text: room.text.clone(),
        prompts: room.prompts.clone(),
        entered: run.progress.entered.contains(&room.key),
        dealt_with: run.progress.split(&room.key).is_some(),
        coming: coming.map(forecast).collect(),
        creatures: creatures.map(|(creature, state)| creature_view(run, creature, state)).collect(),
        features: features.map(|(_, feature)| feature_view(run, feature)).collect(),
    }
}

fn forecast(alert: &Alert) -> String {
    format!("{} after {}.", alert.name, alert.delay())
}

fn creature_view(run: &Run, creature: &Creature, state: &CreatureState) -> TowerCreature {
    let (stats, stats_origin, suggestion) = match &state.stats {
        Some(stats) => (stats.clone(), Origin::Gm, String::new()),
        None => (creature.stats.clone(), creature.stats_origin, creature.suggestion.clone()),
    };
    TowerCreature {
        key: creature.key.clone(),
        name: creature.name.clone(),
        boss: run.dungeon.boss.as_ref() == Some(&creature.key),
        fate: state.fate,
        hp: state.health.hp(),
        max_hp: state.health.max_hp,
        damage: state.health.damage,
        stats,
        stats_origin,
        suggestion,
    }
}

fn feature_view(run: &Run, feature: &RoomFeature) -> TowerFeature {
    let progress = &run.progress;
    let times = progress.features.get(&feature.key).copied().unwrap_or(0);
    let safe = feature.stopped_by.as_ref().is_some_and(|key| progress.has_done(key));
    let state = match (progress.rolled.get(&feature.key), feature.kind) {
        _ if safe => "Safe".into(),
        _ if times == 0 => String::new(),
        (Some(row), _) => row.clone(),
        (None, FeatureKind::Trap) => format!("Set off ×{times}"),
        (None, FeatureKind::Device) => format!("Used ×{times}"),
        (None, _) => feature.done_in_words().into(),
    };
    TowerFeature {
        key: feature.key.clone(),
        kind: feature.kind,
        name: feature.name.clone(),
        text: feature.text.clone(),
        suggestion: feature.suggestion.clone(),
        action: if feature.action.is_empty() { "Do it".into() } else { feature.action.clone() },
        turns: feature.turns,
        damage: feature.damage,
        spent: times > 0 && !feature.kind.repeats(),
        state,
    }
}
