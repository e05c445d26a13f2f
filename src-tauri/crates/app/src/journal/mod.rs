//! What the GM writes down: game nights, their recaps, and notes.

mod nights;
mod notes;
mod recap;
mod story;

use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::text;
use divemaster_store::Records;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use nights::NightCommand;
pub use notes::NoteCommand;
pub use recap::Recap;

use crate::action::Action;
use crate::{Result, maps};

/// Keeps what is being typed into a note or a recap, without a log entry or an undo step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
pub enum DraftCommand {
    /// With no text, the draft is dropped.
    #[serde(rename = "draft")]
    Keep { record: u32, text: Option<String> },
}

impl DraftCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let Self::Keep { record, text } = self;
        action.is_step = false;
        text.as_deref().map(|typed| text::note("The text", typed)).transpose()?;
        Ok(action.records.set_draft(*record, text.as_deref())?)
    }
}

/// Everything that a `[[link]]` can name, in the order that settles a clash.
pub(crate) fn link_names(records: Records, pack: &Pack) -> Result<Vec<(String, Target)>> {
    let notes = records.note_titles()?.into_iter().map(|(id, name)| (name, Target::Note(id)));
    let marines = records.marine_names()?.into_iter().map(|(id, name)| (name, Target::Marine(id)));
    let dives = records.dives()?.into_iter().map(|dive| (dive.name, Target::Dive(dive.id)));
    let maps = maps::names(records, pack)?.into_iter().map(|(id, name)| (name, Target::Map(id)));
    let nights = records.nights()?.into_iter();
    let nights = nights.map(|night| (format!("Night {}", night.number), Target::Night(night.id)));
    let tables =
        pack.tables.iter().map(|table| (table.name.clone(), Target::Table(table.key.clone())));
    Ok(notes.chain(marines).chain(dives).chain(maps).chain(nights).chain(tables).collect())
}
