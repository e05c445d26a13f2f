//! Asking the GM for a file to read, or where to save one. Each gives None if the dialog is closed.

use std::path::PathBuf;
use std::sync::mpsc;

use divemaster_app::Result;
use rfd::{AsyncFileDialog, FileHandle};
use tauri::AppHandle;

pub fn choose_file(
    shell: &AppHandle,
    kind: String,
    extensions: Vec<String>,
) -> Result<Option<PathBuf>> {
    Ok(ask_what_to_open(shell, &kind, &extensions))
}

pub fn ask_what_to_open(
    shell: &AppHandle,
    kind: &str,
    extensions: &[impl ToString],
) -> Option<PathBuf> {
    let dialog =
        AsyncFileDialog::new().add_filter(kind, extensions).add_filter("All files", &["*"]);
    wait_for(shell, || dialog.pick_file())
}

pub fn ask_where_to_save(shell: &AppHandle, name: &str) -> Option<PathBuf> {
    let dialog = AsyncFileDialog::new().set_file_name(name).set_can_create_directories(true);
    wait_for(shell, || dialog.save_file())
}

/// A dialog must be opened on the main thread, and waited for on another.
fn wait_for<F>(shell: &AppHandle, open: impl FnOnce() -> F + Send + 'static) -> Option<PathBuf>
where
    F: Future<Output = Option<FileHandle>> + Send + 'static,
{
    let (sender, opened) = mpsc::channel();
    shell.run_on_main_thread(move || drop(sender.send(open()))).ok()?;
    tauri::async_runtime::block_on(opened.recv().ok()?).map(PathBuf::from)
}
