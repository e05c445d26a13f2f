//! Bytes to text, however the file was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::formats;
use crate::Refusal;

pub const LARGEST_FILE: usize = 10 * 1024 * 1024;

/// A table file's text with plain line ends and spaces, and a warning if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>), Refusal> {
    if bytes.len() > LARGEST_FILE {
        refuse!("This is over 10 MB, which is the limit. Split the file.");
    }
    formats::refuse_unread_bytes(bytes)?;
    let (text, warning) = to_text(bytes)?;
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = text.chars().filter_map(|c| match c {
        '\r' | '\u{B}' | '\u{C}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{A0}' | '\u{2009}' | '\u{202F}' => Some(' '),
        '\u{FEFF}' | '\u{200B}' | '\u{AD}' => None,
        _ => Some(c).filter(|c| !c.is_control() || matches!(c, '\n' | '\t')),
    });
    Ok((unfenced(plain.collect()), warning))
}

/// Blanks the lines that open and close a block of code, so that the others keep their numbers.
fn unfenced(source: String) -> String {
    if !source.contains("```") {
        return source;
    }
    let is_fence = |line: &str| pattern!(r"^\s*```\w*\s*$").is_match(line);
    let lines = source
        .split('\n')
        .map(|line| if line.contains("```") && is_fence(line) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// Any file's text as it was written, and a warning if it was not in Unicode, which means a guess.
pub fn to_text(bytes: &[u8]) -> Result<(String, Option<String>), Refusal> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A Western domain makes Windows-1252 the choice when there are too few accents to tell.
    let (text, encoding, damaged) = detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        refuse!("This is not a text file, or its encoding is unknown. Save it as text, in UTF-8.");
    }
    let name = encoding.name();
    if damaged {
        let line = text.split('\u{FFFD}').next().unwrap_or_default().split('\n').count();
        refuse!("Line {line} is not valid {name}. Save the file again as UTF-8.");
    }
    let is_guess = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let doubtful = is_guess.then(|| text.split_ascii_whitespace().find(|word| !word.is_ascii()));
    let warning = doubtful.flatten().map(|word| {
        let word: String = word.chars().take(40).collect();
        format!("The file was read as {name}. If “{word}” is wrong, save it as UTF-8.")
    });
    Ok((text.into_owned(), warning))
}
