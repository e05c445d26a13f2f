//! A table copied from a page or a PDF may come with each cell on a line of its own.

use std::ops::Range;

use super::cut::{Cut, Record, Shape};
use crate::import::tables::draft::Doubt;
use crate::import::tables::headings::is_roll_header;
use crate::import::tables::line::{Line, Style};
use crate::import::tables::markup;

/// `starts` are the places of a list's rolls, and `room` is how far the table may reach.
pub(super) fn find<'a>(lines: &[Line], starts: &[usize], room: Range<usize>) -> Option<Cut<'a>> {
    let (&first, &last) = (starts.first()?, starts.last()?);
    let width = starts.get(1)? - first;
    let is_even = starts.windows(2).all(|two| two[1] - two[0] == width);
    if width < 3 || !is_even || last + width > room.end {
        return None;
    }
    let are_cells = |row: &[Line]| {
        let is_wrapped = row[1..].windows(2).any(|two| two[1].carries_on(&two[0]));
        row[0].style() == Some(Style::Alone) && !is_wrapped
    };
    let rows = lines[first..last + width].chunks(width);
    if !rows.clone().all(are_cells) {
        return None;
    }

    let above = &lines[room.start..first];
    let last_few = |count: usize| above.get(above.len().checked_sub(count)?..);
    let are_headers =
        |few: &[Line]| few.iter().all(|l| l.is_title() && l.heading.is_none() && !l.names_a_die());
    let whole = last_few(width).filter(|few| is_roll_header(few[0].text) && are_headers(&few[1..]));
    let header = whole.or(last_few(width - 1).filter(|few| are_headers(few)));
    let record = |row: &[Line]| {
        let lost = (row.len() < width).then(String::new);
        let cells = lost.into_iter().chain(row.iter().map(|line| markup::markdown(line.text)));
        Record { lines: row.iter().map(|line| line.number).collect(), cells: cells.collect() }
    };
    let records = header.into_iter().chain(rows).map(record).collect();
    let (number, columns) = (lines[first].number, width - 1);
    let said =
        format!("From line {number}, the {columns} lines after each roll were read as columns.");
    Some(Cut {
        span: first - header.map_or(0, <[Line]>::len)..last + width,
        shape: Shape::Grid { records, has_header: header.is_some() },
        doubts: vec![Doubt { line: Some(number), said }],
    })
}
