//! Changing the last action after the fact. It is taken back and run again, as one new step.

use divemaster_rules::bugs::dive::moving::MoveCommand;
use divemaster_rules::bugs::hulk::HulkCommand;
use divemaster_rules::bugs::hulk::encounter::{ENCOUNTER_KEYS, Encounter};
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::log::Die;
use divemaster_rules::core::tape::Answer;
use divemaster_rules::core::text;
use divemaster_store::{LogPage, Replay, Step};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::context::Action;
use crate::error::Result;
use crate::json::to_object;
use divemaster_rules::bugs::scene::Game;
use divemaster_rules::core::dice::Dice;
use divemaster_rules::core::log::CalledTotal;
use divemaster_rules::core::tape::{Choice, Tape};

/// Begins the keys of a revision's own dice, which are no part of the action that it runs again.
const OWN_KEYS: &str = "revise/";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Revise {
    /// Sets one die, or a total that was called, to `face`, or rerolls it. Every other answer stays with its question.
    #[serde(rename = "revise.die")]
    Die { key: String, index: Option<u32>, face: Option<i32>, by: Option<Caster> },
    /// Vetoes or picks the last encounter, or with no ruling rerolls it.
    #[serde(rename = "revise.encounter")]
    Encounter { encounter: Option<Encounter> },
}

/// The Tome Keeper whose ability rerolls the die.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub marine: MarineId,
    pub ability: String,
}

/// The step's encounter check, if it had one.
pub fn encounter_of(replay: &mut Replay) -> Option<&mut Map<String, Value>> {
    let was_rolled = replay.answers.keys().any(|key| key.starts_with(ENCOUNTER_KEYS));
    let fields = replay.commands.first_mut()?;
    let has_check = match (HulkCommand::deserialize(&*fields), MoveCommand::deserialize(&*fields)) {
        (Ok(HulkCommand::Turn { .. } | HulkCommand::Encounter { .. }), _) => true,
        (_, Ok(MoveCommand::Walk { encounter, .. } | MoveCommand::Place { encounter, .. })) => {
            was_rolled || encounter.is_some()
        }
        _ => false,
    };
    has_check.then_some(fields)
}

impl Revise {
    /// Takes the last step back, and gives the commands to run in its place.
    pub(crate) fn take_back(&self, action: &mut Action) -> Result<Vec<Map<String, Value>>> {
        let Some(step) = action.records.last_step()? else {
            refuse!("There is no action to change.")
        };
        let mut earlier = action.records.replay(&step)?;
        match self {
            Self::Die { key, index, face, by } => {
                let rolled = Rolled::find(action, &step, key, index.unwrap_or(0))?;
                action.tape.prefix = OWN_KEYS;
                if let Some(Caster { marine, ability }) = by.clone() {
                    let records = action.records;
                    let scene =
                        &mut records.before(&step, || records.scene(&Scope::marine(marine)))?;
                    let mut game = Game {
                        pack: action.pack,
                        rulings: &action.rulings,
                        scene,
                        tape: action.tape,
                    };
                    if !game.may_reroll(marine, &ability, rolled.is_players())? {
                        // No step of its own, so that the die can still be changed some other way.
                        action.is_step = false;
                        return Ok(Vec::new());
                    }
                    earlier.commands.push(to_object(&PowerCommand::Rerolled { marine, ability })?);
                }
                let said = rolled.change(
                    action.tape,
                    earlier.answers.get_mut(key),
                    *face,
                    by.is_some(),
                )?;
                // The new number belongs to the question that it answers, below.
                action.tape.log.forget_dice();
                action.say(said);
            }
            Self::Encounter { encounter } => {
                let check = encounter_of(&mut earlier)
                    .ok_or_else(|| refusal!("The last action was no encounter check."))?;
                check.insert("encounter".into(), json!(encounter));
                earlier.answers.retain(|key, _| !key.starts_with(ENCOUNTER_KEYS));
                let verb = match encounter {
                    None => "rerolls",
                    Some(Encounter::Nothing) => "vetoes",
                    Some(Encounter::Picked { .. }) => "picks",
                };
                action.say(format!("The GM {verb} the encounter."));
            }
        }
        action.revision = Some(action.records.take_back(&step)?);
        action.rulings = action.records.charter()?.rulings;

        action.tape.prefix = "";
        earlier.answers.retain(|key, _| !key.starts_with(OWN_KEYS));
        action.tape.earlier = earlier.answers;
        Ok(earlier.commands)
    }
}

