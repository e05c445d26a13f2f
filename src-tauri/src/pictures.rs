//! Decoding and cutting pictures, which is slow, while commands go on.

use std::sync::{LazyLock, Mutex, PoisonError};

use divemaster_app::pictures::parts::{self, Parts};
use divemaster_app::pictures::{PictureUse, from_base64, photo};
use divemaster_app::rules::core::picture::PicturePart;
use divemaster_app::store::Picture;
use divemaster_app::{Result, players};
use tauri::AppHandle;

use crate::shared::{catch_faults, with_app};

static PARTS: LazyLock<Mutex<Parts>> = LazyLock::new(Mutex::default);

/// `file` is in Base64.
pub fn add_picture(shell: &AppHandle, file: String, purpose: PictureUse) -> Result<Picture> {
    let jpeg = photo(&from_base64(&file)?, purpose)?;
    with_app(shell, |app| app.keep_picture(&jpeg))
}

/// As a `data:` address.
pub fn picture(shell: &AppHandle, part: PicturePart) -> Result<String> {
    let whole = |key: &_| with_app(shell, |app| app.look(|it| parts::whole(it.records()?, key)));
    let mut cut = PARTS.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(parts::address(&cut.get(&part, &whole)?))
}

/// None for what is not on the players’ screen now. An error is not passed on.
pub fn players_picture(shell: &AppHandle, part: PicturePart) -> Result<Option<String>> {
    let if_shown = || {
        let is_shown = with_app(shell, |app| app.look(players::view))?.shows(&part);
        is_shown.then(|| picture(shell, part)).transpose()
    };
    Ok(catch_faults(if_shown).ok().flatten())
}
