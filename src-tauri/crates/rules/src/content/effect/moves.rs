//! A monster’s named move: when it is made, at whom, and what it does.

use serde::{Deserialize, Serialize};

use crate::content::stat::Stat;
use crate::core::dice::Dice;
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    /// For the GM to read aloud.
    #[serde(default)]
    pub words: String,
    pub when: Trigger,
    /// For [`Trigger::EveryFewRounds`].
    #[serde(default = "Move::usual_rounds")]
    pub rounds: i32,
    #[serde(default)]
    pub at: Victims,
    /// For [`Victims::ThoseNear`].
    #[serde(default = "Move::usual_feet")]
    pub feet: u32,
    /// Passing it spares a marine the damage and the condition.
    pub check: Option<Stat>,
    pub damage: Option<Dice>,
    pub condition: Option<MoveCondition>,
    /// The key of a monster.
    pub summons: Option<String>,
    /// The key of a table.
    pub table: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    EachTurn,
    EveryFewRounds,
    AtHalfHp,
    OnDeath,
    OnYourWord,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victims {
    #[default]
    OneMarine,
    ThoseNear,
    Everyone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveCondition {
    Stunned,
    Poisoned,
    Burning,
}

impl MoveCondition {
    pub fn key(self) -> &'static str {
        match self {
            Self::Stunned => "stunned",
            Self::Poisoned => "poisoned",
            Self::Burning => "burning",
        }
    }
}

impl Move {
    fn usual_rounds() -> i32 {
        2
    }

    fn usual_feet() -> u32 {
        20
    }

    pub fn has_victims(&self) -> bool {
        self.check.is_some() || self.damage.is_some() || self.condition.is_some()
    }

    pub fn when_in_words(&self) -> String {
        match self.when {
            Trigger::EachTurn => "Each turn".into(),
            Trigger::EveryFewRounds => format!("Every {}", text::count(self.rounds, "round")),
            Trigger::AtHalfHp => "At half hp".into(),
            Trigger::OnDeath => "On death".into(),
            Trigger::OnYourWord => "On your word".into(),
        }
    }

    /// "Everyone: Brawn check, or 1d6 damage and stunned". None if it touches no marine.
    pub fn harm_in_words(&self) -> Option<String> {
        let who = match self.at {
            Victims::OneMarine => "One marine".into(),
            Victims::ThoseNear => format!("Those within {} ft", self.feet),
            Victims::Everyone => "Everyone".into(),
        };
        let damage = self.damage.map(|dice| format!("{dice} damage"));
        let harm = text::list(damage.into_iter().chain(self.condition.map(|it| it.key().into())));
        let parts = self.check.map(|stat| format!("{stat} check")).into_iter().chain([harm]);
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        self.has_victims().then(|| format!("{who}: {}", parts.join(", or ")))
    }
}
