//! All that a device can ask for: the page, its view, and the pictures in that view.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response, Sse};
use axum::routing::get;
use divemaster_app::rules::core::picture::PicturePart;
use tauri::AppHandle;
use tauri::async_runtime::spawn_blocking;

use super::address::Address;
use super::feed::Feed;
use super::network;
use crate::events::{ShellEvent, emit};
use crate::pictures;
use crate::shared::catch_faults;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; font-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const NOT_FOUND: (StatusCode, &str) =
    (StatusCode::NOT_FOUND, "There is nothing here. Ask your GM for the address.");

type Shared = State<Arc<Site>>;

pub struct Site {
    pub address: Address,
    pub feed: Arc<Feed>,
    shell: AppHandle,
    /// Read once for all devices, and kept while they are shown.
    pictures: Mutex<Vec<(PicturePart, Bytes)>>,
}

impl Site {
    pub fn new(shell: AppHandle, address: Address) -> Self {
        let feed = Arc::new(Feed::new(shell.clone()));
        Self { address, feed, shell, pictures: Mutex::default() }
    }

    /// Has the window say when this computer leaves the network, or comes back. Never ends.
    pub async fn watch_network(&self) {
        let mut was_on = true;
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            let is_on = network::has(*self.address.socket.ip());
            if std::mem::replace(&mut was_on, is_on) != is_on {
                emit(&self.shell, ShellEvent::AudienceChange);
            }
        }
    }

    /// From the interface that is built into the program. No path leads to the disk.
    fn asset(&self, path: &str) -> Response {
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            _ => "font/woff2",
        };
        let resolver = self.shell.asset_resolver();
        let found = resolver.iter().find(|(name, _)| name == path).map(|it| it.1.into_owned());
        match found {
            Some(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
            None => NOT_FOUND.into_response(),
        }
    }

    fn picture(&self, part: PicturePart) -> Option<Bytes> {
        let mut kept = self.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        kept.retain(|(part, _)| self.feed.shows(part));
        if let Some((_, bytes)) = kept.iter().find(|(known, _)| *known == part) {
            return Some(bytes.clone());
        } else if !self.feed.shows(&part) {
            return None;
        }
        let bytes = Bytes::from(catch_faults(|| pictures::jpeg(&self.shell, &part)).ok()?.bytes);
        kept.push((part, bytes.clone()));
        Some(bytes)
    }
}

pub fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/{key}", get(async |State(site): Shared| Redirect::temporary(&site.address.url())))
        .route("/{key}/", get(async |State(site): Shared| site.asset("/shared.html")))
        .route("/{key}/assets/{name}", get(asset))
        .route("/{key}/view/{device}", get(view))
        .route("/{key}/picture/{part}", get(picture))
        .fallback(async || NOT_FOUND)
        .layer(from_fn_with_state(site.clone(), guard))
        .with_state(site)
}

/// A web page can point a name of its own at this address, so the host must be the address itself.
async fn guard(State(site): Shared, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST);
    let is_our_host = host.is_some_and(|host| *host == site.address.socket.to_string());
    let key = request.uri().path().split('/').nth(1).unwrap_or_default();
    let mut response = match is_our_host && site.address.has_key(key) {
        true => next.run(request).await,
        false => NOT_FOUND.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn asset(State(site): Shared, Path((_, name)): Path<(String, String)>) -> Response {
    site.asset(&format!("/assets/{name}"))
}

async fn view(State(site): Shared, Path((_, device)): Path<(String, String)>) -> Response {
    Sse::new(site.feed.clone().watch(device)).into_response()
}

/// `part` is JSON.
async fn picture(State(site): Shared, Path((_, part)): Path<(String, String)>) -> Response {
    let read = move || site.picture(serde_json::from_str(&part).ok()?);
    match spawn_blocking(read).await.ok().flatten() {
        Some(jpeg) => ([(header::CONTENT_TYPE, "image/jpeg")], jpeg).into_response(),
        None => NOT_FOUND.into_response(),
    }
}
