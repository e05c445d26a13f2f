//! Bytes to text, however the file was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Refusal;

pub const LARGEST_FILE: usize = 10 * 1024 * 1024;

/// The text with plain line ends and spaces, and a warning if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>), Refusal> {
    if bytes.len() > LARGEST_FILE {
        refuse!("This is over 10 MB, which is the limit. Split the file.");
    }
    if bytes.starts_with(b"%PDF") {
        refuse!("This is a PDF. Copy the table out of it, and paste the text.");
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        refuse!("This is a workbook, a document or an archive. Save the table as CSV or as text.");
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if let Some((good, _)) = text.split_once('\u{FFFD}').filter(|_| damaged) {
        let line = good.split('\n').count();
        refuse!("Line {line} is not valid {}. Save the file again as UTF-8.", encoding.name());
    }
    if text.contains('\0') {
        refuse!("This is not a text file. Save the table as CSV or as text, in UTF-8.");
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = text.chars().filter_map(|c| match c {
        '\r' | '\u{B}' | '\u{C}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{A0}' | '\u{2009}' | '\u{202F}' => Some(' '),
        '\u{FEFF}' | '\u{200B}' | '\u{AD}' => None,
        _ => Some(c).filter(|c| !c.is_control() || matches!(c, '\n' | '\t')),
    });
    let text: String = plain.collect();
    let warning = (encoding == WINDOWS_1252).then(|| doubt(&text)).flatten();
    Ok((text, warning))
}

/// UTF-16 shows by the zero byte beside each digit, space and line end.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && odd * 20 > bytes.len() => UTF_16LE,
        (even, odd) if even > 4 * odd && even * 20 > bytes.len() => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Any bytes are valid Windows-1252, but another encoding read as it gives runs of odd letters.
fn doubt(text: &str) -> Option<String> {
    let is_odd = |word: &&str| {
        let letters: Vec<char> = word.chars().collect();
        let run = |three: &[char]| three.iter().all(|c| !c.is_ascii());
        let within = |three: &[char]| {
            let stray = !three[1].is_ascii() && !three[1].is_alphabetic();
            stray
                && !"’–—…×".contains(three[1])
                && three[0].is_alphabetic()
                && three[2].is_alphabetic()
        };
        letters.windows(3).any(|three| run(three) || within(three)) || word.contains(['Ã', 'Ž'])
    };
    let word = super::quoted(text.split_whitespace().find(is_odd)?);
    Some(format!("The file was read as Windows-1252. If {word} is wrong, save it as UTF-8."))
}
