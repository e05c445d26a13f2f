//! The campaign’s own pictures in a text: `![A caption](picture:KEY)`.

use regex_lite::Regex;

use super::unlink;
use crate::core::picture::PictureKey;

fn reference() -> &'static Regex {
    pattern!(r"!?\[([^\[\]\n]*)\]\((picture:[0-9a-f]+)\)")
}

pub(super) fn key_in(address: &str) -> Option<PictureKey> {
    address.strip_prefix("picture:")?.to_owned().try_into().ok()
}

pub fn pictures_in(source: &str) -> Vec<PictureKey> {
    reference().captures_iter(source).filter_map(|found| key_in(&found[2])).collect()
}

/// Puts in each picture’s place what `with` makes of its caption and its key.
pub fn replace_pictures(source: &str, mut with: impl FnMut(&str, PictureKey) -> String) -> String {
    let replace = |found: &regex_lite::Captures| match key_in(&found[2]) {
        Some(key) => with(&found[1], key),
        None => found[0].to_owned(),
    };
    reference().replace_all(source, replace).into_owned()
}

/// For where only words can be shown: no links and no pictures.
pub fn plain(source: &str) -> String {
    if !source.contains('[') {
        return source.into();
    }
    replace_pictures(&unlink(source), |_, _| String::new()).trim().into()
}
