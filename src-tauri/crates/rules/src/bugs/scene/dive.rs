//! A dive: its name, briefing and squad.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::play::Play;
use crate::core::id::{DiveId, MarineId, RoomId};
use crate::map::Map;

pub const LARGEST_SQUAD: i32 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Preparing,
    Underway,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Dive {
    pub id: DiveId,
    pub name: String,
    pub briefing: String,
    pub stage: Stage,
    pub squad: Vec<MarineId>,
    pub play: Play,
    pub map: Option<Arc<Map>>,
    /// The room where most of the squad is.
    pub room: Option<RoomId>,
}
