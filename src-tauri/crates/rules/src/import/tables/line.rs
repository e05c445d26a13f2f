//! What can be told of a line by itself: its bullet, its number, and whether it is a heading.

use super::draft::few_enough_rows;
use super::headings::die_in_title;
use super::key::Key;
use super::markup;
use crate::Refusal;
use crate::content::table::MOST_ROWS;
use crate::core::text::LONGEST_NOTE;

/// Room for every row to be wrapped over several lines.
const MOST_LINES: usize = 10 * MOST_ROWS;
const LONGEST_TITLE: usize = 80;

/// What stands between a key and its words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Space,
    Mark,
    /// The key has a line to itself.
    Alone,
}

/// The number that a line starts with, which may be a key or a quantity, and the words after it.
#[derive(Debug, Clone)]
pub(super) struct Start<'a> {
    pub key: Key,
    pub style: Style,
    pub words: &'a str,
}

/// A line that is not blank.
#[derive(Debug, Clone)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Without its bullet, or the `>` of a quotation.
    pub text: &'a str,
    pub indent: usize,
    pub bullet: bool,
    pub after_blank: bool,
    /// Its words, if it is marked as a heading.
    pub heading: Option<String>,
    pub start: Option<Start<'a>>,
}

pub(super) fn listing(source: &str) -> Result<Vec<&str>, Refusal> {
    let lines: Vec<&str> = source.lines().take(2 * MOST_LINES).collect();
    if lines.len() == 2 * MOST_LINES || lines.iter().filter(|l| !l.is_empty()).count() > MOST_LINES
    {
        few_enough_rows(usize::MAX)?;
    }
    if let Some(place) = lines.iter().position(|line| line.len() > LONGEST_NOTE) {
        refuse!("Line {} is too long for a row: the limit is 100,000 characters.", place + 1);
    }
    Ok(lines)
}

/// Whether there is more to a line than spaces, ruling and empty cells.
pub(super) fn has_words(line: &str) -> bool {
    line.contains(|c: char| !c.is_whitespace() && !"|,;:+-=*_`>\"".contains(c))
}

/// Each line in its place. None for one that is hidden, and blank for a note's front matter.
pub(super) fn kept<'a>(listing: &[&'a str], hides: impl Fn(usize) -> bool) -> Vec<Option<&'a str>> {
    let is_fence = |line: &&str| line.trim_end() == "---";
    let is_field = |line: &&str| pattern!(r"^[A-Za-z][\w -]*:").is_match(line);
    let opens = listing.first().is_some_and(is_fence) && listing.get(1).is_some_and(is_field);
    let front_matter = listing.iter().skip(1).position(is_fence).filter(|_| opens);
    let front_matter = front_matter.map_or(0, |length| length + 2);
    let each = (1..).zip(listing).map(|(number, &line)| match line {
        _ if number <= front_matter => Some(""),
        _ => (!hides(number)).then_some(line),
    });
    each.collect()
}

