//! Leaving cleanly: what is being typed is saved, and the database is left as one whole file.

use std::time::Duration;

use divemaster_app::Result;
use tauri::menu::{Menu, MenuItem, MenuItemKind};
use tauri::{AppHandle, RunEvent, WindowEvent, Wry};

use crate::events::{ShellEvent, emit};
use crate::shared::lock_app;

/// A page that does not answer must not keep the window open.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const QUIT: &str = "quit";

/// The page calls this once it has nothing left to save.
pub fn quit(shell: &AppHandle) -> Result<()> {
    shell.exit(0);
    Ok(())
}

fn save_and_quit(shell: &AppHandle) {
    emit(shell, ShellEvent::Closing);
    let shell = shell.clone();
    std::thread::spawn(move || {
        std::thread::sleep(CLOSE_TIMEOUT);
        shell.exit(0);
    });
}

/// The usual menu with a Quit of our own, since the system's ends the program without asking the page.
pub fn mac_menu(shell: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let menu = Menu::default(shell)?;
    if let Some(first) = menu.items()?.first().and_then(MenuItemKind::as_submenu) {
        first.remove_at(first.items()?.len().saturating_sub(1))?;
        first.append(&MenuItem::with_id(shell, QUIT, "Quit Divemaster", true, Some("Cmd+Q"))?)?;
    }
    Ok(menu)
}

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::MenuEvent(chosen) if chosen.id() == QUIT => save_and_quit(shell),
        RunEvent::WindowEvent { label, event, .. } if label == "main" => match event {
            WindowEvent::CloseRequested { api, .. } => {
                api.prevent_close();
                save_and_quit(shell);
            }
            // The players' window goes with it.
            WindowEvent::Destroyed => shell.exit(0),
            _ => {}
        },
        // Tauri ends the process without dropping anything, but only closing the database merges
        // its write-ahead log. The lock is never given back, so that no thread opens it again.
        RunEvent::Exit => {
            let mut slot = lock_app(shell);
            *slot = None;
            std::mem::forget(slot);
        }
        _ => {}
    }
}
