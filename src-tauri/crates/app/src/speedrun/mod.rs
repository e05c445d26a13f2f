//! Speedruns, their records and their exports.

pub mod commands;
pub mod export;
mod livesplit;
pub(crate) mod print;
pub mod queries;
pub(crate) mod sample;

use divemaster_rules::core::id::RunId;
use divemaster_rules::speedrun::view::RunClocks;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search(context: &QueryContext, search: &mut Search) -> Result<()> {
    for dungeon in &context.pack.dungeons {
        for room in &dungeon.rooms {
            search.rule(&room.name, &dungeon.name, &room.text);
            for creature in &room.creatures {
                let text = lines([&creature.stats, &creature.suggestion]);
                search.rule(&creature.name, &room.name, &text);
            }
            for feature in &room.features {
                let text = lines([&feature.text, &feature.suggestion]);
                search.rule(&feature.name, &room.name, &text);
            }
        }
        for achievement in &dungeon.achievements {
            search.rule(&achievement.name, "Achievement", &achievement.text);
        }
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.ids("run_dungeons")?;
    // Each alone, since setting every run against every other would take the square of the time.
    check.each("runs", |context, id| {
        let run = commands::find(context.records()?, RunId(id))?;
        let stopwatch = context.records()?.stopwatch(run.id)?;
        let clocks = RunClocks::new(&run, stopwatch.as_ref(), &context.clock.read(), None);
        Ok(queries::RunView::new(&run, clocks, &[]))
    })?;
    check.query(queries::latest)
}
