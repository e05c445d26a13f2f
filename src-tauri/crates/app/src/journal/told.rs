//! The part of the log that a recap is drawn from.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use divemaster_rules::bugs::scene::Event;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::log::{Line, LineKind};
use divemaster_rules::core::markdown::Target;
use divemaster_store::{LogFilter, Records};

use crate::error::Result;

pub struct Told {
    pub span: RangeInclusive<i64>,
    /// Each line that has an event, in order.
    pub beats: Vec<Beat>,
    /// The last that each marine was called, so that one who was renamed is still one marine.
    names: HashMap<MarineId, String>,
}

pub struct Beat {
    /// The dive that was under way.
    pub dive: Option<DiveId>,
    pub line: Line,
    /// None for another game’s event.
    pub event: Option<Event>,
}

impl Told {
    pub fn read(records: Records, span: RangeInclusive<i64>) -> Result<Self> {
        let beats = beats(records, span.clone(), None)?;
        Ok(Self { span, names: names(&beats), beats })
    }

    pub fn name(&self, marine: Option<MarineId>) -> Option<&str> {
        self.names.get(&marine?).map(String::as_str)
    }

    /// Those of Bugs and Blasters.
    pub fn events(&self) -> impl Iterator<Item = (&Line, &Event)> {
        self.beats.iter().filter_map(|beat| Some((&beat.line, beat.event.as_ref()?)))
    }

    pub fn links(&self, with_secrets: bool) -> Vec<(String, Target)> {
        let lines = self.beats.iter().map(|beat| &beat.line);
        let lines = lines.filter(|line| with_secrets || line.kind != LineKind::Secret);
        let links = lines.flat_map(|line| &line.links);
        links.map(|link| (link.name.clone(), link.target.clone())).collect()
    }
}

pub fn beats(
    records: Records,
    span: RangeInclusive<i64>,
    dive: Option<DiveId>,
) -> Result<Vec<Beat>> {
    let filter = LogFilter { story: true, dive, ..LogFilter::default() };
    let mut beats = Vec::new();
    for entry in records.search_log(&filter, span, usize::MAX)? {
        gather(entry.line, entry.dive, &mut beats);
    }
    Ok(beats)
}

fn gather(mut line: Line, dive: Option<DiveId>, beats: &mut Vec<Beat>) {
    let children = std::mem::take(&mut line.children);
    if line.event.is_some() {
        beats.push(Beat { dive, event: line.event(), line });
    }
    children.into_iter().for_each(|child| gather(child, dive, beats));
}

pub fn names(beats: &[Beat]) -> HashMap<MarineId, String> {
    let mut names = HashMap::new();
    for Beat { line, event, .. } in beats {
        names.extend(line.marine.zip(line.name.clone()));
        if let Some(Event::DiveLaunched { squad: Some(squad), .. }) = event {
            names.extend(squad.iter().cloned());
        }
    }
    names
}
