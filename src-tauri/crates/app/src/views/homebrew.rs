//! The Homebrew screen, and the preview of an import.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::homebrew::import::{Arrival, Placement};
use divemaster_rules::homebrew::view::{BrewIndex, BrewTable, PAGE};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::homebrew::{Source, brewed};
use crate::query::Desk;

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

pub fn index(desk: &Desk) -> Result<HomebrewView> {
    let faults = brewed(Some(desk.records()?))?.faults.clone();
    Ok(HomebrewView { index: desk.pack.into(), faults })
}

/// None if no table has this key, as after the undoing of its import.
pub fn table(desk: &Desk, table: String, search: String, from: usize) -> Result<Option<BrewTable>> {
    let found = desk.pack.tables.iter().find(|each| each.key == table);
    Ok(found.map(|table| BrewTable::new(table, &search, from)))
}

pub fn dungeon(desk: &Desk, dungeon: String) -> Result<Option<Dungeon>> {
    Ok(desk.pack.dungeons.iter().find(|each| each.key == dungeon).cloned())
}

pub fn preview(
    desk: &Desk,
    source: Source,
    placements: Vec<Option<Placement>>,
) -> Result<ImportPreview> {
    let delivery = source.read(desk.pack)?;
    let mut placed = delivery.place(desk.pack, &placements);
    placed.arrivals.iter_mut().for_each(|arrival| arrival.rows.truncate(PAGE));
    let (notes, problem) = match placed.result {
        Ok((_, notes)) => (notes, None),
        Err(problem) => (Vec::new(), Some(problem.0)),
    };
    let is_pack = delivery.pack_name.is_some();
    Ok(ImportPreview { is_pack, arrivals: placed.arrivals, notes, problem })
}
