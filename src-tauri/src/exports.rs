//! Saving a pack, a recap or the runs where the GM says. Each gives what [`save_as`] does.

use divemaster_app::journal::recap::Recap;
use divemaster_app::rules::core::id::NightId;
use divemaster_app::speedrun::export::RunFormat;
use divemaster_app::speedrun::queries::RunPool;
use divemaster_app::{files, homebrew};
use tauri::AppHandle;

use crate::choose::save_as;
use crate::shared::with_app;

#[tauri::command]
pub async fn export_pack(shell: AppHandle) -> Result<Option<String>, String> {
    let (name, written) = with_app(&shell, |app| app.look(homebrew::queries::export)).await?;
    save_as(shell, files::name_for(&format!("{name} pack"), "toml"), written.into()).await
}

#[tauri::command]
pub async fn save_recap(
    shell: AppHandle,
    night: Option<NightId>,
) -> Result<Option<String>, String> {
    let recap = with_app(&shell, move |app| app.look(|desk| Recap::of(desk, night))).await?;
    save_as(shell, files::name_for(&recap.title, "md"), recap.markdown().into()).await
}

#[tauri::command]
pub async fn export_runs(
    shell: AppHandle,
    format: RunFormat,
    pool: RunPool,
) -> Result<Option<String>, String> {
    let file = with_app(&shell, move |app| app.look(|desk| format.export(desk, &pool))).await?;
    save_as(shell, file.name, file.bytes).await
}
