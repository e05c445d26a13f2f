//! Saving a campaign's homebrew as a pack, where the GM says.

use divemaster_app::{files, homebrew};
use tauri::AppHandle;

use crate::paper::ask_where_to_save;
use crate::shared::{in_background, with_app};

/// Gives the file, or None if the GM closed the dialog.
#[tauri::command]
pub async fn export_pack(shell: AppHandle) -> Result<Option<String>, String> {
    let (name, written) = with_app(&shell, |app| app.look(homebrew::export)).await?;
    in_background(move || {
        let name = files::name_for(&format!("{name} pack"), "toml");
        let Some(path) = ask_where_to_save(&shell, &name) else { return Ok(None) };
        files::write(&path, written.as_bytes())?;
        Ok(Some(path.display().to_string()))
    })
    .await
}
