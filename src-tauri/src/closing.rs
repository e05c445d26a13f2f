//! Leaving cleanly: what is being typed is saved, and the database is left as one whole file.

use std::time::Duration;

use divemaster_app::Result;
use tauri::{AppHandle, RunEvent, WindowEvent};

use crate::events::{ShellEvent, emit};
use crate::shared::lock_app;

/// A page that does not answer must not keep the window open.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);

/// The page calls this once it has nothing left to save.
pub fn quit(shell: &AppHandle) -> Result<()> {
    shell.exit(0);
    Ok(())
}

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { label, event, .. } if label == "main" => match event {
            WindowEvent::CloseRequested { api, .. } => {
                api.prevent_close();
                emit(shell, ShellEvent::Closing);
                let shell = shell.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(CLOSE_TIMEOUT);
                    shell.exit(0);
                });
            }
            // The players' window goes with it.
            WindowEvent::Destroyed => shell.exit(0),
            _ => {}
        },
        // Tauri ends the process without dropping anything, but only closing the database merges
        // its write-ahead log. The lock is never given back, so that no thread opens it again.
        RunEvent::Exit => {
            let mut slot = lock_app(shell);
            *slot = None;
            std::mem::forget(slot);
        }
        _ => {}
    }
}
