//! Making sure that the screens can show a campaign that is being imported, before it is stored.

use std::panic::{AssertUnwindSafe, catch_unwind};

use divemaster_store::{ImportedCampaign, StoreError};

use super::query::QueryContext;
use crate::error::{Error, Result};

pub struct ImportCheck<'a> {
    /// Reads the imported campaign.
    pub context: &'a QueryContext<'a>,
    pub campaign: &'a ImportedCampaign,
}

impl ImportCheck<'_> {
    /// Checks the ids in a table.
    pub fn ids(&self, table: &str) -> Result<Vec<u32>> {
        Ok(self.campaign.ids(table)?)
    }

    /// Checks the ids in a table, and reads each of its records as a screen would.
    pub fn each<T>(&self, table: &str, read: fn(&QueryContext, u32) -> Result<T>) -> Result<()> {
        self.ids(table)?.into_iter().try_for_each(|id| {
            readable(&format!("record {id} of {table}"), &|| read(self.context, id).map(drop))
        })
    }

    /// Runs a query that reads many records at once.
    pub fn query<T>(&self, read: fn(&QueryContext) -> Result<T>) -> Result<()> {
        readable("a record", &|| read(self.context).map(drop))
    }
}

/// Catches panics too, since a file may hold values that the rules would never have stored.
pub fn readable(what: &str, read: &dyn Fn() -> Result<()>) -> Result<()> {
    let cause = match catch_unwind(AssertUnwindSafe(read)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(Error::Store(StoreError::Sql(error)))) => error.to_string(),
        Ok(Err(Error::Store(StoreError::Damaged(_)))) => "a value in it is not valid".into(),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "its values are out of range".into(),
    };
    let cause = cause.trim_end_matches('.');
    Err(refusal!("The file is damaged: {what} cannot be read ({cause})."))
}
