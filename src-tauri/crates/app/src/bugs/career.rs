//! A marine’s career, dive by dive.

use divemaster_rules::bugs::scene::{Event, Stage};
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::log::LineKind;
use divemaster_store::LogFilter;
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct CareerDive {
    pub id: DiveId,
    pub name: String,
    pub over: bool,
    pub kills: i32,
    pub fell: bool,
    /// The injuries taken on it, treated since or not.
    pub scars: Vec<String>,
    /// Those that this marine carried out.
    pub relics: Vec<String>,
    /// The named enemies that the squad slew.
    pub slain: Vec<String>,
}

/// Oldest first.
pub fn career(context: &QueryContext, marine: MarineId) -> Result<Vec<CareerDive>> {
    let records = context.records()?;
    let filter =
        LogFilter { marine: Some(marine), kinds: vec![LineKind::Injury], ..LogFilter::default() };
    let injuries = records.search_log(&filter, 1..=i64::MAX, usize::MAX)?;
    let dives = records.past_dives(Some(marine))?.into_iter().rev().map(|mut dive| {
        let standing = dive.play.standings.remove(&marine).unwrap_or_default();
        let entries = injuries.iter().filter(|entry| entry.dive == Some(dive.id));
        let lines = entries.flat_map(|entry| entry.line.flattened());
        let scars = lines.filter(|line| line.marine == Some(marine)).filter_map(|line| {
            let Event::InjuryTaken { injury, .. } = line.event()? else { return None };
            Some(injury)
        });
        dive.play.relics.retain(|relic| standing.carried.contains(relic));
        CareerDive {
            id: dive.id,
            name: dive.name,
            over: dive.stage == Stage::Over,
            kills: standing.kills,
            fell: standing.fell,
            scars: scars.collect(),
            relics: dive.play.relics,
            slain: dive.play.named_slain,
        }
    });
    Ok(dives.collect())
}
