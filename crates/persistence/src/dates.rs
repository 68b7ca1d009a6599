//! Between the system's times and dates. Files can hold any value, and chrono's `From` panics on one that is out of range.

use chrono::{DateTime, Datelike, Utc};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A later date is a mistake in the file.
const LAST_YEAR: i32 = 9999;

/// To the second.
pub(crate) fn date_of(time: SystemTime) -> Option<DateTime<Utc>> {
    let seconds = time.duration_since(UNIX_EPOCH).ok()?.as_secs();
    DateTime::from_timestamp(seconds.try_into().ok()?, 0).filter(|date| date.year() <= LAST_YEAR)
}

pub(crate) fn time_of(date: DateTime<Utc>) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_micros(date.timestamp_micros().try_into().ok()?))
}
