//! The GM's own tables and dungeons.

pub mod commands;
pub mod queries;
pub(crate) mod sample;

use crate::context::ImportCheck;
use crate::error::Result;

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    if let Some(key) = check.context.records()?.homebrew()?.into_iter().find_map(Result::err) {
        refuse!("The file is damaged: the homebrew “{key}” cannot be read.");
    }
    Ok(())
}
