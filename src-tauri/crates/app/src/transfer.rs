//! Exporting a campaign to one file, and importing one.

use std::io::Read;
use std::path::Path;

use chrono::Utc;
use divemaster_rules::core::text;
use divemaster_store::{CampaignId, ImportedCampaign, LARGEST_EXPORT, Reason, Shelf};

use crate::app::App;
use crate::campaign::commands::numbered;
use crate::context::{ImportCheck, QueryContext, campaign_pack};
use crate::error::Result;
use crate::speedrun::commands::note_time_away;
use crate::{bugs, campaign, escape, files, home, homebrew, journal, maps, reference, speedrun};

pub const EXTENSION: &str = "divemaster";

/// Writes the open campaign, or another, and gives its name.
pub fn export(app: &App, campaign: Option<CampaignId>, path: &Path) -> Result<String> {
    let (name, bytes) = app.look(|context| {
        let records =
            campaign.map_or_else(|| context.records(), |id| Ok(context.db.records(id)))?;
        Ok((records.charter()?.name, records.export(Utc::now())?))
    })?;
    files::write(path, &bytes)?;
    Ok(name)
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
    let imported = ImportedCampaign::read(&read(path)?)?;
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
    check.query(home::errands)?;
    let name = text::name("The campaign's name", &context.name()?)?;
    Ok((imported, name))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| refusal!("It cannot be read: {error}.");
    let file = std::fs::File::open(path).map_err(unreadable)?;
    let (mut bytes, stated) = (Vec::new(), file.metadata().map_err(unreadable)?.len());
    if stated <= LARGEST_EXPORT {
        file.take(LARGEST_EXPORT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if stated.max(bytes.len() as u64) > LARGEST_EXPORT {
        refuse!("It is larger than the limit of 512 MB.");
    }
    Ok(bytes)
}
