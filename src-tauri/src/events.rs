//! What the shell tells a page unasked. These are plain DOM events, since listening to Tauri's own
//! would need a capability.

use serde::Serialize;
use tauri::{AppHandle, Manager};
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ShellEvent {
    /// The page's views may be out of date.
    OutsideChange,
    BackupFailed,
    /// `dropped_file` has it.
    FileDropped,
    /// The page should save what is being typed, and then call `quit`.
    Closing,
}

pub fn emit(shell: &AppHandle, event: ShellEvent) {
    shell.webview_windows().keys().for_each(|label| emit_to(shell, label, event));
}

pub fn emit_to(shell: &AppHandle, label: &str, event: ShellEvent) {
    if let Some(window) = shell.get_webview_window(label) {
        let _ = window.eval(format!("dispatchEvent(new Event({}))", serde_json::json!(event)));
    }
}
