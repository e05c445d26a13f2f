//! The app's commands and queries. One call runs a command and reads the views that are on screen.

use divemaster_app::{App, Reply, Result, View};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tauri::AppHandle;
use ts_rs::TS;

use crate::events::tell_players;
use crate::shared::{catch_faults, with_app};

/// Left for the app to read, whose refusal names the field at fault.
#[derive(Deserialize, TS)]
pub struct CommandJson(#[ts(as = "divemaster_app::Command")] Value);

/// Read one by one, so that a bad query fails alone.
#[derive(Deserialize, TS)]
pub struct QueryJson(#[ts(as = "divemaster_app::Query")] Value);

#[derive(Serialize, TS)]
pub struct Sent {
    reply: Reply,
    /// One for each query, or none if the command stopped to ask something.
    views: Vec<Result<View, String>>,
}

pub fn send(shell: &AppHandle, request: CommandJson, queries: Vec<QueryJson>) -> Result<Sent> {
    with_app(shell, |app| {
        let reply = app.send(request.0);
        tell_players(shell);
        let views = if matches!(reply, Reply::Needs(_)) { Vec::new() } else { read(app, queries) };
        Ok(Sent { reply, views })
    })
}

pub fn ask(shell: &AppHandle, queries: Vec<QueryJson>) -> Result<Vec<Result<View, String>>> {
    with_app(shell, |app| Ok(read(app, queries)))
}

fn read(app: &App, queries: Vec<QueryJson>) -> Vec<Result<View, String>> {
    queries.into_iter().map(|query| catch_faults(|| app.ask(query.0.try_into()?))).collect()
}
