//! Foundry VTT's RollTable: one, a list of them, or a compendium with one on each line.

use serde_json::Value;

use super::key::Key;
use super::{Draft, Entry, markup, within_limit};
use crate::Refusal;
use crate::content::table::LARGEST_TOTAL;

pub(super) fn is_json(source: &str) -> bool {
    let mut start = source.chars().filter(|c| !c.is_whitespace());
    matches!((start.next(), start.next()), (Some('{'), Some('"' | '}')) | (Some('['), Some('{')))
}

pub(super) fn read(source: &str) -> Result<Vec<Draft>, Refusal> {
    let mut tables = Vec::new();
    for value in serde_json::Deserializer::from_str(source).into_iter() {
        match value.map_err(|fault| refusal!("This is not valid JSON: {fault}."))? {
            Value::Array(several) => tables.extend(several),
            one => tables.push(one),
        }
    }
    within_limit(
        tables.iter().filter_map(|table| table["results"].as_array()).map(Vec::len).sum(),
    )?;
    tables.iter().map(draft).collect()
}

fn draft(table: &Value) -> Result<Draft, Refusal> {
    let Some(results) = table["results"].as_array() else {
        refuse!("This JSON is not a Foundry VTT table: it has no list of “results”.");
    };
    let title = words(&table["name"]);
    let formula = table["formula"].as_str().map(str::trim).filter(|formula| !formula.is_empty());
    let mut draft = Draft {
        die: formula.map(String::from),
        text: words(&table["description"]).unwrap_or_default(),
        ..Draft::default()
    };
    let name = title.as_deref().unwrap_or("The table");
    for (number, result) in (1..).zip(results) {
        let Some(key) = range(&result["range"]) else {
            refuse!(
                "{name}, result {number}: “range” must be a low and a high roll, such as [1, 5]."
            );
        };
        let mut said = ["name", "text", "description"].map(|field| words(&result[field])).to_vec();
        said.retain(Option::is_some);
        said.dedup();
        let mut said = said.into_iter().flatten();
        let mut words = said.next().unwrap_or_default();
        let source = ["documentCollection", "collection", "documentUuid"];
        if source.iter().filter_map(|field| result[field].as_str()).any(|s| s.contains("RollTable"))
        {
            words = format!("[[{words}]]");
        }
        let detail = said.collect::<Vec<_>>().join(" ");
        draft.entries.push(Entry { key: Some(key), words, detail });
    }
    if results.is_empty() {
        draft.guesses.push(format!("{name} has no results, and was left out."));
    }
    Ok(Draft { title, ..draft })
}

fn words(value: &Value) -> Option<String> {
    let words = match value {
        Value::String(html) => markup::foundry(html),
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
