//! Saving a recap as Markdown.

use divemaster_app::files;
use divemaster_app::journal::Recap;
use divemaster_app::rules::id::NightId;
use tauri::AppHandle;

use crate::paper::ask_where_to_save;
use crate::shared::{in_background, with_app};

/// Gives the file's path, or None if the GM closed the dialog.
#[tauri::command]
pub async fn save_recap(
    shell: AppHandle,
    night: Option<NightId>,
) -> Result<Option<String>, String> {
    let recap = with_app(&shell, move |app| app.look(|desk| Recap::of(desk, night))).await?;
    in_background(move || {
        let Some(path) = ask_where_to_save(&shell, &files::name_for(&recap.title, "md")) else {
            return Ok(None);
        };
        files::write(&path, recap.markdown().as_bytes())?;
        Ok(Some(path.display().to_string()))
    })
    .await
}
