//! One window for each data folder. A second launch asks the first to come forward, and leaves.
//!
//! Two files in the folder do it, so it needs no message bus and another folder gets its own window.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::time::Duration;

use divemaster_app::store::DataFolder;

pub struct Instance {
    call: PathBuf,
    /// None in a folder that cannot be written, where the window must still open to say so.
    _locked: Option<File>,
}

impl Instance {
    /// None if another window has the folder.
    pub fn claim(folder: &DataFolder) -> Option<Self> {
        let (call, file) =
            (folder.path().join("window.call"), folder.lock_file("window.lock").ok());
        let is_taken =
            || matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        if is_taken() {
            let _ = File::create(&call);
            // A window that is closing will never answer, and then this one takes its place.
            let mut turns = 0..100;
            while is_taken() {
                if !call.exists() || turns.next().is_none() {
                    return None;
                }
                std::thread::sleep(Duration::from_millis(50));
            }
        }
        let _ = std::fs::remove_file(&call);
        Some(Self { call, _locked: file })
    }

    /// True once after each later launch.
    pub fn was_called(&self) -> bool {
        std::fs::remove_file(&self.call).is_ok()
    }
}
