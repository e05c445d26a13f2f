//! Reading and writing the user's files.

use std::fs::Permissions;
use std::io::{Read, Write};
use std::path::Path;

use divemaster_store::{DATABASE, sync_name};

use crate::{Error, Result};

/// Reads at most one byte more than the limit, whatever the file is.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::refused(format!("{} cannot be read: {error}.", path.display())))?;
    Ok(bytes)
}

/// Writes beside the target and then renames, so that half a file never replaces a good one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // Renaming would replace a link, a pipe or a device, where the user means to write through it.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        if target.exists() && !target.is_file() {
            return std::fs::write(path, bytes);
        }
        if target.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DATABASE)) {
            return Err(std::io::Error::other("that name belongs to Divemaster’s database"));
        }
        let old = target.metadata().ok().map(|old| old.permissions());
        if old.as_ref().is_some_and(Permissions::readonly) {
            return Err(std::io::Error::other("it is read-only"));
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        std::fs::metadata(folder)?;
        // Opened as any new file is: a plain temporary file could be read by its owner alone.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        // A memory stick may have no permissions to set.
        let _ = old.map(|old| file.as_file().set_permissions(old));
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target)?;
        sync_name(&folder.join(target.file_name().unwrap_or_default()));
        Ok(())
    };
    attempt()
        .map_err(|error| Error::refused(format!("{} cannot be written: {error}.", path.display())))
}

/// A title as a file name that every system accepts.
pub fn name_for(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "divemaster" } else { &stem })
}
