//! Where the campaign stands, and what to do next.

use crate::context::{Errand, QueryContext};
use crate::error::Result;
use crate::{bugs, escape, speedrun};

/// The most pressing first. Empty for a campaign in which nothing has begun.
pub fn errands(context: &QueryContext) -> Result<Vec<Errand>> {
    let sources = [speedrun::queries::errand, bugs::errand::errand, escape::errand];
    sources.into_iter().filter_map(|errand| errand(context).transpose()).collect()
}
