//! When a game was played, in the spellings that replay files use.
//!
//! Some programs store local time and no zone. That is taken as UTC, so a file gives the same date
//! on every computer.

use chrono::NaiveDateTime;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// As seconds since 1970 this is the year 5138, and as microseconds it is the second day of 1970.
const MOST_SECONDS: u64 = 100_000_000_000;

const SPELLINGS: [&str; 3] = ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d %H:%M:%S%.f", "%d.%m.%Y.%H:%M:%S"];

/// Reads seconds or microseconds since 1970, or a date and a time of day.
pub(crate) fn parse(text: &str) -> Option<SystemTime> {
    match text.parse() {
        Ok(seconds @ ..MOST_SECONDS) => since_1970(Duration::from_secs(seconds)),
        Ok(micros) => since_1970(Duration::from_micros(micros)),
        // Arbiter adds a fraction of a second in a form of its own, which is left over here.
        Err(_) => SPELLINGS
            .iter()
            .find_map(|spelling| NaiveDateTime::parse_and_remainder(text, spelling).ok())
            .and_then(|(time, _)| without_zone(time)),
    }
}

pub(crate) fn without_zone(time: NaiveDateTime) -> Option<SystemTime> {
    since_1970(Duration::from_micros(time.and_utc().timestamp_micros().try_into().ok()?))
}

/// Programs store 0 for a date that they do not know.
pub(crate) fn since_1970(time: Duration) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(time).filter(|_| !time.is_zero())
}
