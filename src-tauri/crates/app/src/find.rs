//! One search of everything that the campaign and the packs hold.

use divemaster_rules::core::dice::Expression;
use divemaster_rules::core::markdown::looks_like_dice;
use divemaster_rules::core::search::Terms;
use divemaster_store::LogFilter;
use serde::Serialize;
use ts_rs::TS;

use crate::context::{Hit, QueryContext, Search};
use crate::error::Result;
use crate::{bugs, escape, journal, maps, missions, reference, speedrun};

/// Of two hits that fit as well, the one from the earlier source comes first.
const SOURCES: &[fn(&QueryContext, &mut Search) -> Result<()>] = &[
    bugs::search_marines,
    journal::search_notes,
    missions::search,
    bugs::search_dives,
    maps::search,
    journal::search_nights,
    reference::search,
    speedrun::search,
    escape::search,
];
const MOST_HITS: usize = 30;
const MOST_ENTRIES: usize = 5;

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Findings {
    /// What was searched for.
    pub typed: String,
    /// How it reads as dice, or why it does not though it looks like them.
    pub dice: Option<String>,
    pub dice_problem: Option<String>,
    /// Best first.
    pub hits: Vec<Hit>,
    /// From the log, newest first.
    pub entries: Vec<divemaster_store::Entry>,
}

pub fn find(context: &QueryContext, typed: String) -> Result<Findings> {
    let mut search = Search { terms: Terms::new(&typed), hits: Vec::new() };
    if search.terms.is_empty() {
        return Ok(Findings { typed, ..Findings::default() });
    }
    for source in SOURCES {
        source(context, &mut search)?;
    }
    search.hits.sort_by_key(|(fit, _)| *fit);

    let filter = LogFilter { words: typed.clone(), ..LogFilter::default() };
    let mut entries = context.records()?.search_log(&filter, 1..=i64::MAX, MOST_ENTRIES)?;
    entries.reverse();
    let dice = looks_like_dice(&typed).then(|| Expression::with_words(&typed));
    Ok(Findings {
        dice: dice.as_ref().and_then(|dice| dice.as_ref().ok()).map(ToString::to_string),
        dice_problem: dice.and_then(|dice| dice.err()).map(|fault| fault.to_string()),
        hits: search.hits.into_iter().take(MOST_HITS).map(|(_, hit)| hit).collect(),
        entries,
        typed,
    })
}
