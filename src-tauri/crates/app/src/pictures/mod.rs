//! Pictures and portraits, and showing the players a handout.

pub mod commands;
pub mod parts;
pub mod queries;

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::LARGEST_PICTURE;

use crate::context::ImportCheck;
use crate::error::Result;
use crate::files;

pub use divemaster_print::{Jpeg, PictureUse, from_base64, photo};

/// A file that is too large for a picture is cut just past the limit, to be refused as one.
pub fn read_in_base64(path: &Path) -> Result<String> {
    Ok(BASE64_STANDARD.encode(files::read(path, LARGEST_PICTURE as u64)?))
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.query(|context| Ok(context.records()?.pictures()?))?;
    check.query(queries::portraits)?;
    check.query(queries::handouts)
}
