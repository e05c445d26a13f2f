//! The players' view, as a stream of changes for each device.
//!
//! Only the latest view is kept. A slow device skips those between, and holds nobody up.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::response::sse::Event;
use divemaster_app::players::PlayersView;
use divemaster_app::rules::core::picture::PicturePart;
use futures_util::{Stream, stream};
use serde_json::value::RawValue;
use tauri::AppHandle;
use tauri::async_runtime::spawn_blocking;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::events::{PLAYERS_CHANGE, ShellEvent, emit};
use crate::players::players_view;

/// A device hears something this often, and so can tell when it is out of date.
const HEARTBEAT: Duration = Duration::from_secs(4);

/// Each field of the view, as JSON.
type Fields = BTreeMap<String, Box<RawValue>>;

pub struct Feed {
    shell: AppHandle,
    latest: watch::Sender<Arc<(PlayersView, Fields)>>,
    /// The name that each open stream's page gave itself. A page opens a new one before it closes the old.
    watchers: Mutex<Vec<String>>,
}

/// Counts as a device for as long as it lives.
struct Watcher {
    feed: Arc<Feed>,
    name: String,
    latest: watch::Receiver<Arc<(PlayersView, Fields)>>,
    sent: Arc<(PlayersView, Fields)>,
}

impl Feed {
    pub fn new(shell: AppHandle) -> Self {
        Self { shell, latest: watch::Sender::default(), watchers: Mutex::default() }
    }

    /// Never ends.
    pub async fn keep_current(&self) {
        loop {
            let shell = self.shell.clone();
            let latest = spawn_blocking(move || read(&shell)).await.unwrap_or_default();
            let tick = latest.0.next_tick();
            self.latest.send_replace(Arc::new(latest));
            let _ = timeout(tick.unwrap_or(Duration::MAX), PLAYERS_CHANGE.notified()).await;
        }
    }

    pub fn shows(&self, part: &PicturePart) -> bool {
        self.latest.borrow().0.shows(part)
    }

    pub fn devices(&self) -> usize {
        self.watchers().iter().collect::<BTreeSet<_>>().len()
    }

    /// The whole view, and then the fields that change.
    pub fn watch(self: Arc<Self>, name: String) -> impl Stream<Item = Result<Event, Infallible>> {
        self.watchers().push(name.clone());
        emit(&self.shell, ShellEvent::AudienceChange);
        let watcher =
            Watcher { latest: self.latest.subscribe(), feed: self, name, sent: Arc::default() };
        stream::unfold(watcher, |mut watcher| async {
            let changes =
                timeout(HEARTBEAT, watcher.changes()).await.unwrap_or(Some("{}".into()))?;
            Some((Ok(Event::default().data(changes)), watcher))
        })
    }

    fn watchers(&self) -> MutexGuard<'_, Vec<String>> {
        self.watchers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watcher {
    /// A command that changes nothing for the players sends nothing, not even a heartbeat.
    async fn changes(&mut self) -> Option<String> {
        loop {
            let latest = self.latest.borrow_and_update().clone();
            let before = std::mem::replace(&mut self.sent, latest.clone());
            let (_, fields) = &*latest;
            let changed = fields.iter().filter(|(name, json)| {
                before.1.get(*name).is_none_or(|old| old.get() != json.get())
            });
            let changed: BTreeMap<_, _> = changed.collect();
            if !changed.is_empty() {
                return serde_json::to_string(&changed).ok();
            }
            self.latest.changed().await.ok()?;
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let mut watchers = self.feed.watchers();
        if let Some(place) = watchers.iter().position(|name| *name == self.name) {
            watchers.swap_remove(place);
        }
        emit(&self.feed.shell, ShellEvent::AudienceChange);
    }
}

/// A view that cannot be read is blank.
fn read(shell: &AppHandle) -> (PlayersView, Fields) {
    let view = players_view(shell).ok().flatten().unwrap_or_default();
    let fields = serde_json::to_string(&view).and_then(|json| serde_json::from_str(&json));
    (view, fields.unwrap_or_default())
}
