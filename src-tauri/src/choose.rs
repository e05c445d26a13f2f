//! Asking the GM for a file to read, or where to save one.

use std::path::PathBuf;

use divemaster_app::files;
use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;

use crate::shared::in_background;

/// Gives None if the GM closed the dialog.
#[tauri::command]
pub async fn choose_file(
    shell: AppHandle,
    kind: String,
    extensions: Vec<String>,
) -> Result<Option<PathBuf>, String> {
    in_background(move || {
        Ok(ask_what_to_open(
            &shell,
            &kind,
            &extensions.iter().map(String::as_str).collect::<Vec<_>>(),
        ))
    })
    .await
}

/// Blocks until the dialog closes.
pub fn ask_what_to_open(shell: &AppHandle, kind: &str, extensions: &[&str]) -> Option<PathBuf> {
    let dialog = shell.dialog().file().add_filter(kind, extensions).add_filter("All files", &["*"]);
    dialog.blocking_pick_file()?.into_path().ok()
}

/// Blocks until the dialog closes.
pub fn ask_where_to_save(shell: &AppHandle, name: &str) -> Option<PathBuf> {
    shell.dialog().file().set_file_name(name).blocking_save_file()?.into_path().ok()
}

/// Gives the file's path, or None if the GM closed the dialog.
pub async fn save_as(
    shell: AppHandle,
    name: String,
    bytes: Vec<u8>,
) -> Result<Option<String>, String> {
    in_background(move || {
        let Some(path) = ask_where_to_save(&shell, &name) else { return Ok(None) };
        files::write(&path, &bytes)?;
        Ok(Some(path.display().to_string()))
    })
    .await
}
