//! What a query reads from.

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::bugs::view::Viewer;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::Rulings;
use divemaster_store::{CampaignId, Db, Records, Shelf};

use crate::clock::Clock;
use crate::error::{Error, Result};

pub struct QueryContext<'a> {
    pub db: Db<'a>,
    pub open: Option<CampaignId>,
    pub pack: &'a Pack,
    pub clock: &'a dyn Clock,
}

impl QueryContext<'_> {
    pub fn campaign(&self) -> Result<Option<Records<'_>>> {
        campaign(self.db, self.open)
    }

    /// The open campaign, or a refusal if there is none.
    pub fn records(&self) -> Result<Records<'_>> {
        records(self.db, self.open)
    }

    /// The open campaign's name.
    pub fn name(&self) -> Result<String> {
        Ok(self.records()?.charter()?.name)
    }

    /// Looks at Bugs and Blasters around the current dive.
    pub fn view<T, E>(&self, scope: &Scope, view: impl FnOnce(Viewer) -> Result<T, E>) -> Result<T>
    where
        Error: From<E>,
    {
        let records = self.records()?;
        let charter = records.charter()?;
        let scene = records.scene_of(charter.dive, scope)?;
        Ok(view(Viewer { pack: self.pack, rulings: &charter.rulings, scene: &scene })?)
    }
}

/// None if no campaign is open, or it has gone to the trash.
pub(crate) fn campaign(db: Db<'_>, open: Option<CampaignId>) -> Result<Option<Records<'_>>> {
    let Some(id) = open else { return Ok(None) };
    Ok(db.shelf(id)?.is_some_and(|shelf| shelf != Shelf::Trash).then(|| db.records(id)))
}

pub(crate) fn records(db: Db<'_>, open: Option<CampaignId>) -> Result<Records<'_>> {
    campaign(db, open)?.ok_or_else(|| refusal!("There is no campaign yet. Create one first."))
}

/// A campaign's rulings, or with no campaign the defaults.
pub(crate) fn rulings(records: Option<Records>) -> Result<Rulings> {
    let Some(records) = records else { return Ok(Rulings::default()) };
    Ok(records.charter()?.rulings)
}

/// The versions of a printout that the Print screen offers: a label, and the fields that ask for it.
pub type Versions<Fields> = Result<Vec<(String, Fields)>>;
