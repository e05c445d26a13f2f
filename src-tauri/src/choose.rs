//! Asking the GM for a file to read.

use std::path::PathBuf;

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
        let extensions: Vec<&str> = extensions.iter().map(String::as_str).collect();
        let dialog =
            shell.dialog().file().add_filter(kind, &extensions).add_filter("All files", &["*"]);
        Ok(dialog.blocking_pick_file().and_then(|file| file.into_path().ok()))
    })
    .await
}
