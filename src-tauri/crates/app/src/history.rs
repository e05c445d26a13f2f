//! Undo and redo.

use divemaster_store::Records;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::campaign::keep_name_apart;
use crate::{Error, Outcome, Result};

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
                let step = records
                    .last_step()?
                    .ok_or_else(|| Error::refused("There is nothing to undo."))?;
                records.undo(&step)?;
                format!("Undone: {}", step.label)
            }
            Self::Redo {} => {
                let step = records
                    .next_step()?
                    .ok_or_else(|| Error::refused("There is nothing to redo."))?;
                records.redo(&step)?;
                format!("Redone: {}", step.label)
            }
        };
        if records.charter()?.name != name {
            keep_name_apart(records)?;
        }
        Ok(Outcome::saying(said))
    }
}
