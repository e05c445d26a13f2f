//! How well a table's rows cover its die: gaps, overlaps, and rows out of reach.

use super::{D66, Table};
use crate::text;

/// How many places one warning names.
const NAMED: usize = 8;

/// "7", "1–3", "-2 to 0".
pub fn span([low, high]: [i32; 2]) -> String {
    match low {
        _ if low == high => low.to_string(),
        ..0 => format!("{low} to {high}"),
        _ => format!("{low}–{high}"),
    }
}

/// Whether each digit is a face of a d6.
pub(super) fn is_d6_digits(total: i32) -> bool {
    total.to_string().chars().all(|digit| ('1'..='6').contains(&digit))
}

fn some_of(spans: &[[i32; 2]]) -> String {
    let more = (spans.len() > NAMED).then(|| format!("{} more", spans.len() - NAMED));
    text::list(spans.iter().take(NAMED).map(|&each| span(each)).chain(more))
}

impl Table {
    /// The lowest and highest roll. For a formula, the rows are taken at their word.
    fn reach(&self) -> [i32; 2] {
        let lows = self.rows.iter().filter_map(|row| Some(row.totals?[0]));
        match self.formula.as_deref() {
            None => [self.die.count as i32 + self.die.plus, self.die.highest()],
            Some(D66) => [11, 66],
            Some(_) => [lows.min().unwrap_or(0), self.top()],
        }
    }

    /// Whether the die can give this total with no modifier.
    pub(super) fn reaches(&self, total: i32) -> bool {
        let [lowest, highest] = self.reach();
        let in_digits = [Some(D66), Some(super::read::D666)].contains(&self.formula.as_deref());
        (lowest..=highest).contains(&total) && (!in_digits || is_d6_digits(total))
    }

    /// What a GM should know before rolling. None of it stops the table from being rolled.
    pub fn warnings(&self) -> Vec<String> {
        let mut spans: Vec<[i32; 2]> = self.rows.iter().filter_map(|row| row.totals).collect();
        if spans.is_empty() {
            return Vec::new();
        }
        spans.sort_unstable();
        let [lowest, highest] = self.reach();
        let (mut gaps, mut overlaps, mut covered) = (Vec::new(), Vec::new(), i32::MIN);
        for &[low, high] in &spans {
            if low <= covered {
                overlaps.push([low, high.min(covered)]);
            }
            gaps.push([(covered + 1).max(lowest), (low - 1).min(highest)]);
            covered = covered.max(high);
        }
        gaps.push([(covered + 1).max(lowest), highest]);
        gaps.retain(|[low, high]| low <= high);
        if self.formula.is_some() {
            gaps.retain(|&[low, high]| (low..=high).any(|total| self.reaches(total)));
        }
        overlaps.dedup();
        spans.retain(|&[low, high]| high < lowest || low > highest);

        let die = self.notation();
        let mut warnings = Vec::new();
        if !gaps.is_empty() {
            let gaps = some_of(&gaps);
            warnings.push(format!("Gap: no row has {gaps}. The nearest row is used."));
        }
        if !overlaps.is_empty() {
            let shared = some_of(&overlaps);
            warnings.push(format!("Overlap: more than one row has {shared}. The first is used."));
        }
        if !spans.is_empty() {
            warnings.push(format!("{die} reaches {} only with a modifier.", some_of(&spans)));
        }
        warnings
    }
}
