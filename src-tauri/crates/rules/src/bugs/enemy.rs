//! What the squad fights: monsters one by one, and the horde as one mass.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::table::Row;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StatBlock {
    pub appearing: Dice,
    pub hp: Dice,
    pub damage: Option<Dice>,
    #[serde(default)]
    pub attack: String,
    #[serde(default)]
    pub traits: Traits,
}

/// What the rules ask about an enemy that no stat block in the game states.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    /// Halves area damage.
    pub armored: bool,
    /// Taken off each hit.
    pub armor: i32,
    /// It saves on a d20 against this.
    pub save: i32,
    pub named: bool,
    pub demon: bool,
    pub fast: bool,
    pub animal: bool,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            armored: false,
            armor: 0,
            save: 10,
            named: false,
            demon: false,
            fast: false,
            animal: false,
        }
    }
}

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
    /// The victim it has dragged away.
    pub holds: Option<MarineId>,
    pub acted: bool,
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
    pub traits: Traits,
    pub marks: Marks,
}

impl Enemy {
    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Fighting | Presence::Hidden)
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.rows.iter().flat_map(|row| &row.effects)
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

fn those_that_hold<const N: usize>(words: [(bool, String); N]) -> Vec<String> {
    words.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word).collect()
}

impl Traits {
    pub fn words(&self) -> Vec<String> {
        those_that_hold([
            (self.named, "Named".into()),
            (self.armored, "Armored".into()),
            (self.armor > 0, format!("Armor {}", self.armor)),
            (self.demon, "Demon".into()),
            (self.fast, "Fast".into()),
            (self.animal, "Animal".into()),
        ])
    }
}

impl Marks {
    pub fn words(&self) -> Vec<String> {
        those_that_hold([
            (self.burning.is_some(), "Burning".into()),
            (self.tags > 0, format!("Tagged +{}", self.tags)),
            (self.knocked_down, "Knocked down".into()),
            (self.blinded, "Blinded".into()),
        ])
    }
}
