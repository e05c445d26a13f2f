//! What the squad fights: monsters one by one, and the horde as one mass.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::effect::{Move, Trigger};
use crate::content::stat_block::Traits;
use crate::content::table::Row;
use crate::content::word::Word;
use crate::core::dice::Dice;
use crate::core::id::MarineId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Fighting,
    /// In the fight, but the players do not know it yet.
    Hidden,
    Fled,
    Dead,
}

/// What hits have left on a target.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Marks {
    pub burning: Option<Dice>,
    pub tags: i32,
    pub knocked_down: bool,
    pub blinded: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub name: String,
    /// Its name without the number that tells it from its fellows. Empty once it is renamed.
    #[serde(default)]
    pub pack: String,
    /// Its kind, then its Biohazards.
    pub rows: Vec<Row>,
    pub hp: i32,
    pub max_hp: i32,
    pub damage: Option<Dice>,
    pub attack: String,
    /// Damage that it shrugs off before losing any hp.
    pub buffer: i32,
    pub traits: Traits,
    pub marks: Marks,
    pub presence: Presence,
    /// It died or fled while it was hidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
    /// The victim it has dragged away.
    pub holds: Option<MarineId>,
    pub acted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<KnownMove>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownMove {
    pub rule: Move,
    /// The round in which it was last made or passed over.
    pub last: Option<i32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Horde {
    pub bugs: i32,
    /// Waves still to come, for each horde that has joined the fight.
    pub waves: Vec<i32>,
    pub arrived: i32,
    /// The next wave waits a round.
    pub delayed: bool,
    /// It has done this round's damage.
    pub struck: bool,
    /// The squad has tried to lose it this round.
    pub chased: bool,
    pub traits: Traits,
    pub marks: Marks,
}

impl Enemy {
    /// Whether the players know of it.
    pub fn is_seen(&self) -> bool {
        self.presence != Presence::Hidden && !self.unseen
    }

    pub(crate) fn set_presence(&mut self, presence: Presence) {
        self.unseen = matches!(presence, Presence::Dead | Presence::Fled) && !self.is_seen();
        self.presence = presence;
    }

    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Fighting | Presence::Hidden)
    }

    /// The place of its first move that is due. One that comes with its turn follows its attack.
    pub fn move_due(&self, round: i32) -> Option<usize> {
        let is_fighting = self.presence == Presence::Fighting;
        self.moves.iter().position(|KnownMove { rule, last }| {
            let has_turn = is_fighting && self.acted && *last != Some(round);
            match rule.when {
                Trigger::EachTurn => has_turn,
                Trigger::EveryFewRounds => has_turn && round % rule.rounds.max(1) == 0,
                Trigger::AtHalfHp => is_fighting && last.is_none() && self.hp <= self.max_hp / 2,
                Trigger::OnDeath => self.presence == Presence::Dead && last.is_none(),
                Trigger::OnYourWord => false,
            }
        })
    }

    /// What it is called without the number that tells it from the rest of its pack.
    pub fn kind(&self) -> &str {
        if !self.pack.is_empty() {
            return &self.pack;
        }
        self.rows.first().filter(|_| !self.traits.named).map_or(&self.name, |kind| &kind.name)
    }
}

impl Horde {
    pub fn waves_to_come(&self) -> i32 {
        self.waves.iter().sum()
    }

    pub fn is_over(&self) -> bool {
        self.bugs == 0 && self.waves_to_come() == 0
    }
}

impl Marks {
    pub fn words(&self) -> Vec<Word> {
        let words = [
            (self.burning.is_some(), Word::new("burning", "Burning")),
            (self.tags > 0, Word::new("tagged", format!("Tagged +{}", self.tags))),
            (self.knocked_down, Word::new("knocked-down", "Knocked down")),
            (self.blinded, Word::new("blinded", "Blinded")),
        ];
        picked!(words, (true, word) => word).collect()
    }
}
