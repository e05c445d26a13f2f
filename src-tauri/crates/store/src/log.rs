//! The log. It only grows: undo marks entries, and never removes them.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::log::Line;
use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::Json;
use crate::db::Records;
use crate::error::Result;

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

/// How many entries the search index takes at a time.
pub(crate) const BLOCK: u32 = 64;

pub(crate) const SELECT: &str =
    "SELECT id, step_id, dive_id, time, undone, text, line FROM log WHERE campaign_id = :campaign";

pub(crate) fn read(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        step: row.get("step_id")?,
        dive: row.get::<_, Option<u32>>("dive_id")?.map(DiveId),
        time: row.get("time")?,
        undone: row.get("undone")?,
        text: row.get("text")?,
        line: row.get::<_, Json<_>>("line")?.0,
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
            SELECT :campaign, coalesce(max(id), 0) + 1, :step, :dive, :time, :text, :line
            FROM log WHERE campaign_id = :campaign RETURNING id";
        let dive = dive.map(|id| id.0);
        for line in lines {
            let values = values! { step, dive, time, text: line.outline(), line: Json(line) };
            let id: i64 = self.value(sql, values)?;
            if id % i64::from(BLOCK) == 0 {
                self.index_log()?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    pub fn log(&self, page: &LogPage) -> Result<Vec<Entry>> {
        let dive = if page.dive.is_some() { "dive_id = :dive" } else { ":dive IS NULL" };
        let sql = format!("{SELECT} AND id < :before AND {dive} ORDER BY id DESC LIMIT :limit");
        let (before, limit) = (page.before.unwrap_or(i64::MAX), page.latest.map_or(-1, i64::from));
        let values = values! { before, dive: page.dive.map(|id| id.0), limit };
        let mut entries = self.all(&sql, values, read)?;
        entries.reverse();
        Ok(entries)
    }

    pub fn entry(&self, id: i64) -> Result<Option<Entry>> {
        self.one(&format!("{SELECT} AND id = :id"), values! { id }, read)
    }

    /// Entries are numbered from 1 without gaps, so this is also how many there are.
    pub fn last_entry(&self) -> Result<i64> {
        self.value("SELECT coalesce(max(id), 0) FROM log WHERE campaign_id = :campaign", &[])
    }

    /// The latest entry that is older than `time`, or 0.
    pub fn last_entry_before(&self, time: DateTime<Utc>) -> Result<i64> {
        let sql = "SELECT id FROM log WHERE campaign_id = :campaign AND time < :time ORDER BY id DESC LIMIT 1";
        Ok(self.one(sql, values! { time }, |row| row.get("id"))?.unwrap_or(0))
    }
}
