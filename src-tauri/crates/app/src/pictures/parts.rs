//! Reading a picture, or cutting out the part of it that may be seen.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::{Cutter, Jpeg};
use divemaster_rules::core::picture::{PictureKey, PicturePart};
use divemaster_store::Records;

use crate::error::Result;

pub fn whole(records: Records, key: &PictureKey) -> Result<Jpeg> {
    let picture = records.picture(key)?;
    Ok(Jpeg { width: picture.width, height: picture.height, bytes: records.jpeg(&picture)? })
}

pub fn address(jpeg: &Jpeg) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&jpeg.bytes))
}

/// It keeps the last picture that it cut, since a map has many parts and decoding is slow.
#[derive(Default)]
pub struct Parts(Option<(PictureKey, Cutter)>);

impl Parts {
    pub fn get(
        &mut self,
        PicturePart { picture, crop }: &PicturePart,
        whole: &dyn Fn(&PictureKey) -> Result<Jpeg>,
    ) -> Result<Jpeg> {
        let Some(crop) = *crop else { return whole(picture) };
        let cutter = match self.0.take() {
            Some((key, cutter)) if key == *picture => cutter,
            _ => Cutter::new(&whole(picture)?)?,
        };
        Ok(self.0.insert((picture.clone(), cutter)).1.cut(crop)?)
    }
}
