//! Marines on paper: their sheets, blank and ready-made ones, and the memorial.

use divemaster_print::{Document, Dossier, Honor, Paper, Plaque};
use divemaster_rules::bugs::dive::one_shot;
use divemaster_rules::bugs::scene::{Scene, Scope, Status};
use divemaster_rules::bugs::view::Viewer;
use divemaster_rules::content::class::Class;
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::picture::PictureKey;

use super::career::career;
use super::queries::roster;
use crate::context::{QueryContext, Versions, rulings};
use crate::error::Result;

/// With none named: the current dive's squad, or else everyone on active duty.
pub fn sheets(
    context: &QueryContext,
    paper: Paper,
    named: Option<Vec<MarineId>>,
) -> Result<Document> {
    let portraits = context.records()?.portraits()?;
    let dossiers = context.view(&Scope::roster(), |viewer| {
        let scene = viewer.scene;
        let mut marines: Vec<_> = match named {
            Some(ids) => ids.iter().map(|&id| scene.marine(id)).collect::<Result<_, _>>()?,
            None => scene.survivors().filter(|marine| scene.is_aboard(marine.id)).collect(),
        };
        if marines.is_empty() {
            marines.extend(scene.marines.iter().filter(|marine| marine.is_active()));
        }
        let dossiers = marines.into_iter().map(|marine| {
            Ok(Dossier {
                record: viewer.service_record(marine)?,
                portrait: portrait(&portraits, marine.id),
                honors: honors(context, marine.id)?,
            })
        });
        dossiers.collect::<Result<Vec<_>>>()
    })?;
    let campaign = context.name()?;
    let title = format!("{campaign}: character sheets");
    Ok(divemaster_print::sheets(&title, &campaign, &dossiers, paper)?)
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

pub fn blank(
    context: &QueryContext,
    paper: Paper,
    class: Option<Class>,
    every_class: Option<bool>,
) -> Result<Document> {
    let (rulings, scene) = (rulings(context.campaign()?)?, Scene::default());
    let viewer = Viewer { pack: context.pack, rulings: &rulings, scene: &scene };
    let classes = if every_class == Some(true) { Class::ALL.map(Some).into() } else { vec![class] };
    let blanks = classes.into_iter().map(|class| viewer.blank_record(class).map(Dossier::from));
    let blanks: Vec<Dossier> = blanks.collect::<Result<_, _>>()?;
    Ok(divemaster_print::sheets("Blank sheets", "", &blanks, paper)?)
}

pub fn blank_versions(_: &QueryContext) -> Versions<(Option<Class>, Option<bool>)> {
    let mut versions = vec![("One for each class".into(), (None, Some(true)))];
    versions.extend(Class::ALL.map(|class| (class.to_string(), (Some(class), None))));
    versions.push(("Any class".into(), (None, None)));
    Ok(versions)
}

/// The same seed gives the same squad, so what is printed is what was previewed.
pub fn ready_made(
    context: &QueryContext,
    paper: Paper,
    marines: Option<i32>,
    seed: Option<u32>,
) -> Result<Document> {
    let (pack, rulings) = (context.pack, rulings(context.campaign()?)?);
    let scene = one_shot::squad(pack, &rulings, marines.unwrap_or(4), seed.unwrap_or(1).into())?;
    let viewer = Viewer { pack, rulings: &rulings, scene: &scene };
    let mut dossiers = Vec::new();
    for marine in &scene.marines {
        let mut record = viewer.service_record(marine)?;
        // They come with no armory list for a code to refer to.
        record.items.iter_mut().for_each(|item| item.code.clear());
        dossiers.push(record.into());
    }
    Ok(divemaster_print::sheets("Ready-made marines", "", &dossiers, paper)?)
}

pub fn ready_made_versions(_: &QueryContext) -> Versions<(Option<i32>, Option<u32>)> {
    let squads = [(4, "Four"), (6, "Six")].into_iter().flat_map(|(marines, many)| {
        (1..=3)
            .map(move |seed| (format!("{many} marines, squad {seed}"), (Some(marines), Some(seed))))
    });
    Ok(squads.collect())
}

pub fn memorial(context: &QueryContext, paper: Paper) -> Result<Document> {
    let portraits = context.records()?.portraits()?;
    let mut plaques = Vec::new();
    for fallen in super::memorial::memorial(context)? {
        plaques.push(Plaque {
            epitaph: fallen.epitaph,
            dead: fallen.dead,
            dives: career(context, fallen.id)?.len(),
            portrait: portrait(&portraits, fallen.id),
        });
    }
    Ok(divemaster_print::memorial(&context.name()?, &plaques, paper))
}

fn portrait(portraits: &[(Target, PictureKey)], marine: MarineId) -> Option<PictureKey> {
    portraits.iter().find(|(of, _)| *of == Target::Marine(marine)).map(|(_, key)| key.clone())
}

/// For the dives that are behind them.
fn honors(context: &QueryContext, marine: MarineId) -> Result<Vec<Honor>> {
    let past = career(context, marine)?.into_iter().filter(|dive| dive.over || dive.fell);
    let honors = past.map(|dive| Honor {
        dive: dive.name,
        pattern: dive.id.0,
        kills: dive.kills,
        slain: dive.slain,
        relics: dive.relics,
        scars: dive.scars,
        fell: dive.fell,
    });
    Ok(honors.collect())
}
