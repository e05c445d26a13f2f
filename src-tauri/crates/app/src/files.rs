//! Reading and writing the user's files.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use divemaster_store::{DATABASE, DataFolder};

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
    write_with(path, &mut |file| file.write_all(bytes).map_err(|error| unwritable(path, error)))
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    refusal!("{} cannot be written: {cause}.", path.display())
}

/// Half a file never replaces a good one.
pub fn write_with(path: &Path, fill: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
    let failed = |error| unwritable(path, error);
    // Opening it anew would empty a file that the shell is appending to.
    if is_standard_output(path) {
        let mut out = std::io::stdout().lock();
        fill(&mut out)?;
        return out.flush().map_err(failed);
    }
    // Renaming would replace a link, a pipe or a device, where the user means to write through it.
    let target = without_links(path);
    if target.exists() && !target.is_file() {
        return fill(&mut std::fs::File::create(path).map_err(failed)?);
    }
    if target.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DATABASE)) {
        return Err(unwritable(path, "that name belongs to Divemaster’s database"));
    }
    if DataFolder::owns(path) || DataFolder::owns(&target) {
        return Err(unwritable(path, "Divemaster keeps its own data there. Choose another place"));
    }
    if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(unwritable(path, "it is read-only"));
    }
    let mut file = AtomicWriteFile::open(target).map_err(failed)?;
    fill(&mut file)?;
    file.commit().map_err(failed)
}

/// Where a path really leads, whether or not its file is there yet.
fn without_links(path: &Path) -> PathBuf {
    let new_file = || {
        let whole = std::path::absolute(path).ok()?;
        Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
    };
    path.canonicalize().ok().or_else(new_file).unwrap_or_else(|| path.into())
}

/// True for `/dev/stdout`, and for any other way to what this program’s output goes to.
#[cfg(unix)]
pub fn is_standard_output(path: &Path) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let out = std::io::stdout().as_fd().try_clone_to_owned();
    match (out.and_then(|out| std::fs::File::from(out).metadata()), path.metadata()) {
        (Ok(out), Ok(named)) => (out.dev(), out.ino()) == (named.dev(), named.ino()),
        _ => false,
    }
}

/// Windows has no path for it, so Unix’s is taken at its word.
#[cfg(not(unix))]
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("/dev/stdout")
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
