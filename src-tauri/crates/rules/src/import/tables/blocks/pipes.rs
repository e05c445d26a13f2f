//! Markdown's pipe tables, with or without the rule under the header.

use super::cut::{Cut, Record, Shape};
use crate::Refusal;
use crate::import::tables::draft::{Doubt, few_enough_rows};
use crate::import::tables::key::Key;
use crate::import::tables::line::Line;
use crate::import::tables::markup;

/// The `|---|:-:|` under a header.
fn is_rule(line: &Line) -> bool {
    let text = line.text;
    text.contains('|') && text.contains('-') && text.chars().all(|c| "|-:+ \t".contains(c))
}

pub(super) fn find<'a>(lines: &[Line]) -> Result<Vec<Cut<'a>>, Refusal> {
    let is_rule_at = |place: usize| lines.get(place).is_some_and(is_rule);
    let is_framed = |place: usize| lines.get(place).is_some_and(|line| line.text.starts_with('|'));
    let starts = |&place: &usize| {
        let is_ruled = is_rule_at(place) || is_rule_at(place + 1);
        lines[place].text.contains('|') && (is_ruled || (is_framed(place) && is_framed(place + 1)))
    };
    // Blank lines do not end the rows, but another table's header does.
    let ends = |&place: &usize| {
        let line = &lines[place];
        let is_row =
            || is_rule_at(place - 1) || cells(line.text).iter().any(|c| Key::whole(c).is_some());
        let is_header = is_rule_at(place + 1) && !is_rule(line) && (line.after_blank || !is_row());
        !line.text.contains('|') || (line.after_blank && !is_framed(place)) || is_header
    };
    let (mut cuts, mut from, mut rows) = (Vec::new(), 0, 0);
    while let Some(start) = (from..lines.len()).find(starts) {
        from = (start + 1..lines.len()).find(ends).unwrap_or(lines.len());
        rows += from - start;
        few_enough_rows(rows / 3)?;
        let has_header = !is_rule_at(start) && is_rule_at(start + 1);
        let (records, doubts) = records(&lines[start..from], has_header);
        cuts.push(Cut { span: start..from, shape: Shape::Grid { records, has_header }, doubts });
    }
    Ok(cuts)
}

fn records(lines: &[Line], has_header: bool) -> (Vec<Record>, Vec<Doubt>) {
    let rule = lines.get(1).filter(|_| has_header);
    let width = rule.map(|rule| cells(rule.text).len().max(cells(lines[0].text).len()));
    let mut doubts = Vec::new();
    let each = lines.iter().filter(|line| !is_rule(line)).map(|line| {
        let mut cells = cells(line.text);
        while cells.last().is_some_and(|cell| cell.trim().is_empty()) {
            cells.pop();
        }
        if let Some(width) = width.filter(|&width| width > 0 && cells.len() > width) {
            let last = cells.split_off(width - 1).join("|");
            cells.push(last);
            let number = line.number;
            let said =
                format!("Line {number} has more cells than the header. The last takes them.");
            doubts.push(Doubt { line: Some(number), said });
        }
        let cells = cells.iter().map(|cell| markup::markdown(cell)).collect();
        Record { lines: vec![line.number], cells }
    });
    (each.collect(), doubts)
}

/// A pipe does not end a cell if it is escaped, or inside `[[a|link]]` or `{a|choice}`.
fn cells(line: &str) -> Vec<String> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').filter(|rest| !rest.ends_with('\\')).unwrap_or(line);
    let (last_link, last_brace) = (line.rfind("]]"), line.rfind('}'));
    let (mut cells, mut cell, mut open) = (Vec::new(), String::new(), None);
    for (place, letter) in line.char_indices() {
        match letter {
            '|' if cell.ends_with('\\') => {
                cell.pop();
            }
            '|' if open.is_none() => {
                cells.push(std::mem::take(&mut cell));
                continue;
            }
            '[' if cell.ends_with('[') && Some(place) < last_link => open = Some(']'),
            '{' if Some(place) < last_brace => open = Some('}'),
            _ if Some(letter) == open => open = None,
            _ => {}
        }
        cell.push(letter);
    }
    cells.push(cell);
    cells
}
