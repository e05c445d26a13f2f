//! Game nights.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use divemaster_rules::core::id::NightId;

use crate::column::Json;
use crate::db::Records;
use crate::error::Result;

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
        let sql = "SELECT id, row_number() OVER (ORDER BY id) AS number, date, title, came, first_entry, last_entry, recap
            FROM nights WHERE campaign_id = :campaign ORDER BY id";
        self.all(sql, &[], |row| {
            Ok(Night {
                id: NightId(row.get("id")?),
                number: row.get("number")?,
                date: row.get("date")?,
                title: row.get("title")?,
                came: row.get::<_, Json<_>>("came")?.0,
                first_entry: row.get("first_entry")?,
                last_entry: row.get("last_entry")?,
                recap: row.get("recap")?,
            })
        })
    }

    pub fn save_night(&self, night: &Night) -> Result<()> {
        let Night { id, date, title, came, first_entry, last_entry, recap, .. } = night;
        let values = values! { date, title, came: Json(came), first_entry, last_entry, recap };
        self.save("nights", values! { id: id.0 }, values)
    }

    pub fn delete_night(&self, id: NightId) -> Result<()> {
        self.delete("nights", values! { id: id.0 })
    }
}
