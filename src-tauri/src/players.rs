//! The players' window. Its capability lets it call [`players_view`], fetch that view's
//! pictures, and nothing else.

use std::sync::atomic::Ordering;
use std::sync::{LazyLock, Mutex, PoisonError};

use divemaster_app::players::{PlayersView, Show};
use divemaster_app::{Error, Result};
use serde::Deserialize;
use tauri::{
    AppHandle, Manager, Monitor, WebviewUrl, WebviewWindow, WebviewWindowBuilder, Window,
    WindowEvent,
};
use ts_rs::TS;

use crate::events::{PLAYERS_VIEW_IS_STALE, ShellEvent, emit};
use crate::shared::{catch_faults, with_app};

const LABEL: &str = "players";
/// There is one for the window, the preview and the devices, so that all see the same.
static SHOW: LazyLock<Mutex<Show>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PlayersWindowOrder")]
pub enum Order {
    Open,
    /// To or from the whole of the screen that it is on.
    Fill,
    Close,
}

/// An error can quote the campaign's records, so it is not passed on.
pub fn players_view(shell: &AppHandle) -> Result<Option<PlayersView>> {
    let mut show = SHOW.lock().unwrap_or_else(PoisonError::into_inner);
    if PLAYERS_VIEW_IS_STALE.swap(false, Ordering::SeqCst) || show.view().next_tick().is_some() {
        let followed = catch_faults(|| with_app(shell, |app| app.look(|it| show.follow(it))));
        if followed.is_err() {
            PLAYERS_VIEW_IS_STALE.store(true, Ordering::SeqCst);
            return Ok(None);
        }
    }
    Ok(Some(show.view().clone()))
}

/// For a new window or a new share.
pub fn skip_old_news() {
    SHOW.lock().unwrap_or_else(PoisonError::into_inner).skip_ahead();
    PLAYERS_VIEW_IS_STALE.store(true, Ordering::SeqCst);
}

pub fn on_window_event(window: &Window, event: &WindowEvent) {
    if window.label() == LABEL && matches!(event, WindowEvent::Destroyed) {
        emit(window.app_handle(), ShellEvent::AudienceChange);
    }
}

/// Gives whether the window is open. With no order, that is all it does.
pub fn players_window(shell: &AppHandle, order: Option<Order>) -> Result<bool> {
    let window = shell.get_webview_window(LABEL);
    let done = match (order, &window) {
        (None, _) | (Some(Order::Close), None) => return Ok(window.is_some()),
        (Some(_), None) => open(shell).map(drop),
        (Some(Order::Open), Some(window)) => window.unminimize().and_then(|()| window.show()),
        (Some(Order::Fill), Some(window)) => {
            window.is_fullscreen().and_then(|full| window.set_fullscreen(!full))
        }
        (Some(Order::Close), Some(window)) => window.close(),
    };
    done.map_err(|why| Error::refused(format!("The players' screen does not respond: {why}.")))?;
    // Showing a window, or filling a screen with it, gives it the keyboard, and Space would be dead.
    if let Some(main) = shell.get_webview_window("main") {
        let _ = main.set_focus();
    }
    emit(shell, ShellEvent::AudienceChange);
    Ok(order != Some(Order::Close))
}

/// It fills a second display if there is one.
fn open(shell: &AppHandle) -> tauri::Result<WebviewWindow> {
    skip_old_news();
    let window = WebviewWindowBuilder::new(shell, LABEL, WebviewUrl::App("players.html".into()))
        .title("Divemaster: the players' screen")
        .inner_size(1280.0, 720.0)
        .min_inner_size(480.0, 270.0)
        .background_color((0x10, 0x14, 0x18).into())
        .focused(false)
        .browser_accelerator_keys(false)
        .build()?;
    let main = shell.get_webview_window("main");
    if let Some(own) = main.and_then(|main| main.current_monitor().ok()?) {
        let monitors = window.available_monitors()?;
        if let Some(other) = monitors.iter().find(|other| other.position() != own.position()) {
            fill(&window, other)?;
        }
    }
    Ok(window)
}

fn fill(window: &WebviewWindow, monitor: &Monitor) -> tauri::Result<()> {
    if cfg!(target_os = "macos") {
        // Each of a Mac's displays has a scale of its own, so only logical places tell them apart.
        window.set_position(monitor.position().to_logical::<f64>(monitor.scale_factor()))?;
        window.set_fullscreen(true)
    } else {
        // Wayland lets no window choose its place, but does let it choose a screen to fill.
        window.set_fullscreen_on_monitor(monitor.position().cast())
    }
}
