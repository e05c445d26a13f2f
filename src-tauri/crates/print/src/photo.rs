//! Checks a picture that the GM brings, and makes the copy that is kept.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_rules::Refusal;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

const MEGABYTE: usize = 1 << 20;
/// In bytes.
pub const LARGEST_PICTURE: usize = 20 * MEGABYTE;
const MOST_MEGAPIXELS: u64 = 50;
/// Enough to read a station's name on screen, and 300 dots an inch across a page.
const LONGEST_SIDE: u32 = 2_400;
const QUALITY: u8 = 90;

/// A JPEG in Base64. Its size is in pixels.
pub struct Photo {
    pub width: u32,
    pub height: u32,
    pub jpeg: String,
}

/// Takes a file in Base64. The copy is a JPEG, which the window and a PDF both show as it is:
/// upright, on white, and no larger than it needs to be.
pub fn photo(file: &str) -> Result<Photo, Refusal> {
    let file = file.trim();
    if file.trim_end_matches('=').len() * 3 / 4 > LARGEST_PICTURE {
        let limit = LARGEST_PICTURE / MEGABYTE;
        return Err(Refusal(format!("The file is over {limit} MB, the limit for a picture.")));
    }
    let bytes = (BASE64_STANDARD.decode(file))
        .map_err(|_| Refusal("The picture must be the file’s bytes in Base64.".into()))?;
    let format = match image::guess_format(&bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        _ if bytes.is_empty() => return Err(Refusal("The file is empty.".into())),
        _ => return Err(Refusal("The file is not a PNG or JPEG picture.".into())),
    };
    let reader = ImageReader::with_format(Cursor::new(&bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Refusal(format!(
            "The picture is {width} × {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels."
        )));
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(&bytes) {
        return Err(Refusal("The picture is damaged or cut short.".into()));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let mut image = DynamicImage::from(on_white(decoded));
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);

    let mut jpeg = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY)).map_err(damaged)?;
    let jpeg = BASE64_STANDARD.encode(jpeg);
    Ok(Photo { width: image.width(), height: image.height(), jpeg })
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
