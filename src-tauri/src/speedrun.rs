//! A heartbeat for the clocks of speedruns.

use std::time::Duration;

use divemaster_app::App;
use tauri::AppHandle;

use crate::shared::{catch_faults, with_app};

/// After a crash, the time away is known to within this much.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// On a thread, since a webview slows its timers while it is hidden.
pub fn keep_time(shell: AppHandle) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(HEARTBEAT);
            // A beat that fails loses no time, and the next command will report the cause.
            let _ = catch_faults(|| with_app(&shell, App::keep_time));
        }
    });
}
