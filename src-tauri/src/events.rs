//! What the shell tells a page unasked. These are plain DOM events, since listening to Tauri's own
//! would need a capability.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use tauri::{AppHandle, Manager};
use tokio::sync::Notify;
use ts_rs::TS;

/// As [`ShellEvent::PlayersChange`], for the players' own devices.
pub static PLAYERS_CHANGE: Notify = Notify::const_new();
/// Set by each such change, and cleared by whoever next reads their view.
pub static PLAYERS_VIEW_IS_STALE: AtomicBool = AtomicBool::new(true);

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ShellEvent {
    /// The page's views may be out of date.
    OutsideChange,
    /// What the players see may be out of date.
    PlayersChange,
    /// The players' window, the sharing or the number of devices has changed.
    AudienceChange,
    BackupFailed,
    /// `dropped_file` has it.
    FileDropped,
    /// The page should save what is being typed, and then call `quit`.
    Closing,
}

pub fn tell_of_outside_change(shell: &AppHandle) {
    emit(shell, ShellEvent::OutsideChange);
    tell_players(shell);
}

pub fn tell_players(shell: &AppHandle) {
    PLAYERS_VIEW_IS_STALE.store(true, Ordering::SeqCst);
    PLAYERS_CHANGE.notify_one();
    emit(shell, ShellEvent::PlayersChange);
}

pub fn emit(shell: &AppHandle, event: ShellEvent) {
    shell.webview_windows().keys().for_each(|label| emit_to(shell, label, event));
}

pub fn emit_to(shell: &AppHandle, label: &str, event: ShellEvent) {
    if let Some(window) = shell.get_webview_window(label) {
        let _ = window.eval(format!("dispatchEvent(new Event({}))", serde_json::json!(event)));
    }
}
