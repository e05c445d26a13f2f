//! What a dive keeps track of while it is under way. It is stored whole, as the dive's inner state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::fight::Fight;
use super::{Apart, Boss, Call, Draft, Places, SetPiece};
use crate::bugs::weapon::Weapon;
use crate::content::hulk::{Appearance, EncounterDie, Hazard, Lasts};
use crate::content::table::Row;
use crate::core::id::{ItemId, MarineId, RoomId};
use crate::map::deck::Alterations;

/// One of the weapons that a marine can attack with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[serde(expecting = "it must be a weapon: an item number, \"sidearm\", \"bfg\" or \"skull\"")]
pub enum Held {
    Sidearm,
    Bfg,
    Skull,
    #[serde(untagged)]
    Item(ItemId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub id: u32,
    pub row: Row,
    pub lasts: Lasts,
    /// It came after the marine had acted, so this round does not count against it.
    pub fresh: bool,
    /// The weapon that was in hand, if this freezes it.
    #[serde(default)]
    pub freezes: Option<Held>,
}

/// A standing bonus to an encounter die or, with no die, to a marine's disturbances.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Modifier {
    pub id: u32,
    pub die: Option<EncounterDie>,
    pub amount: i32,
    pub source: String,
}

/// What an encounter check has sent the squad's way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coming {
    Monster(Row),
    Horde,
    /// The hulk gives way. If a pipe is to burst, its contents were fixed by the leak.
    Deterioration {
        row: Row,
        contents: Vec<Row>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub id: u32,
    pub event: Coming,
    pub appearance: Appearance,
    /// Exploration turns to go. At 0 it is here.
    pub turns: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Skull {
    pub id: u32,
    pub hp: i32,
    pub max_hp: i32,
}

/// How one marine stands on this dive.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub conditions: Vec<Condition>,
    pub hazards: BTreeSet<Hazard>,
    pub apart: Option<Apart>,
    pub breached: bool,
    /// Extreme radiation has had its first round.
    pub burned: bool,
    pub in_hand: Option<Held>,
    /// Weapons that a Bombardment has emptied.
    pub spent: BTreeSet<Held>,
    pub song: Option<Row>,
    pub choir: bool,
    /// A song has failed this round.
    pub song_failed: bool,
    /// The Choir has been sung this round, and not yet paid for.
    pub choir_owed: bool,
    /// The hp to go back to when the hardsuit is put on again.
    pub suit_hp: Option<i32>,
    pub aimed: BTreeSet<Held>,
    pub charged: BTreeSet<Held>,
    /// The key of the injury that Murdoc's song sets aside.
    pub ignores: Option<String>,
    pub psychic_uses: i32,
    pub psychic_failures: i32,
    pub modifiers: Vec<Modifier>,
    pub skulls: Vec<Skull>,
    /// What the Autonomous Arm holds.
    pub arm: Option<ItemId>,
    pub kills: i32,
    pub fell: bool,
    /// What they left in the hulk, for a replacement to take up.
    pub left: Vec<ItemId>,
    pub replaced: bool,
    /// The names of what they carried out, once the gear has been returned.
    pub carried: Vec<String>,
}

/// A limpet charge waiting to be set off.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Limpet {
    pub id: u32,
    pub marine: MarineId,
    pub held: Held,
    pub weapon: Arc<Weapon>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    /// Each item’s place in the run of codes. These are given out before the launch too.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub codes: BTreeMap<ItemId, u32>,
    #[serde(skip_serializing_if = "Draft::is_empty")]
    pub draft: Draft,
    pub turn: i32,
    /// The squad is in a room of a map, so `hazards` says whether there is air around it.
    pub in_room: bool,
    /// Oxygen and Ammo that are in no container.
    pub loose: [i32; 2],
    pub standings: BTreeMap<MarineId, Standing>,
    pub hazards: BTreeSet<Hazard>,
    pub modifiers: Vec<Modifier>,
    pub pending: Vec<Pending>,
    /// The keys of monsters that this hulk does not have.
    pub absent: BTreeSet<String>,
    /// The keys of monsters that roam this hulk, though no roll on their table gives them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub guests: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<Boss>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set_pieces: Vec<SetPiece>,
    /// The places of those that have come up.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub pieces_met: BTreeSet<usize>,
    /// Named enemies that outlived a fight, and any that fled one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub escaped: Vec<Boss>,
    /// The squad’s gear that the debrief found still in the hulk.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_behind: Vec<ItemId>,
    /// The keys of monsters that take the squad for friends.
    pub friendly: BTreeSet<String>,
    /// What the last pipe held, for a Mosquito to catch.
    pub leaking: Vec<Row>,
    pub limpets: Vec<Limpet>,
    /// The latest harm to the hulk, until it is marked on the map.
    pub wreckage: Option<crate::content::hulk::Wreckage>,
    pub places: Places,
    pub alterations: Alterations,
    /// The rooms that marines have been in. None for a dive that was launched before moving passed
    /// time, on which it never does.
    pub entered: Option<BTreeSet<RoomId>>,
    /// Each key that has been found: the room that it opens, and its name.
    pub keys: Vec<(RoomId, String)>,
    /// Gear that the GM has left lying, and the squad has yet to touch.
    pub unfound: BTreeSet<ItemId>,
    /// The marines who are too far from the fight to take part.
    pub away: BTreeSet<MarineId>,
    pub fight: Option<Fight>,
    pub fights: i32,
    pub named_slain: Vec<String>,
    pub relics: Vec<String>,
    /// This dive’s relics that have been to the stash, and so look like the campaign’s own.
    pub stashed_relics: BTreeSet<ItemId>,
    /// The GM’s last few calls, the latest first.
    pub calls: Vec<Call>,
    /// What each survivor was given at the debrief.
    pub renown: i32,
    last_id: u32,
}

impl Play {
    /// Numbers enemies, conditions and the like within this dive.
    pub fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn condition(&self, id: u32) -> Option<&Condition> {
        let mut conditions = self.standings.values().flat_map(|standing| &standing.conditions);
        conditions.find(|condition| condition.id == id)
    }

    pub fn encounter_plus(&self, die: EncounterDie) -> i32 {
        self.modifiers
            .iter()
            .filter(|modifier| modifier.die == Some(die))
            .map(|modifier| modifier.amount)
            .sum()
    }
}

impl Coming {
    pub fn name(&self) -> &str {
        match self {
            Self::Monster(row) | Self::Deterioration { row, .. } => &row.name,
            Self::Horde => "A horde",
        }
    }
}
