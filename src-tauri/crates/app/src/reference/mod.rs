//! The tables, classes and rulings that a GM looks up and rolls on.

pub mod commands;
pub mod queries;

use divemaster_rules::content::glossary;
use divemaster_rules::content::table::Row;
use divemaster_rules::core::markdown::Target;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search(context: &QueryContext, search: &mut Search) -> Result<()> {
    let pack = context.pack;
    let rulings = context.records()?.charter()?.rulings;
    for table in &pack.tables {
        let source = format!("Table, {}", table.notation());
        search.record(&table.name, &source, &table.text, Target::Table(table.key.clone()));
    }
    // Ahead of a row of the same name, which is usually a special case of the rule.
    for term in glossary::terms(pack, &rulings)? {
        search.rule(&term.name, "Rule", &lines([&term.text].into_iter().chain(&term.ruling)));
    }
    for row in &pack.fixtures {
        search.rule(&row.name, "Rule", &row_text(row));
    }
    for table in &pack.tables {
        for row in &table.rows {
            let target = Some(Target::Table(table.key.clone()));
            search.add(&row.name, &table.name, &row_text(row), target, true);
        }
    }
    for info in &pack.classes {
        let class = info.class.to_string();
        search.rule(&class, "Class", &info.role);
        let key_item = &info.key_item;
        search.rule(&key_item.name, &format!("{class}’s key item"), &row_text(key_item));
        for feature in &info.features {
            let source = format!("{class} {}", feature.level);
            search.rule(&feature.row.name, &source, &row_text(&feature.row));
        }
    }
    for setting in &pack.settings {
        let chosen = rulings.in_words(setting);
        let text = format!("{}\nIn this campaign: {chosen}", setting.text);
        search.rule(&setting.name, "Ruling", &text);
    }
    Ok(())
}

fn row_text(row: &Row) -> String {
    let omen = row.omen.as_ref().map(|omen| format!("Omen: {omen}"));
    lines([&row.summary()].into_iter().chain(&omen))
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.query(queries::rulings)?;
    check.query(queries::tables)
}
