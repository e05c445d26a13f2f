//! A monster’s numbers and traits.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::word::Word;
use crate::Result;
use crate::core::dice::Dice;
use crate::core::text::{self, LARGEST};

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

impl Traits {
    pub fn words(&self) -> Vec<Word> {
        let words = [
            (self.named, Word::new("named", "Named")),
            (self.armored, Word::new("armored", "Armored")),
            (self.armor > 0, Word::new("armor", format!("Armor {}", self.armor))),
            (self.demon, Word::new("demon", "Demon")),
            (self.fast, Word::new("fast", "Fast")),
            (self.animal, Word::new("animal", "Animal")),
        ];
        picked!(words, (true, word) => word).collect()
    }

    pub(crate) fn checked(self) -> Result<Self> {
        text::within("Armor", self.armor, 0..=LARGEST)?;
        text::within("The number to save against", self.save, 0..=20)?;
        Ok(self)
    }
}
