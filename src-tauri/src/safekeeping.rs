//! Backups, export and import. Each opens the database for itself, so that play goes on meanwhile.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use divemaster_app::backups::{Backups, INTERVAL};
use divemaster_app::campaign::commands::CampaignCommand;
use divemaster_app::store::{Backup, CampaignId, DataFolder, Reason, Store};
use divemaster_app::{App, Error, Result, files, transfer};
use tauri::{AppHandle, Manager, State};

use crate::choose::{ask_what_to_open, ask_where_to_save};
use crate::shared::{Shared, in_background, with_app};
use crate::watch::tell;

/// Long enough for the first screen to be drawn before the disk is busy.
const AFTER_LAUNCH: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS: Duration = Duration::from_secs(10);
/// Why the last backup failed, until one succeeds.
static TROUBLE: Mutex<Option<String>> = Mutex::new(None);

fn folder(shell: &AppHandle) -> DataFolder {
    shell.state::<DataFolder>().inner().clone()
}

fn set_trouble(words: Option<String>) {
    *TROUBLE.lock().unwrap_or_else(PoisonError::into_inner) = words;
}

pub fn start(shell: AppHandle) {
    std::thread::spawn(move || {
        let (mut reason, mut pause) = (Reason::Opening, AFTER_LAUNCH);
        loop {
            std::thread::sleep(pause);
            pause = BETWEEN_LOOKS;
            match back_up_if_due(&shell, reason) {
                Ok(true) => reason = Reason::Play,
                Ok(false) => pause = AFTER_LAUNCH,
                // The watch shows the GM this.
                Err(Error::Store(error)) if error.damage().is_some() => {}
                Err(error) => {
                    set_trouble(Some(error.to_string()));
                    tell(&shell, "backup-failed");
                    pause = INTERVAL;
                }
            }
        }
    });
}

/// False while the window has no database open.
fn back_up_if_due(shell: &AppHandle, reason: Reason) -> Result<bool> {
    let opening = reason == Reason::Opening;
    let age = if opening { Duration::ZERO } else { INTERVAL };
    let due = shell.state::<Shared>().slot().as_ref().map(|app| app.store().backup_is_due(age));
    let Some(due) = due.transpose()? else { return Ok(false) };
    if due {
        Store::open(folder(shell).path())?.back_up(reason)?;
        set_trouble(None);
        tell(shell, "outside-change");
    } else if opening {
        Store::open(folder(shell).path())?.check()?;
    }
    Ok(true)
}

#[tauri::command]
pub async fn backups(shell: AppHandle) -> Result<Backups, String> {
    let trouble = TROUBLE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    in_background(move || Ok(Backups::of(&folder(&shell), trouble))).await
}

#[tauri::command]
pub async fn back_up(shell: AppHandle) -> Result<(), String> {
    in_background(move || Ok(Store::open(folder(&shell).path())?.back_up(Reason::Manual)?)).await?;
    set_trouble(None);
    Ok(())
}

/// Without a name, starts an empty database after damage. Gives the backup that reverses it.
#[tauri::command]
pub async fn restore(shell: AppHandle, name: Option<String>) -> Result<Option<Backup>, String> {
    in_background(move || {
        let (shared, folder) = (shell.state::<Shared>(), folder(&shell));
        // The open campaign may be gone afterwards, so the next command opens the folder afresh.
        let mut slot = shared.slot();
        *slot = None;
        // Every window asks again, and is answered once this is done.
        tell(&shell, "outside-change");
        Ok(match name {
            Some(name) => folder.restore(&folder.find_backup(&name)?)?,
            None => folder.start_empty().map(|()| None)?,
        })
    })
    .await
}

/// Gives the file's path, or None if the GM closed the dialog.
#[tauri::command]
pub async fn export_campaign(
    shell: AppHandle,
    campaign: CampaignId,
) -> Result<Option<String>, String> {
    in_background(move || {
        let open = || App::open(folder(&shell).path());
        let name = open()?.look(|desk| Ok(desk.db.records(campaign).charter()?.name))?;
        let name = files::name_for(&name, transfer::EXTENSION);
        let Some(path) = ask_where_to_save(&shell, &name) else { return Ok(None) };
        transfer::export(&open()?, Some(campaign), &path)?;
        Ok(Some(path.display().to_string()))
    })
    .await
}

/// Opens the campaign and gives its name, or None if the GM closed the dialog.
#[tauri::command]
pub async fn import_campaign(shell: AppHandle) -> Result<Option<String>, String> {
    let (asker, folder) = (shell.clone(), folder(&shell));
    let imported = in_background(move || {
        let path = ask_what_to_open(&asker, "Divemaster campaigns", &[transfer::EXTENSION]);
        path.map(|path| transfer::import(&App::open(folder.path())?, &path)).transpose()
    });
    let Some((campaign, name)) = imported.await? else { return Ok(None) };
    with_app(&shell, move |app| app.run(CampaignCommand::Open { campaign })).await?;
    tell(&shell, "outside-change");
    Ok(Some(name))
}

#[tauri::command]
pub async fn show_data_folder(shell: AppHandle) -> Result<(), String> {
    in_background(move || {
        tauri_plugin_opener::open_path(folder(&shell).path(), None::<&str>)
            .map_err(|error| Error::refused(format!("The folder cannot be shown: {error}.")))
    })
    .await
}

/// For an error that the page did not catch.
#[tauri::command]
pub fn note_fault(folder: State<DataFolder>, fault: String) {
    folder.note(format_args!("In the window: {fault:.2000}"));
}
