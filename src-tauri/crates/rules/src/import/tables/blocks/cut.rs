//! What each finder gives.

use std::ops::Range;

use crate::import::tables::draft::Doubt;
use crate::import::tables::line::Line;

pub(in crate::import::tables) enum Shape<'a> {
    /// `has_header` is for a layout that marks its first record as one.
    Grid {
        records: Vec<Record>,
        has_header: bool,
    },
    /// Each row's first line, and those that follow it.
    Numbered(Vec<&'a [Line<'a>]>),
    Bullets(Vec<&'a [Line<'a>]>),
    /// A name, and under it numbers and a description.
    Cards(Vec<&'a [Line<'a>]>),
    Bare(&'a [Line<'a>]),
}

/// A row of cells.
#[derive(Debug, Clone)]
pub(in crate::import::tables) struct Record {
    pub lines: Vec<usize>,
    pub cells: Vec<String>,
}

pub(super) struct Cut<'a> {
    /// Places in the lines that the finder was given.
    pub span: Range<usize>,
    pub shape: Shape<'a>,
    pub doubts: Vec<Doubt>,
}

impl<'a> Cut<'a> {
    pub fn new(span: Range<usize>, shape: Shape<'a>) -> Self {
        Self { span, shape, doubts: Vec::new() }
    }
}

impl Record {
    pub fn line(&self) -> usize {
        self.lines.first().copied().unwrap_or(0)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The lines from each start to the next, and from the last to `end`.
pub(super) fn rows<'a>(lines: &'a [Line<'a>], starts: &[usize], end: usize) -> Vec<&'a [Line<'a>]> {
    let ends = starts.iter().skip(1).chain([&end]);
    starts.iter().zip(ends).map(|(&start, &end)| &lines[start..end]).collect()
}

/// Where a list's last row ends. What comes under it is more often prose or the next title than
/// more of the row, so each line must show that it belongs.
pub(super) fn end_of_list(lines: &[Line], starts: &[usize], limit: usize) -> usize {
    let Some(&last) = starts.last() else { return limit };
    let is_wrapped = |two: &&[usize]| !lines[two[0] + 1].after_blank;
    let longest = starts.windows(2).filter(is_wrapped).map(|two| two[1] - two[0]).max();
    // If every row has paragraphs under it, so has the last.
    let paragraphs =
        starts.windows(2).map(|two| two[1] - two[0]).min().filter(|_| starts.len() > 2);
    let belongs = |&place: &usize| {
        let (line, row) = (&lines[place], &lines[last]);
        let is_awaited =
            place == last + 1 && row.start.as_ref().is_some_and(|s| s.words.is_empty());
        let heads_next = line.names_a_die()
            || line.text.ends_with(':')
            || (place + 1 == limit && limit < lines.len() && line.is_title());
        let wraps_like_others =
            Some(place - last) < if line.after_blank { paragraphs } else { longest };
        let is_inside = line.indent > row.indent + 1 || line.stat().is_some();
        let runs_on = line.carries_on(&lines[place - 1]) || wraps_like_others;
        let is_apart = line.heading.is_some() || line.text.starts_with('^');
        !is_apart && (is_awaited || is_inside || (runs_on && !heads_next))
    };
    (last + 1..limit).find(|place| !belongs(place)).unwrap_or(limit)
}