pub(super) fn classify<'a>(kept: &[Option<&'a str>]) -> Vec<Line<'a>> {
    let (mut lines, mut after_blank): (Vec<Line>, _) = (Vec::new(), true);
    for (number, raw) in (1..).zip(kept).filter_map(|(number, raw)| Some((number, (*raw)?))) {
        if !has_words(raw) && !raw.contains('|') {
            let is_underline = raw.trim().len() > 2 && raw.trim().chars().all(|c| "-=".contains(c));
            let above = lines.last_mut().filter(|_| is_underline && !after_blank);
            if let Some(above) = above.filter(|above| above.after_blank && above.is_title()) {
                above.heading.get_or_insert_with(|| markup::markdown(above.text));
            }
            after_blank = true;
            continue;
        }
        let mut line = Line::new(number, raw, std::mem::take(&mut after_blank));
        match lines.last() {
            // These are a row's words, in bold.
            Some(above) if above.style() == Some(Style::Alone) && line.text.starts_with('*') => {
                line.heading = None;
            }
            // Lists shared online put `###` before a description, under "d100 Title".
            Some(above)
                if line.text.starts_with("###") && !line.after_blank && above.names_a_die() =>
            {
                (line.heading, line.text) = (None, line.text.trim_start_matches(['#', ' ']));
            }
            _ => {}
        }
        lines.push(line);
    }
    lines
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, after_blank: bool) -> Self {
        let mut raw = raw;
        while let Some(inside) = raw.strip_prefix('>').filter(|r| r.starts_with([' ', '>', '|'])) {
            raw = inside.strip_prefix(' ').unwrap_or(inside);
        }
        let text = raw.trim();
        let bullet = text.strip_prefix(['-', '*', '+', '–']).filter(|r| r.starts_with([' ', '\t']));
        let bullet = bullet.or_else(|| text.strip_prefix(['•', '◦', '▪', '●', '·', '‣']));
        let text = bullet.unwrap_or(text).trim_start();
        let margin = raw.chars().take_while(|c| c.is_whitespace());
        let indent = margin.map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let (bullet, start) = (bullet.is_some(), start(text));
        let mut line = Self { number, text, indent, bullet, after_blank, heading: None, start };
        if !bullet && (text.starts_with('#') || line.start.is_none()) {
            line.heading = heading(text).filter(|_| line.stat().is_none());
        }
        line
    }

    pub fn key(&self) -> Option<&Key> {
        self.start.as_ref().map(|start| &start.key)
    }

    pub fn style(&self) -> Option<Style> {
        self.start.as_ref().map(|start| start.style)
    }

    /// As in "3 goblins", where the number may well be a quantity.
    pub fn counts_something(&self) -> bool {
        self.start.as_ref().is_some_and(|start| start.words.starts_with(char::is_lowercase))
    }

    /// "d6 Weather" is a title, but "2d4 wolves" and "d6 wolves" may well be rows.
    pub fn names_a_die(&self) -> bool {
        let could = self.text.starts_with(['d', 'D']) || self.text.ends_with(')');
        if self.bullet || self.start.is_some() || !could {
            return false;
        }
        let (die, name) = die_in_title(self.text);
        die.is_some() && !name.starts_with(char::is_lowercase)
    }

    pub fn is_short(&self) -> bool {
        !self.bullet && self.text.chars().nth(LONGEST_TITLE).is_none()
    }

    /// Short, and neither a sentence nor a row.
    pub fn is_title(&self) -> bool {
        let is_sentence = self.text.ends_with(['.', '…', ',', ';']);
        let is_aside = self.text.starts_with(|c: char| c.is_lowercase() || "(^|".contains(c));
        self.is_short()
            && self.text.contains(char::is_alphabetic)
            && !(is_sentence || is_aside || self.style() == Some(Style::Mark))
    }

    /// Whether a sentence plainly runs on from the line above.
    pub fn carries_on(&self, above: &Self) -> bool {
        let is_open = above.text.ends_with([',', '-', ';']);
        !self.after_blank && (is_open || self.text.starts_with(char::is_lowercase))
    }

    /// The label, in lower case, of a line such as "HP: 8" or "30 health".
    pub fn stat(&self) -> Option<String> {
        let start = self.text.get(..self.text.floor_char_boundary(48))?.replace('*', "");
        let could = ["hp", "hit", "health", "dam", "dmg", "appear", "attack", "number"];
        let start =
            Some(start.to_lowercase()).filter(|s| could.iter().any(|word| s.contains(word)))?;
        let stat = pattern!(concat!(
            r"^(?:(?:#|no\.?|number) ?)?(hp|hit points|health|damage|dmg|appearing|attack|number)\b(?: ?: ?[^+ ]| d?\d)",
            r"|^[\dd+-]+ (hp|hit points|health|damage|dmg|appear)"
        ));
        let found = stat.captures(&start)?;
        found.get(1).or(found.get(2)).map(|label| label.as_str().to_owned())
    }
}

/// The words of a heading, or of a caption: a line all in bold, or one that starts "Table:".
fn heading(line: &str) -> Option<String> {
    let heading = line.trim_start_matches('#');
    let bold = line.trim_end_matches(':').strip_prefix("**").and_then(|l| l.strip_suffix("**"));
    let words = if heading.len() < line.len() && heading.starts_with(char::is_whitespace) {
        heading.trim_end_matches('#')
    } else {
        bold.filter(|words| !words.contains("**")).or(line.starts_with("Table:").then_some(line))?
    };
    let words = markup::markdown(words);
    Some(pattern!(r"^Table\s*[\d.]*\s*[-–—:]\s*").replace(&words, "").into())
}

pub(super) fn start(text: &str) -> Option<Start<'_>> {
    let opened = text.trim_start_matches(['*', '(', '[', '#']);
    let (key, rest) = Key::start(opened)?;
    let rest = if text.starts_with('*') { rest.trim_start_matches('*') } else { rest };
    let dashed = [" - ", " – ", " — ", " = ", "- "].iter().find_map(|dash| rest.strip_prefix(dash));
    let marked = rest.strip_prefix(['.', ')', ':', ']', '\t', '—']);
    // Neither "1.5 tons" nor "12:30 sharp" starts with a key.
    let marked =
        marked.filter(|words| rest.starts_with('\t') || !words.starts_with(char::is_numeric));
    let (style, words) = match dashed.or(marked) {
        Some(words) if text.starts_with('*') => (Style::Mark, words.trim_start_matches('*')),
        Some(words) => (Style::Mark, words),
        // As in "1-Dust", which needs a sequence to tell it from "10-Foot Pole".
        None if rest.strip_prefix('-').is_some_and(|r| r.starts_with(char::is_uppercase)) => {
            (Style::Space, &rest[1..])
        }
        None if rest.is_empty() || rest.starts_with(' ') => (Style::Space, rest),
        None => return None,
    };
    let words = words.trim();
    Some(Start { key, style: if words.is_empty() { Style::Alone } else { style }, words })
}
