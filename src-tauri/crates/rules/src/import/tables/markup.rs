//! Keeps the words and dice of Markdown, and drops the rest.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use regex_lite::{Regex, Replacer};

pub(super) fn swap(text: &mut String, pattern: &Regex, with: impl Replacer) {
    *text = pattern.replace_all(text, with).into_owned();
}

pub(super) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A link to a table comes out as `[[^id]]`, or as `[[?name]]` if it may be just a note's name.
pub(super) fn markdown(source: &str) -> String {
    if !source.contains(['*', '_', '`', '[', '<', '&', '\\']) {
        return tidy(source);
    }
    // The no-break space keeps a leading "1." or "#" from starting a list or a heading.
    let source = format!("\u{A0}{}", tidy(source));
    let mut text = String::new();
    let mut events = Parser::new_ext(&source, Options::ENABLE_WIKILINKS).into_offset_iter();
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) if link_type == (LinkType::WikiLink { has_pothole: false }) => {
                text += &match dest_url.split_once('^') {
                    Some((_, id)) => format!("[[^{id}]]"),
                    None => format!("[[?{dest_url}]]"),
                };
                events.find(|(event, _)| matches!(event, Event::End(TagEnd::Link | TagEnd::Image)));
            }
            // Markdown takes the signs of "1d4*10 or 1d6*10" for emphasis.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if touches_word(&source, &span) =>
            {
                text.push('*')
            }
            Event::Code(code) => text += &dice_roller(&code),
            Event::InlineHtml(tag) if pattern!(r"(?i)^<br\s*/?>").is_match(&tag) => text.push(' '),
            Event::Text(words) | Event::InlineHtml(words) => text += &words,
            _ => {}
        }
    }
    tidy(&text)
}

fn touches_word(source: &str, span: &Range<usize>) -> bool {
    source.get(..span.start).is_some_and(|before| before.ends_with(char::is_alphanumeric))
        || source.get(span.end..).is_some_and(|after| after.starts_with(char::is_alphanumeric))
}

/// Obsidian's Dice Roller writes `dice: 1d4`, `dice: [[Note]]` and `dice: [[Note#^id]]` as code.
/// With wiki links turned off, the last is `dice: [](Note.md#^id)`.
fn dice_roller(code: &str) -> String {
    let mut text = code.to_owned();
    swap(&mut text, pattern!(r"^dice[+-]?:\s*\d*\[\[[^\]]*\^([\w-]+)\]\].*"), "[[^$1]]");
    swap(
        &mut text,
        pattern!(r"^dice[+-]?:\s*\d*\[[^\]]*\]\([^)]*(?:\^|%5E)([\w-]+)\).*"),
        "[[^$1]]",
    );
    swap(&mut text, pattern!(r"^dice[+-]?:\s*([^|]*).*"), "$1");
    swap(&mut text, pattern!(r"\[\[([^\^\[\]][^\[\]]*)\]\]"), "[[?$1]]");
    text
}
