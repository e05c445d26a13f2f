//! The fallen, as the log tells of them.

use divemaster_rules::bugs::scene::{Epitaph, Event, Scope, Status};
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::log::LineKind;
use divemaster_store::{LogFilter, Records};
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Fallen {
    pub id: MarineId,
    #[serde(flatten)]
    pub epitaph: Epitaph,
    pub dead: bool,
    pub on_roster: bool,
}

/// In the order that they fell. Only a return to active duty takes a marine off it.
pub fn memorial(context: &QueryContext) -> Result<Vec<Fallen>> {
    let records = context.records()?;
    let roster = records.scene_of(None, &Scope::roster())?;
    let deaths = LogFilter { kinds: vec![LineKind::Death], ..LogFilter::default() };
    let mut fallen: Vec<Fallen> = Vec::new();
    for entry in records.search_log(&deaths, 1..=i64::MAX, usize::MAX)? {
        for line in entry.line.flattened() {
            let (id, mut epitaph, dead) = match (line.marine, line.event()) {
                (Some(id), Some(Event::MarineDied { epitaph, .. })) => (id, epitaph, true),
                (Some(id), Some(Event::MarineLost { epitaph, .. })) => (id, epitaph, false),
                _ => continue,
            };
            fallen.retain(|earlier| earlier.id != id);
            let marine = roster.marine(id).ok();
            // The GM may have edited the sheet since. Retiring a marine clears their fate.
            match marine {
                Some(marine) if matches!(marine.status, Status::Dead | Status::Lost) => {
                    epitaph = marine.into()
                }
                _ if came_back(records, id, entry.id)? => continue,
                Some(marine) => epitaph = Epitaph { fate: epitaph.fate, ..marine.into() },
                None => {}
            }
            fallen.push(Fallen { id, epitaph, dead, on_roster: marine.is_some() });
        }
    }
    Ok(fallen)
}

fn came_back(records: Records, id: MarineId, since: i64) -> Result<bool> {
    let filter =
        LogFilter { marine: Some(id), kinds: vec![LineKind::Milestone], ..LogFilter::default() };
    let entries = records.search_log(&filter, since..=i64::MAX, usize::MAX)?;
    let mut lines = entries.iter().flat_map(|entry| entry.line.flattened());
    Ok(lines.any(|line| line.marine == Some(id) && line.event() == Some(Event::MarineReturned {})))
}
