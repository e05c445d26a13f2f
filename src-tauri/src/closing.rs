//! Leaving cleanly: what is being typed is saved, and the database is left as one whole file.

use std::time::Duration;

use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

use crate::shared::Shared;
use crate::watch::tell;

/// A page that does not answer must not keep the window open.
const PATIENCE: Duration = Duration::from_secs(3);

/// The page calls this once it has nothing left to save.
#[tauri::command]
pub fn quit(shell: AppHandle) {
    shell.exit(0);
}

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { label, event, .. } if label == "main" => match event {
            WindowEvent::CloseRequested { api, .. } => {
                api.prevent_close();
                tell(shell, "closing");
                let shell = shell.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(PATIENCE);
                    quit(shell);
                });
            }
            // The players' window goes with it.
            WindowEvent::Destroyed => shell.exit(0),
            _ => {}
        },
        // Tauri ends the process without dropping anything, and closing is what folds in the WAL.
        // The lock is never given back, so that no thread opens the database again.
        RunEvent::Exit => {
            let shared = shell.state::<Shared>();
            let mut slot = shared.slot();
            *slot = None;
            std::mem::forget(slot);
        }
        _ => {}
    }
}
