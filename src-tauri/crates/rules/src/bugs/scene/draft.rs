//! What a dive remembers of how its gear was shared out.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::core::id::{ItemId, MarineId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PickOrder {
    /// Each round goes from the first marine to the last.
    Round,
    /// Every second round goes backwards.
    BackAndForth,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// None unless the squad takes turns.
    pub order: Option<PickOrder>,
    /// How many picks each marine has let go by.
    pub passes: BTreeMap<MarineId, u8>,
    /// What has been taken from the armory, and so keeps its line in the list.
    pub taken: BTreeSet<ItemId>,
    /// What each marine carried at the launch.
    pub kits: BTreeMap<MarineId, Vec<ItemId>>,
}

impl Draft {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
