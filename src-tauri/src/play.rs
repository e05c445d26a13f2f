//! The app's commands and queries. One call runs a command and reads the views that are on screen.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use divemaster_app::{App, Error, Query, Reply, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use tauri::AppHandle;
use ts_rs::TS;

use crate::events::tell_players;
use crate::shared::{catch_faults, with_app};

/// Left for the app to read, whose refusal names the field at fault.
#[derive(Deserialize, TS)]
pub struct CommandJson(#[ts(as = "divemaster_app::Command")] Value);

#[derive(Deserialize, TS)]
pub struct Asked {
    /// Read one by one, so that a bad query fails alone.
    #[ts(as = "Query")]
    query: Value,
    /// The digest of the view that the page already has.
    #[ts(optional)]
    seen: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Answered {
    digest: String,
    /// None if the page has seen it.
    #[ts(as = "Option<divemaster_app::View>")]
    changed: Option<Box<RawValue>>,
}

#[derive(Serialize, TS)]
pub struct Sent {
    reply: Reply,
    /// One for each query, or none if the command stopped to ask something.
    views: Vec<Result<Answered, String>>,
}

pub fn send(shell: &AppHandle, request: CommandJson, queries: Vec<Asked>) -> Result<Sent> {
    with_app(shell, |app| {
        let reply = app.send(request.0);
        tell_players(shell);
        let views = if matches!(reply, Reply::Needs(_)) { Vec::new() } else { read(app, queries) };
        Ok(Sent { reply, views })
    })
}

pub fn ask(shell: &AppHandle, queries: Vec<Asked>) -> Result<Vec<Result<Answered, String>>> {
    with_app(shell, |app| Ok(read(app, queries)))
}

fn read(app: &App, queries: Vec<Asked>) -> Vec<Result<Answered, String>> {
    queries.into_iter().map(|asked| catch_faults(|| answer(app, asked))).collect()
}

fn answer(app: &App, Asked { query, seen }: Asked) -> Result<Answered> {
    let digest_of =
        |text: &str| BuildHasherDefault::<DefaultHasher>::new().hash_one(text).to_string();
    let query: Query = query.try_into()?;
    let digest = app.look(|context| query.sources(context))?.as_deref().map(digest_of);
    if let Some(digest) = digest.clone().filter(|digest| seen.as_ref() == Some(digest)) {
        return Ok(Answered { digest, changed: None });
    }
    let view = to_raw_value(&app.ask(query)?)
        .map_err(|error| Error::refused(format!("A view could not be sent: {error}.")))?;
    let digest = digest.unwrap_or_else(|| digest_of(view.get()));
    Ok(Answered { changed: (seen.as_ref() != Some(&digest)).then_some(view), digest })
}
