//! Tables whose rolls run across the top.

use crate::import::tables::blocks::Record;
use crate::import::tables::draft::Draft;
use crate::import::tables::key::Key;

/// A record's rolls, if it has nothing else but perhaps a label, and the column of the first.
fn rolls(record: &Record) -> Option<(usize, Vec<Key>)> {
    let from = usize::from(Key::whole(record.cell(0)).is_none());
    let keys: Vec<Key> =
        record.cells.iter().skip(from).map(|c| Key::whole(c)).collect::<Option<_>>()?;
    let runs_on = keys.len() > 1 && keys.windows(2).all(|two| two[1].follows(&two[0]));
    runs_on.then_some((from, keys))
}

/// The same table with its rolls down the side, and whether that starts with a header.
pub(super) fn turned(records: &[Record], draft: &mut Draft) -> Option<(Vec<Record>, bool)> {
    let (top, below) = records.split_first()?;
    let (from, keys) = rolls(top).filter(|_| !below.is_empty())?;
    let side: Option<Vec<Key>> = below.iter().map(|row| Key::whole(row.cell(0))).collect();
    if let Some(side) = side.filter(|_| from == 1) {
        return both_ways(top, below, &keys, &side, draft).map(|records| (records, false));
    }
    // A long table goes on in further bands, each under its own rolls.
    let bands: Vec<&[Record]> = records.chunk_by(|_, next| rolls(next).is_none()).collect();
    let is_row =
        |row: &Record| row.cells.len() > top.cells.len() || Key::whole(row.cell(0)).is_some();
    if bands.iter().any(|band| !(2..=100).contains(&band.len()) || band[1..].iter().any(is_row)) {
        return None;
    }
    let column = |band: &[Record], column: usize| Record {
        lines: band[1..].iter().flat_map(|row| row.lines.clone()).collect(),
        cells: band.iter().map(|row| row.cell(column).to_owned()).collect(),
    };
    let mut turned = Vec::new();
    turned.extend((from == 1).then(|| Record { lines: top.lines.clone(), ..column(bands[0], 0) }));
    for band in bands {
        draft.caption.headings.extend(&band[0].lines);
        let width = band.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        turned.extend((from..width).map(|place| column(band, place)));
    }
    Some((turned, from == 1))
}

/// One d6 down the side and another across the top make a d66.
fn both_ways(
    top: &Record,
    below: &[Record],
    across: &[Key],
    side: &[Key],
    draft: &mut Draft,
) -> Option<Vec<Record>> {
    let line = top.line();
    let is_d6 = |keys: &[Key]| keys.iter().cloned().eq((1..=6).map(|face| Key::of(face, face)));
    if !is_d6(across) || !is_d6(side) || below.iter().any(|row| row.cells.len() > 7) {
        let said =
            format!("Line {line} has rolls across the top too. Only those at the side are rolled.");
        draft.doubt(Some(line), said);
        return None;
    }
    let said =
        format!("Line {line} has rolls across the top too, so they are the second digit of a d66.");
    draft.doubt(Some(line), said);
    draft.caption.headings.extend(&top.lines);
    draft.caption.die = None;
    let cells = (1..).zip(below).flat_map(|(tens, row): (usize, _)| {
        (1..=6).map(move |units| Record {
            lines: row.lines.clone(),
            cells: vec![format!("{tens}{units}"), row.cell(units).to_owned()],
        })
    });
    Some(cells.collect())
}
