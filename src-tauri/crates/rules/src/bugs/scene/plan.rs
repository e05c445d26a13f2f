//! What a mission gives its dive, and what a dive leaves unfinished.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Play;
use crate::core::id::RoomId;
use crate::core::text::same_name;

/// One monster with a name of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Boss {
    pub name: String,
    /// The key of its kind.
    pub monster: String,
    pub room: Option<RoomId>,
}

/// An encounter of the GM’s own. It stands in for one roll of the encounter die, once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct SetPiece {
    pub roll: i32,
    pub text: String,
    /// The key of a monster that comes with it.
    pub monster: Option<String>,
}

impl Play {
    pub fn boss_at_large(&self) -> Option<&Boss> {
        let is_slain = |boss: &Boss| self.named_slain.iter().any(|it| same_name(it, &boss.name));
        self.boss.as_ref().filter(|boss| !is_slain(boss))
    }

    /// The place of the first set piece for this roll that has yet to come up.
    pub fn set_piece_on(&self, roll: i32) -> Option<usize> {
        let mut all = self.set_pieces.iter().enumerate();
        all.position(|(place, it)| it.roll == roll && !self.pieces_met.contains(&place))
    }
}
