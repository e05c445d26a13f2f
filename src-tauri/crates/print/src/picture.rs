//! A JPEG on a page. It goes into the PDF as it is.

/// In RGB. Its size is in pixels.
#[derive(Debug, Clone)]
pub struct Jpeg {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}
