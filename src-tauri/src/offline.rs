//! Keeps every window on the app's own pages. The content security policy covers all other
//! requests, but cannot stop a page from leaving.

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};

pub fn plugin() -> TauriPlugin<Wry> {
    // Windows serves the app's pages under a made-up host.
    let own = if cfg!(windows) { ("http", "tauri.localhost") } else { ("tauri", "localhost") };
    Builder::new("offline")
        .on_navigation(move |_, url| (url.scheme(), url.host_str()) == (own.0, Some(own.1)))
        .build()
}
