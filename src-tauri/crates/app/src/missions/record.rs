//! What every command does with a stored mission: load it, begin one, check it and change it.

use divemaster_rules::bugs::scene::SetPiece;
use divemaster_rules::core::id::MissionId;
use divemaster_rules::core::text;
use divemaster_store::{Mission, Plan, Records};

use super::diving;
use crate::context::Action;
use crate::error::Result;
use crate::pictures;

const LONGEST_LIST: usize = 200;

pub(super) fn load(records: Records, id: MissionId) -> Result<Mission> {
    records.mission(id)?.ok_or_else(|| refusal!("This campaign has no mission with the id {id}."))
}

/// A second of the same name gets a number.
pub(super) fn blank(records: Records, name: &str) -> Result<Mission> {
    let (name, others) = (text::name("The mission’s name", name)?, records.missions()?);
    let is_taken = |name: &str| others.iter().any(|other| text::same_name(&other.name, name));
    let (id, name) = (MissionId(records.new_id()?), text::numbered(&name, " ", is_taken));
    Ok(Mission { id, name, map: None, dive: None, plan: Plan::default() })
}

pub(super) fn change(
    action: &mut Action,
    id: MissionId,
    edit: &dyn Fn(&mut Action, &mut Mission) -> Result<()>,
) -> Result<()> {
    let before = load(action.records, id)?;
    let mut mission = before.clone();
    edit(action, &mut mission)?;
    action.records.save_mission(&mission)?;
    diving::follow(action, &before, &mission)
}

/// Tidies a plan’s texts, and refuses what is too long.
pub(super) fn check(records: Records, plan: &mut Plan) -> Result<()> {
    let lists = [plan.encounters.len(), plan.handouts.len(), plan.notes.len()];
    if lists.into_iter().any(|length| length > LONGEST_LIST) {
        refuse!("A mission holds at most {LONGEST_LIST} each of encounters, handouts and notes.");
    }
    for text in plan.texts_mut() {
        *text = text::note("That part of the mission", text)?;
    }
    for handout in &mut plan.handouts {
        *handout = pictures::commands::checked(records, handout)?;
    }
    for SetPiece { roll, text, monster } in &plan.encounters {
        text::within("An encounter’s roll", *roll, 1..=1_000)?;
        if text.is_empty() && monster.is_none() {
            refuse!("An encounter needs some words or a monster.");
        }
    }
    Ok(())
}
