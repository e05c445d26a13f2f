//! Pictures and portraits, and showing the players a handout.

pub mod commands;
pub mod parts;
pub mod queries;

use crate::context::ImportCheck;
use crate::error::Result;

pub use divemaster_print::{Jpeg, PictureUse, from_base64, photo};

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.query(|context| Ok(context.records()?.pictures()?))?;
    check.query(queries::portraits)?;
    check.query(queries::handouts)
}
