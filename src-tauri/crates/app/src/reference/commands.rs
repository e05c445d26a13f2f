//! Rolling dice and tables for their own sake.

use divemaster_rules::core::dice::Expression;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Action;
use crate::error::Result;

/// Rolls that are logged, but change nothing and are no undo step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum RollCommand {
    #[serde(rename = "roll")]
    Dice { expression: String },
    #[serde(rename = "roll.table")]
    Table { table: String, plus: Option<i32> },
}

impl RollCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        action.is_step = false;
        action.total = Some(match self {
            Self::Dice { expression } => {
                Expression::with_words(expression)?.roll(action.tape)?.total
            }
            Self::Table { table, plus } => {
                let table = action.pack.table(table)?;
                table.consult(action.pack, action.tape, plus.unwrap_or(0))?.total.into()
            }
        });
        Ok(())
    }
}
