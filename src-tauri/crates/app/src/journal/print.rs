//! A recap on paper.

use divemaster_print::{Document, Paper};
use divemaster_rules::core::id::NightId;

use super::recap::Recap;
use crate::context::{QueryContext, Versions};
use crate::error::Result;

/// With none named: the latest night, or the whole log if there has been none.
pub fn recap(context: &QueryContext, paper: Paper, night: Option<NightId>) -> Result<Document> {
    let Recap { campaign, title, byline, nodes, .. } = Recap::of(context, night)?;
    Ok(divemaster_print::recap(&campaign, &title, &byline, &nodes, paper)?)
}

/// Newest first, or the whole log if there has been no night.
pub fn versions(context: &QueryContext) -> Versions<Option<NightId>> {
    let nights = context.records()?.nights()?;
    let each = nights.iter().rev().map(|night| (night.name(), Some(night.id)));
    Ok(each.chain(nights.is_empty().then(|| (String::new(), None))).collect())
}
