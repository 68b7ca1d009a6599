//! Numbers and dates as the language in use writes them. They are formatted on any thread, so it is known to all.

use crate::languages::{LANGUAGES, Language};
use chrono::{DateTime, Local, NaiveDate, Utc};
use slint::SharedString;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// `place` is among the [`LANGUAGES`].
pub fn choose(place: usize) {
    IN_USE.store(place, Relaxed);
}

pub fn language() -> &'static Language {
    &LANGUAGES[IN_USE.load(Relaxed)]
}

pub fn decimal(value: f64, decimals: usize) -> SharedString {
    format!("{value:.decimals$}").replace('.', language().decimal_mark.encode_utf8(&mut [0; 4])).into()
}

pub fn percentage(share: f64, decimals: usize) -> SharedString {
    decimal(share * 100.0, decimals) + language().percent_sign
}

pub fn day(day: NaiveDate) -> SharedString {
    slint::format!("{}", day.format(language().date))
}

pub fn date(moment: DateTime<Utc>) -> SharedString {
    day(moment.with_timezone(&Local).date_naive())
}

pub fn time_of_day(moment: DateTime<Utc>) -> SharedString {
    slint::format!("{}", moment.with_timezone(&Local).format("%H:%M"))
}

pub fn date_and_time(moment: DateTime<Utc>) -> SharedString {
    slint::format!("{} {}", date(moment), time_of_day(moment))
}
