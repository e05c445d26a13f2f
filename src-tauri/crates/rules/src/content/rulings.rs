//! The campaign's settings: points that the games leave open and tables settle differently.

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use super::setting::Setting;
use crate::Refusal;
use crate::core::text;

macro_rules! alternatives {
    ($($name:ident { $default:ident, $($other:ident),+ })*) => {$(
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { #[default] $default, $($other),+ }
    )*};
}

alternatives! {
    Checks { EqualOrUnder, StrictlyUnder }
    LevelHp { None, One, Roll }
    Recovery { Treatment, AfterEachDive }
    Halves { Up, DownToOne, Down }
    ArmoredArea { Quarter, Half }
    WalkItOff { Harmless, Kills }
    HordeInjuries { AtZero, AllDamaged }
    HordeTiming { WithTheEnemy, AfterEveryone }
    EncounterBonus { WhatItIs, BothDice }
    ModifiersLast { Dive, NextRoll }
    PsychicUses { All, Failed }
    Moving { FirstEntry, Free }
    RoomTurns { FirstDealing, EveryEntry }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rulings {
    pub checks: Checks,
    pub level_hp: LevelHp,
    pub recovery: Recovery,
    pub halves: Halves,
    pub armored_area: ArmoredArea,
    pub walk_it_off: WalkItOff,
    pub horde_injuries: HordeInjuries,
    pub horde_timing: HordeTiming,
    pub encounter_bonus: EncounterBonus,
    pub modifiers_last: ModifiersLast,
    pub psychic_uses: PsychicUses,
    pub moving: Moving,
    pub base_supply: i32,
    pub starting_renown: i32,
    pub alien_hearts: AlienHearts,
    pub station_mark: StationMark,
    pub room_turns: RoomTurns,
}

impl Rulings {
    pub fn value(&self, setting: &Setting) -> String {
        match self.fields().remove(&setting.key) {
            Some(toml::Value::String(word)) => word,
            other => other.map(|number| number.to_string()).unwrap_or_default(),
        }
    }

    /// The label of the option that is chosen, or the number that was typed.
    pub fn in_words(&self, setting: &Setting) -> String {
        let value = self.value(setting);
        let chosen = setting.options.iter().find(|option| option.value == value);
        chosen.map_or(value, |option| option.label.clone())
    }

    /// Changes one setting, and says what it now is.
    pub fn set(&mut self, pack: &Pack, name: &str, typed: &str) -> Result<String, Refusal> {
        let setting = text::find("setting", name, &pack.settings, |setting| vec![&setting.key])?;
        let (value, label) = if setting.key == "alien_hearts" {
            let hearts = String::from(AlienHearts::try_from(typed.to_owned())?);
            (hearts.clone().into(), hearts)
        } else if setting.options.is_empty() {
            let Ok(number) = typed.trim().parse() else {
                refuse!("{} must be a whole number, not “{typed}”.", setting.name);
            };
            (text::within(&setting.name, number, 0..=999)?.into(), number.to_string())
        } else {
            let option =
                text::find("option", typed, &setting.options, |option| vec![&option.value])?;
            (option.value.clone().into(), option.label.clone())
        };
        let mut fields = self.fields();
        fields.insert(setting.key.clone(), value);
        *self = fields.try_into().map_err(|error| refusal!("{}: {error}", setting.name))?;
        Ok(format!("{}: {label}", setting.name))
    }

    /// Halves `amount` the given number of times, rounding once.
    pub fn halve(&self, amount: i32, times: u32) -> i32 {
        let divisor = 1 << times;
        match self.halves {
            Halves::Up => (amount + divisor - 1) / divisor,
            Halves::DownToOne => (amount / divisor).max(amount.min(1)),
            Halves::Down => amount / divisor,
        }
    }

    fn fields(&self) -> toml::Table {
        toml::Table::try_from(self).unwrap_or_default()
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pack_words_every_field_and_every_option_can_be_set() {
        let pack = Pack::built_in().unwrap();
        assert_eq!(pack.settings.len(), Rulings::default().fields().len());
        for setting in &pack.settings {
            let typed = if setting.key == "alien_hearts" { "1, 1, 2, 2, 3, 3" } else { "0" };
            let default = setting.options.first().map_or(typed, |option| &option.value);
            assert_eq!(Rulings::default().value(setting), default);
            for option in &setting.options {
                let mut rulings = Rulings::default();
                rulings.set(pack, &setting.key, &option.value).unwrap();
                assert_eq!(rulings.value(setting), option.value);
            }
        }
    }

    #[test]
    fn halves_are_rounded_once_as_the_campaign_says() {
        let halve =
            |halves, amount, times| Rulings { halves, ..Rulings::default() }.halve(amount, times);
        assert_eq!(
            [halve(Halves::Up, 7, 1), halve(Halves::Up, 7, 2), halve(Halves::Up, 0, 1)],
            [4, 2, 0]
        );
        assert_eq!([halve(Halves::DownToOne, 7, 1), halve(Halves::DownToOne, 3, 2)], [3, 1]);
        assert_eq!([halve(Halves::DownToOne, 0, 1), halve(Halves::Down, 3, 2)], [0, 0]);
    }
}
