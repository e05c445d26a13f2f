//! The second stage: a block's header, columns and rows.

mod across;
mod columns;
mod grid;
mod header;
mod list;

use super::blocks::{Block, Shape};
use super::correction::Corrections;
use super::draft::Draft;
use crate::Refusal;

pub(super) fn read(block: Block, corrections: &Corrections) -> Result<Vec<Draft>, Refusal> {
    let Block { shape, caption, doubts, is_beside_tables } = block;
    let mut draft = Draft { caption, doubts, ..Draft::default() };
    match shape {
        Shape::Grid { records, has_header } => {
            return grid::read(records, has_header, draft, corrections);
        }
        Shape::Numbered(rows) => list::numbered(&rows, &mut draft),
        Shape::Bullets(rows) => list::bullets(&rows, &mut draft),
        Shape::Cards(rows) => list::cards(&rows, &mut draft),
        Shape::Bare(lines) => list::bare(lines, &mut draft),
    }
    let names_rolls = draft.caption.die.is_some() || draft.keys().any(|key| key.is_range());
    Ok(vec![Draft { is_list: true, is_aside: is_beside_tables && !names_rolls, ..draft }])
}
