//! The Homebrew screen, the preview of an import, and the pack as a file.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::homebrew::file;
use divemaster_rules::homebrew::import::{Arrival, Placement};
use divemaster_rules::homebrew::view::{BrewIndex, BrewTable, PAGE};
use divemaster_rules::import::tables::LARGEST_FILE;
use serde::Serialize;
use ts_rs::TS;

use super::commands::Source;
use crate::context::{QueryContext, campaign_pack};
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct HomebrewView {
    #[serde(flatten)]
    pub index: BrewIndex,
    pub faults: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ImportPreview {
    pub is_pack: bool,
    /// Each with no more than a page of its rows.
    pub arrivals: Vec<Arrival>,
    pub notes: Vec<String>,
    /// Why it cannot be imported with these placements.
    pub problem: Option<String>,
}

pub fn index(context: &QueryContext) -> Result<HomebrewView> {
    let faults = campaign_pack(Some(context.records()?))?.faults.clone();
    Ok(HomebrewView { index: context.pack.into(), faults })
}

/// None if no table has this key, as after the undoing of its import.
pub fn table(
    context: &QueryContext,
    table: String,
    search: String,
    from: usize,
) -> Result<Option<BrewTable>> {
    let found = context.pack.tables.iter().find(|each| each.key == table);
    Ok(found.map(|table| BrewTable::new(table, &search, from)))
}

pub fn dungeon(context: &QueryContext, dungeon: String) -> Result<Option<Dungeon>> {
    Ok(context.pack.dungeons.iter().find(|each| each.key == dungeon).cloned())
}

pub fn preview(
    context: &QueryContext,
    source: Source,
    placements: Vec<Option<Placement>>,
) -> Result<ImportPreview> {
    let delivery = source.read(context.pack)?;
    let mut placed = delivery.place(context.pack, &placements);
    placed.arrivals.iter_mut().for_each(|arrival| arrival.rows.truncate(PAGE));
    let (notes, problem) = match placed.result {
        Ok((_, notes)) => (notes, None),
        Err(problem) => (Vec::new(), Some(problem.0)),
    };
    let is_pack = delivery.pack_name.is_some();
    Ok(ImportPreview { is_pack, arrivals: placed.arrivals, notes, problem })
}

/// The open campaign's name, and its homebrew as a pack file.
pub fn export(context: &QueryContext) -> Result<(String, String)> {
    let name = context.name()?;
    let written = file::write(&name, context.pack)?;
    if written.len() > LARGEST_FILE {
        refuse!("This pack would be over 10 MB, and could not be imported.");
    }
    Ok((name, written))
}
