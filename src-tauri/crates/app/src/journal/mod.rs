//! What the GM writes down: game nights, their story and recaps, and notes.

pub mod line;
pub(crate) mod links;
pub mod nights;
pub mod notes;
pub(crate) mod print;
pub mod queries;
pub mod recap;
pub(crate) mod sample;
mod story;
mod tallies;
mod told;

use divemaster_rules::core::markdown::Target;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search_notes(context: &QueryContext, search: &mut Search) -> Result<()> {
    for note in context.records()?.notes()? {
        search.record(&note.title, "Note", &note.text, Target::Note(note.id));
    }
    Ok(())
}

pub(crate) fn search_nights(context: &QueryContext, search: &mut Search) -> Result<()> {
    for night in context.records()?.nights()?.into_iter().rev() {
        let text = lines([&night.came.join(", ")].into_iter().chain(&night.recap));
        search.record(&night.name(), &night.day(), &text, Target::Night(night.id));
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.ids("nights")?;
    check.ids("notes")?;
    check.query(queries::nights)?;
    check.query(|context| queries::notes(context, String::new()))
}
