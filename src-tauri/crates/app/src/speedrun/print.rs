//! Scorecards.

use divemaster_print::{Document, Paper};
use divemaster_rules::core::id::RunId;
use divemaster_rules::speedrun::time;

use super::commands::find;
use super::queries::{self, RunView};
use crate::context::{QueryContext, Versions};
use crate::dates::local;
use crate::error::Result;

/// Of the run named, or else the last to end, or else the one in progress.
pub fn scorecard(context: &QueryContext, paper: Paper, id: Option<RunId>) -> Result<Document> {
    let records = context.records()?;
    let chosen = match id {
        Some(id) => Some(find(records, id)?),
        None => records.last_run()?,
    };
    let RunView { dungeon, card, .. } = queries::run(context, chosen.map(|run| run.id))?
        .ok_or_else(|| refusal!("There is no run yet, so there is no scorecard to print."))?;
    let date = local(card.summary.started_ms).format("%-d %B %Y").to_string();
    Ok(divemaster_print::scorecard(&context.name()?, &date, &dungeon, &card, paper))
}

/// The latest runs, newest first.
pub fn scorecard_versions(context: &QueryContext) -> Versions<Option<RunId>> {
    let versions = context.records()?.last_runs(30)?.into_iter().map(|run| {
        let score = run.final_score().map_or("Unfinished".into(), time::minutes);
        (format!("{score}, {}", local(run.started).format("%-d %b %Y")), Some(run.id))
    });
    Ok(versions.collect())
}

pub fn blank(context: &QueryContext, paper: Paper, dungeon: Option<String>) -> Result<Document> {
    Ok(divemaster_print::blank_scorecard(context.pack.dungeon(dungeon.as_deref())?, paper))
}

pub fn blank_versions(context: &QueryContext) -> Versions<Option<String>> {
    let dungeons = context.pack.dungeons.iter();
    Ok(dungeons.map(|dungeon| (dungeon.name.clone(), Some(dungeon.key.clone()))).collect())
}
