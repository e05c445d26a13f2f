//! Game nights.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use divemaster_rules::core::id::NightId;
use rusqlite::params;

use crate::column::Json;
use crate::{Records, Result};

#[derive(Debug, Clone, PartialEq)]
pub struct Night {
    pub id: NightId,
    /// Its place among the campaign's nights, from 1.
    pub number: u32,
    pub date: NaiveDate,
    pub title: String,
    pub came: Vec<String>,
    pub first_entry: i64,
    /// None until it ends.
    pub last_entry: Option<i64>,
    /// The GM's own wording, if they have edited it.
    pub recap: Option<String>,
}

impl Night {
    /// "Night 3", or "Night 3: The Bell".
    pub fn name(&self) -> String {
        let colon = if self.title.is_empty() { "" } else { ": " };
        format!("Night {}{colon}{}", self.number, self.title)
    }

    /// "7 March 2026".
    pub fn day(&self) -> String {
        self.date.format("%-d %B %Y").to_string()
    }

    pub fn is_open(&self) -> bool {
        self.last_entry.is_none()
    }

    /// The ids of its log entries.
    pub fn span(&self) -> RangeInclusive<i64> {
        self.first_entry..=self.last_entry.unwrap_or(i64::MAX)
    }
}

impl Records<'_> {
    /// Oldest first. Only the last can be open.
    pub fn nights(&self) -> Result<Vec<Night>> {
        let sql = "SELECT id, row_number() OVER (ORDER BY id), date, title, came, first_entry, last_entry, recap
            FROM nights WHERE campaign_id = ? ORDER BY id";
        self.db.all(sql, [self.campaign], |row| {
            Ok(Night {
                id: NightId(row.get(0)?),
                number: row.get(1)?,
                date: row.get(2)?,
                title: row.get(3)?,
                came: row.get::<_, Json<_>>(4)?.0,
                first_entry: row.get(5)?,
                last_entry: row.get(6)?,
                recap: row.get(7)?,
            })
        })
    }

    pub fn save_night(&self, night: &Night) -> Result<()> {
        let sql = "INSERT INTO nights VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET (date, title, came, first_entry, last_entry, recap) = (?3, ?4, ?5, ?6, ?7, ?8)";
        let Night { id, date, title, came, first_entry, last_entry, recap, .. } = night;
        let values =
            params![self.campaign, id.0, date, title, Json(came), first_entry, last_entry, recap];
        self.db.run(sql, values).map(drop)
    }

    pub fn delete_night(&self, id: NightId) -> Result<()> {
        let sql = "DELETE FROM nights WHERE campaign_id = ? AND id = ?";
        self.db.run(sql, params![self.campaign, id.0]).map(drop)
    }
}
