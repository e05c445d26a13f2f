//! The packs as a GM reads them: tables, classes and rulings.

use divemaster_rules::content::class::Class;
use divemaster_rules::content::glossary::{self, Term};
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::setting::Setting;
use divemaster_rules::content::table::{Origin, Row, Table};
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct TableView {
    /// The name to roll it by.
    pub name: String,
    pub title: String,
    pub group: String,
    pub die: String,
    pub text: String,
    pub origin: Origin,
    pub rows: Vec<RowView>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RowView {
    pub key: String,
    pub totals: Option<[i32; 2]>,
    pub name: String,
    pub text: String,
    pub omen: Option<String>,
    pub origin: Origin,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ClassView {
    pub class: Class,
    pub role: String,
    pub key_item: RowView,
    /// What each level brings, from the first.
    pub levels: Vec<Vec<RowView>>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RulingView {
    pub setting: Setting,
    pub value: String,
}

impl From<&Row> for RowView {
    fn from(row: &Row) -> Self {
        let Row { key, name, omen, totals, origin, .. } = row.clone();
        Self { key, totals, name, text: row.summary(), omen, origin }
    }
}

impl From<&Table> for TableView {
    fn from(table: &Table) -> Self {
        Self { rows: table.rows.iter().map(RowView::from).collect(), ..Self::without_rows(table) }
    }
}

impl TableView {
    fn without_rows(table: &Table) -> Self {
        Self {
            name: table.key.clone(),
            title: table.name.clone(),
            group: table.group.clone(),
            die: table.notation(),
            text: table.text.clone(),
            origin: table.origin,
            rows: Vec::new(),
        }
    }
}

/// The GM's own tables come without their rows: there may be thousands, and no list offers them.
pub fn tables(context: &QueryContext) -> Result<Vec<TableView>> {
    let view = |table| {
        if Pack::is_built_in(table) { table.into() } else { TableView::without_rows(table) }
    };
    Ok(context.pack.tables.iter().map(view).collect())
}

pub fn classes(context: &QueryContext) -> Result<Vec<ClassView>> {
    let classes = context.pack.classes.iter().map(|info| {
        let levels = info.features.chunk_by(|a, b| a.level == b.level);
        let levels =
            levels.map(|features| features.iter().map(|feature| (&feature.row).into()).collect());
        ClassView {
            class: info.class,
            role: info.role.clone(),
            key_item: (&info.key_item).into(),
            levels: levels.collect(),
        }
    });
    Ok(classes.collect())
}

/// What the words with these keys mean, under this campaign’s rulings.
pub fn terms(context: &QueryContext, keys: Vec<String>) -> Result<Vec<Term>> {
    let rulings = context.records()?.charter()?.rulings;
    keys.iter().map(|key| Ok(glossary::term(context.pack, &rulings, key)?)).collect()
}

pub fn term_at(context: &QueryContext, before: String, after: String) -> Result<Option<Term>> {
    let rulings = context.records()?.charter()?.rulings;
    Ok(glossary::term_at(context.pack, &rulings, &before, &after)?)
}

pub fn rulings(context: &QueryContext) -> Result<Vec<RulingView>> {
    let rulings = context.records()?.charter()?.rulings;
    let view = |setting| RulingView { value: rulings.value(setting), setting: setting.clone() };
    Ok(context.pack.settings.iter().map(view).collect())
}
