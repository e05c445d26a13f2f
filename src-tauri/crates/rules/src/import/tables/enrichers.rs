//! Keeps the words and dice of Foundry VTT's HTML, rolls and links.

use regex_lite::Captures;

use super::markup::{swap, tidy};

/// Stands for a link that has only an id.
pub(super) const WORDLESS: &str = "(a link)";

pub(super) fn words(source: &str) -> String {
    let mut text = source.to_owned();
    if text.contains('<') {
        swap(&mut text, pattern!(r"(?i)</?(?:p|br|div|li|ul|ol|tr|td|th|h\d|hr)\b[^<>]*>"), " ");
        swap(&mut text, pattern!(r"</?[a-zA-Z][^<>]*>"), "");
    }
    text = tidy(&html_escape::decode_html_entities(&text));
    if text.contains('[') {
        let inline = pattern!(concat!(
            r"(?:\[\[(?:/(\w+)\s*)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\]|[@&](\w+)\[((?:[^\[\]]|\[[^\[\]]*\])*)\])",
            r"(?:\{([^{}]*)\})?( (?:saving throw|save|check)\b)?"
        ));
        swap(&mut text, inline, enriched);
    }
    text
}

fn enriched(found: &Captures) -> String {
    let part = |place: usize| found.get(place).map(|part| part.as_str());
    let kind = part(1).or(part(3)).unwrap_or_default().to_lowercase();
    let (inside, label, after) = (part(2).or(part(4)).unwrap_or_default(), part(5), part(6));
    let is_link =
        part(3).is_some() && !["check", "damage", "template", "reference"].contains(&&*kind);
    let words = match (&*kind, label) {
        _ if is_link => link(&kind, inside, label),
        ("save" | "concentration" | "check" | "skill" | "tool", None) => {
            let noun = if ["save", "concentration"].contains(&&*kind) { " save" } else { " check" };
            // The sentence may go on to say "saving throw" itself.
            settings(inside) + if after.is_some() { "" } else { noun }
        }
        ("save" | "concentration" | "check" | "skill" | "tool", Some(label)) => label.to_owned(),
        _ => {
            let dice = match &*kind {
                "" | "r" | "roll" | "gmr" | "gmroll" | "br" | "blindroll" | "pr" | "sr"
                    if !inside.starts_with("lookup") =>
                {
                    inside.split('#').next().unwrap_or_default().trim().to_owned()
                }
                _ => settings(inside),
            };
            let has_dice = |words: &str| pattern!(r"\b\d*d\d").is_match(words);
            match label {
                Some(label) if has_dice(&dice) && !has_dice(label) => format!("{label} ({dice})"),
                Some(label) => label.to_owned(),
                None => dice,
            }
        }
    };
    words + after.unwrap_or_default()
}

fn link(kind: &str, target: &str, label: Option<&str>) -> String {
    let last = target.rsplit('.').next().unwrap_or_default();
    let first_word = last.split([' ', '#']).next().unwrap_or_default();
    let is_id = first_word.len() == 16 && first_word.chars().all(|c| c.is_ascii_alphanumeric());
    match label.or((!is_id).then_some(last)) {
        None => WORDLESS.to_owned(),
        Some(name) if kind == "rolltable" || target.contains("RollTable.") => {
            format!("[[?{name}]]")
        }
        Some(name) => name.to_owned(),
    }
}

/// "ability=dex dc=13 format=long" as "DC 13 dex". What only steers the display is dropped.
fn settings(inside: &str) -> String {
    const DISPLAY: [&str; 9] =
        ["format", "average", "extended", "long", "short", "apply", "lookup", "traits", "options"];
    let mut said: Vec<String> = Vec::new();
    for setting in inside.split([' ', '|', '[', ']']).filter(|setting| !setting.is_empty()) {
        let (name, value) = setting.split_once(['=', ':']).unwrap_or((setting, setting));
        let value = value.trim_matches(['"', '\'', '@']);
        let follows_a_word = said.last().is_some_and(|last| last.chars().all(char::is_alphabetic));
        let is_bare_dc = name == value && follows_a_word && value.parse::<u8>().is_ok();
        match name {
            _ if DISPLAY.contains(&name) => {}
            _ if name == "dc" || is_bare_dc => said.insert(0, format!("DC {value}")),
            "distance" => said.insert(0, format!("{value}-foot")),
            _ => said.push(value.to_owned()),
        }
        if said.len() > 50 {
            return inside.to_owned();
        }
    }
    said.join(" ")
}