/// What the last action rolled for one question: one of its dice, or a total that was called.
enum Rolled {
    Die(Die),
    Total(CalledTotal),
}

impl Rolled {
    fn find(action: &Action, step: &Step, key: &str, index: u32) -> Result<Self> {
        let entries = action.records.log(&LogPage { latest: Some(200), ..LogPage::default() })?;
        let entries = entries.iter().filter(|entry| entry.step == Some(step.id));
        let found = entries.flat_map(|entry| entry.line.flattened()).find_map(|line| {
            let die = line.dice.iter().find(|die| die.key == key && die.index == index);
            let total = line.totals.iter().find(|total| total.key == key);
            die.cloned().map(Self::Die).or(total.cloned().map(Self::Total))
        });
        let found = found.filter(|_| !key.starts_with(OWN_KEYS));
        found.ok_or_else(|| refusal!("The last action has no die “{key}” that can be changed."))
    }

    fn is_players(&self) -> bool {
        match self {
            Self::Die(die) => die.player,
            Self::Total(total) => total.player,
        }
    }

    /// Puts `new`, or else a reroll, into the answer. Gives the words for the log.
    fn change(
        &self,
        tape: &mut Tape,
        answer: Option<&mut Answer>,
        new: Option<i32>,
        by_ability: bool,
    ) -> Result<String> {
        let roll = |tape: &mut Tape| match self {
            Self::Die(die) => tape.die("reroll", format!("Reroll the {}", die.face), die.sides),
            Self::Total(total) => reroll_total(tape, total, by_ability),
        };
        let new = match new {
            Some(new) => new,
            None if self.is_players() => tape.for_player(roll)?,
            None => roll(tape)?,
        };
        let (index, said) = match *self {
            Self::Die(Die { sides, face, index, .. }) => {
                text::within(&format!("The face of a d{sides}"), new, 1..=sides as i32)?;
                (index as usize, format!("A d{sides} is changed from {face} to {new}."))
            }
            Self::Total(CalledTotal { count, sides, total, range: [least, most], .. }) => {
                text::within(&format!("The total of {count}d{sides}"), new, least..=most)?;
                (0, format!("The total of {count}d{sides} is changed from {total} to {new}."))
            }
        };
        match answer {
            Some(Answer::Faces(faces)) => {
                faces.iter_mut().skip(index).take(1).for_each(|face| *face = new)
            }
            Some(Answer::Total { total }) => *total = new,
            _ => {}
        }
        Ok(said)
    }
}

/// An ability rerolls one die, so the table is asked what that die showed.
fn reroll_total(
    tape: &mut Tape,
    called: &CalledTotal,
    one_die: bool,
) -> divemaster_rules::Result<i32> {
    let CalledTotal { count, sides, total, range, .. } = *called;
    if range != [count as i32, (count * sides) as i32] {
        return Err(divemaster_rules::Refusal(
            "That total is not a plain sum, so type the new one.".into(),
        )
        .into());
    } else if !one_die {
        return tape.roll("reroll", format!("Reroll the {total}"), Dice::new(count, sides));
    }
    let others = count as i32 - 1;
    let faces: Vec<i32> =
        ((total - others * sides as i32).max(1)..=(total - others).min(sides as i32)).collect();
    let options = faces.iter().map(|face| Choice::new(face, face.to_string())).collect();
    let place = if faces.len() > 1 {
        tape.suggest("which", "What does the die to be rerolled show?", options)?
    } else {
        0
    };
    let face = faces.get(place).copied().unwrap_or(1);
    Ok(total - face + tape.die("reroll", format!("Reroll the {face}"), sides)?)
}
