//! The one `App` that the window's commands share.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use divemaster_app::{App, Result, default_data_dir};
use tauri::{AppHandle, Manager};

/// Opened on first use, so that the window can show why that failed, and try again.
#[derive(Default)]
pub struct Shared(Mutex<Option<App>>);

/// Every command waits while this is held.
pub fn lock_app(shell: &AppHandle) -> MutexGuard<'_, Option<App>> {
    shell.state::<Shared>().inner().0.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open() -> Result<App> {
    let mut app = App::open(&default_data_dir()?)?;
    app.keep_time()?;
    Ok(app)
}

pub fn with_app<T>(shell: &AppHandle, work: impl FnOnce(&mut App) -> Result<T>) -> Result<T> {
    let mut slot = lock_app(shell);
    let app = slot.take().map_or_else(open, Ok)?;
    work(slot.insert(app))
}

/// Opens the database and reads the packs while the page loads. Its first query reports any failure.
pub fn warm_up(shell: AppHandle) {
    std::thread::spawn(move || with_app(&shell, |app| app.look(|_| Ok(()))).is_ok());
}

/// Turns an error, or a panic, into words for the GM. The panic's details are in the log file.
pub fn catch_faults<T>(work: impl FnOnce() -> Result<T>) -> Result<T, String> {
    let result = catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| "Divemaster met a fault. The log file in the data folder has the details.")?;
    result.map_err(|error| error.to_string())
}
