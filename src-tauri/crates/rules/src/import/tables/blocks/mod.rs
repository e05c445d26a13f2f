//! The first stage: which lines make a table. The plainest layouts are looked for first, and each
//! finder sees only the lines that those before it have left.

pub(super) mod caption;
mod cut;
mod lost_columns;
mod numbered;
mod pipes;
mod sheet;
mod unnumbered;

pub(super) use cut::{Record, Shape};

use cut::Cut;

use super::draft::{Caption, Doubt, few_enough_tables};
use super::line::Line;
use crate::Refusal;

pub(super) struct Block<'a> {
    pub shape: Shape<'a>,
    pub caption: Caption,
    pub doubts: Vec<Doubt>,
    /// A list on a page that has ruled tables, where it may be only a part of the prose.
    pub is_beside_tables: bool,
}

/// `kept` has every line in its place, and `lines` those that are not blank.
pub(super) fn cut<'a>(
    kept: &[Option<&str>],
    lines: &'a [Line<'a>],
    extension: &str,
) -> Result<Vec<Block<'a>>, Refusal> {
    let mut cuts = pipes::find(lines)?;
    let has_tables = !cuts.is_empty();
    if !has_tables && let Some(records) = sheet::read(kept, extension)? {
        let shape = Shape::Grid { records, has_header: false };
        let (caption, doubts) = Default::default();
        return Ok(vec![Block { shape, caption, doubts, is_beside_tables: false }]);
    }
    for find in [sheet::find_tabbed, numbered::find, unnumbered::cards, unnumbered::bullets] {
        cuts = fill_gaps(lines, cuts, |gap, _| find(gap));
    }
    let is_alone = cuts.is_empty();
    cuts = fill_gaps(lines, cuts, |gap, is_last| {
        unnumbered::bare(gap, unnumbered::Page { is_alone, has_tables, is_last })
    });
    few_enough_tables(cuts.len())?;
    Ok(with_captions(lines, cuts, has_tables))
}

/// Adds what `find` makes of each stretch between the cuts. It is told if no cut follows.
fn fill_gaps<'a>(
    lines: &'a [Line<'a>],
    cuts: Vec<Cut<'a>>,
    find: impl Fn(&'a [Line<'a>], bool) -> Vec<Cut<'a>>,
) -> Vec<Cut<'a>> {
    let (mut all, mut from) = (Vec::new(), 0);
    for next in cuts.into_iter().map(Some).chain([None]) {
        let gap = &lines[from..next.as_ref().map_or(lines.len(), |next| next.span.start)];
        let found = find(gap, next.is_none()).into_iter();
        all.extend(
            found.map(|cut| Cut { span: cut.span.start + from..cut.span.end + from, ..cut }),
        );
        from = next.as_ref().map_or(from, |next| next.span.end);
        all.extend(next);
    }
    all
}

fn with_captions<'a>(
    lines: &'a [Line<'a>],
    cuts: Vec<Cut<'a>>,
    has_tables: bool,
) -> Vec<Block<'a>> {
    let (mut blocks, mut from, mut heading) = (Vec::new(), 0, None);
    let mut cuts = cuts.into_iter().peekable();
    while let Some(Cut { span, shape, mut doubts }) = cuts.next() {
        let above = &lines[from..span.start];
        let below = &lines[span.end..cuts.peek().map_or(lines.len(), |next| next.span.start)];
        let is_ruled = matches!(shape, Shape::Grid { .. }) && has_tables;
        let is_headed = |lines: &[Line]| lines.iter().any(|line| line.heading.is_some());
        let shares_heading = cuts.peek().is_some() && !is_headed(below) && !is_ruled;

        let mut caption = caption::read(above, shares_heading, &mut doubts);
        if above.is_empty() && !blocks.is_empty() && matches!(shape, Shape::Numbered(_)) {
            let line = lines[span.start].number;
            doubts.push(Doubt {
                line: Some(line),
                said: format!("The rolls start again at line {line}, as a new table."),
            });
        }
        if is_ruled {
            caption.about.clear();
        }
        heading = above.iter().rfind(|line| line.heading.is_some()).or(heading);
        if let Some(heading) = heading.filter(|_| caption.title.is_none()) {
            caption::entitle(&mut caption, heading);
        }
        from = span.end;
        if let Some((line, id)) = below.first().and_then(|l| Some((l, l.text.strip_prefix('^')?))) {
            caption.id = Some(id.to_owned());
            caption.headings.push(line.number);
            from += 1;
        }
        blocks.push(Block { shape, caption, doubts, is_beside_tables: has_tables });
    }
    blocks
}
