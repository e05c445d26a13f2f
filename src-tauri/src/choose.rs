//! Asking the GM for a file to read, or where to save one. Each gives None if the dialog is closed.

use std::path::PathBuf;
use std::sync::mpsc;

use divemaster_app::Result;
use rfd::{AsyncFileDialog, FileHandle};
use tauri::{AppHandle, Manager};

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
    let mut dialog = AsyncFileDialog::new();
    // A Mac joins the filters into one list, with no way to choose a file of any other kind.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter(kind, extensions).add_filter("All files", &["*"]);
    }
    wait_for(shell, dialog, AsyncFileDialog::pick_file)
}

pub fn ask_where_to_save(shell: &AppHandle, name: &str) -> Option<PathBuf> {
    let mut dialog = AsyncFileDialog::new().set_file_name(name).set_can_create_directories(true);
    // Windows hides extensions, and gives a typed name the filter's.
    if let Some((_, extension)) = name.rsplit_once('.') {
        dialog = dialog.add_filter(format!(".{extension} files"), &[extension]);
    }
    wait_for(shell, dialog, AsyncFileDialog::save_file)
}

/// A dialog must be opened on the main thread, and waited for on another.
fn wait_for<F>(
    shell: &AppHandle,
    dialog: AsyncFileDialog,
    open: fn(AsyncFileDialog) -> F,
) -> Option<PathBuf>
where
    F: Future<Output = Option<FileHandle>> + Send + 'static,
{
    let (sender, opened) = mpsc::channel();
    // Without a parent it can fall behind the window.
    let parent = shell.get_webview_window("main")?;
    shell.run_on_main_thread(move || drop(sender.send(open(dialog.set_parent(&parent))))).ok()?;
    tauri::async_runtime::block_on(opened.recv().ok()?).map(PathBuf::from)
}
