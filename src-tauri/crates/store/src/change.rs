//! What an undo step keeps of one changed row, and putting that row back.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::column::Json;
use crate::db::Records;
use crate::error::{Result, StoreError};
use crate::patch::{Patch, Side};
use crate::schema::UNDOABLE;

/// A rename and the clock change these outside undo too, and a patch would then no longer fit.
const KEPT_WHOLE: [&str; 2] = ["charters", "runs"];
/// A text of fewer bytes is no larger than its patch.
const SHORTEST_PATCHED: usize = 64;

/// Without its `campaign_id`.
type Row = Map<String, Value>;

/// Stored and exported, so both forms must always be read.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Change {
    /// A table, and a row before and after as JSON. None where the row was not there.
    Whole(String, Option<String>, Option<String>),
    /// Only the columns that differ.
    Part { table: String, key: Row, columns: BTreeMap<String, Difference> },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Difference {
    Values(Value, Value),
    Text(Patch),
}

impl Difference {
    fn between(before: Value, after: Value) -> Self {
        match before.as_str().zip(after.as_str()) {
            Some((old, new)) if old.len().min(new.len()) >= SHORTEST_PATCHED => {
                Self::Text(Patch::between(old, new))
            }
            _ => Self::Values(before, after),
        }
    }

    fn make(&self, side: Side, other: &Value) -> Option<Value> {
        match self {
            Self::Values(before, after) => Some(side.first(before, after).0.clone()),
            Self::Text(patch) => patch.make(side, other.as_str()?).map(Value::String),
        }
    }
}

impl Change {
    pub fn adds_or_removes(&self) -> bool {
        matches!(self, Self::Whole(_, None, _) | Self::Whole(_, _, None))
    }

    pub fn is_sound(&self) -> bool {
        let is_row =
            |row: &String| serde_json::from_str::<BTreeMap<String, IgnoredAny>>(row).is_ok();
        match self {
            Self::Whole(table, before, after) => {
                UNDOABLE.contains(&table.as_str()) && before.iter().chain(after).all(is_row)
            }
            Self::Part { table, .. } => UNDOABLE.contains(&table.as_str()),
        }
    }
}

impl Records<'_> {
    /// What the triggers have captured, in order.
    pub(crate) fn captured(&self) -> Result<Vec<Change>> {
        let sql = "SELECT name, before, after FROM changes ORDER BY rowid";
        let changes = self.db.all(sql, &[], |row| {
            Ok(Change::Whole(row.get("name")?, row.get("before")?, row.get("after")?))
        })?;
        changes.into_iter().map(|change| self.pared_down(change)).collect()
    }

    fn pared_down(&self, change: Change) -> Result<Change> {
        let Change::Whole(table, Some(before), Some(after)) = &change else { return Ok(change) };
        let statements = self.db.tables.0.get(table.as_str());
        let Some(statements) = statements.filter(|_| !KEPT_WHOLE.contains(&table.as_str())) else {
            return Ok(change);
        };
        let (before, mut after): (Row, Row) =
            (serde_json::from_str(before)?, serde_json::from_str(after)?);
        let (mut key, mut columns) = (Row::new(), BTreeMap::new());
        for (name, old) in before {
            let new = after.remove(&name).unwrap_or_default();
            if statements.keys.contains(&name) {
                key.insert(name, new);
            } else if old != new {
                columns.insert(name, Difference::between(old, new));
            }
        }
        Ok(Change::Part { table: table.clone(), key, columns })
    }

    /// Puts a row as it was on one side of a change. It must stand as on the other.
    pub(crate) fn put_back(&self, change: &Change, side: Side) -> Result<()> {
        let (Change::Whole(table, ..) | Change::Part { table, .. }) = change;
        let Some(statements) = self.db.tables.0.get(table.as_str()) else { return Ok(()) };
        match change {
            Change::Whole(_, before, after) => match side.first(before, after) {
                (Some(row), _) => self.execute(&statements.put, values! { row }),
                (None, row) => self.execute(&statements.remove, values! { row }),
            },
            Change::Part { key, columns, .. } => {
                let read = |row: &rusqlite::Row| row.get::<_, Json<Row>>(0);
                let row = self.one(&statements.get, values! { row: Json(key) }, read)?;
                let Json(mut row) = row.ok_or_else(no_longer_fits)?;
                for (name, difference) in columns {
                    let value = row.get_mut(name).ok_or_else(no_longer_fits)?;
                    *value = difference.make(side, value).ok_or_else(no_longer_fits)?;
                }
                self.execute(&statements.put, values! { row: Json(row) })
            }
        }
    }
}

fn no_longer_fits() -> StoreError {
    let words = "A record has been altered outside Divemaster since that step, so the step no \
        longer fits it. Restore a backup to go further back.";
    StoreError::refused(words.into())
}
