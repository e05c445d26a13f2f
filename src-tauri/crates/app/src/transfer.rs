//! Exporting a campaign to one file, and importing one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chrono::Utc;
use divemaster_rules::core::text;
use divemaster_store::{CampaignId, ImportedCampaign, LARGEST_EXPORT, Reason, Shelf};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::campaign::commands::numbered;
use crate::context::{ImportCheck, QueryContext, campaign_pack};
use crate::error::Result;
use crate::speedrun::commands::note_time_away;
use crate::{
    bugs, campaign, escape, files, home, homebrew, journal, maps, missions, pictures, reference,
    speedrun,
};

pub const EXTENSION: &str = "divemaster";

#[derive(Debug, Serialize, TS)]
pub struct Exported {
    /// The campaign’s.
    pub name: String,
    pub file: String,
    pub warnings: Vec<String>,
}

/// Writes the open campaign, or another.
pub fn export(app: &App, campaign: Option<CampaignId>, path: &Path) -> Result<Exported> {
    app.look(|context| {
        let records =
            campaign.map_or_else(|| context.records(), |id| Ok(context.db.records(id)))?;
        let mut lost = 0;
        files::write_with(path, &mut |file| {
            lost = records.export(Utc::now(), file, path)?;
            Ok(())
        })?;
        let warning = (lost > 0).then(|| {
            format!(
                "The file lacks {} whose every copy is missing or damaged.",
                text::count(lost, "picture")
            )
        });
        let (name, file) = (records.charter()?.name, path.display().to_string());
        Ok(Exported { name, file, warnings: warning.into_iter().collect() })
    })
}

/// Adds the campaign beside the others, with a number after its name if that is taken.
pub fn import(app: &App, path: &Path) -> Result<(CampaignId, String)> {
    let refused = |error| refusal!("{} was not imported. {error}", path.display());
    let (imported, name) = validate_import(app, path).map_err(refused)?;
    app.store().back_up(Reason::BeforeImport)?;
    let stored = app.store().write(|db| {
        let name = numbered(db, None, &name)?;
        let id = imported.store(db, &name)?;
        db.shelve(id, Shelf::Active)?;
        note_time_away(db.records(id), &app.clock.read())?;
        db.set_last_campaign(Some(id))?;
        Ok((id, name))
    });
    stored.inspect_err(|error| app.note_failure(error))
}

/// Reads the file, has each feature check its own records, and gives the campaign's name.
fn validate_import(app: &App, path: &Path) -> Result<(ImportedCampaign, String)> {
    let imported = ImportedCampaign::read(&own_copy(path)?, app.store().folder())?;
    let records = imported.records();
    let pack = &campaign_pack(Some(records))?.pack;
    let context =
        &QueryContext { db: records.db, open: Some(records.campaign), pack, clock: &*app.clock };
    let check = &ImportCheck { context, campaign: &imported };
    bugs::validate_import(check)?;
    maps::validate_import(check)?;
    speedrun::validate_import(check)?;
    escape::validate_import(check)?;
    homebrew::validate_import(check)?;
    campaign::validate_import(check)?;
    reference::validate_import(check)?;
    journal::validate_import(check)?;
    missions::validate_import(check)?;
    pictures::validate_import(check)?;
    check.query(home::errands)?;
    // What no screen shows now must not pass for damage to the database once it is stored.
    check.query(|context| Ok(context.records()?.check()?))?;
    let name = text::name("The campaign's name", &context.name()?)?;
    Ok((imported, name))
}

/// The file is read twice, which a pipe cannot be, and must not change in between.
fn own_copy(path: &Path) -> Result<File> {
    let unreadable = |error| refusal!("It cannot be read: {error}.");
    let file = File::open(path).map_err(unreadable)?;
    let mut copy = tempfile::tempfile().map_err(unreadable)?;
    let mut size = file.metadata().map_err(unreadable)?.len();
    if size <= LARGEST_EXPORT {
        size = std::io::copy(&mut file.take(LARGEST_EXPORT + 1), &mut copy).map_err(unreadable)?;
    }
    if size > LARGEST_EXPORT {
        refuse!("It is larger than the limit of 1 GB.");
    }
    Ok(copy)
}
