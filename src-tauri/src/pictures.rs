//! Decoding and cutting pictures, which is slow, while commands go on.

use std::sync::{LazyLock, Mutex, PoisonError};

use divemaster_app::Result;
use divemaster_app::pictures::parts::{self, Parts};
use divemaster_app::pictures::{Jpeg, PictureUse, from_base64, photo};
use divemaster_app::rules::core::picture::PicturePart;
use divemaster_app::store::Picture;
use tauri::AppHandle;

use crate::players::players_view;
use crate::shared::{catch_faults, with_app};

static PARTS: LazyLock<Mutex<Parts>> = LazyLock::new(Mutex::default);

/// `file` is in Base64.
pub fn add_picture(shell: &AppHandle, file: String, purpose: PictureUse) -> Result<Picture> {
    let jpeg = photo(&from_base64(&file)?, purpose)?;
    with_app(shell, |app| app.keep_picture(&jpeg))
}

pub fn jpeg(shell: &AppHandle, part: &PicturePart) -> Result<Jpeg> {
    let whole = |key: &_| with_app(shell, |app| app.look(|it| parts::whole(it.records()?, key)));
    PARTS.lock().unwrap_or_else(PoisonError::into_inner).get(part, &whole)
}

/// As a `data:` address.
pub fn picture(shell: &AppHandle, part: PicturePart) -> Result<String> {
    Ok(parts::address(&jpeg(shell, &part)?))
}

/// None for what is not on the players’ screen now. An error is not passed on.
pub fn players_picture(shell: &AppHandle, part: PicturePart) -> Result<Option<String>> {
    let is_shown = players_view(shell)?.is_some_and(|view| view.shows(&part));
    Ok(is_shown.then(|| catch_faults(|| picture(shell, part)).ok()).flatten())
}
