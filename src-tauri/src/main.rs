//! The desktop shell: a window, and a few commands that hand everything to the app crate.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod choose;
mod paper;
mod players;
mod recap;
mod shared;
mod speedrun;

use std::process::ExitCode;

use divemaster_app::{Reply, View};
use serde_json::Value;
use tauri::AppHandle;

use crate::shared::{Shared, with_app};

#[tauri::command]
async fn send(shell: AppHandle, request: Value) -> Result<Reply, String> {
    let reply = with_app(&shell, |app| Ok(app.send(request))).await;
    players::tell_of_change(&shell);
    reply
}

#[tauri::command]
async fn ask(shell: AppHandle, query: Value) -> Result<View, String> {
    with_app(&shell, |app| app.ask(query.try_into()?)).await
}

fn main() -> ExitCode {
    if std::env::args_os().any(|argument| argument == "--version") {
        println!("divemaster {}", env!("CARGO_PKG_VERSION"));
        return ExitCode::SUCCESS;
    }
    let result = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(Shared::default())
        .setup(|shell| {
            speedrun::keep_time(shell.handle().clone());
            Ok(())
        })
        .on_window_event(players::close_with_main)
        .invoke_handler(tauri::generate_handler![
            send,
            ask,
            choose::choose_file,
            recap::save_recap,
            players::players_view,
            players::players_window,
            paper::preview,
            paper::print,
            speedrun::export_runs
        ])
        .run(tauri::generate_context!());
    if let Err(error) = result {
        eprintln!("Divemaster could not open its window: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
