//! What a GM can say of a reading that is wrong.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::ColumnRole;
use crate::Refusal;

const MOST_CORRECTIONS: usize = 1_000;

/// Of two that are about the same thing, the later counts. One that fits nothing does nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "fix", rename_all = "snake_case", deny_unknown_fields)]
pub enum Correction {
    Line {
        line: usize,
        mark: Mark,
    },
    /// An empty die gives each row one roll.
    Die {
        table: Spot,
        die: String,
    },
    Columns {
        table: Spot,
        roles: Vec<ColumnRole>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LineMark")]
pub enum Mark {
    Drop,
    Row,
    JoinRow,
    /// The name of a table that starts below it.
    Title,
    Header,
    /// A new table starts with this row.
    SplitTable,
    /// The table that has this line carries on the one before.
    JoinTable,
}

/// A table, told by where it stands, so that tables found before it do not change which is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "TableSpot")]
pub struct Spot {
    /// One of its lines.
    pub line: usize,
    /// Which of the tables that stand side by side there, from 0.
    #[serde(default)]
    pub part: usize,
}

impl Spot {
    /// `spans` has the first and last line of each table's rows.
    pub fn of(place: usize, spans: &[[usize; 2]]) -> Self {
        let line = spans.get(place).map_or(0, |span| span[0]);
        let first = Self { line, part: 0 }.find(spans).unwrap_or(place);
        Self { line, part: place.saturating_sub(first) }
    }

    pub fn find(self, spans: &[[usize; 2]]) -> Option<usize> {
        let first = spans.iter().position(|span| span[1] >= self.line)?;
        let place = first.checked_add(self.part)?;
        (spans.get(place)?[0] <= spans[first][1]).then_some(place)
    }
}

pub(super) struct Corrections<'a> {
    all: &'a [Correction],
    pub marks: BTreeMap<usize, Mark>,
}

impl<'a> Corrections<'a> {
    pub fn new(all: &'a [Correction]) -> Result<Self, Refusal> {
        if all.len() > MOST_CORRECTIONS {
            refuse!("There are more than 1,000 corrections, which is the limit. Change the text.");
        }
        let marks = picked!(all.iter(), Correction::Line { line, mark } => (*line, *mark));
        Ok(Self { all, marks: marks.collect() })
    }

    pub fn is(&self, line: usize, mark: Mark) -> bool {
        self.marks.get(&line) == Some(&mark)
    }

    /// Whether the stages are to read the text as if this line were not there.
    pub fn hides(&self, line: usize) -> bool {
        self.is(line, Mark::Drop) || self.is(line, Mark::Title)
    }

    /// Each table's die, where the GM has given one.
    pub fn dice(&self, spans: &[[usize; 2]]) -> BTreeMap<usize, &'a str> {
        let dice = picked!(self.all.iter(), Correction::Die { table, die } => (table, die));
        dice.filter_map(|(table, die)| Some((table.find(spans)?, die.trim()))).collect()
    }

    pub fn columns(&self, lines: RangeInclusive<usize>) -> Option<&'a [ColumnRole]> {
        let all = self.all.iter().rev();
        let mut chosen = picked!(all, Correction::Columns { table, roles } => (table, roles));
        chosen.find(|(table, _)| lines.contains(&table.line)).map(|(_, roles)| &roles[..])
    }
}
