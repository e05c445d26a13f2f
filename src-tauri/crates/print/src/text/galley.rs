//! Words measured once, and broken into lines for any size and width. Signs may stand among them.

use divemaster_rules::map::draw::symbol::Symbol;
use divemaster_rules::map::sheet::Phrase;

use crate::fonts::{Weight, text_width};
use crate::page::{Align, Label, Page};
use crate::paper::Area;

/// The distance between baselines, as a share of the size.
const LEADING: f32 = 1.2;
/// The space after an entry, likewise.
const SPACING: f32 = 0.4;
/// An entry of up to this many lines is never split between columns.
const KEPT_WHOLE: usize = 8;
/// The width of a space, at 1 pt.
const SPACE: f32 = 0.286;
/// A word that is wider than this at 1 pt may break after any letter.
const WIDEST: f32 = 14.0;
const GAPS: [char; 3] = [' ', '\t', '\n'];

#[derive(Clone)]
enum Token {
    Word { text: String, weight: Weight, width: f32, then: Then },
    Sign(Symbol),
    Break,
}

/// What comes after a word.
#[derive(Clone, Copy, PartialEq)]
enum Then {
    Space,
    /// The rest of a word so long that it may break here.
    Letter,
    /// More of it in another weight, such as the colon after a bold name.
    Ending,
}

/// Text that has been measured at 1 pt, so that it can be set at any size.
#[derive(Clone)]
pub struct Paragraph {
    /// Stands in the margin.
    number: String,
    tokens: Vec<Token>,
}

/// One line of a paragraph.
pub struct Line<'a> {
    number: &'a str,
    tokens: &'a [Token],
    /// Whether a column may end after this line.
    may_break: bool,
    ends_entry: bool,
}

/// Paragraphs broken into lines for one size and width.
pub struct Galley<'a> {
    pub lines: Vec<Line<'a>>,
    pub size: f32,
    gutter: f32,
}

impl Token {
    fn width(&self) -> f32 {
        match self {
            Self::Word { width, .. } => *width,
            Self::Sign(_) => 1.0,
            Self::Break => 0.0,
        }
    }

    /// With the space that follows it.
    fn advance(&self) -> f32 {
        match self {
            Self::Word { width, then: Then::Letter | Then::Ending, .. } => *width,
            Self::Word { width, weight: Weight::Bold, .. } => width + 0.314,
            Self::Word { width, .. } => width + SPACE,
            Self::Sign(_) => 1.25,
            Self::Break => 0.0,
        }
    }
}

impl Paragraph {
    pub fn new(number: &str, phrases: &[Phrase]) -> Self {
        let mut paragraph = Self { number: number.into(), tokens: Vec::new() };
        for phrase in phrases {
            match phrase {
                Phrase::Plain(text) => paragraph.add(text, Weight::Regular, WIDEST),
                Phrase::Strong(text) => paragraph.add(text, Weight::Bold, WIDEST),
                Phrase::Sign(symbol) => paragraph.tokens.push(Token::Sign(*symbol)),
                Phrase::Break => paragraph.tokens.push(Token::Break),
            }
        }
        paragraph
    }

    /// Spans run on with only the spaces that they hold. `room` is the line’s width at 1 pt.
    pub fn of_spans(spans: &[(String, Weight)], room: f32) -> Self {
        let mut paragraph = Self::new("", &[]);
        let mut is_in_word = false;
        for (text, weight) in spans.iter().filter(|(text, _)| !text.is_empty()) {
            if let Some(Token::Word { then, .. }) = paragraph.tokens.last_mut()
                && is_in_word
                && !text.starts_with(GAPS)
            {
                *then = Then::Ending;
            }
            paragraph.add(text, *weight, WIDEST.min(room));
            is_in_word = !text.ends_with(GAPS);
        }
        paragraph
    }

    fn add(&mut self, text: &str, weight: Weight, widest: f32) {
        for word in text.split(GAPS).filter(|word| !word.is_empty()) {
            let width = text_width(word, 1.0, weight);
            if width <= widest {
                self.tokens.push(Token::Word {
                    text: word.into(),
                    weight,
                    width,
                    then: Then::Space,
                });
                continue;
            }
            self.tokens.extend(word.char_indices().map(|(at, letter)| {
                let text = letter.to_string();
                let then = if at + text.len() < word.len() { Then::Letter } else { Then::Space };
                Token::Word { width: text_width(&text, 1.0, weight), text, weight, then }
            }));
        }
    }

    /// The width of its longest word, at 1 pt.
    pub fn widest(&self) -> f32 {
        self.tokens.iter().map(Token::advance).fold(0.0, f32::max)
    }
}

impl Line<'_> {
    /// At 1 pt.
    pub fn width(&self) -> f32 {
        self.tokens.iter().map(Token::advance).sum::<f32>() - SPACE
    }
}

