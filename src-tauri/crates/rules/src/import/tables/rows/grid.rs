//! Rows of cells, from Markdown or a spreadsheet, made into one table or several.

use super::across;
use super::columns::{self, heading};
use super::header::{self, Sheet};
use crate::Refusal;
use crate::import::tables::blocks::{Record, caption};
use crate::import::tables::correction::Corrections;
use crate::import::tables::draft::{
    Caption, Column, ColumnRole, Doubt, Draft, Entry, Part, few_enough_tables, quoted,
    within_limits,
};
use crate::import::tables::headings::{die_in_header, is_among, is_plain_header};
use crate::import::tables::key::Key;
use crate::import::tables::line::Line;

const MOST_COLUMNS: usize = 100;
/// A header is repeated in every row, so only its start is.
const LONGEST_HEADER: usize = 60;

/// `block` has the caption and the doubts of the whole grid.
pub(super) fn read(
    mut records: Vec<Record>,
    has_header: bool,
    mut block: Draft,
    corrections: &Corrections,
) -> Result<Vec<Draft>, Refusal> {
    let mut has_header = has_header && records.first().is_some_and(|row| row.filled().count() > 0);
    records.retain(|row| row.filled().next().is_some());
    for row in &mut records {
        row.cells
            .truncate(row.cells.iter().rposition(|c| !c.is_empty()).map_or(0, |last| last + 1));
        if row.cells.len() > MOST_COLUMNS {
            refuse!("Line {} has {} columns, and the limit is 100.", row.line(), row.cells.len());
        }
    }
    let titles = records.iter().take_while(|row| row.cells.len() == 1).count();
    if let Some((turned, is_headed)) = across::turned(&records[titles..], &mut block) {
        records.splice(titles.., turned);
        has_header = is_headed && titles == 0;
    }

    let (mut drafts, mut header) = (Vec::new(), None);
    for (place, table) in header::tables(&records).into_iter().enumerate() {
        let mut sheet = header::part(table, has_header && place == 0, corrections);
        let mut base = Draft { doubts: std::mem::take(&mut block.doubts), ..Draft::default() };
        base.caption = match sheet.titles {
            [] if place == 0 => block.caption.clone(),
            [] => Caption { title: block.caption.title.clone(), ..Caption::default() },
            titles => titled(titles, &mut base.doubts),
        };
        if place == 0 && !sheet.titles.is_empty() {
            let whole = block.caption.clone();
            base.caption.headings.extend(whole.headings);
            base.caption.id = whole.id;
        }
        // A title partway down leaves the columns as they were.
        sheet.header = sheet.header.or(header);
        header = sheet.header;
        drafts.extend(tables(&sheet, base, corrections)?);
        few_enough_tables(drafts.len())?;
    }
    Ok(drafts)
}

fn titled(titles: &[Record], doubts: &mut Vec<Doubt>) -> Caption {
    let texts: Vec<String> =
        titles.iter().map(|row| row.filled().collect::<Vec<_>>().join(", ")).collect();
    let lines = titles.iter().zip(&texts).map(|(row, text)| Line::new(row.line(), text, false));
    caption::read(&lines.collect::<Vec<_>>(), false, doubts)
}

