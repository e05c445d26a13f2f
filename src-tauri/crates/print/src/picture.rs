//! A JPEG on a page. It goes into the PDF as it is.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use printpdf::{DictItem, ExternalStream, ExternalXObject, XObject};

/// In RGB. Its size is in pixels.
#[derive(Debug, Clone)]
pub struct Jpeg {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

impl Jpeg {
    pub(crate) fn embedded(&self) -> XObject {
        let name = |name: &str| DictItem::Name(name.into());
        let entries = [
            ("Type", name("XObject")),
            ("Subtype", name("Image")),
            ("Width", DictItem::Int(self.width.into())),
            ("Height", DictItem::Int(self.height.into())),
            ("ColorSpace", name("DeviceRGB")),
            ("BitsPerComponent", DictItem::Int(8)),
            ("Filter", name("DCTDecode")),
        ];
        let dict = entries.map(|(key, value)| (key.to_owned(), value)).into();
        let stream = ExternalStream { dict, content: self.bytes.clone(), compress: false };
        XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
    }

    /// As in a PDF, it fills the unit square, with its top at 1.
    pub(crate) fn svg(&self) -> String {
        format!(
            r#"<image width="1" height="1" preserveAspectRatio="none" transform="matrix(1 0 0 -1 0 1)" href="data:image/jpeg;base64,{}"/>"#,
            BASE64_STANDARD.encode(&self.bytes)
        )
    }
}
