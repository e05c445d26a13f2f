//! Finding dice in prose.

use super::Node;
use crate::core::dice::Expression;

/// The most numbers and dice that one sum in prose may have.
const LONGEST_SUM: usize = 8;

/// Whether it begins as dice do, such as `2d6` or `/roll d%`, even if the rest is wrong.
pub fn looks_like_dice(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches("[[");
    let text = text.trim_start_matches("/roll").trim_start_matches("/r");
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || " ()+-−*×#{".contains(c));
    rest.strip_prefix(['d', 'D']).is_some_and(|sides| {
        sides.starts_with(|c: char| c.is_ascii_digit() || c == '%')
            || (sides.starts_with(['f', 'F']) && text.starts_with(|c: char| c.is_ascii_digit()))
    })
}

pub fn is_dice(text: &str) -> bool {
    looks_like_dice(text) && text.parse::<Expression>().is_ok()
}

/// `!` is left out, since "take 2d6!" is more often a shout than an exploding die.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '%'
}

fn after_word(text: &str) -> &str {
    let rest = text.trim_start_matches(is_in_word);
    // The thousands of "2d6 × 1,000" belong to the word.
    let last = text[..text.len() - rest.len()].rsplit('x').next().unwrap_or_default();
    match rest.starts_with(',') && last.parse::<u16>().is_ok() {
        true => &rest[pattern!(r"^(?:,\d{3}){1,5}\b").find(rest).map_or(0, |found| found.end())..],
        false => rest,
    }
}

/// The dice that a text begins with, and whatever is added to them.
fn leading_dice(text: &str) -> Option<&str> {
    let up_to = |rest: &str| &text[..text.len() - rest.len()];
    let mut rest = after_word(text);
    if !is_dice(up_to(rest)) {
        return None;
    }
    for _ in 1..LONGEST_SUM {
        let term = rest.trim_start().strip_prefix(['+', '-', '−', '*', '×']).map(str::trim_start);
        match term.filter(|term| term.starts_with(is_in_word)).map(after_word) {
            Some(further) if is_dice(up_to(further)) => rest = further,
            _ => break,
        }
    }
    Some(up_to(rest))
}

pub(super) fn pick_out(text: &str) -> Vec<Node> {
    let (mut nodes, mut plain, mut at) = (Vec::new(), 0, 0);
    let mut push = |before: &str, dice: &str| {
        nodes.extend((!before.is_empty()).then(|| Node::Text { text: before.into() }));
        nodes.extend((!dice.is_empty()).then(|| Node::Dice { text: dice.into() }));
    };
    while let Some(gap) = text[at..].find(is_in_word) {
        at += gap;
        if let Some(dice) = leading_dice(&text[at..]) {
            push(&text[plain..at], dice);
            at += dice.len();
            plain = at;
        } else {
            at = text.len() - after_word(&text[at..]).len();
        }
    }
    push(&text[plain..], "");
    nodes
}
