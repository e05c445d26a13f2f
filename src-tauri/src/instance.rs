//! One window for each data folder. A second launch asks the first to come forward, and leaves.
//!
//! Two files in the folder do it. Tauri's single-instance plugin would not: on Linux it lets a
//! second window open whenever there is no session bus, or the two launches have different ones.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use divemaster_app::store::DataFolder;

pub struct Instance {
    /// A later launch creates this file, and the window answers by removing it.
    request: PathBuf,
    /// None in a folder that cannot be written, where the window must still open to say so.
    _lock: Option<File>,
}

impl Instance {
    /// None if another window has the folder.
    pub fn claim(folder: &DataFolder) -> Option<Self> {
        let request = folder.path().join("window.call");
        let lock = folder.lock_file("window.lock").ok();
        let is_taken =
            || matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        if is_taken() {
            let _ = File::create(&request);
            // A window that is closing will never answer, and then this one takes its place.
            let deadline = Instant::now() + Duration::from_secs(5);
            while is_taken() {
                if !request.exists() || Instant::now() > deadline {
                    return None;
                }
                std::thread::sleep(Duration::from_millis(50));
            }
        }
        let _ = std::fs::remove_file(&request);
        Some(Self { request, _lock: lock })
    }

    /// True once after each later launch.
    pub fn was_launched_again(&self) -> bool {
        std::fs::remove_file(&self.request).is_ok()
    }
}
