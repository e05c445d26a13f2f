//! Why a backup is made, and which backups to keep.

use std::collections::HashSet;

use chrono::{DateTime, Datelike, Utc};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BackupReason")]
pub enum Reason {
    Opening,
    Play,
    Manual,
    BeforeUpdate,
    BeforeRestore,
    BeforeImport,
    BeforeDeletion,
}

/// Of each kind, so that an evening's play never pushes out the backup that reverses a restore.
const LATEST: usize = 10;
/// Only days, weeks and months that have a backup count, so a long break loses none.
const DAYS: usize = 7;
const WEEKS: usize = 5;
const MONTHS: usize = 12;

/// Takes backups newest first, and says of each whether it stays.
pub fn kept(backups: &[(DateTime<Utc>, Reason)]) -> Vec<bool> {
    let (mut routine, mut manual, mut precautions) = (0, 0, 0);
    let [mut days, mut weeks, mut months] = [(); 3].map(|()| HashSet::new());
    let each = backups.iter().map(|(time, reason)| {
        let count = match reason {
            Reason::Opening | Reason::Play => &mut routine,
            Reason::Manual => &mut manual,
            _ => &mut precautions,
        };
        *count += 1;
        let week = time.iso_week();
        let daily = days.insert((time.year(), time.ordinal())) && days.len() <= DAYS;
        let weekly = weeks.insert((week.year(), week.week())) && weeks.len() <= WEEKS;
        let monthly = months.insert((time.year(), time.month())) && months.len() <= MONTHS;
        *count <= LATEST || daily || weekly || monthly
    });
    each.collect()
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    #[test]
    fn two_years_of_daily_play_leave_days_weeks_and_months() {
        // Four a day, back from the evening of a Wednesday.
        let last: DateTime<Utc> = "2026-06-17T21:00:00Z".parse().unwrap();
        let times = (0..730 * 4).map(|n| last - TimeDelta::days(n / 4) - TimeDelta::hours(n % 4));
        let backups: Vec<_> = times.map(|time| (time, Reason::Play)).collect();
        let stay = backups.iter().zip(kept(&backups)).filter(|(_, kept)| *kept);
        let stay: Vec<_> = stay.map(|((time, _), _)| time.format("%m-%d %H").to_string()).collect();
        let latest = "06-17 21,06-17 20,06-17 19,06-17 18,06-16 21,06-16 20,06-16 19,06-16 18,06-15 21,06-15 20";
        let days = "06-14 21,06-13 21,06-12 21,06-11 21";
        let sundays = "06-07 21,05-31 21,05-24 21";
        let months = "04-30 21,03-31 21,02-28 21,01-31 21,12-31 21,11-30 21,10-31 21,09-30 21,08-31 21,07-31 21";
        assert_eq!(stay.join(","), [latest, days, sundays, months].join(","));
    }

    #[test]
    fn a_long_evening_keeps_the_backups_that_were_made_for_a_reason() {
        let mut backups = vec![(DateTime::UNIX_EPOCH, Reason::Play); 30];
        backups.extend([Reason::BeforeRestore, Reason::Manual].map(|why| (backups[0].0, why)));
        assert_eq!(kept(&backups), [&[true; 10][..], &[false; 20], &[true; 2]].concat());
    }
}
