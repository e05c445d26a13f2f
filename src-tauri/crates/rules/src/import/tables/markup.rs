//! Keeps the words and dice of Markdown and of Foundry's HTML, and drops the rest.

use regex_lite::{Captures, Regex, Replacer};

fn swap(text: &mut String, pattern: &Regex, with: impl Replacer) {
    *text = pattern.replace_all(text, with).into_owned();
}

fn tidy(text: &str) -> String {
    html_escape::decode_html_entities(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn markdown(source: &str) -> String {
    let mut text = source.trim().to_owned();
    if text.contains(['[', '`']) {
        let by_id = pattern!(r"`dice[+-]?:\s*\d*\[\[[^\]]*#\^([\w-]+)\]\][^`]*`");
        swap(&mut text, by_id, "[[^$1]]");
        swap(&mut text, pattern!(r"`dice[+-]?:\s*([^`|]*)[^`]*`"), "$1");
        swap(&mut text, pattern!(r"\[\[[^\[\]|]*\|([^\[\]]*)\]\]"), "$1");
        swap(&mut text, pattern!(r"!?\[\[([^\^\[\]][^\[\]]*)\]\]"), "[[?$1]]");
        swap(&mut text, pattern!(r"!?\[([^\[\]]*)\]\([^()\s]*\)"), "$1");
        swap(&mut text, pattern!(r"`([^`]*)`"), "$1");
    }
    if text.contains(['*', '_']) {
        swap(&mut text, pattern!(r"\*\*(\S(?:.*?\S)??)\*\*"), "$1");
        // Only at the edges of words, so that 1d4*10 keeps its sign.
        swap(&mut text, pattern!(r"\B\*([^\s*](?:[^*]*[^\s*\\])?)\*\B"), "$1");
        swap(&mut text, pattern!(r"\b__?([^\s_](?:[^_]*[^\s_])?)__?\b"), "$1");
    }
    if text.contains(['<', '\\']) {
        swap(&mut text, pattern!(r"(?i)<br\s*/?>"), " ");
        swap(&mut text, pattern!(r"\\([[:punct:]])"), "$1");
    }
    tidy(&text)
}

pub(super) fn foundry(source: &str) -> String {
    let mut text = source.to_owned();
    if text.contains('<') {
        swap(&mut text, pattern!(r"(?i)</?(?:p|br|div|li|ul|ol|tr|td|th|h\d|hr)\b[^<>]*>"), " ");
        swap(&mut text, pattern!(r"</?[a-zA-Z][^<>]*>"), "");
    }
    text = tidy(&text);
    if text.contains('[') {
        let roll = pattern!(r"\[\[(?:/(\w+)\s+)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?");
        swap(&mut text, roll, |found: &Captures| {
            let dice = found[2].split('#').next().unwrap_or_default().trim();
            let has_dice = |words: &str| pattern!(r"\b\d*d\d").is_match(words);
            match found.get(3).map(|label| label.as_str()) {
                Some(label) if has_dice(dice) && !has_dice(label) => format!("{label} ({dice})"),
                Some(label) => label.to_owned(),
                None => dice.to_owned(),
            }
        });
        let link = pattern!(r"[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?");
        swap(&mut text, link, |found: &Captures| {
            let last = found[2].rsplit('.').next().unwrap_or_default();
            let label = found.get(3).map_or(last, |label| label.as_str());
            let is_table = &found[1] == "RollTable" || found[2].contains("RollTable.");
            if is_table { format!("[[?{label}]]") } else { label.to_owned() }
        });
    }
    text
}
