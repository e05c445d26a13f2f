//! The desktop shell: a window, and a few commands that hand everything to the app crate.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod choose;
mod closing;
mod commands;
mod dropping;
mod events;
mod exports;
#[cfg(target_os = "linux")]
mod graphics;
mod instance;
mod odds;
mod offline;
mod paper;
mod pictures;
mod play;
mod players;
mod safekeeping;
mod shared;
mod sharing;
mod speedrun;
mod watch;

use std::env::consts::{ARCH, OS};
use std::process::ExitCode;

use divemaster_app::store::DataFolder;
use divemaster_app::{default_data_dir, faults};

use crate::instance::Instance;
use crate::shared::Shared;

const USAGE: &str = "Usage: divemaster [--version | --help]
Opens the window. Campaigns live in $DIVEMASTER_DATA_DIR, or else the system's data folder.
The command line is divemaster-cli.";

fn open_window() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    graphics::prepare();
    let folder = DataFolder::at(&default_data_dir()?);
    faults::prepare(folder.clone());
    let Some(instance) = Instance::claim(&folder) else { return Ok(()) };
    let webview = tauri::webview_version().unwrap_or_else(|_| "missing".into());
    folder.note(format_args!("Opening the window on {OS} {ARCH}, webview {webview}."));
    let placement = tauri_plugin_window_state::Builder::new()
        .with_state_flags(watch::PLACEMENT)
        .with_filter(|label| label == "main")
        .with_filename(folder.path().join("window.json").to_string_lossy());
    let watched = folder.clone();
    let mut context = tauri::generate_context!();
    for window in &mut context.config_mut().app.windows {
        // Elsewhere the page gets dropped files itself, and this would stop it dragging cards.
        window.drag_drop_enabled = cfg!(target_os = "linux");
        // A Linux desktop places new windows itself.
        window.center = !cfg!(target_os = "linux");
    }
    let mut builder = tauri::Builder::default();
    if cfg!(target_os = "macos") {
        builder = builder.menu(closing::mac_menu);
    }
    let shell = builder
        .plugin(offline::plugin())
        .plugin(placement.build())
        .manage(Shared::default())
        .manage(folder.clone())
        .on_window_event(watch::on_window_event)
        .on_window_event(dropping::on_window_event)
        .on_window_event(players::on_window_event)
        .setup(|shell| {
            shared::warm_up(shell.handle().clone());
            watch::start(shell.handle().clone(), watched, instance);
            safekeeping::start(shell.handle().clone());
            speedrun::keep_time(shell.handle().clone());
            Ok(())
        })
        .invoke_handler(commands::handle)
        .build(context);
    shell.inspect_err(|error| folder.note(error))?.run(closing::on_event);
    Ok(())
}

fn main() -> ExitCode {
    let given =
        |flags: [&str; 2]| std::env::args_os().any(|word| flags.iter().any(|&flag| word == flag));
    if given(["--version", "-V"]) {
        println!("divemaster {}", env!("CARGO_PKG_VERSION"));
    } else if given(["--help", "-h"]) {
        println!("{USAGE}");
    } else if let Err(error) = open_window() {
        eprintln!("Divemaster could not open its window: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
