//! What became of every line. One that no table took is left out, and is listed as that.

use serde::Serialize;
use ts_rs::TS;

use super::correction::{Corrections, Mark};
use super::draft::{Doubt, Draft, Part, quoted};
use super::line::{Line, Style, has_words};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineRole {
    Title,
    /// It gives a die, an id or the columns' headers.
    Header,
    Description,
    Row,
    /// A later line of a row.
    More,
    LeftOut,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LineFate")]
pub struct Fate {
    pub line: usize,
    pub role: LineRole,
    /// The place of the first table that took it, or of the nearest if none did.
    pub table: usize,
    pub row: Option<usize>,
    pub doubt: Option<String>,
    /// The line itself, if it was left out.
    pub left_out: Option<String>,
}

pub(super) struct Account<'a> {
    listing: &'a [&'a str],
    /// By line, from 1.
    fates: Vec<Fate>,
    /// With the table that each is about, unless that was set aside.
    doubts: Vec<(Option<usize>, Doubt)>,
    /// Lines that need no further warning if they are left out.
    explained: Vec<bool>,
}

impl<'a> Account<'a> {
    pub fn new(listing: &'a [&'a str]) -> Self {
        let role = LineRole::LeftOut;
        let fate = |line| Fate { line, role, table: 0, row: None, doubt: None, left_out: None };
        let fates: Vec<Fate> = (0..=listing.len()).map(fate).collect();
        Self { listing, explained: vec![false; fates.len()], fates, doubts: Vec::new() }
    }

    /// For a draft that is not made into a table.
    pub fn set_aside(&mut self, draft: Draft) {
        if draft.is_aside && !draft.entries.is_empty() {
            let [first, last] = draft.span();
            (first..=last).for_each(|line| self.explain(line));
            let said = format!("The list at line {first} names no die, and was left out.");
            self.doubts.push((None, Doubt { line: Some(first), said }));
        } else {
            self.doubts.extend(draft.doubts.into_iter().map(|doubt| (None, doubt)));
        }
    }

    pub fn row(&mut self, parts: &[Part], table: usize, row: usize) {
        for (place, part) in parts.iter().enumerate() {
            let role = if place == 0 { LineRole::Row } else { LineRole::More };
            self.take(part.line, role, table, Some(row));
        }
    }

    /// Takes a table's caption and its doubts.
    pub fn table(&mut self, table: usize, draft: &mut Draft) {
        let caption = &draft.caption;
        let title = caption.title.iter().map(|(line, _)| (*line, LineRole::Title));
        let headings = caption.headings.iter().map(|line| (*line, LineRole::Header));
        let about = caption.about.iter().map(|(line, _)| (*line, LineRole::Description));
        for (line, role) in title.chain(headings).chain(about) {
            self.take(line, role, table, None);
        }
        caption.replaced.iter().for_each(|&line| self.explain(line));
        self.doubts.extend(draft.doubts.drain(..).map(|doubt| (Some(table), doubt)));
    }

    fn explain(&mut self, line: usize) {
        if let Some(is_explained) = self.explained.get_mut(line) {
            *is_explained = true;
        }
    }

    fn take(&mut self, line: usize, role: LineRole, table: usize, row: Option<usize>) {
        if let Some(fate) = self.fates.get_mut(line).filter(|fate| fate.role == LineRole::LeftOut) {
            (fate.role, fate.table, fate.row) = (role, table, row);
        }
    }

    /// Each line's fate, and each table's warnings. `spans` has the lines of each table's rows.
    pub fn close(
        mut self,
        spans: &[[usize; 2]],
        corrections: &Corrections,
    ) -> (Vec<Fate>, Vec<Vec<String>>) {
        let doubted: Vec<usize> = self.doubts.iter().filter_map(|(_, doubt)| doubt.line).collect();
        doubted.into_iter().for_each(|line| self.explain(line));
        let mut table = 0;
        for (number, text) in (1..).zip(self.listing).filter(|(_, text)| has_words(text)) {
            while spans.get(table + 1).is_some_and(|next| next[0] <= number) {
                table += 1;
            }
            let fate = &mut self.fates[number];
            if fate.role != LineRole::LeftOut {
                continue;
            }
            (fate.table, fate.left_out) = (table, Some(text.trim().to_owned()));
            let [first, last] = spans.get(table).copied().unwrap_or_default();
            if !self.explained[number] && may_be_a_row(number, text, first..=last + 1) {
                let said =
                    format!("Line {number}, {}, is not a row and was left out.", quoted(text));
                self.doubts.push((None, Doubt { line: Some(number), said }));
            }
        }

        let mut warnings = vec![Vec::new(); spans.len()];
        self.doubts.sort_by_key(|(_, doubt)| doubt.line);
        for (table, Doubt { line, said }) in self.doubts {
            let fate = line.and_then(|line| self.fates.get_mut(line));
            let mark = line.and_then(|line| corrections.marks.get(&line));
            // The GM has looked at this line, and settled it.
            if mark.is_some_and(|mark| *mark != Mark::Header) {
                continue;
            }
            let table = table.or(fate.as_ref().map(|fate| fate.table)).unwrap_or(0);
            if let Some(fate) = fate {
                fate.doubt.get_or_insert_with(|| said.clone());
            }
            if let Some(own) = warnings.get_mut(table) {
                own.push(said);
            }
        }
        self.fates.retain(|fate| fate.role != LineRole::LeftOut || fate.left_out.is_some());
        (self.fates, warnings)
    }
}

/// Prose around a table is left out with no warning. This is what deserves one.
fn may_be_a_row(number: usize, text: &str, rows: std::ops::RangeInclusive<usize>) -> bool {
    let line = Line::new(number, text, false);
    let is_layout = line.text.starts_with('^');
    let is_among_rows = rows.contains(&number) && (number < *rows.end() || line.heading.is_none());
    let is_keyed =
        line.start.is_some_and(|start| start.style == Style::Mark || start.key.is_range());
    let has_cells = line.text.starts_with(['|', '!']) && !line.text.starts_with("![");
    !is_layout && (is_among_rows || is_keyed || has_cells || line.text.contains('\t'))
}
