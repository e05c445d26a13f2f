//! The pack that a campaign plays with.

use std::sync::{Arc, Mutex, PoisonError};

use divemaster_rules::content::pack::Pack;
use divemaster_store::Records;

use crate::error::Result;

/// A pack with a campaign's homebrew in it.
pub struct CampaignPack {
    pub pack: Pack,
    /// Why any of the homebrew was left out, as after a campaign's file was edited by hand.
    pub faults: Vec<String>,
    digest: String,
}

/// The last one made. Every connection reuses it for as long as the homebrew's digest matches.
static LATEST: Mutex<Option<Arc<CampaignPack>>> = Mutex::new(None);

/// With no campaign, the built-in one.
pub fn campaign_pack(records: Option<Records>) -> Result<Arc<CampaignPack>> {
    let digest = records.map(|records| records.homebrew_digest()).transpose()?.unwrap_or_default();
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(loaded) = latest().clone().filter(|loaded| loaded.digest == digest) {
        return Ok(loaded);
    }
    let (mut brews, mut faults) = (Vec::new(), Vec::new());
    for stored in records.map(|records| records.homebrew()).transpose()?.unwrap_or_default() {
        match stored {
            Ok(brew) => brews.push(brew),
            Err(key) => faults.push(format!("What is stored as “{key}” cannot be read.")),
        }
    }
    let (pack, unsound) = Pack::with(brews)?;
    faults.extend(unsound.into_iter().map(|fault| fault.0));
    Ok(latest().insert(Arc::new(CampaignPack { pack, faults, digest })).clone())
}
