//! Changing the last action after the fact. It is taken back and run again, as one new step.

use divemaster_rules::bugs::hulk::HulkCommand;
use divemaster_rules::bugs::hulk::encounter::{ENCOUNTER_KEYS, Encounter};
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::log::Die;
use divemaster_rules::core::tape::Answer;
use divemaster_rules::core::text;
use divemaster_store::{LogPage, Records, Step, StoreError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::context::{Action, Replay};
use crate::error::Result;
use crate::json::to_object;

/// Begins the keys of a revision's own dice, which are no part of the action that it runs again.
const OWN_KEYS: &str = "revise/";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Revise {
    /// Sets one die to `face`, or rerolls it. Every other answer stays with its question.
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

/// The commands of a step and their answers.
pub fn replay(records: Records, step: &Step) -> Result<Replay> {
    Ok(serde_json::from_str(&records.replay(step)?).map_err(StoreError::from)?)
}

/// The step's encounter check, if it began with one.
pub fn encounter_of(replay: &mut Replay) -> Option<&mut Map<String, Value>> {
    let fields = replay.commands.first_mut()?;
    let command = HulkCommand::deserialize(&*fields).ok()?;
    matches!(command, HulkCommand::Turn { .. } | HulkCommand::Encounter { .. }).then_some(fields)
}

impl Revise {
    /// Takes the last step back, and gives the commands to run in its place.
    pub(crate) fn take_back(&self, action: &mut Action) -> Result<Vec<Map<String, Value>>> {
        let Some(step) = action.records.last_step()? else {
            refuse!("There is no action to change.")
        };
        let mut earlier = replay(action.records, &step)?;
        match self {
            Self::Die { key, index, face, by } => {
                let die = find_die(action, &step, key, index.unwrap_or(0))?;
                action.tape.prefix = OWN_KEYS;
                if let Some(Caster { marine, ability }) = by.clone() {
                    let falters = action.play(&Scope::marine(marine), |game| {
                        let name = game.scene.ability(marine, &ability)?.name.clone();
                        game.falters(marine, &name)
                    })?;
                    if falters {
                        // No step of its own, so that the die can still be changed some other way.
                        action.is_step = false;
                        return Ok(Vec::new());
                    }
                    earlier.commands.push(to_object(&PowerCommand::Rerolled { marine, ability })?);
                }
                let new = match face {
                    Some(face) => *face,
                    None => {
                        action.tape.die("reroll", format!("Reroll the {}", die.face), die.sides)?
                    }
                };
                text::within(&format!("The face of a d{}", die.sides), new, 1..=die.sides as i32)?;
                if let Some(Answer::Faces(faces)) = earlier.answers.get_mut(key)
                    && let Some(face) = faces.get_mut(die.index as usize)
                {
                    *face = new;
                }
                // The new face belongs to the question that it answers, below.
                action.tape.log.unsaid().clear();
                action.say(format!("A d{} is changed from {} to {new}.", die.sides, die.face));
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
        if let Self::Die { by: Some(Caster { marine, .. }), .. } = *self {
            // Checked only now, since the die to be changed may be the one that killed them.
            action.records.scene(&Scope::marine(marine))?.diver(marine)?;
        }
        action.tape.prefix = "";
        earlier.answers.retain(|key, _| !key.starts_with(OWN_KEYS));
        action.tape.earlier = earlier.answers;
        Ok(earlier.commands)
    }
}

fn find_die(action: &Action, step: &Step, key: &str, index: u32) -> Result<Die> {
    let entries = action.records.log(&LogPage { latest: Some(200), ..LogPage::default() })?;
    let entries = entries.iter().filter(|entry| entry.step == Some(step.id));
    let lines = entries.flat_map(|entry| entry.line.flattened());
    let mut dice = lines.flat_map(|line| &line.dice).filter(|die| !die.key.starts_with(OWN_KEYS));
    let die = dice.find(|die| die.key == key && die.index == index).cloned();
    die.ok_or_else(|| refusal!("The last action has no die “{key}” that can be changed."))
}
