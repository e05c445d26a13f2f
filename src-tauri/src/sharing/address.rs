//! The address that the players are given, with its key.

use std::fmt::Write;
use std::net::SocketAddrV4;

use divemaster_app::{Error, Result};
use qrcode::Color;
use rand::seq::IndexedRandom;
use serde::Serialize;
use subtle::ConstantTimeEq;
use ts_rs::TS;

/// None looks like another, since it may have to be typed with a TV's remote.
const LETTERS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";

pub struct Address {
    pub socket: SocketAddrV4,
    pub key: String,
}

#[derive(Serialize, TS)]
pub struct QrCode {
    /// Its width and height, in squares.
    size: usize,
    /// The dark squares, as an SVG path.
    path: String,
}

/// Sixteen letters, which is 79 bits, from a generator that the system seeds.
pub fn new_key() -> String {
    let letter = |_| LETTERS.choose(&mut rand::rng()).copied().map(char::from);
    [(); 4].map(|()| (0..4).filter_map(letter).collect::<String>()).join("-")
}

impl Address {
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.socket, self.key)
    }

    pub fn has_key(&self, given: &str) -> bool {
        given.to_ascii_lowercase().as_bytes().ct_eq(self.key.as_bytes()).into()
    }

    pub fn qr_code(&self) -> Result<QrCode> {
        let code = qrcode::QrCode::new(self.url())
            .map_err(|error| Error::refused(format!("There is no QR code for that: {error}.")))?;
        let (size, mut path) = (code.width(), String::new());
        for (place, _) in code.to_colors().iter().enumerate().filter(|it| *it.1 == Color::Dark) {
            let _ = write!(path, "M{} {}h1v1h-1z", place % size, place / size);
        }
        Ok(QrCode { size, path })
    }
}
