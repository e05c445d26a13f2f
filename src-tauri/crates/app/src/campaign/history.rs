//! Undo and redo.

use divemaster_store::Records;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::commands::make_name_unique;
use crate::context::Outcome;
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub enum HistoryCommand {
    Undo {},
    Redo {},
}

impl HistoryCommand {
    pub(crate) fn run(&self, records: Records) -> Result<Outcome> {
        records.begin_step()?;
        records.next_revision()?;
        let name = records.charter()?.name;
        let said = match self {
            Self::Undo {} => {
                let Some(step) = records.last_step()? else { refuse!("There is nothing to undo.") };
                records.undo(&step)?;
                format!("Undone: {}", step.label)
            }
            Self::Redo {} => {
                let Some(step) = records.next_step()? else { refuse!("There is nothing to redo.") };
                records.redo(&step)?;
                format!("Redone: {}", step.label)
            }
        };
        if records.charter()?.name != name {
            make_name_unique(records)?;
        }
        Ok(Outcome::saying(said))
    }
}
