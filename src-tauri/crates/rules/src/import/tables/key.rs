//! The rolls that a row is for: `7`, `01–05`, `96-00`, `13,14`, `16+`, `6-`, `-2 to 0`.

use crate::content::table::LARGEST_TOTAL;

const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '‒'];

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Key {
    /// Never empty.
    pub spans: Vec<[i32; 2]>,
    /// "16+".
    pub or_more: bool,
    /// "2 or less".
    pub or_less: bool,
    /// "00", which is read as 100 but may be the first row of a table that counts from 0.
    pub is_zeros: bool,
}

impl Key {
    pub fn of(low: i32, high: i32) -> Self {
        Self { spans: vec![[low, high]], ..Self::default() }
    }

    pub fn low(&self) -> i32 {
        self.spans.first().map_or(0, |span| span[0])
    }

    pub fn high(&self) -> i32 {
        self.spans.last().map_or(0, |span| span[1])
    }

    pub fn is_range(&self) -> bool {
        self.low() < self.high()
    }

    pub fn shift(&mut self, by: i32) {
        self.spans.iter_mut().flatten().for_each(|end| *end = end.saturating_add(by));
    }

    /// Whether this is the key to expect after `before`, on any die or on a d66.
    pub fn follows(&self, before: &Self) -> bool {
        let (last, next) = (before.high(), self.low());
        next == last + 1
            || (last > 10 && last % 10 == 6 && next == last + 5)
            || (last, next) == (9, 0)
    }

    /// A cell that holds a key and nothing else, as a person or a spreadsheet writes it.
    pub fn whole(cell: &str) -> Option<Self> {
        let cell = cell.trim_matches(|c: char| c.is_whitespace() || "*`'\"=([".contains(c));
        let (key, rest) = Self::start(cell)?;
        let rest = rest.strip_prefix('.').map_or(rest, |decimals| decimals.trim_start_matches('0'));
        ["", ")", ":", "]", "%"].contains(&rest.trim()).then_some(key)
    }

    /// The key that a line starts with, and the rest of the line.
    pub fn start(line: &str) -> Option<(Self, &str)> {
        let bound = |signs: [&str; 2]| signs.iter().find_map(|sign| line.strip_prefix(sign));
        let (at_most, at_least) = (bound(["≤", "<="]), bound(["≥", ">="]));
        let step = match line.as_bytes() {
            [b'<', b'0'..=b'9', ..] => -1,
            [b'>', b'0'..=b'9', ..] => 1,
            _ => 0,
        };
        let at_most = at_most.or(line.strip_prefix('<').filter(|_| step != 0));
        let at_least = at_least.or(line.strip_prefix('>').filter(|_| step != 0));
        let (first, mut rest) = range(at_most.or(at_least).unwrap_or(line).trim_start())?;
        let mut key = Self {
            spans: vec![first.map(|end| end + step)],
            or_less: at_most.is_some(),
            or_more: at_least.is_some(),
            is_zeros: first[0] >= 100 && line.starts_with("00"),
        };
        while let Some((next, after)) = rest.strip_prefix(',').and_then(|r| range(r.trim_start())) {
            // "1,000 coins" is no list of rolls.
            if next[0] <= key.high() || rest.starts_with(",000") {
                break;
            }
            match key.spans.last_mut() {
                Some(last) if last[1] + 1 == next[0] => last[1] = next[1],
                _ => key.spans.push(next),
            }
            rest = after;
        }
        let after = |words: &[&str]| words.iter().find_map(|word| rest.strip_prefix(word));
        if let Some(after) = after(&["+", " or more", " or higher", " or above", " and up"]) {
            (key.or_more, rest) = (true, after);
        } else if let Some(after) = after(&[" or less", " or lower", " or below", " or fewer"]) {
            (key.or_less, rest) = (true, after);
        } else if let Some(after) = rest.strip_prefix(DASHES).filter(|after| ends_key(after)) {
            (key.or_less, rest) = (true, after);
        }
        Some((key, rest))
    }
}

/// What may follow the dash of "6-", which means 6 or less.
fn ends_key(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([':', '\t', ')', ',', '*'])
}

fn range(text: &str) -> Option<([i32; 2], &str)> {
    let (low, zeros, rest) = number(text)?;
    let joint = rest.trim_start_matches(' ');
    let end =
        ["--", "..", "to "].iter().find_map(|word| joint.strip_prefix(word).filter(|_| low >= 0));
    let end = end.or_else(|| joint.strip_prefix("to ")).or_else(|| joint.strip_prefix(DASHES));
    let end = end.and_then(|end| number(end.trim_start_matches(' ')));
    // The highest face of a d10, d100 or d1000 is printed as zeros.
    let top = |zeros: u32| 10_i32.pow(zeros.min(4));
    match end.filter(|(_, _, after)| !after.starts_with(char::is_alphanumeric)) {
        Some((_, zeros @ 1.., after)) if (1..=top(zeros)).contains(&low) => {
            Some(([low, top(zeros)], after))
        }
        Some((high, _, after)) if high >= low => Some(([low, high], after)),
        _ if zeros > 1 => Some(([top(zeros); 2], rest)),
        _ => Some(([low; 2], rest)),
    }
}

/// A number, how many zeros it was written with if it is zero, and the rest.
fn number(text: &str) -> Option<(i32, u32, &str)> {
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(unsigned) => (-1, unsigned),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let value = digits.parse::<i32>().ok().filter(|&value| value <= LARGEST_TOTAL)?;
    Some((sign * value, if value == 0 { digits.len() as u32 } else { 0 }, rest))
}
