//! When a game was played, in the spellings that replay files use.
//!
//! Some programs store local time and no zone. That is read by this computer's zone, so that a date
//! which is shown in local time is the one in the file.

use chrono::format::{Parsed, StrftimeItems};
use chrono::{FixedOffset, Local, NaiveDateTime, TimeZone};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// As seconds since 1970 this is the year 5138, and as milliseconds it is 1973.
const MOST_SECONDS: u64 = 100_000_000_000;
const MOST_MILLISECONDS: u64 = 1000 * MOST_SECONDS;

const SPELLINGS: [&str; 3] = ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d %H:%M:%S%.f", "%d.%m.%Y.%H:%M:%S"];

/// Reads seconds, milliseconds or microseconds since 1970, or a date and a time of day with or without a zone.
pub(crate) fn parse(text: &str) -> Option<SystemTime> {
    match text.parse() {
        Ok(seconds @ ..MOST_SECONDS) => since_1970(Duration::from_secs(seconds)),
        Ok(millis @ MOST_SECONDS..MOST_MILLISECONDS) => since_1970(Duration::from_millis(millis)),
        Ok(micros) => since_1970(Duration::from_micros(micros)),
        Err(_) => {
            let (time, rest) = SPELLINGS
                .iter()
                .find_map(|spelling| NaiveDateTime::parse_and_remainder(text, spelling).ok())?;
            // After a colon, Arbiter adds a fraction of a second in a form of its own.
            if rest.is_empty() || rest.starts_with(':') {
                without_zone(time)
            } else {
                in_zone(time, zone(rest.trim())?)
            }
        }
    }
}

pub(crate) fn without_zone(time: NaiveDateTime) -> Option<SystemTime> {
    // A time that this zone's clocks skipped has no offset of its own.
    let offset = Local.offset_from_local_datetime(&time).earliest();
    in_zone(time, offset.unwrap_or_else(|| Local.offset_from_utc_datetime(&time)))
}

/// Programs store 0 for a date that they do not know.
pub(crate) fn since_1970(time: Duration) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(time).filter(|_| !time.is_zero())
}

fn in_zone(time: NaiveDateTime, zone: FixedOffset) -> Option<SystemTime> {
    let micros = time.and_local_timezone(zone).single()?.timestamp_micros();
    since_1970(Duration::from_micros(micros.try_into().ok()?))
}

/// Reads `Z`, `UTC`, `+08`, `+08:00`, `GMT+0800` and the like. Other names are ambiguous.
fn zone(text: &str) -> Option<FixedOffset> {
    let offset = text.trim_start_matches("UTC").trim_start_matches("GMT");
    let mut parsed = Parsed::new();
    chrono::format::parse(
        &mut parsed,
        if offset.is_empty() { "Z" } else { offset },
        StrftimeItems::new("%#z"),
    )
    .ok()?;
    parsed.to_fixed_offset().ok()
}
