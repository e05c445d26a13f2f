//! The two things that our copy of the game lost, and that a campaign can therefore change.

use serde::{Deserialize, Serialize};

use crate::Refusal;

const TOUGHEST: u8 = 20;

/// Which encounters call for a Station roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StationMark {
    #[default]
    Dangers,
    All,
}

/// The hearts of the six aliens, in the order of their table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct AlienHearts(pub [u8; 6]);

impl Default for AlienHearts {
    fn default() -> Self {
        Self([1, 1, 2, 2, 3, 3])
    }
}

impl TryFrom<String> for AlienHearts {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        let list = typed.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')', '.']);
        let words = list.split(|c: char| c.is_whitespace() || ",;/".contains(c));
        let numbers = words.filter(|word| !word.is_empty()).take(7);
        let hearts: Option<Vec<u8>> =
            numbers.map(|word| word.parse().ok().filter(|n| (1..=TOUGHEST).contains(n))).collect();
        hearts.and_then(|hearts| hearts.try_into().ok()).map(Self).ok_or_else(|| {
            refusal!("Give six whole numbers from 1 to {TOUGHEST}, such as 1, 1, 2, 2, 3, 3.")
        })
    }
}

impl From<AlienHearts> for String {
    fn from(hearts: AlienHearts) -> Self {
        hearts.0.map(|hearts| hearts.to_string()).join(", ")
    }
}
