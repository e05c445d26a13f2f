//! Backups, export and import. Each opens the database for itself, so that play goes on meanwhile.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use divemaster_app::backups::{Backups, INTERVAL};
use divemaster_app::campaign::commands::CampaignCommand;
use divemaster_app::store::{Backup, CampaignId, DataFolder, Reason, Store};
use divemaster_app::transfer::{self, Exported};
use divemaster_app::{App, Error, Result, files};
use tauri::{AppHandle, Manager};

use crate::choose::{ask_what_to_open, ask_where_to_save};
use crate::events::{ShellEvent, emit, tell_of_outside_change};
use crate::shared::{lock_app, with_app};

/// Long enough for the first screen to be drawn before the disk is busy.
const AFTER_LAUNCH: Duration = Duration::from_secs(1);
const BETWEEN_CHECKS: Duration = Duration::from_secs(10);
/// Why the last backup failed, until one succeeds.
static TROUBLE: Mutex<Option<String>> = Mutex::new(None);

fn folder(shell: &AppHandle) -> &DataFolder {
    shell.state::<DataFolder>().inner()
}

fn set_trouble(words: Option<String>) {
    *TROUBLE.lock().unwrap_or_else(PoisonError::into_inner) = words;
}

pub fn start(shell: AppHandle) {
    std::thread::spawn(move || {
        let mut reason = Reason::Opening;
        let mut pause = AFTER_LAUNCH;
        loop {
            std::thread::sleep(pause);
            pause = BETWEEN_CHECKS;
            match back_up_if_due(&shell, reason) {
                Ok(true) => reason = Reason::Play,
                Ok(false) => pause = AFTER_LAUNCH,
                // `watch` reports damage to the GM.
                Err(Error::Store(error)) if error.damage().is_some() => {}
                Err(error) => {
                    set_trouble(Some(error.to_string()));
                    emit(&shell, ShellEvent::BackupFailed);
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
    let due = lock_app(shell).as_ref().map(|app| app.store().backup_is_due(age));
    let Some(due) = due.transpose()? else { return Ok(false) };
    if due {
        Store::open(folder(shell).path())?.back_up(reason)?;
        set_trouble(None);
        tell_of_outside_change(shell);
    } else if opening {
        Store::open(folder(shell).path())?.check()?;
    }
    Ok(true)
}

pub fn backups(shell: &AppHandle) -> Result<Backups> {
    let trouble = TROUBLE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    Ok(Backups::of(folder(shell), trouble))
}

pub fn back_up(shell: &AppHandle) -> Result<()> {
    Store::open(folder(shell).path())?.back_up(Reason::Manual)?;
    set_trouble(None);
    Ok(())
}

/// Without a name, starts an empty database after damage. Gives the backup that reverses it.
pub fn restore(shell: &AppHandle, name: Option<String>) -> Result<Option<Backup>> {
    let folder = folder(shell);
    // The open campaign may be gone afterwards, so the next command opens the folder afresh.
    let mut slot = lock_app(shell);
    *slot = None;
    // Every window asks again, and is answered once this is done.
    tell_of_outside_change(shell);
    Ok(match name {
        Some(name) => folder.restore(&folder.find_backup(&name)?)?,
        None => folder.start_empty().map(|()| None)?,
    })
}

/// Gives None if the GM closed the dialog.
pub fn export_campaign(shell: &AppHandle, campaign: CampaignId) -> Result<Option<Exported>> {
    let open = || App::open(folder(shell).path());
    let name = open()?.look(|context| Ok(context.db.records(campaign).charter()?.name))?;
    let name = files::name_for(&name, transfer::EXTENSION);
    let Some(path) = ask_where_to_save(shell, &name) else { return Ok(None) };
    transfer::export(&open()?, Some(campaign), &path).map(Some)
}

/// Opens the campaign and gives its name, or None if the GM closed the dialog.
pub fn import_campaign(shell: &AppHandle) -> Result<Option<String>> {
    let path = ask_what_to_open(shell, "Divemaster campaigns", &[transfer::EXTENSION]);
    let Some(path) = path else { return Ok(None) };
    let (campaign, name) = transfer::import(&App::open(folder(shell).path())?, &path)?;
    with_app(shell, |app| app.run(CampaignCommand::Open { campaign }))?;
    tell_of_outside_change(shell);
    Ok(Some(name))
}

pub fn show_data_folder(shell: &AppHandle) -> Result<()> {
    let path = folder(shell).path();
    // The file manager is not waited for, so it cannot report a folder that is missing.
    path.metadata()
        .and_then(|_| open::that_detached(path))
        .map_err(|error| Error::refused(format!("The folder cannot be shown: {error}.")))
}

/// For an error that the page did not catch.
pub fn note_fault(shell: &AppHandle, fault: String) -> Result<()> {
    folder(shell).note(format_args!("In the window: {fault:.2000}"));
    Ok(())
}
