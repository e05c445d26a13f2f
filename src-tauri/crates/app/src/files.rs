//! Reading and writing the user's files.

use std::io::{Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use divemaster_store::DATABASE;

use crate::error::{Error, Result};

/// Reads at most one byte more than the limit, whatever the file is.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| refusal!("{} cannot be read: {error}.", path.display()))?;
    Ok(bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, &|file| file.write_all(bytes).map_err(|error| unwritable(path, error)))
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    refusal!("{} cannot be written: {cause}.", path.display())
}

/// Half a file never replaces a good one.
pub fn write_with(path: &Path, fill: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
    let failed = |error| unwritable(path, error);
    // Renaming would replace a link, a pipe or a device, where the user means to write through it.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    if target.exists() && !target.is_file() {
        return fill(&mut std::fs::File::create(path).map_err(failed)?);
    }
    if target.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DATABASE)) {
        return Err(unwritable(path, "that name belongs to Divemaster’s database"));
    }
    if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(unwritable(path, "it is read-only"));
    }
    let mut file = AtomicWriteFile::open(target).map_err(failed)?;
    fill(&mut file)?;
    file.commit().map_err(failed)
}

/// A title as a file name that every system accepts.
pub fn name_for(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    let lower = stem.to_lowercase();
    let is_port = ["com", "lpt"].iter().any(|port| {
        lower
            .strip_prefix(port)
            .is_some_and(|rest| rest.parse::<char>().is_ok_and(char::is_numeric))
    });
    match lower.as_str() {
        "" => format!("divemaster.{extension}"),
        // On Windows these names are devices, whatever the extension.
        name if is_port || ["con", "prn", "aux", "nul"].contains(&name) => {
            format!("divemaster-{stem}.{extension}")
        }
        _ => format!("{stem}.{extension}"),
    }
}

#[test]
fn no_file_is_named_as_a_windows_device() {
    let names = ["Con", "aux!", "COM1", "Conrad", "Com 1", "?"].map(|title| name_for(title, "pdf"));
    let stems =
        ["divemaster-Con", "divemaster-aux", "divemaster-COM1", "Conrad", "Com-1", "divemaster"];
    assert_eq!(names, stems.map(|stem| format!("{stem}.pdf")));
}
