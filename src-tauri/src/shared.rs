//! The one `App` that the window's commands share, and the threads that they run on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use divemaster_app::{App, default_data_dir};
use tauri::{AppHandle, Manager};

/// Opened on first use, so that the window can show why that failed, and try again.
#[derive(Default)]
pub struct Shared(Mutex<Option<App>>);

impl Shared {
    pub fn slot(&self) -> MutexGuard<'_, Option<App>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn open() -> divemaster_app::Result<App> {
    let mut app = App::open(&default_data_dir()?)?;
    app.keep_time()?;
    Ok(app)
}

/// Opens the database and reads the packs while the page loads. Its first query reports any failure.
pub fn warm_up(shell: AppHandle) {
    tauri::async_runtime::spawn(async move { with_app(&shell, |app| app.look(|_| Ok(()))).await });
}

/// Runs slow or blocking work away from the window.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> divemaster_app::Result<T> + Send + 'static,
) -> Result<T, String> {
    let result = tokio::task::spawn_blocking(work)
        .await
        .map_err(|fault| format!("Divemaster met a fault: {fault}"))?;
    result.map_err(|error| error.to_string())
}

pub async fn with_app<T: Send + 'static>(
    shell: &AppHandle,
    work: impl FnOnce(&mut App) -> divemaster_app::Result<T> + Send + 'static,
) -> Result<T, String> {
    let shell = shell.clone();
    in_background(move || {
        let shared = shell.state::<Shared>();
        let mut slot = shared.slot();
        let app = slot.take().map_or_else(open, Ok)?;
        work(slot.insert(app))
    })
    .await
}
