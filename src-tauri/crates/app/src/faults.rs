//! What each program does first, so that a fault leaves a message behind.

use divemaster_store::DataFolder;

/// Notes any panic in the folder's log file.
pub fn prepare(folder: DataFolder) {
    // Passing a limit on file size would end the process. Once caught, it is an error like a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        folder.note(panic);
        usual(panic);
    }));
}
