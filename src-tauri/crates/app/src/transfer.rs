//! Exporting a campaign to one file, and importing one.

use std::io::Read;
use std::path::Path;

use chrono::Utc;
use divemaster_rules::core::text;
use divemaster_store::{Arrival, CampaignId, LARGEST_EXPORT, Reason};

use crate::campaign::numbered;
use crate::query::Desk;
use crate::{App, Error, Result, files, proofread, speedrun};

pub const EXTENSION: &str = "divemaster";

/// Writes the open campaign, or another, and gives its name.
pub fn export(app: &App, campaign: Option<CampaignId>, path: &Path) -> Result<String> {
    let (name, bytes) = app.look(|desk| {
        let records = campaign.map_or_else(|| desk.records(), |id| Ok(desk.db.records(id)))?;
        Ok((records.charter()?.name, records.export(Utc::now())?))
    })?;
    files::write(path, &bytes)?;
    Ok(name)
}

/// Adds the campaign beside the others, with a number after its name if that is taken.
pub fn import(app: &App, path: &Path) -> Result<(CampaignId, String)> {
    let refused = |error| Error::refused(format!("{} was not imported. {error}", path.display()));
    let (arrival, name) = examine(app, path).map_err(refused)?;
    app.store().back_up(Reason::BeforeImport)?;
    let stored = app.store().write(|db| {
        let name = numbered(db, None, &name)?;
        let id = arrival.store(db, &name)?;
        db.shelve(id, divemaster_store::Shelf::Active)?;
        speedrun::come_back(db.records(id), &app.clock.read())?;
        db.set_last_campaign(Some(id))?;
        Ok((id, name))
    });
    stored.inspect_err(|error| app.noticed(error))
}

fn examine(app: &App, path: &Path) -> Result<(Arrival, String)> {
    let arrival = Arrival::read(&read(path)?)?;
    let records = arrival.records();
    let brewed = crate::homebrew::brewed(Some(records))?;
    let name = app.look(|desk| {
        let desk =
            Desk { db: records.db, open: Some(records.campaign), pack: &brewed.pack, ..*desk };
        Ok(proofread::campaign(&desk, &arrival)
            .and_then(|()| Ok(text::name("The campaign's name", &records.charter()?.name)?)))
    })??;
    Ok((arrival, name))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Error::refused(format!("It cannot be read: {error}."));
    let file = std::fs::File::open(path).map_err(unreadable)?;
    let (mut bytes, stated) = (Vec::new(), file.metadata().map_err(unreadable)?.len());
    if stated <= LARGEST_EXPORT {
        file.take(LARGEST_EXPORT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if stated.max(bytes.len() as u64) > LARGEST_EXPORT {
        return Err(Error::refused("It is larger than the limit of 512 MB."));
    }
    Ok(bytes)
}
