//! Previewing a PDF, saving it where the GM says, or opening it in the system's viewer.

use std::path::PathBuf;

use divemaster_app::printing::{self, Document, Preview, Printed, Printout};
use divemaster_app::{Error, files};
use tauri::AppHandle;

use crate::choose::ask_where_to_save;
use crate::shared::{in_background, with_app};

#[tauri::command]
pub async fn preview(shell: AppHandle, printout: Printout) -> Result<Preview, String> {
    let (document, _) = lay_out(&shell, printout).await?;
    in_background(move || Ok(Preview::from(&document))).await
}

/// Gives None if the GM closed the dialog.
#[tauri::command]
pub async fn print(
    shell: AppHandle,
    printout: Printout,
    view: bool,
) -> Result<Option<Printed>, String> {
    let (document, folder) = lay_out(&shell, printout).await?;
    in_background(move || {
        let name = files::name_for(document.title(), "pdf");
        if !view {
            return ask_where_to_save(&shell, &name)
                .map(|path| printing::save(document, &path))
                .transpose();
        }
        let path = folder.join(name);
        let failed = |error: &dyn std::error::Error| {
            Error::refused(format!("{} cannot be opened: {error}.", path.display()))
        };
        std::fs::create_dir_all(&folder).map_err(|error| failed(&error))?;
        let printed = printing::save(document, &path)?;
        tauri_plugin_opener::open_path(&path, None::<&str>).map_err(|error| failed(&error))?;
        Ok(Some(printed))
    })
    .await
}

/// The pages, and the folder for PDFs that are opened without being saved.
async fn lay_out(shell: &AppHandle, printout: Printout) -> Result<(Document, PathBuf), String> {
    let app = with_app(shell, |app| app.twin()).await?;
    in_background(move || {
        Ok((app.look(|desk| printout.document(desk, None))?, app.folder().join("printouts")))
    })
    .await
}
