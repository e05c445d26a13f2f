//! The paper for a dive.

use divemaster_print::{Document, Paper};
use divemaster_rules::Refusal;
use divemaster_rules::bugs::scene::{Scope, Status};
use divemaster_rules::bugs::view::{GearCard, Loadout};
use divemaster_rules::core::id::MarineId;

use super::queries::loadout;
use super::sheets::sheets;
use crate::context::{QueryContext, Versions, rulings};
use crate::error::Result;
use crate::maps::print::map;
use crate::maps::queries::whereabouts;

/// All the paper for the current dive, in one file. The players' has no GM's map or screen.
pub fn kit(context: &QueryContext, paper: Paper, players: Option<bool>) -> Result<Document> {
    let for_gm = players != Some(true);
    let dive = current_loadout(context)?;
    let squad = dive.squad.iter().filter(|marine| marine.status == Status::Active);
    let marines: Vec<MarineId> = squad.map(|marine| marine.id).collect();
    let mut parts = vec![briefing(context, paper)?];
    let mut gaps = Vec::new();
    if whereabouts(context.records()?)?.is_none() {
        gaps.push(format!("{} has no map, so the kit has none.", dive.name));
    } else {
        parts.extend(for_gm.then(|| map(context, paper, None, Some(false))).transpose()?);
        parts.push(map(context, paper, None, Some(true))?);
    }
    parts.push(armory(context, paper)?);
    if marines.is_empty() {
        gaps.push(format!("Nobody is on {}, so the kit has no sheets.", dive.name));
    } else {
        parts.push(sheets(context, paper, Some(marines))?);
    }
    parts.extend(for_gm.then(|| screen(context, paper)).transpose()?);

    let title = format!("{} kit: {}", if for_gm { "Table" } else { "Players’" }, dive.name);
    let mut kit = Document::join(&title, parts);
    gaps.into_iter().for_each(|gap| kit.warn(gap));
    Ok(kit)
}

pub fn kit_versions(_: &QueryContext) -> Versions<Option<bool>> {
    Ok(vec![("Everything".into(), None), ("The players’ pages".into(), Some(true))])
}

pub fn briefing(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::briefing(&context.name()?, &current_loadout(context)?, paper))
}

pub fn armory(context: &QueryContext, paper: Paper) -> Result<Document> {
    let dive = current_loadout(context)?;
    Ok(divemaster_print::armory(&context.name()?, &dive, &gear(context)?, paper))
}

pub fn cards(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::cards(&current_loadout(context)?.name, &gear(context)?, paper)?)
}

pub fn screen(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::screen(context.pack, &rulings(context.campaign()?)?, paper)?)
}

fn gear(context: &QueryContext) -> Result<Vec<GearCard>> {
    context.view(&Scope::default(), |viewer| Ok::<_, Refusal>(viewer.gear_cards()))
}

fn current_loadout(context: &QueryContext) -> Result<Loadout> {
    loadout(context)?.ok_or_else(|| refusal!("There is no dive yet. Prepare one first."))
}
