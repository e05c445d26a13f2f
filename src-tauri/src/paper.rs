//! Previewing a PDF, saving it where the GM says, or opening it in the system's viewer.

use std::path::PathBuf;

use divemaster_app::printing::{self, Document, Preview, Printed, Printout};
use divemaster_app::{Error, Result, files};
use tauri::AppHandle;

use crate::choose::ask_where_to_save;
use crate::shared::with_app;

pub fn preview(shell: &AppHandle, printout: Printout) -> Result<Preview> {
    let (document, _) = lay_out(shell, printout)?;
    Ok(Preview::from(&document))
}

/// Gives None if the GM closed the dialog.
pub fn print(shell: &AppHandle, printout: Printout, view: bool) -> Result<Option<Printed>> {
    let (document, folder) = lay_out(shell, printout)?;
    let name = files::name_for(document.title(), "pdf");
    if !view {
        let Some(path) = ask_where_to_save(shell, &name) else { return Ok(None) };
        return printing::save(document, &path).map(Some);
    }
    let path = folder.join(name);
    let failed = |error| Error::refused(format!("{} cannot be opened: {error}.", path.display()));
    std::fs::create_dir_all(&folder).map_err(failed)?;
    let printed = printing::save(document, &path)?;
    open::that_detached(&path).map_err(failed)?;
    Ok(Some(printed))
}

/// The pages, and the folder for PDFs that are opened without being saved.
fn lay_out(shell: &AppHandle, printout: Printout) -> Result<(Document, PathBuf)> {
    let app = with_app(shell, |app| app.twin())?;
    let document = app.look(|context| printout.document(context, None))?;
    Ok((document, app.folder().join("printouts")))
}
