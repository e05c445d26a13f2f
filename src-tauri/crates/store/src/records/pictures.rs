//! A campaign’s pictures, whose portrait each is, and the handout that is on show.

use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::picture::PictureKey;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::{Result, StoreError};

/// Its size is in pixels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "StoredPicture")]
pub struct Picture {
    pub key: PictureKey,
    pub width: u32,
    pub height: u32,
}

/// Something for the players to see.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Handout {
    pub title: String,
    /// Markdown.
    pub text: String,
    pub picture: Option<PictureKey>,
}

fn read(row: &rusqlite::Row) -> rusqlite::Result<Picture> {
    let key = row.get::<_, Word<_>>("key")?.0;
    Ok(Picture { key, width: row.get("width")?, height: row.get("height")? })
}

impl Records<'_> {
    /// The file is written first, so that no record ever names one that is not there.
    pub fn add_picture(&self, jpeg: &[u8], width: u32, height: u32) -> Result<Picture> {
        let key = self.db.folder.keep_picture(jpeg)?;
        self.save("pictures", values! { key: Word(&key) }, values! { width, height })?;
        Ok(Picture { key, width, height })
    }

    pub fn pictures(&self) -> Result<Vec<Picture>> {
        let sql =
            "SELECT key, width, height FROM pictures WHERE campaign_id = :campaign ORDER BY key";
        self.all(sql, &[], read)
    }

    pub fn picture(&self, key: &PictureKey) -> Result<Picture> {
        let sql =
            "SELECT key, width, height FROM pictures WHERE campaign_id = :campaign AND key = :key";
        let picture = self.one(sql, values! { key: Word(key) }, read)?;
        picture.ok_or_else(|| StoreError::refused(format!("This campaign has no picture {key}.")))
    }

    pub fn jpeg(&self, picture: &Picture) -> Result<Vec<u8>> {
        self.db.folder.read_picture(&picture.key)
    }

    pub fn portraits(&self) -> Result<Vec<(Target, PictureKey)>> {
        let sql = "SELECT subject, picture FROM portraits WHERE campaign_id = :campaign";
        self.all(sql, &[], |row| {
            Ok((row.get::<_, Json<_>>("subject")?.0, row.get::<_, Word<_>>("picture")?.0))
        })
    }

    pub fn set_portrait(&self, subject: &Target, picture: Option<&PictureKey>) -> Result<()> {
        let key = values! { subject: Json(subject) };
        match picture {
            Some(picture) => self.save("portraits", key, values! { picture: Word(picture) }),
            None => self.delete("portraits", key),
        }
    }

    pub fn on_show(&self) -> Result<Option<Handout>> {
        let sql = "SELECT handout FROM on_show WHERE campaign_id = :campaign";
        self.one(sql, &[], |row| Ok(row.get::<_, Json<_>>("handout")?.0))
    }

    pub fn set_on_show(&self, handout: Option<&Handout>) -> Result<()> {
        match handout {
            Some(it) => self.save("on_show", values! { place: 0 }, values! { handout: Json(it) }),
            None => self.delete("on_show", values! { place: 0 }),
        }
    }
}
