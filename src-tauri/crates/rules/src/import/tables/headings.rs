//! What the words of a title or of a column's header say about a table.

pub(super) fn is_among(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.trim().eq_ignore_ascii_case(word))
}

pub(super) fn is_roll_header(cell: &str) -> bool {
    let words = ["roll", "rolls", "range", "die", "dice", "die roll", "#", "min", "low", "from"];
    is_among(cell, &words) || die_in_header(cell).is_some()
}

pub(super) fn is_weight_header(cell: &str) -> bool {
    let cell = cell.trim().trim_end_matches(['(', '%', ')', ' ']);
    is_among(cell, &["weight", "weights", "chance", "probability", "odds", "frequency", "percent"])
}

/// A header that says nothing of what the table is about.
pub(super) fn is_plain_header(cell: &str) -> bool {
    let words = ["result", "results", "name", "text", "item", "entry", "description", "effect"];
    is_among(cell, &words) || is_among(cell, &["outcome", "value", ""])
}

/// The die that a column's header names: "d20", "dice: 1d%", "Roll (2d6)", "d20 + level".
pub(super) fn die_in_header(cell: &str) -> Option<String> {
    let header = pattern!(concat!(
        r"(?i)^(?:(?:dice|die|roll(?: a)?)\s*:?\s*)?\(?(\d*d(?:\d+|%|f)(?:\s*[-+]\s*\d*d?\d+)*)\)?",
        r"(?:\s*(?:\+\s*[a-z ]+|roll|result|total))?:?$"
    ));
    let cell = cell.trim_matches([' ', '*', '`']);
    let typed =
        header.captures(Some(cell).filter(|cell| cell.len() < 60 && cell.contains(['d', 'D']))?)?;
    Some(percentile(&typed[1]))
}

/// Splits "d100 Title" or "Title (2d6)" into its die and its name.
pub(super) fn die_in_title(title: &str) -> (Option<String>, String) {
    let first = pattern!(r"(?i)^(?:roll )?(\d*d(?:\d+|%)(?:\+\d*d?\d+)*)(?:[\s:.,;|–—-]+(.*))?$");
    let last =
        pattern!(r"(?i)^(.*?)[\s:,–—-]*[(\[](?:roll )?(\d*d(?:\d+|%)(?:\+\d*d?\d+)*)[)\]]:?$");
    if title.len() > 400 || !title.contains(['d', 'D']) {
        (None, title.to_owned())
    } else if let Some(found) = first.captures(title) {
        (Some(percentile(&found[1])), found.get(2).map_or("", |name| name.as_str()).to_owned())
    } else if let Some(found) = last.captures(title) {
        (Some(percentile(&found[2])), found[1].to_owned())
    } else {
        (None, title.to_owned())
    }
}

fn percentile(die: &str) -> String {
    die.to_lowercase().replace("d%", "d100").replace("d00", "d100")
}
