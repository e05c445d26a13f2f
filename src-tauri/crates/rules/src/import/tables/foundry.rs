//! Foundry VTT's RollTable: one, a list of them, or a compendium's log with one on each line.

use std::collections::HashMap;

use serde_json::Value;

use super::draft::{Draft, Entry, Part, few_enough_rows};
use super::key::Key;
use super::markup::tidy;
use super::{enrichers, formats};
use crate::Refusal;
use crate::content::table::{LARGEST_TOTAL, span};

pub(super) fn is_json(source: &str) -> bool {
    let mut start = source.chars().filter(|c| !c.is_whitespace());
    matches!((start.next(), start.next()), (Some('{'), Some('"' | '}')) | (Some('['), Some('{')))
}

/// An outline with a line for each name and each result, and the tables, which count its lines.
pub(super) fn read(source: &str) -> Result<(String, Vec<Draft>), Refusal> {
    let tables = documents(source)?;
    let results = tables.iter().filter_map(|table| table["results"].as_array());
    few_enough_rows(results.map(Vec::len).sum())?;
    let mut outline = Vec::new();
    let drafts = tables.iter().map(|table| draft(table, &mut outline)).collect::<Result<_, _>>()?;
    Ok((outline.join("\n"), drafts))
}

/// A compendium is only ever added to: the last line for an id counts, and may delete it.
fn documents(source: &str) -> Result<Vec<Value>, Refusal> {
    let (mut documents, mut places) = (Vec::new(), HashMap::new());
    for value in serde_json::Deserializer::from_str(source).into_iter() {
        match value.map_err(|fault| refusal!("This is not valid JSON: {fault}."))? {
            Value::Array(several) => documents.extend(several.into_iter().map(Some)),
            one if one.get("$$indexCreated").or(one.get("$$indexRemoved")).is_some() => {}
            one => {
                let next = documents.len();
                let id = one["_id"].as_str().map(String::from);
                let place = id.map_or(next, |id| *places.entry(id).or_insert(next));
                documents.resize(next.max(place + 1), None);
                documents[place] = (one["$$deleted"] != true).then_some(one);
            }
        }
    }
    Ok(documents.into_iter().flatten().collect())
}

fn draft(table: &Value, outline: &mut Vec<String>) -> Result<Draft, Refusal> {
    let results = table["results"].as_array().ok_or_else(|| formats::other_json(table))?;
    let title = words(&table["name"]);
    let name = title.clone().unwrap_or("The table".into());
    outline.push(name.clone());
    let (line, mut draft) = (outline.len(), Draft::default());
    let formula = table["formula"].as_str().map(str::trim).filter(|formula| !formula.is_empty());
    draft.caption.die = formula.map(String::from);
    draft.caption.title = title.map(|title| (line, title));
    draft.caption.headings.push(line);
    draft.caption.about.extend(words(&table["description"]).map(|about| (line, about)));
    for (number, result) in (1..).zip(results) {
        let Some(key) = range(&result["range"]) else {
            refuse!(
                "{name}, result {number}: “range” must be a low and a high roll, such as [1, 5]."
            );
        };
        let fields = ["name", "text", "description"].map(|field| &result[field]);
        let written = fields.iter().filter_map(|field| field.as_str()).collect::<Vec<_>>();
        outline.push(tidy(&format!("{} {}", span([key.low(), key.high()]), written.join(" "))));
        let mut said: Vec<String> = fields.into_iter().filter_map(words).collect();
        said.dedup();
        if said.iter().any(|words| words.contains(enrichers::WORDLESS)) {
            let said = format!("Result {number} has a link with no words. Type what it leads to.");
            draft.doubt(Some(outline.len()), said);
        }
        let mut said = said.into_iter();
        let mut words = said.next().unwrap_or_default();
        let source = ["documentCollection", "collection", "documentUuid"];
        let mut source = source.iter().filter_map(|field| result[field].as_str());
        if !words.is_empty() && source.any(|source| source.contains("RollTable")) {
            words = format!("[[{words}]]");
        }
        let detail = said.collect::<Vec<_>>().join(" ");
        draft.entries.push(Entry::new(Some(key), Part { line: outline.len(), words, detail }));
    }
    if results.is_empty() {
        draft.doubt(Some(line), format!("{name} has no results, and was left out."));
    }
    Ok(draft)
}

fn words(value: &Value) -> Option<String> {
    let words = match value {
        Value::String(html) => enrichers::words(html),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    Some(words).filter(|words| !words.is_empty())
}

fn range(value: &Value) -> Option<Key> {
    let total = |value: &Value| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
        (number.fract() == 0.0 && number.abs() <= LARGEST_TOTAL.into()).then_some(number as i32)
    };
    let [low, high] = &value.as_array()?[..] else { return None };
    Some(Key::of(total(low)?, total(high)?)).filter(|key| key.low() <= key.high())
}
