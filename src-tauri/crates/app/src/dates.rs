//! Dates as the GM types them.

use chrono::{Datelike, NaiveDate};
use divemaster_rules::core::text;

use crate::{Error, Result};

/// 3/4/2026 is refused, since it is two different days.
pub fn read_date(typed: &str) -> Result<NaiveDate> {
    let typed = text::line("The date", typed)?;
    let forms =
        ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%B %d %Y", "%B %d, %Y", "%d.%m.%Y"];
    let mut dates = forms.iter().filter_map(|form| NaiveDate::parse_from_str(&typed, form).ok());
    dates.find(|date| (1970..=9998).contains(&date.year())).ok_or_else(|| {
        Error::refused(format!("“{typed}” is not a clear date. Write 7 March 2026 or 2026-03-07."))
    })
}
