//! Checks a picture that the GM brings, and makes the copy that is kept.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_rules::Refusal;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::picture::Jpeg;

const MEGABYTE: usize = 1 << 20;
/// In bytes.
pub const LARGEST_PICTURE: usize = 40 * MEGABYTE;
/// A camera that is sold as having 50 has a few more.
const MOST_MEGAPIXELS: u64 = 64;
const QUALITY: u8 = 88;

/// What a picture is for, which says how large a copy is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PictureUse {
    Portrait,
    #[default]
    Page,
    Map,
}

impl PictureUse {
    fn longest_side(self) -> u32 {
        match self {
            Self::Portrait => 1_080,
            // Enough to read a station's name on screen, and 300 dots an inch across a page.
            Self::Page => 2_400,
            Self::Map => 4_096,
        }
    }
}

pub fn from_base64(file: &str) -> Result<Vec<u8>, Refusal> {
    let file = file.trim();
    check_size(file.trim_end_matches('=').len() * 3 / 4)?;
    let bytes = BASE64_STANDARD.decode(file);
    bytes.map_err(|_| Refusal("The picture must be the file’s bytes in Base64.".into()))
}

fn check_size(bytes: usize) -> Result<(), Refusal> {
    let limit = LARGEST_PICTURE / MEGABYTE;
    match bytes > LARGEST_PICTURE {
        true => Err(Refusal(format!("The file is over {limit} MB, the limit for a picture."))),
        false => Ok(()),
    }
}

/// The copy is a JPEG, which the window and a PDF both show as it is: upright, on white, with no
/// metadata, and no larger than it needs to be.
pub fn photo(bytes: &[u8], purpose: PictureUse) -> Result<Jpeg, Refusal> {
    let (mut image, orientation) = decode(bytes)?;
    let longest = purpose.longest_side();
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    image.apply_orientation(orientation);
    encode(&image)
}

/// Cuts parts out of one picture, which is decoded once.
pub struct Cutter(DynamicImage);

impl Cutter {
    pub fn new(jpeg: &Jpeg) -> Result<Self, Refusal> {
        Ok(Self(decode(&jpeg.bytes)?.0))
    }

    pub fn cut(&self, [left, top, width, height]: [u32; 4]) -> Result<Jpeg, Refusal> {
        encode(&self.0.crop_imm(left, top, width, height))
    }
}

/// Takes a kept copy as it is, from a file that another GM exported, once it is known to be sound.
pub fn kept_copy(bytes: Vec<u8>) -> Result<Jpeg, Refusal> {
    let (image, _) = decode(&bytes)?;
    if !bytes.starts_with(&[0xFF, 0xD8]) {
        return Err(Refusal("The picture is not a JPEG.".into()));
    }
    Ok(Jpeg { width: image.width(), height: image.height(), bytes })
}

fn encode(image: &DynamicImage) -> Result<Jpeg, Refusal> {
    let mut bytes = Vec::new();
    image
        .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, QUALITY))
        .map_err(damaged)?;
    Ok(Jpeg { width: image.width(), height: image.height(), bytes })
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Refusal> {
    check_size(bytes.len())?;
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => format,
        _ if bytes.is_empty() => return Err(Refusal("The file is empty.".into())),
        _ => return Err(Refusal("The file is not a PNG, JPEG or WebP picture.".into())),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Refusal(format!(
            "The picture is {width} × {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels."
        )));
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(Refusal("The picture is damaged or cut short.".into()));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    Ok((on_white(decoded).into(), orientation))
}

/// The decoder fills in a JPEG that stops early. A whole one has an end mark after its first scan,
/// which is found by stepping over the segments, since one of them may hold a thumbnail.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match rest {
            [0xFF, 0xDA, scans @ ..] => {
                return scans.windows(2).rev().any(|pair| pair == [0xFF, 0xD9]);
            }
            [0xFF, 0xC0..=0xFE, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, filled @ ..] => filled,
            [] => return false,
        };
    }
}

fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let (width, height) = (image.width(), image.height());
    let mut bytes = image.into_rgba8().into_raw();
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        let alpha = u16::from(bytes[4 * pixel + 3]);
        for channel in [0, 1, 2] {
            let ink = u16::from(255 - bytes[4 * pixel + channel]) * alpha / 255;
            bytes[3 * pixel + channel] = 255 - ink as u8;
        }
    }
    bytes.truncate(3 * pixels);
    RgbImage::from_raw(width, height, bytes).unwrap_or_default()
}

fn damaged(error: ImageError) -> Refusal {
    if let ImageError::Limits(_) = error {
        return Refusal(format!(
            "The picture is too large: the limit is {MOST_MEGAPIXELS} megapixels."
        ));
    }
    let cause = error.to_string();
    Refusal(format!(
        "The picture is damaged or cut short ({}).",
        cause.trim_end_matches(['.', '\n'])
    ))
}