impl<'a> Galley<'a> {
    pub fn new(paragraphs: &'a [Paragraph], size: f32, width: f32) -> Self {
        let numbered = paragraphs.iter().filter(|paragraph| !paragraph.number.is_empty());
        let widths = numbered.map(|paragraph| text_width(&paragraph.number, size, Weight::Bold));
        let gutter = widths.map(|width| width + 0.5 * size).fold(0.0, f32::max);
        let room = (width - gutter) / size + 0.001;

        let mut lines = Vec::new();
        for paragraph in paragraphs {
            let (first, mut rest) = (lines.len(), paragraph.tokens.as_slice());
            while !rest.is_empty() {
                let mut used = 0.0;
                let over = rest.iter().position(|token| {
                    let end = used + token.width();
                    used += token.advance();
                    end > room || matches!(token, Token::Break)
                });
                let mut end = over.unwrap_or(rest.len()).max(1);
                // A sign goes with the word after it, and a word with its ending.
                let leads = matches!(
                    rest[end - 1],
                    Token::Sign(_) | Token::Word { then: Then::Ending, .. }
                );
                end -= usize::from(end > 1 && leads);
                let number = if lines.len() == first { paragraph.number.as_str() } else { "" };
                lines.push(Line {
                    number,
                    tokens: &rest[..end],
                    may_break: false,
                    ends_entry: false,
                });
                rest = &rest[end + usize::from(matches!(rest.get(end), Some(Token::Break)))..];
            }
            let count = lines.len() - first;
            for (line, place) in lines[first..].iter_mut().zip(1..) {
                line.ends_entry = place == count;
                line.may_break = line.ends_entry
                    || count > KEPT_WHOLE
                        && (2..count - 1).contains(&place)
                        && (line.tokens.len() < 4 || count > 3 * KEPT_WHOLE);
            }
        }
        Self { lines, size, gutter }
    }

    fn step(&self, line: &Line) -> f32 {
        self.size * if line.ends_entry { LEADING + SPACING } else { LEADING }
    }

    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| self.step(line)).sum()
    }

    /// Where a column of this height ends, if it starts at the line `from`.
    fn column_end(&self, from: usize, height: f32) -> usize {
        let (mut used, mut end) = (0.0, from);
        for (line, place) in self.lines.iter().zip(1..).skip(from) {
            used += self.step(line);
            if used > height {
                break;
            } else if line.may_break {
                end = place;
            }
        }
        end
    }

    pub fn fits(&self, columns: u8, height: f32) -> bool {
        (0..columns).fold(0, |from, _| self.column_end(from, height)) == self.lines.len()
    }

    /// The least height that takes all of it in this many columns, if that is within `most`.
    pub fn balanced(&self, columns: u8, most: f32) -> Option<f32> {
        let least = self.height() / f32::from(columns) + 0.01;
        let heights = (0_u16..).map(|step| least + f32::from(step) * 2.0);
        heights.take_while(|&height| height <= most).find(|&height| self.fits(columns, height))
    }

    /// Prints from the line `from` down each column in turn, and gives the first line left over.
    pub fn print(&self, page: &mut Page, mut from: usize, columns: &[Area]) -> usize {
        for column in columns {
            let (end, mut top) = (self.column_end(from, column.height), column.y);
            for line in &self.lines[from..end] {
                self.print_line(page, line, column.x, top + self.size * 0.93, 0.0);
                top += self.step(line);
            }
            from = end;
        }
        from
    }

    pub fn print_line(&self, page: &mut Page, line: &Line, left: f32, baseline: f32, gray: f32) {
        let (size, mut x) = (self.size, left + self.gutter);
        let style = |weight| Label { size, weight, gray, ..Label::default() };
        if !line.number.is_empty() {
            let number = Label { align: Align::Right, ..style(Weight::Bold) };
            page.label(line.number, x - 0.5 * size, baseline, number);
        }
        let weight_of = |token: &Token| match token {
            Token::Word { weight, .. } => Some(*weight),
            _ => None,
        };
        for run in
            line.tokens.chunk_by(|a, b| weight_of(a).is_some() && weight_of(a) == weight_of(b))
        {
            match run.first() {
                Some(Token::Word { weight, .. }) => {
                    let words = run.iter().filter_map(|token| match token {
                        Token::Word { text, then, .. } => {
                            Some([text.as_str(), if *then == Then::Space { " " } else { "" }])
                        }
                        _ => None,
                    });
                    page.label(
                        words.flatten().collect::<String>().trim_end(),
                        x,
                        baseline,
                        style(*weight),
                    );
                }
                Some(Token::Sign(symbol)) => {
                    let area = Area { x, y: baseline - size * 0.87, width: size, height: size };
                    page.paint(symbol.drawing(), area);
                }
                _ => {}
            }
            x += run.iter().map(Token::advance).sum::<f32>() * size;
        }
    }
}
