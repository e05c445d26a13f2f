//! The log. It only grows: undo marks entries, and never removes them.

use chrono::{DateTime, Utc};
use divemaster_rules::id::DiveId;
use divemaster_rules::log::Line;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::Json;
use crate::{Records, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LogEntry")]
pub struct Entry {
    pub id: i64,
    /// The undo step that it belongs to, if any.
    pub step: Option<i64>,
    #[ts(type = "string")]
    pub time: DateTime<Utc>,
    pub undone: bool,
    /// All of its words, a line each.
    pub text: String,
    pub line: Line,
}

/// Which entries to read. With nothing set, all of them.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct LogPage {
    /// Only the latest so many.
    pub latest: Option<u32>,
    pub before: Option<i64>,
    pub dive: Option<DiveId>,
}

impl Records<'_> {
    pub fn write_log(
        &self,
        lines: &[Line],
        step: Option<i64>,
        dive: Option<DiveId>,
        time: DateTime<Utc>,
    ) -> Result<()> {
        let sql = "INSERT INTO log (campaign_id, id, step_id, dive_id, time, text, line)
            SELECT ?1, coalesce(max(id), 0) + 1, ?, ?, ?, ?, ? FROM log WHERE campaign_id = ?1";
        for line in lines {
            self.db.run(
                sql,
                params![self.campaign, step, dive.map(|id| id.0), time, line.outline(), Json(line)],
            )?;
        }
        Ok(())
    }

    /// Oldest first.
    pub fn log(&self, page: &LogPage) -> Result<Vec<Entry>> {
        let dive = if page.dive.is_some() { "dive_id = ?3" } else { "?3 IS NULL" };
        let sql = format!(
            "SELECT id, step_id, time, undone, text, line FROM log
            WHERE campaign_id = ?1 AND id < ?2 AND {dive} ORDER BY id DESC LIMIT ?4"
        );
        let (before, limit) = (page.before.unwrap_or(i64::MAX), page.latest.map_or(-1, i64::from));
        let mut entries = self.db.all(
            &sql,
            params![self.campaign, before, page.dive.map(|id| id.0), limit],
            |row| {
                let line = row.get::<_, Json<_>>(5)?.0;
                Ok(Entry {
                    id: row.get(0)?,
                    step: row.get(1)?,
                    time: row.get(2)?,
                    undone: row.get(3)?,
                    text: row.get(4)?,
                    line,
                })
            },
        )?;
        entries.reverse();
        Ok(entries)
    }
}
