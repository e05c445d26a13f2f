//! Campaigns as wholes, their undo history and their logs.

pub mod commands;
pub mod history;
pub mod queries;
pub(crate) mod revise;

use divemaster_store::LogPage;

use crate::context::{ImportCheck, readable};
use crate::error::Result;

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    readable("its log", &|| {
        let mut page = LogPage { latest: Some(1000), ..LogPage::default() };
        while let Some(oldest) = check.context.records()?.log(&page)?.first() {
            page.before = Some(oldest.id);
        }
        Ok(())
    })?;
    check.query(queries::frame)?;
    check.query(queries::campaigns)
}
