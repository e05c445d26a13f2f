//! A titled list for paper: a class’s features, or a table to roll on.

use crate::content::table::{Row, Table, span};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Listing {
    pub title: String,
    pub aside: String,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    /// A box for a pencil, and whether it is ticked already.
    pub tick: Option<bool>,
    /// The totals that roll it, or the level that brings it.
    pub number: String,
    pub name: String,
    pub text: String,
    /// To roll it now would kill.
    pub fatal: bool,
}

impl Entry {
    pub(super) fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }
}

impl From<&Row> for Entry {
    fn from(row: &Row) -> Self {
        Self { number: row.totals.map(span).unwrap_or_default(), ..Self::new(&row.name, &row.text) }
    }
}

impl From<&Table> for Listing {
    fn from(table: &Table) -> Self {
        let entries = table.rows.iter().map(Entry::from).collect();
        Self { title: table.name.clone(), aside: table.notation().to_string(), entries }
    }
}