fn tables(
    sheet: &Sheet,
    mut base: Draft,
    corrections: &Corrections,
) -> Result<Vec<Draft>, Refusal> {
    let is_header = |row: &Record| sheet.header.is_some_and(|header| header.cells == row.cells);
    let (repeats, mut body): (Vec<Record>, Vec<Record>) =
        sheet.body.iter().cloned().partition(is_header);
    base.caption.headings.extend(repeats.iter().chain(sheet.header).flat_map(|row| &row.lines));
    let is_sum =
        |row: &mut Record| is_among(row.cell(0).trim_end_matches(':'), &["total", "totals", "sum"]);
    if let Some(sum) = body.pop_if(is_sum) {
        let said = format!("Line {} is a total, and was left out.", sum.line());
        base.doubt(Some(sum.line()), said);
    }
    let (Some(first), Some(last)) = (body.first(), body.last()) else { return Ok(Vec::new()) };

    // The GM's choice may be tied to a row that has since been dropped, or made the header.
    let above = (0..first.line()).rfind(|&line| !corrections.hides(line)).unwrap_or(0);
    let top = above + usize::from(sheet.header.is_none());
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let roles = match corrections.columns(top..=last.line()) {
        Some(chosen) => {
            let more = std::iter::repeat(ColumnRole::Detail);
            chosen.iter().copied().chain(more).take(width).collect()
        }
        None => columns::roles(&body, sheet.header, &mut base),
    };
    let start = |cell: &str| cell.chars().take(LONGEST_HEADER).collect();
    let each = roles.iter().enumerate().map(|(column, &role)| Column {
        heading: start(heading(sheet.header, column)),
        sample: start(columns::cells(&body, column).next().unwrap_or_default()),
        role,
    });
    base.columns = each.collect();

    let mut drafts: Vec<Draft> = Vec::new();
    for layout in layouts(&roles) {
        let doubts = std::mem::take(&mut base.doubts);
        let draft = layout.read(&body, Draft { doubts, ..base.clone() })?;
        let low = |draft: &Draft| draft.keys().next().map(Key::low);
        let is_first_half = |last: &&mut Draft| {
            let names_other_die =
                draft.caption.die != last.caption.die && draft.caption.die != base.caption.die;
            !names_other_die && low(last).is_some() && low(&draft) > low(last)
        };
        match drafts.last_mut().filter(is_first_half) {
            Some(last) => {
                last.entries.extend(draft.entries);
                last.entries.sort_by_key(|entry| entry.key.as_ref().map(Key::low));
                last.doubts.extend(draft.doubts);
            }
            None => drafts.push(draft),
        }
        within_limits(&drafts)?;
    }
    Ok(drafts)
}

/// The columns of one table.
struct Layout {
    rolls: Option<usize>,
    highs: Option<usize>,
    weights: Option<usize>,
    result: usize,
    details: Vec<usize>,
}

/// A description goes with the nearest column of results before it, or else with the first.
fn layouts(roles: &[ColumnRole]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for group in columns::groups(roles) {
        let all = |role: ColumnRole| group.clone().filter(move |&column| roles[column] == role);
        let mut results: Vec<usize> = all(ColumnRole::Result).collect();
        if results.is_empty() {
            results.extend(all(ColumnRole::Detail).next());
        }
        if results.is_empty() {
            results.push(roles.len());
        }
        for (place, &result) in results.iter().enumerate() {
            let next = results.get(place + 1).copied().unwrap_or(usize::MAX);
            let is_own = |&c: &usize| c != result && c < next && (place == 0 || c > result);
            let rolls = all(ColumnRole::Rolls).next();
            layouts.push(Layout {
                rolls,
                highs: all(ColumnRole::HighRolls).next(),
                weights: all(ColumnRole::Weight).next().filter(|_| rolls.is_none()),
                result,
                details: all(ColumnRole::Detail).filter(is_own).collect(),
            });
        }
    }
    layouts
}

