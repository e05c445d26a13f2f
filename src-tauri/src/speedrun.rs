//! What speedruns need of the shell: a heartbeat for their clocks, and a dialog for exports.

use std::time::Duration;

use divemaster_app::speedrun::export::RunFormat;
use divemaster_app::views::speedrun::RunPool;
use divemaster_app::{App, files};
use tauri::AppHandle;

use crate::paper::ask_where_to_save;
use crate::shared::{in_background, with_app};

/// After a crash, the time away is known to within this much.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// On a thread, since a webview slows its timers while it is hidden.
pub fn keep_time(shell: AppHandle) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(HEARTBEAT);
            // A beat that fails loses no time, and the next command will report the cause.
            let _ = tauri::async_runtime::block_on(with_app(&shell, App::keep_time));
        }
    });
}

/// Gives the file's path, or None if the GM closed the dialog.
#[tauri::command]
pub async fn export_runs(
    shell: AppHandle,
    format: RunFormat,
    pool: RunPool,
) -> Result<Option<String>, String> {
    let file = with_app(&shell, move |app| app.look(|desk| format.export(desk, &pool))).await?;
    in_background(move || {
        let Some(path) = ask_where_to_save(&shell, &file.name) else { return Ok(None) };
        files::write(&path, &file.bytes)?;
        Ok(Some(path.display().to_string()))
    })
    .await
}
