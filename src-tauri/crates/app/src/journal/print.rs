//! A recap on paper.

use divemaster_print::{Document, Heading, Paper, prose};
use divemaster_rules::core::id::NightId;

use super::recap::Recap;
use crate::context::{QueryContext, Versions};
use crate::error::Result;

/// With none named: the latest night, or the whole log if there has been none.
pub fn recap(
    context: &QueryContext,
    paper: Paper,
    night: Option<NightId>,
    secrets: Option<bool>,
) -> Result<Document> {
    let Recap { campaign, title, byline, nodes, .. } =
        Recap::of(context, night, secrets == Some(true))?;
    let (campaign, title, byline, name) =
        (&campaign, &title, &byline, &format!("Recap of {title}"));
    Ok(prose(&Heading { kicker: "Recap", campaign, title, byline, name }, &nodes, paper))
}

/// Newest first, or the whole log if there has been no night.
pub fn versions(context: &QueryContext) -> Versions<(Option<NightId>, Option<bool>)> {
    let nights = context.records()?.nights()?;
    let each = nights.iter().rev().map(|night| (night.name(), (Some(night.id), None)));
    Ok(each.chain(nights.is_empty().then(|| (String::new(), (None, None)))).collect())
}
