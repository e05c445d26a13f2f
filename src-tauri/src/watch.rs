//! Notices what happens outside the page: the CLI's writes, damage, a second launch, a moved window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use divemaster_app::store::DataFolder;
use tauri::{AppHandle, Manager, Window, WindowEvent};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

use crate::events::tell_of_outside_change;
use crate::instance::Instance;
use crate::shared::lock_app;

const TICK: Duration = Duration::from_millis(250);
pub const PLACEMENT: StateFlags =
    StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);
static MOVED: AtomicBool = AtomicBool::new(false);

pub fn start(shell: AppHandle, folder: DataFolder, instance: Instance) {
    std::thread::spawn(move || {
        let mut seen = None;
        loop {
            std::thread::sleep(TICK);
            if instance.was_launched_again() {
                come_forward(&shell);
            }
            // The plugin saves only on a clean exit, which a crash or a flat battery skips.
            if MOVED.swap(false, Ordering::Relaxed) {
                let saver = shell.clone();
                let _ = shell.run_on_main_thread(move || drop(saver.save_window_state(PLACEMENT)));
            }
            let state = database_state(&shell, &folder);
            if seen.replace(state) != Some(state) {
                tell_of_outside_change(&shell);
            }
        }
    });
}

/// Changes when the page should ask again. Lets go of a damaged database, so it can be set aside.
fn database_state(shell: &AppHandle, folder: &DataFolder) -> (bool, Option<i64>) {
    let mut slot = lock_app(shell);
    let suspect = folder.is_suspect();
    if suspect {
        *slot = None;
    }
    (suspect, slot.as_ref().and_then(|app| app.store().outside_writes().ok()))
}

fn come_forward(shell: &AppHandle) {
    if let Some(window) = shell.get_webview_window("main") {
        let _ = window.unminimize().and(window.show()).and(window.set_focus());
    }
}

pub fn on_window_event(_: &Window, event: &WindowEvent) {
    if matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_)) {
        MOVED.store(true, Ordering::Relaxed);
    }
}
