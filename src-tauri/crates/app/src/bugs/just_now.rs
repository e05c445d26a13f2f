//! What has just happened on the dive, in the log’s own words and without its bookkeeping.

use divemaster_rules::bugs::scene::Event;
use divemaster_rules::core::log::{Line, LineKind};
use divemaster_store::LogPage;
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

/// How far back to look past tokens being moved and the like.
const ENTRIES: u16 = 20;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Telling {
    pub text: String,
    pub kind: LineKind,
    /// For the GM alone, and not to be read aloud.
    pub secret: bool,
}

pub fn just_now(context: &QueryContext) -> Result<Vec<Telling>> {
    let page = LogPage { latest: Some(ENTRIES.into()), ..LogPage::default() };
    let mut entries = context.records()?.log(&page)?;
    entries.retain(|entry| !entry.undone && entry.step.is_some());
    let steps = entries.chunk_by(|a, b| a.step == b.step).rev();
    let mut stories = steps.filter_map(|step| {
        let lines = || step.iter().flat_map(|entry| entry.line.flattened());
        let has_news = lines().any(|line| line.event().is_some_and(|event| is_news(&event)));
        has_news.then(|| step.iter().flat_map(|entry| tell(&entry.line, false)).collect())
    });
    Ok(stories.next().unwrap_or_default())
}

fn is_news(event: &Event) -> bool {
    !matches!(
        event,
        Event::Warned { .. }
            | Event::TokenMoved { .. }
            | Event::HazardChanged { .. }
            | Event::TurnPassed { .. }
    )
}

/// The start of a fight is mostly hit points and initiative, which are left out.
fn tell(line: &Line, in_opening: bool) -> Vec<Telling> {
    let event: Option<Event> = line.event();
    let is_told = match &event {
        None | Some(Event::CheckMade { .. }) => !in_opening && line.kind != LineKind::Warning,
        Some(event) => is_news(event),
    };
    let secret = event.is_some() && !line.public;
    let own = is_told.then(|| Telling { text: line.text.clone(), kind: line.kind, secret });
    let in_opening =
        in_opening || matches!(event, Some(Event::FightBegan {} | Event::MonstersArrived { .. }));
    own.into_iter().chain(line.children.iter().flat_map(|child| tell(child, in_opening))).collect()
}
