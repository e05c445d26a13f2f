//! The log. It only grows: undo marks entries, and never removes them.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::log::Line;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::Json;
use crate::log_search::BLOCK;
use crate::{Records, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LogEntry")]
pub struct Entry {
    pub id: i64,
    /// The undo step that it belongs to, if any.
    pub step: Option<i64>,
    /// The dive that was under way.
    pub dive: Option<DiveId>,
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

const SELECT: &str =
    "SELECT id, step_id, dive_id, time, undone, text, line FROM log WHERE campaign_id = ?1";

fn read(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get(0)?,
        step: row.get(1)?,
        dive: row.get::<_, Option<u32>>(2)?.map(DiveId),
        time: row.get(3)?,
        undone: row.get(4)?,
        text: row.get(5)?,
        line: row.get::<_, Json<_>>(6)?.0,
    })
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
            SELECT ?1, coalesce(max(id), 0) + 1, ?, ?, ?, ?, ? FROM log WHERE campaign_id = ?1
            RETURNING id";
        for line in lines {
            let id: i64 = self.db.value(
                sql,
                params![self.campaign, step, dive.map(|id| id.0), time, line.outline(), Json(line)],
            )?;
            if id % i64::from(BLOCK) == 0 {
                self.index_log()?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    pub fn log(&self, page: &LogPage) -> Result<Vec<Entry>> {
        let dive = if page.dive.is_some() { "dive_id = ?3" } else { "?3 IS NULL" };
        let sql = format!("{SELECT} AND id < ?2 AND {dive} ORDER BY id DESC LIMIT ?4");
        let (before, limit) = (page.before.unwrap_or(i64::MAX), page.latest.map_or(-1, i64::from));
        let values = params![self.campaign, before, page.dive.map(|id| id.0), limit];
        let mut entries = self.db.all(&sql, values, read)?;
        entries.reverse();
        Ok(entries)
    }

    pub fn entry(&self, id: i64) -> Result<Option<Entry>> {
        self.db.one(&format!("{SELECT} AND id = ?2"), params![self.campaign, id], read)
    }

    /// Entries are numbered from 1 without gaps, so this is also how many there are.
    pub fn last_entry(&self) -> Result<i64> {
        self.db.value("SELECT coalesce(max(id), 0) FROM log WHERE campaign_id = ?", [self.campaign])
    }

    /// The latest entry that is older than `time`, or 0.
    pub fn last_entry_before(&self, time: DateTime<Utc>) -> Result<i64> {
        let sql = "SELECT id FROM log WHERE campaign_id = ? AND time < ? ORDER BY id DESC LIMIT 1";
        Ok(self.db.one(sql, params![self.campaign, time], |row| row.get(0))?.unwrap_or(0))
    }
}