impl Layout {
    fn read(&self, body: &[Record], mut draft: Draft) -> Result<Draft, Refusal> {
        let heading = |column: usize| draft.columns.get(column).map_or("", |c| &c.heading);
        let die = self.rolls.and_then(|column| die_in_header(heading(column)));
        let column = Some(heading(self.result).to_owned()).filter(|name| !name.is_empty());
        draft.caption.die = die.or(draft.caption.die);
        draft.caption.column = column.or(draft.caption.column);
        // The GM may have called a column of words the rolls, and must still see the table.
        let rolls = self.rolls.filter(|&column| columns::holds_rolls(body, column));
        if let Some(column) = self.rolls.filter(|_| rolls.is_none()) {
            draft.doubt(None, format!("Column {} holds no rolls, and is not used.", column + 1));
        }
        for row in body {
            let mut entry = Entry::new(None, self.part(row, &draft.columns));
            let is_empty =
                entry.parts.iter().all(|part| part.words.is_empty() && part.detail.is_empty());
            entry.parts.extend(row.lines.iter().skip(1).map(|&line| Part::new(line, "")));
            match (rolls, self.weights) {
                (Some(rolls), _) => self.add_rolled(entry, row, rolls, is_empty, &mut draft)?,
                _ if is_empty && self.result < draft.columns.len() => {}
                (None, Some(weights)) => add_weighed(entry, row.cell(weights), &mut draft),
                (None, None) => draft.entries.push(entry),
            }
        }
        if let Some(weights) = self.weights {
            let mut wholes = columns::cells(body, weights)
                .filter_map(|c| c.split_once("in").or(c.split_once('/')));
            let first = wholes.next().map(|(_, whole)| whole);
            if wholes.any(|(_, whole)| Some(whole) != first) {
                refuse!(
                    "The chances from line {} are out of different numbers. Use one.",
                    draft.span()[0]
                );
            }
        }
        Ok(draft)
    }

    /// The result is the row's words. The other cells follow, each after its header.
    fn part(&self, row: &Record, columns: &[Column]) -> Part {
        let result = row.cell(self.result);
        let (words, description) = result.split_once("###").unwrap_or((result, ""));
        let others =
            self.details.iter().map(|&column| (&columns[column].heading, row.cell(column)));
        let others = others.filter(|(_, said)| !["", "-", "–", "—"].contains(said));
        let others = others.map(|(heading, said)| match heading {
            _ if is_plain_header(heading) => said.to_owned(),
            _ => format!("{heading}: {said}"),
        });
        let detail = Some(description.trim().to_owned()).filter(|words| !words.is_empty());
        let detail: Vec<String> = detail.into_iter().chain(others).collect();
        Part { line: row.line(), words: words.trim().to_owned(), detail: detail.join("; ") }
    }

    fn add_rolled(
        &self,
        mut entry: Entry,
        row: &Record,
        rolls: usize,
        is_empty: bool,
        draft: &mut Draft,
    ) -> Result<(), Refusal> {
        let typed = match self.highs.map(|column| row.cell(column)).filter(|high| !high.is_empty())
        {
            Some(high) => format!("{} to {high}", row.cell(rolls)),
            None => row.cell(rolls).to_owned(),
        };
        let typed = if typed.contains(".0 to") { typed.replace(".0", "") } else { typed };
        entry.key = Key::whole(&typed);
        let number = row.line();
        match draft.entries.last_mut() {
            _ if entry.key.is_some() => draft.entries.push(entry),
            _ if typed.is_empty() && is_empty => {}
            Some(last) if typed.is_empty() => {
                last.parts.extend(entry.parts.into_iter().map(|Part { line, words, detail }| {
                    Part {
                        detail: format!("{words} {detail}").trim().into(),
                        ..Part::new(line, "")
                    }
                }));
                draft.doubt(
                    Some(number),
                    format!("Line {number} has no roll, and joins the row above."),
                );
            }
            _ if typed.contains(char::is_numeric) && !is_empty && typed.len() < 24 => refuse!(
                "Line {number}: {} is not a roll such as 7 or 1-4. If a spreadsheet made a date \
                 of it, format that column as text and type it again.",
                quoted(&typed)
            ),
            _ => {
                let words = quoted(&format!("{typed} {}", row.cell(self.result)));
                draft.doubt(
                    Some(number),
                    format!("Line {number}, {words}, is not a row and was left out."),
                );
            }
        }
        Ok(())
    }
}

fn add_weighed(entry: Entry, cell: &str, draft: &mut Draft) {
    let (number, weight) = (entry.line(), columns::weight(cell));
    if weight == Some(0.0) {
        draft.doubt(Some(number), format!("Line {number} has a weight of 0, and was left out."));
        return;
    }
    if weight.is_none() {
        draft.doubt(
            Some(number),
            format!("Line {number}: {} is no weight, so 1 is used.", quoted(cell)),
        );
    }
    draft.entries.push(Entry { weight: weight.or(Some(1.0)), ..entry });
}
