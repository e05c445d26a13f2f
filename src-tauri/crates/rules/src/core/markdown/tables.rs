//! The cap on a text’s tables. The parser pads every row to its header’s width, so a short text
//! can ask for a great many cells, and they must be counted before it runs.

const MOST_COLUMNS: usize = 30;
const MOST_CELLS: usize = 10_000;

pub(super) const TOO_LARGE: &str = "The tables here are shown as they were typed. \
    A text’s tables can have at most 30 columns, and 10,000 cells in all.";

pub(super) fn fit(source: &str) -> bool {
    let (mut columns, mut cells) = (0, 0);
    for line in source.lines().flat_map(|line| line.split('\r')) {
        let is_under_header = line.contains('|')
            && line.chars().all(|mark| "|-:>".contains(mark) || mark.is_whitespace());
        if line.trim_matches([' ', '\t']).is_empty() {
            columns = 0;
        } else if is_under_header {
            columns = columns.max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        cells += columns;
        if columns > MOST_COLUMNS || cells > MOST_CELLS {
            return false;
        }
    }
    true
}
