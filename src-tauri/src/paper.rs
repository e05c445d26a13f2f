//! Previewing a PDF, saving it where the GM says, or opening it in the system's viewer.

use std::path::{Path, PathBuf};

use divemaster_app::printing::{self, Document, Preview, Printed, Printout};
use divemaster_app::{Error, Result, files};
use tauri::AppHandle;

use crate::choose::ask_where_to_save;
use crate::shared::with_app;

const MOST_COPIES: u32 = 20;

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
    let path = free_place(&folder, &name);
    let failed = |error| Error::refused(format!("{} cannot be opened: {error}.", path.display()));
    std::fs::create_dir_all(&folder).map_err(failed)?;
    let printed = printing::save(document, &path)?;
    open::that_detached(&path).map_err(failed)?;
    Ok(Some(printed))
}

/// Windows cannot replace a file while a viewer holds it, so the new one then takes a number.
/// Copies that no viewer holds any longer are removed.
fn free_place(folder: &Path, name: &str) -> PathBuf {
    let stem = name.trim_end_matches(".pdf");
    let numbered = (2..=MOST_COPIES).map(|copy| folder.join(format!("{stem} ({copy}).pdf")));
    let places: Vec<_> = std::iter::once(folder.join(name)).chain(numbered).collect();
    places.iter().for_each(|place| drop(std::fs::remove_file(place)));
    places.into_iter().find(|place| !place.exists()).unwrap_or_else(|| folder.join(name))
}

/// The pages, and the folder for PDFs that are opened without being saved.
fn lay_out(shell: &AppHandle, printout: Printout) -> Result<(Document, PathBuf)> {
    let app = with_app(shell, |app| app.twin())?;
    let document = app.look(|context| printout.document(context, None))?;
    Ok((document, app.folder().join("printouts")))
}

#[test]
fn a_printout_that_cannot_be_replaced_gets_a_number_until_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (folder.path().join("Kit.pdf"), folder.path().join("Kit (2).pdf"));
    // No system removes a folder as a file, so it stands for one that a viewer holds.
    std::fs::create_dir(&first).unwrap();
    assert_eq!(free_place(folder.path(), "Kit.pdf"), second);
    std::fs::write(&second, "").unwrap();
    std::fs::remove_dir(&first).unwrap();
    assert_eq!(free_place(folder.path(), "Kit.pdf"), first);
    assert!(!second.exists());
}
