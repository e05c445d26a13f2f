//! Notices what happens outside the page: the CLI's writes, damage, a second launch, a moved window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use divemaster_app::store::DataFolder;
use tauri::{AppHandle, Manager, Window, WindowEvent};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

use crate::instance::Instance;
use crate::shared::Shared;

const TICK: Duration = Duration::from_millis(250);
pub const PLACEMENT: StateFlags =
    StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);
static MOVED: AtomicBool = AtomicBool::new(false);

pub fn start(shell: AppHandle, folder: DataFolder, instance: Instance) {
    std::thread::spawn(move || {
        let mut seen = None;
        loop {
            std::thread::sleep(TICK);
            if instance.was_called() {
                come_forward(&shell);
            }
            // The plugin saves only on a clean exit, and a laptop's lid is not one.
            if MOVED.swap(false, Ordering::Relaxed) {
                let saver = shell.clone();
                let _ = shell.run_on_main_thread(move || drop(saver.save_window_state(PLACEMENT)));
            }
            let state = look(&shell, &folder);
            if seen.replace(state) != Some(state) {
                tell(&shell, "outside-change");
            }
        }
    });
}

/// Changes when the page should ask again. Lets go of a damaged database, so it can be set aside.
fn look(shell: &AppHandle, folder: &DataFolder) -> (bool, Option<i64>) {
    let shared = shell.state::<Shared>();
    let (mut slot, suspect) = (shared.slot(), folder.is_suspect());
    if suspect {
        *slot = None;
    }
    (suspect, slot.as_ref().and_then(|app| app.store().outside_writes().ok()))
}

/// A plain DOM event, since listening to Tauri's own would need a capability.
pub fn tell(shell: &AppHandle, event: &'static str) {
    for window in shell.webview_windows().values() {
        let _ = window.eval(format!("dispatchEvent(new Event('{event}'))"));
    }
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
