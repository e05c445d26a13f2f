//! The Homebrew screen, the preview of an import, and the pack as a file.

use std::path::PathBuf;

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::homebrew::file;
use divemaster_rules::homebrew::import::{Arrival, Destination, Placement};
use divemaster_rules::homebrew::view::{BrewIndex, BrewTable, PAGE};
use divemaster_rules::import::tables::{Correction, Fate, LARGEST_FILE, decode};
use serde::Serialize;
use ts_rs::TS;

use super::commands::Source;
use crate::context::{QueryContext, campaign_pack};
use crate::error::Result;
use crate::files;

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
    pub lines: Vec<Fate>,
    /// The text that `lines` counts in, if that is not the source.
    pub outline: Option<String>,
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
    corrections: Option<Vec<Correction>>,
    destinations: Option<Vec<Destination>>,
) -> Result<ImportPreview> {
    let delivery = source.read(context.pack, &corrections.unwrap_or_default())?;
    let placements = delivery.placements(&placements, &destinations.unwrap_or_default());
    let mut placed = delivery.place(context.pack, &placements);
    placed.arrivals.iter_mut().for_each(|arrival| arrival.rows.truncate(PAGE));
    let (notes, problem) = match placed.result {
        Ok((_, notes)) => (notes, None),
        Err(problem) => (Vec::new(), Some(problem.0)),
    };
    let is_pack = delivery.pack_name.is_some();
    let (lines, outline) = (delivery.lines, delivery.outline);
    Ok(ImportPreview { is_pack, arrivals: placed.arrivals, notes, lines, outline, problem })
}

/// A file's text, to show beside its reading.
pub fn text(_: &QueryContext, file: PathBuf) -> Result<String> {
    Ok(decode(&files::read(&file, LARGEST_FILE as u64)?)?.0)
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
