//! Formats that are not read. Each is refused by its name, with what to do.

use serde_json::Value;

use crate::Refusal;

const PASTE: &str = "Copy the table out of it, and paste the text.";
const SAVE: &str = "Save the table as CSV or as text.";
const FROM_FOUNDRY: &str = "In Foundry VTT, right-click the table and choose Export Data.";
const RETYPE: &str = "Paste its rows as a list, one result a line.";

pub(super) fn refuse_unread_bytes(bytes: &[u8]) -> Result<(), Refusal> {
    let start = &bytes[..bytes.len().min(4096)];
    let holds = |words: &[u8]| start.windows(words.len()).any(|part| part == words);
    let (what, remedy) = match bytes {
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", PASTE),
        [b'P', b'K', 3, 4, ..] if holds(b"opendocument") => ("a LibreOffice file", SAVE),
        [b'P', b'K', 3, 4, ..] if holds(b"xl/") => ("an Excel workbook", SAVE),
        [b'P', b'K', 3, 4, ..] if holds(b"word/") => ("a Word document", PASTE),
        [b'P', b'K', 3, 4, ..] => ("a workbook, a document or a ZIP archive", SAVE),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => ("an old Excel or Word file", SAVE),
        [0x1F, 0x8B, ..] => ("a gzip archive", "Unpack it first."),
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => {
            ("a picture, not a text file", "Type or paste the table’s words.")
        }
        _ if bytes.starts_with(b"SQLite format 3\0") => ("an SQLite database", SAVE),
        _ if start.contains(&0) && holds(b"!tables") => {
            ("a Foundry VTT LevelDB pack", FROM_FOUNDRY)
        }
        _ => return Ok(()),
    };
    refuse!("This is {what}. {remedy}")
}

pub(super) fn refuse_unread_text(source: &str, extension: &str) -> Result<(), Refusal> {
    let source = source.trim_start();
    let start = &source[..source.floor_char_boundary(4096)];
    let has_line = |wanted: &str| start.lines().any(|line| line.trim_end() == wanted);
    let is_yaml = has_line("results:") && start.contains("range:");
    let (what, remedy) = match extension {
        "yml" | "yaml" => ("YAML", FROM_FOUNDRY),
        _ if is_yaml => ("YAML", FROM_FOUNDRY),
        "ipt" => ("an Inspiration Pad file", RETYPE),
        _ if start.starts_with("{\\rtf") => ("Rich Text (RTF)", PASTE),
        _ if pattern!(r"(?i)^<(?:\?xml|!doctype|html|table|[ou]l\b|div|root)").is_match(start) => {
            ("a web page or an XML file", PASTE)
        }
        _ if start.contains("\\begin{tabular") => {
            ("LaTeX", "Copy the table from the typeset page.")
        }
        _ if start.lines().any(|line| line.starts_with("{|")) => {
            ("a wiki’s source (MediaWiki)", "Copy the table from the page as it is shown.")
        }
        _ if start.to_lowercase().contains("[/td]") => {
            ("a forum’s source (BBCode)", "Copy the table from the post as it is shown.")
        }
        _ => return Ok(()),
    };
    refuse!("This is {what}, which Divemaster does not read. {remedy}")
}

/// Why a JSON value that has no list of results is refused.
pub(super) fn other_json(value: &Value) -> Refusal {
    let has = |field: &str| value.get(field).is_some();
    if has("rects") {
        refusal!("This is a One Page Dungeon map. Import it on the Maps screen.")
    } else if has("colLabels") || value["table"][0].get("colLabels").is_some() {
        refusal!("This is a 5etools file, which Divemaster does not read. {SAVE}")
    } else if has("datasworn_version") || has("oracles") {
        refusal!("This is a Datasworn file, which Divemaster does not read. {RETYPE}")
    } else {
        refusal!(
            "This JSON is not a Foundry VTT table: it has no list of “results”. {FROM_FOUNDRY}"
        )
    }
}
