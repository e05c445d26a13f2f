//! Lengths of time, as a GM types and reads them.

use crate::Refusal;

pub type Millis = i64;

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
const LONGEST_HOURS: Millis = 10_000;

/// Real time: `12:34`, or `25:02:03` from an hour up.
pub fn clock(time: Millis) -> String {
    if time < HOUR {
        return minutes(time);
    }
    format!("{}:{:02}:{:02}", time / HOUR, time % HOUR / MINUTE, time % MINUTE / SECOND)
}

/// A score, which stays in minutes however long it is: `62:34`.
pub fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / MINUTE, time % MINUTE / SECOND)
}

/// How far one score is over or under another. Whole seconds are compared, as they are shown.
pub fn lead(score: Millis, other: Millis) -> Millis {
    (score / SECOND - other / SECOND) * SECOND
}

/// `+1:05`, `−10:00` or `±0:00`.
pub fn signed(time: Millis) -> String {
    let sign = match time.signum() {
        1 => '+',
        -1 => '−',
        _ => '±',
    };
    format!("{sign}{}", minutes(time.abs()))
}

/// Reads `12:34`, `1:02:03`, `12:34.56`, `12m 34s` or `12′34″`.
pub fn read(typed: &str) -> Result<Millis, Refusal> {
    let tidy = typed.trim().to_lowercase().replace('：', ":").replace(',', ".");
    let time = if tidy.contains(':') { with_colons(&tidy) } else { with_units(&tidy) };
    let shown: String = typed.trim().chars().take(40).collect();
    match time {
        Some(time) if time <= LONGEST_HOURS * HOUR => Ok(time),
        Some(_) => refuse!("“{shown}” is too long for a run: the limit is 10,000 hours."),
        None if shown.is_empty() => refuse!("Enter a time, such as 12:34 or 1:02:03."),
        None => refuse!(
            "“{shown}” cannot be read as a time. Write minutes and seconds like 12:34, \
             or with hours like 1:02:03."
        ),
    }
}

fn with_colons(typed: &str) -> Option<Millis> {
    let parts: Vec<&str> = typed.split(':').map(str::trim).collect();
    let (above, seconds) = match parts[..] {
        [minutes, seconds] => (whole(minutes)? * MINUTE, seconds),
        [hours, minutes, seconds] => {
            let minutes = whole(minutes).filter(|&minutes| minutes < 60)?;
            (whole(hours)? * HOUR + minutes * MINUTE, seconds)
        }
        _ => return None,
    };
    // "12:3" could be three seconds or thirty.
    let two_digits = seconds.split('.').next()?.len() == 2;
    Some(above + amount(seconds, SECOND).filter(|&time| two_digits && time < MINUTE)?)
}

/// A number with no unit is refused, since "12.34" and "754" can each be read two ways.
fn with_units(typed: &str) -> Option<Millis> {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let (mut rest, mut total, mut larger) = (typed, None, Millis::MAX);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c| !in_number(c))?);
        let (word, after) = after.split_at(after.find(in_number).unwrap_or(after.len()));
        let unit = match word.trim() {
            "h" | "hr" | "hrs" | "hour" | "hours" => HOUR,
            "m" | "min" | "mins" | "minute" | "minutes" | "'" | "′" | "’" => MINUTE,
            "s" | "sec" | "secs" | "second" | "seconds" | "\"" | "″" | "”" | "''" => SECOND,
            _ => return None,
        };
        if unit >= larger {
            return None;
        }
        total = Some(total.unwrap_or(0) + amount(number, unit)?);
        (rest, larger) = (after, unit);
    }
    total
}

fn amount(number: &str, unit: Millis) -> Option<Millis> {
    let (units, fraction) = number.split_once('.').unwrap_or((number, "0"));
    let thousandths = whole(fraction)? * 1_000 / 10_i64.pow(fraction.len() as u32);
    Some(whole(units)? * unit + thousandths * unit / 1_000)
}

fn whole(digits: &str) -> Option<Millis> {
    let plain = digits.len() <= 9 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_however_a_stopwatch_or_a_person_writes_it() {
        let ways = ["12:34", " 12 : 34 ", "0:12:34", "12m34s", "12 min 34 sec", "12'34\"", "754S"];
        for typed in ways {
            assert_eq!(read(typed), Ok(754_000), "{typed}");
        }
        assert_eq!(read("12:34.5"), Ok(754_500));
        assert_eq!(read("12:34,5678"), Ok(754_567));
        assert_eq!(read("62:34"), Ok(3_754_000));
        assert_eq!(read("25:00:01"), Ok(90_001_000));
        assert_eq!(read("1.5h"), Ok(5_400_000));
    }

    #[test]
    fn a_time_that_cannot_be_read_gets_an_example() {
        let wrong = [
            "",
            "soon",
            "12",
            "12.34",
            "12:60",
            "12:3",
            "1:60:00",
            "-1:00",
            "+1:00",
            ":30",
            "1:2:3:04",
            "5s 2m",
            "1m 1m",
            "12m34",
            "12:34.",
            "12:34.é",
            "１２:34",
            "99999999999999999999:00",
        ];
        for typed in wrong {
            assert!(read(typed).unwrap_err().0.contains("1:02:03"), "{typed}");
        }
        assert!(read("999999999:00:00").unwrap_err().0.contains("10,000 hours"));
    }

    #[test]
    fn scores_stay_in_minutes_and_real_time_runs_past_a_day() {
        assert_eq!(minutes(3_754_999), "62:34");
        assert_eq!([clock(754_000), clock(90_001_000)], ["12:34", "25:00:01"]);
        assert_eq!([signed(65_000), signed(-600_000), signed(0)], ["+1:05", "−10:00", "±0:00"]);
        assert_eq!(lead(2_000, 1_999), 1_000);
    }
}
