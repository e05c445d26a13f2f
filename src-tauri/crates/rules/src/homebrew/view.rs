//! A campaign's homebrew beside the defaults, for the Homebrew screen.

use serde::Serialize;
use ts_rs::TS;

use super::edit::RowForm;
use super::forms::{self, EffectForm, FilledEffect};
use super::purpose::Purpose;
use super::{default_dungeon, default_table};
use crate::content::dungeon::Dungeon;
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::table::{Origin, Row, Table, span};

/// How many rows a screen shows at once.
pub const PAGE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Authorship {
    Default,
    Changed,
    Own,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct BrewLine {
    pub key: String,
    pub name: String,
    pub group: String,
    pub authorship: Authorship,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct BrewIndex {
    pub tables: Vec<BrewLine>,
    pub dungeons: Vec<BrewLine>,
    pub monsters: Vec<BrewLine>,
}

/// One page of a table, with all that its forms need.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BrewTable {
    pub key: String,
    pub name: String,
    pub die: String,
    pub text: String,
    pub authorship: Authorship,
    pub warnings: Vec<String>,
    /// How many rows the search leaves, and how many of them come before this page.
    pub found: usize,
    pub from: usize,
    pub page: usize,
    pub rows: Vec<BrewRow>,
    /// Built-in rows that the GM has taken out.
    pub removed: Vec<BrewLine>,
    pub forms: Vec<EffectForm>,
    /// The form that every row must have.
    pub needs: Option<String>,
    pub has_omens: bool,
    /// No row can be added or taken out.
    pub is_fixed: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct BrewRow {
    pub key: String,
    pub totals: Option<[i32; 2]>,
    /// Its numbers and its text, as they are printed.
    pub summary: String,
    pub origin: Origin,
    pub authorship: Authorship,
    pub form: RowForm,
    /// One for each effect of the form.
    pub labels: Vec<String>,
}

fn authorship<T: PartialEq>(default: Option<&T>, own: &T) -> Authorship {
    match default {
        Some(default) if default == own => Authorship::Default,
        Some(_) => Authorship::Changed,
        None => Authorship::Own,
    }
}

fn line(key: &str, name: &str, group: &str, authorship: Authorship) -> BrewLine {
    BrewLine { key: key.into(), name: name.into(), group: group.into(), authorship }
}

fn row_line(row: &Row) -> BrewLine {
    line(&row.key, &row.name, "", Authorship::Default)
}

impl From<&Pack> for BrewIndex {
    fn from(pack: &Pack) -> Self {
        let table =
            |t: &Table| line(&t.key, &t.name, &t.group, authorship(default_table(&t.key), t));
        let dungeon =
            |d: &Dungeon| line(&d.key, &d.name, "", authorship(default_dungeon(&d.key), d));
        Self {
            tables: pack.tables.iter().map(table).collect(),
            dungeons: pack.dungeons.iter().map(dungeon).collect(),
            monsters: pack.keyed(MONSTERS).iter().flat_map(|t| &t.rows).map(row_line).collect(),
        }
    }
}

impl BrewTable {
    /// The page that holds the row at `from`, among those whose words hold `search`.
    pub fn new(table: &Table, search: &str, from: usize) -> Self {
        let (default, purpose) = (default_table(&table.key), Purpose::of(&table.key));
        let defaults = default.map_or(&[][..], |default| &default.rows);
        let search = search.trim().to_lowercase();
        let total = search.parse::<i32>().ok();
        let is_found = |row: &&Row| match (total, row.totals) {
            (Some(total), Some([low, high])) => (low..=high).contains(&total),
            _ => search.is_empty() || row.in_full().to_lowercase().contains(&search),
        };
        let found: Vec<&Row> = table.rows.iter().filter(is_found).collect();
        let from = from.min(found.len().saturating_sub(1)) / PAGE * PAGE;
        let rows =
            found.iter().skip(from).take(PAGE).map(|row| BrewRow::new(row, defaults, purpose));
        let is_gone = |row: &&Row| table.rows.iter().all(|own| own.key != row.key);
        Self {
            key: table.key.clone(),
            name: table.name.clone(),
            die: table.notation(),
            text: table.text.clone(),
            authorship: authorship(default, table),
            warnings: if default == Some(table) { Vec::new() } else { table.warnings() },
            found: found.len(),
            from,
            page: PAGE,
            rows: rows.collect(),
            removed: defaults.iter().filter(is_gone).map(row_line).collect(),
            forms: forms::offered(purpose).cloned().collect(),
            needs: purpose.needs().map(String::from),
            has_omens: defaults.iter().chain(&table.rows).any(|row| row.omen.is_some()),
            is_fixed: purpose == Purpose::Fixed,
        }
    }
}

impl BrewRow {
    fn new(row: &Row, defaults: &[Row], purpose: Purpose) -> Self {
        // Rolls move whenever a neighbor comes or goes, and that is no change to the row.
        let default = defaults.iter().find(|default| default.key == row.key).map(|default| Row {
            totals: default.totals.and(row.totals).or(default.totals),
            ..default.clone()
        });
        let (effects, labels) =
            row.effects.iter().map(|one| FilledEffect::of(one, purpose)).unzip();
        Self {
            key: row.key.clone(),
            totals: row.totals,
            summary: row.summary(),
            origin: row.origin,
            authorship: authorship(default.as_ref(), row),
            form: RowForm {
                name: row.name.clone(),
                text: row.text.clone(),
                omen: row.omen.clone().unwrap_or_default(),
                rolls: row.totals.map(span).unwrap_or_default(),
                never_rolled: row.totals.is_none(),
                effects,
            },
            labels,
        }
    }
}
