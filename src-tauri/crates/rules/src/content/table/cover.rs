//! How well a table's rows cover its die: gaps, overlaps, and rows out of reach.

use super::{D66, LARGEST_TOTAL, Table};
use crate::core::dice::Expression;
use crate::core::text;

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
pub(crate) fn is_d6_digits(total: i32) -> bool {
    total.to_string().chars().all(|digit| ('1'..='6').contains(&digit))
}

fn some_of(spans: &[[i32; 2]]) -> String {
    let more = (spans.len() > NAMED).then(|| format!("{} more", spans.len() - NAMED));
    text::list(spans.iter().take(NAMED).map(|&each| span(each)).chain(more))
}

impl Table {
    /// The totals that the die can give with no modifier, as spans from the lowest up. The rows
    /// of a formula that is too large to work out are taken at their word.
    pub(crate) fn reach(&self) -> Vec<[i32; 2]> {
        match self.formula.as_deref() {
            None => vec![[self.die.count as i32 + self.die.plus, self.die.highest()]],
            Some(D66) => (1..=6).map(|tens| [tens * 10 + 1, tens * 10 + 6]).collect(),
            Some(formula) => {
                match formula.parse::<Expression>().ok().and_then(|dice| dice.totals()) {
                    Some(totals) => {
                        let within = |total: i64| {
                            total.clamp((-LARGEST_TOTAL).into(), LARGEST_TOTAL.into()) as i32
                        };
                        totals.into_iter().map(|total| [within(total); 2]).collect()
                    }
                    None => {
                        let lowest = self.rows.iter().filter_map(|row| Some(row.totals?[0])).min();
                        vec![[lowest.unwrap_or(0), self.top()]]
                    }
                }
            }
        }
    }

    /// What a GM should know before rolling. None of it stops the table from being rolled.
    pub fn warnings(&self) -> Vec<String> {
        let mut spans: Vec<[i32; 2]> = self.rows.iter().filter_map(|row| row.totals).collect();
        if spans.is_empty() {
            return Vec::new();
        }
        spans.sort_unstable();
        let reach = self.reach();
        let (Some(&[lowest, _]), Some(&[_, highest])) = (reach.first(), reach.last()) else {
            return Vec::new();
        };
        let is_reached = |&[low, high]: &[i32; 2]| {
            let next = reach.get(reach.partition_point(|&[_, top]| top < low));
            next.is_some_and(|&[bottom, _]| bottom <= high)
        };
        let (mut gaps, mut overlaps, mut covered) = (Vec::new(), Vec::new(), i32::MIN);
        for &[low, high] in &spans {
            if low <= covered {
                overlaps.push([low, high.min(covered)]);
            }
            gaps.push([(covered + 1).max(lowest), (low - 1).min(highest)]);
            covered = covered.max(high);
        }
        gaps.push([(covered + 1).max(lowest), highest]);
        gaps.retain(|gap| gap[0] <= gap[1] && is_reached(gap));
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
