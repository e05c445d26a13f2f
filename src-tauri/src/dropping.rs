//! Files dropped on the window. WebKitGTK keeps them from the page, so on Linux the shell hands
//! them over. The page can read only what the GM has dropped.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use divemaster_app::{Result, pictures};
use serde::Serialize;
use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent};
use ts_rs::TS;

use crate::events::{ShellEvent, emit_to};

static DROPPED: Mutex<Option<(PathBuf, f64, f64)>> = Mutex::new(None);

#[derive(Serialize, TS)]
pub struct DroppedFile {
    name: String,
    /// In Base64.
    bytes: String,
    /// Where on the page it fell.
    x: f64,
    y: f64,
}

pub fn on_window_event(window: &Window, event: &WindowEvent) {
    let WindowEvent::DragDrop(DragDropEvent::Drop { paths, position }) = event else { return };
    if let Some(path) = paths.first().filter(|_| window.label() == "main") {
        *DROPPED.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((path.clone(), position.x, position.y));
        emit_to(window.app_handle(), "main", ShellEvent::FileDropped);
    }
}

pub fn dropped_file(_: &AppHandle) -> Result<Option<DroppedFile>> {
    let dropped = DROPPED.lock().unwrap_or_else(PoisonError::into_inner).take();
    let Some((path, x, y)) = dropped else { return Ok(None) };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(Some(DroppedFile { name, bytes: pictures::read_in_base64(&path)?, x, y }))
}
