//! Naming a stored picture, or a part of one. The rules never hold a picture’s bytes.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

/// The start of the SHA-256 of a picture’s file, in hex. So the same picture has the same key in
/// every campaign, and a key is safe as a file’s name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct PictureKey(String);

impl PictureKey {
    pub const LENGTH: usize = 20;

    pub fn of_hash(hash: &[u8]) -> Self {
        Self(hash.iter().take(Self::LENGTH / 2).map(|byte| format!("{byte:02x}")).collect())
    }
}

impl TryFrom<String> for PictureKey {
    type Error = Refusal;

    fn try_from(key: String) -> Result<Self, Refusal> {
        let is_hex = key.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        if key.len() != Self::LENGTH || !is_hex {
            refuse!("That is not a picture’s key");
        }
        Ok(Self(key))
    }
}

impl fmt::Display for PictureKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PicturePart {
    pub picture: PictureKey,
    /// Left, top, width and height, in pixels. None for the whole.
    pub crop: Option<[u32; 4]>,
}

impl From<PictureKey> for PicturePart {
    fn from(picture: PictureKey) -> Self {
        Self { picture, crop: None }
    }
}
