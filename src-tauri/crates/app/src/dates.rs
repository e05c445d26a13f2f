//! Dates as the GM types and reads them.

use chrono::{DateTime, Datelike, Local, NaiveDate};
use divemaster_rules::core::text;
use divemaster_rules::speedrun::time::Millis;

use crate::error::Result;

/// 3/4/2026 is refused, since it is two different days.
pub fn read_date(typed: &str) -> Result<NaiveDate> {
    let typed = text::line("The date", typed)?;
    let forms =
        ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%B %d %Y", "%B %d, %Y", "%d.%m.%Y"];
    let mut dates = forms.iter().filter_map(|form| NaiveDate::parse_from_str(&typed, form).ok());
    let date = dates.find(|date| (1970..=9998).contains(&date.year()));
    date.ok_or_else(|| refusal!("“{typed}” is not a clear date. Write 7 March 2026 or 2026-03-07."))
}

/// A moment by the GM's own calendar.
pub fn local(moment: Millis) -> DateTime<Local> {
    DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&Local)
}
