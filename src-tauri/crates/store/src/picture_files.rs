//! Pictures’ bytes: a file for each in `pictures`, and one copy in `backups/pictures` for all the
//! backups to share. A file is named for its contents, so it never changes.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use divemaster_rules::core::picture::PictureKey;
use rusqlite::Connection;
use sha2::{Digest, Sha256};

use crate::error::{Result, StoreError};
use crate::folder::{DataFolder, sync_name};

/// A newer file may belong to a command or an import that has yet to commit.
const GRACE: Duration = Duration::from_secs(24 * 3600);

fn key_of(jpeg: &[u8]) -> PictureKey {
    PictureKey::of_hash(&Sha256::digest(jpeg))
}

fn keys_in(database: &Connection) -> Result<HashSet<String>> {
    // A database from before pictures has no such table.
    if !database.table_exists(None, "pictures")? {
        return Ok(HashSet::new());
    }
    let mut keys = database.prepare("SELECT DISTINCT key FROM pictures")?;
    Ok(keys.query_map([], |row| row.get("key"))?.collect::<Result<_, _>>()?)
}

impl DataFolder {
    /// The folder in use, and the backups’.
    fn picture_folders(&self) -> [PathBuf; 2] {
        [self.path().join("pictures"), self.backup_folder().join("pictures")]
    }

    pub(crate) fn keep_picture(&self, jpeg: &[u8]) -> Result<PictureKey> {
        let ([own, _], key) = (self.picture_folders(), key_of(jpeg));
        self.write_picture(&own, &key, jpeg)?;
        Ok(key)
    }

    fn write_picture(&self, folder: &Path, key: &PictureKey, jpeg: &[u8]) -> Result<()> {
        let path = folder.join(format!("{key}.jpg"));
        let write = || {
            std::fs::create_dir_all(folder)?;
            let create = |path: &Path| std::fs::File::create_new(path);
            let mut file = tempfile::Builder::new().make_in(folder, create)?;
            file.write_all(jpeg)?;
            file.as_file().sync_all()?;
            std::io::Result::Ok(file.persist(&path)?)
        };
        write().map_err(|error| self.unwritable(error))?;
        sync_name(&path);
        Ok(())
    }

    /// The backups’ copy stands in for one that is missing or damaged.
    pub(crate) fn read_picture(&self, key: &PictureKey) -> Result<Vec<u8>> {
        let copies = self.picture_folders().map(|folder| folder.join(format!("{key}.jpg")));
        let sound = copies.iter().flat_map(std::fs::read).find(|jpeg| key_of(jpeg) == *key);
        sound.ok_or_else(|| {
            StoreError::refused(format!(
                "The picture {} is missing or damaged.",
                copies[0].display()
            ))
        })
    }

    /// Copies those that the backups do not have yet, one at a time.
    pub(crate) fn back_up_pictures(&self, database: &Connection) -> Result<()> {
        let [_, backups] = self.picture_folders();
        let keys = keys_in(database)?.into_iter().flat_map(PictureKey::try_from);
        for key in keys.filter(|key| !backups.join(format!("{key}.jpg")).exists()) {
            match self.read_picture(&key) {
                Ok(jpeg) => self.write_picture(&backups, &key, &jpeg)?,
                // One lost picture is no reason to back nothing up.
                Err(error) => self.note(error),
            }
        }
        Ok(())
    }

    /// Reads both copies of every picture, and replaces one that is missing or damaged from the other.
    pub(crate) fn mend_pictures(&self, database: &Connection) -> Result<()> {
        for key in keys_in(database)?.into_iter().flat_map(PictureKey::try_from) {
            let Ok(jpeg) = self.read_picture(&key) else { continue };
            for folder in self.picture_folders() {
                let copy = std::fs::read(folder.join(format!("{key}.jpg")));
                if copy.ok().as_ref() != Some(&jpeg) {
                    self.write_picture(&folder, &key, &jpeg)?;
                }
            }
        }
        Ok(())
    }

    /// Deletes the files that neither the database nor any backup names. If one of those cannot be
    /// read, it deletes none.
    pub(crate) fn delete_unused_pictures(&self, database: &Connection) -> Result<()> {
        let files = self.picture_folders().into_iter().flat_map(std::fs::read_dir).flatten();
        let old = files.flatten().map(|file| file.path()).filter_map(|path| {
            let key = PictureKey::try_from(path.file_stem()?.to_str()?.to_owned()).ok()?;
            let changed = path.metadata().and_then(|file| file.modified()).ok()?;
            (changed + GRACE < SystemTime::now()).then(|| (key.to_string(), path))
        });
        let mut unused: Vec<_> = old.collect();
        let used = keys_in(database)?;
        unused.retain(|(key, _)| !used.contains(key));
        // Most often none is left by now, and no backup need be opened.
        for name in self.backup_names() {
            if unused.is_empty() {
                break;
            }
            let used = keys_in(&self.read_backup(&name)?)?;
            unused.retain(|(key, _)| !used.contains(key));
        }
        for (_, path) in unused {
            let _ = std::fs::remove_file(path);
        }
        Ok(())
    }
}
