//! Runs the commands of `list.rs`. Tauri has by then checked that the window may call the command.

#[cfg(test)]
mod bindings;

use std::path::PathBuf;

use divemaster_app::backups::Backups;
use divemaster_app::forecast::{Forecast, Matchup};
use divemaster_app::pictures::PictureUse;
use divemaster_app::players::PlayersView;
use divemaster_app::printing::{Preview, Printed, Printout};
use divemaster_app::rules::core::dice::Odds;
use divemaster_app::rules::core::id::{MissionId, NightId};
use divemaster_app::rules::core::picture::PicturePart;
use divemaster_app::speedrun::export::RunFormat;
use divemaster_app::speedrun::queries::RunPool;
use divemaster_app::store::{Backup, CampaignId, Picture};
use divemaster_app::transfer::Exported;
use divemaster_app::{Error, Result};
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, Response};
use tauri::{AppHandle, Manager};

use crate::dropping::DroppedFile;
use crate::play::{Answered, Asked, CommandJson, Sent};
use crate::players::Order;
use crate::shared::catch_faults;
use crate::sharing::{Network, ShareOrder, Sharing};

/// One handler serves them all: `#[tauri::command]` would compile its async plumbing for each.
pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    tauri::async_runtime::spawn_blocking(move || {
        let InvokeBody::Json(arguments) = message.payload() else {
            return resolver.reject("A command's arguments are JSON.");
        };
        let shell = message.webview_ref().app_handle();
        let json = catch_faults(|| run(shell, message.command(), arguments));
        resolver.respond(json.map(Response::new).map_err(Into::into));
    });
    true
}

macro_rules! commands {
    ($($module:ident::$name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        fn run(shell: &AppHandle, name: &str, arguments: &Value) -> Result<String> {
            let failed = |error| Error::refused(format!("The call to {name} failed: {error}."));
            match name {
                $(stringify!($name) => {
                    $(let $argument: $kind = serde_json::from_value(arguments[stringify!($argument)].clone()).map_err(failed)?;)*
                    let result: $result = crate::$module::$name(shell, $($argument),*)?;
                    serde_json::to_string(&result).map_err(failed)
                })*
                _ => Err(Error::refused(format!("There is no command called {name}."))),
            }
        }
    };
}
include!("list.rs");
