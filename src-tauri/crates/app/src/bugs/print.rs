//! The paper for a dive, and the marines' sheets.

use divemaster_print::{Document, Paper};
use divemaster_rules::bugs::scene::{Scope, Status};
use divemaster_rules::bugs::view::Loadout;
use divemaster_rules::core::id::MarineId;

use super::queries::{loadout, roster};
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
    Ok(divemaster_print::briefing(&context.name()?, &current_loadout(context)?, paper)?)
}

pub fn armory(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::armory(&context.name()?, &current_loadout(context)?, paper)?)
}

pub fn cards(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::weapon_cards(&current_loadout(context)?, paper)?)
}

pub fn screen(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::screen(context.pack, &rulings(context.campaign()?)?, paper)?)
}

pub fn blank_sheet(context: &QueryContext, paper: Paper) -> Result<Document> {
    Ok(divemaster_print::blank_sheet(context.pack, paper)?)
}

/// With none named: the current dive's squad, or else everyone on active duty.
pub fn sheets(
    context: &QueryContext,
    paper: Paper,
    named: Option<Vec<MarineId>>,
) -> Result<Document> {
    let sheets = context.view(&Scope::roster(), |viewer| {
        let scene = viewer.scene;
        let mut marines: Vec<_> = match named {
            Some(ids) => ids.iter().map(|&id| scene.marine(id)).collect::<Result<_, _>>()?,
            None => scene.survivors().filter(|marine| scene.is_aboard(marine.id)).collect(),
        };
        if marines.is_empty() {
            marines.extend(scene.marines.iter().filter(|marine| marine.is_active()));
        }
        marines.into_iter().map(|marine| viewer.sheet(marine)).collect::<Result<Vec<_>, _>>()
    })?;
    Ok(divemaster_print::sheets(
        context.pack,
        &context.name()?,
        &sheets,
        &context.records()?.portraits()?,
        paper,
    )?)
}

/// The squad, everyone on active duty, and then each marine alone.
pub fn sheet_versions(context: &QueryContext) -> Versions<Option<Vec<MarineId>>> {
    let mut marines = roster(context)?;
    marines.sort_by_key(|marine| marine.status != Status::Active);
    let active = marines.iter().filter(|marine| marine.status == Status::Active);
    let active: Vec<_> = active.map(|marine| marine.id).collect();
    let mut versions = vec![("The squad".into(), None)];
    if active.len() > 1 {
        versions.push(("Everyone on active duty".into(), Some(active)));
    }
    versions.extend(marines.into_iter().map(|marine| (marine.name, Some(vec![marine.id]))));
    Ok(versions)
}

fn current_loadout(context: &QueryContext) -> Result<Loadout> {
    loadout(context)?.ok_or_else(|| refusal!("There is no dive yet. Prepare one first."))
}
