//! Saving a pack, a mission, a recap or the runs where the GM says. Each gives the file's path,
//! or None if the GM closed the dialog.

use divemaster_app::journal::recap::Recap;
use divemaster_app::rules::core::id::{MissionId, NightId};
use divemaster_app::speedrun::export::RunFormat;
use divemaster_app::speedrun::queries::RunPool;
use divemaster_app::{Result, files, homebrew, missions};
use tauri::AppHandle;

use crate::choose::ask_where_to_save;
use crate::shared::with_app;

pub fn export_pack(shell: &AppHandle) -> Result<Option<String>> {
    let (name, text) = with_app(shell, |app| app.look(homebrew::queries::export))?;
    save_as(shell, &files::name_for(&format!("{name} pack"), "toml"), text.as_bytes())
}

pub fn save_recap(
    shell: &AppHandle,
    night: Option<NightId>,
    secrets: bool,
) -> Result<Option<String>> {
    let (title, text) = with_app(shell, |app| {
        app.look(|context| {
            let recap = Recap::of(context, night, secrets)?;
            Ok((recap.title.clone(), recap.markdown(context.records()?)))
        })
    })?;
    save_as(shell, &files::name_for(&title, "md"), text.as_bytes())
}

pub fn export_mission(shell: &AppHandle, mission: MissionId) -> Result<Option<String>> {
    let app = with_app(shell, |app| app.twin())?;
    let (name, bytes) = app.look(|context| missions::file::export(context, mission))?;
    save_as(shell, &files::name_for(&name, missions::file::EXTENSION), &bytes)
}

pub fn export_runs(shell: &AppHandle, format: RunFormat, pool: RunPool) -> Result<Option<String>> {
    let file = with_app(shell, |app| app.look(|context| format.export(context, &pool)))?;
    save_as(shell, &file.name, &file.bytes)
}

fn save_as(shell: &AppHandle, name: &str, bytes: &[u8]) -> Result<Option<String>> {
    let Some(path) = ask_where_to_save(shell, name) else { return Ok(None) };
    files::write(&path, bytes)?;
    Ok(Some(path.display().to_string()))
}
