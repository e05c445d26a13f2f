//! Changing the last action after the fact. It is taken back and run again, as one new step.

use divemaster_rules::bugs::hulk::HulkCommand;
use divemaster_rules::bugs::hulk::encounter::{ENCOUNTER_KEYS, Encounter};
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::log::{Die, Line};
use divemaster_rules::core::tape::{Answer, Answers};
use divemaster_store::{LogPage, Step, StoreError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::action::{Action, Replay};
use crate::{Command, Error, Result};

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
pub fn replay(records: divemaster_store::Records, step: &Step) -> Result<(Vec<Command>, Answers)> {
    let replay: Replay = serde_json::from_str(&records.replay(step)?).map_err(StoreError::from)?;
    Ok((replay.commands.iter().map(Command::read).collect::<Result<_>>()?, replay.answers))
}

/// The ruling of the encounter check among these commands, if there is one.
pub fn encounter_of(commands: &mut [Command]) -> Option<&mut Option<Encounter>> {
    match commands.first_mut()? {
        Command::Hulk(HulkCommand::Turn { encounter } | HulkCommand::Encounter { encounter }) => {
            Some(encounter)
        }
        _ => None,
    }
}

impl Revise {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let step = action
            .records
            .last_step()?
            .ok_or_else(|| Error::refused("There is no action to change."))?;
        let (mut commands, mut answers) = replay(action.records, &step)?;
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
                        return Ok(());
                    }
                    commands.push(PowerCommand::Rerolled { marine, ability }.into());
                }
                let new = face.map_or_else(
                    || action.tape.die("reroll", format!("Reroll the {}", die.face), die.sides),
                    Ok,
                )?;
                divemaster_rules::core::text::within(
                    &format!("The face of a d{}", die.sides),
                    new,
                    1..=die.sides as i32,
                )?;
                if let Some(Answer::Faces(faces)) = answers.get_mut(key) {
                    faces.iter_mut().skip(die.index as usize).take(1).for_each(|face| *face = new);
                }
                // The new face belongs to the question that it answers, below.
                action.tape.log.unsaid().clear();
                action.say(format!("A d{} is changed from {} to {new}.", die.sides, die.face));
            }
            Self::Encounter { encounter } => {
                let ruling = encounter_of(&mut commands)
                    .ok_or_else(|| Error::refused("The last action was no encounter check."))?;
                ruling.clone_from(encounter);
                answers.retain(|key, _| !key.starts_with(ENCOUNTER_KEYS));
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
        answers.retain(|key, _| !key.starts_with(OWN_KEYS));
        action.tape.earlier = answers;
        commands.into_iter().try_for_each(|command| action.run(command))
    }
}

fn find_die(action: &Action, step: &Step, key: &str, index: u32) -> Result<Die> {
    let entries = action.records.log(&LogPage { latest: Some(200), ..LogPage::default() })?;
    let lines = entries
        .iter()
        .filter(|entry| entry.step == Some(step.id))
        .flat_map(|entry| Line::flattened(&entry.line));
    let mut dice = lines.flat_map(|line| &line.dice).filter(|die| !die.key.starts_with(OWN_KEYS));
    let die = dice.find(|die| die.key == key && die.index == index).cloned();
    die.ok_or_else(|| {
        Error::refused(format!("The last action has no die “{key}” that can be changed."))
    })
}
