//! Commands and queries as JSON objects.

use divemaster_store::StoreError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::{Error, Result};

pub fn to_object(command: &impl Serialize) -> Result<Map<String, Value>> {
    Ok(serde_json::to_value(command).and_then(serde_json::from_value).map_err(StoreError::from)?)
}

/// Reads an object, and names the field at fault. Serde loses that inside a tagged enum.
pub fn read<T: DeserializeOwned>(fields: &Map<String, Value>) -> Result<T> {
    T::deserialize(fields).map_err(|error| {
        explain(error.to_string(), fields, |rest| Some(T::deserialize(rest).err()?.to_string()))
    })
}

/// The field at fault is the one without which `retry` no longer meets this fault.
fn explain(
    mut fault: String,
    fields: &Map<String, Value>,
    retry: fn(&Map<String, Value>) -> Option<String>,
) -> Error {
    let is_cause = |key: &&String| {
        let mut rest = fields.clone();
        rest.remove(*key);
        retry(&rest).as_ref() != Some(&fault)
    };
    let keys = fields.keys().filter(|key| !["command", "query"].contains(&key.as_str()));
    let place = keys.take(50).find(is_cause).map(|key| format!(" in “{key}”")).unwrap_or_default();
    for kind in ["i32", "u32", "i64", "u64"] {
        fault = fault.replace(kind, "a whole number");
    }
    refusal!("Something is wrong{place}: {}.", fault.trim_end_matches('.'))
}
