//! The fields of one score in `scores.toml`.

use super::Score;
use crate::Category;
use crate::clean_name;
use crate::toml_file::value_of;
use crate::word;
use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, SecondsFormat, Utc};
use minesweeper_core::{BoardGrade, GameId, Mode};
use std::{borrow::Cow, time::Duration};
use toml::{Value, value::Datetime};

pub(super) fn write(category: Category, score: &Score) -> String {
    let date = score.date.to_rfc3339_opts(SecondsFormat::Secs, true);
    let fields: [(&str, Value); 6] = [
        ("level", category.level.to_string().into()),
        ("mode", category.mode.name().into()),
        ("time", (score.time.as_millis() as f64 / 1000.0).into()),
        ("name", clean_name(&score.name).into()),
        ("date", date.parse::<Datetime>().map_or_else(|_| date.as_str().into(), Value::from)),
        ("id", score.id.to_string().into()),
    ];
    let pauses = (score.pauses > 0).then(|| ("pauses", score.pauses.into()));
    Value::Table(fields.into_iter().chain(pauses).map(|(key, value)| (key.into(), value)).collect())
        .to_string()
}

/// A row needs a table and a time. Any other value that is missing or bad takes its default.
pub(super) fn read(row: &Value) -> Option<(Category, Score)> {
    let row = row.as_table()?;
    let field = |key| value_of(row, key).and_then(text);
    let level = word::parse(&field("level")?)?;
    let mode = field("mode").map_or(Some(Mode::Classic), |mode| mode.parse().ok())?;
    let time = seconds(&field("time")?)?;
    let name = clean_name(&field("name").unwrap_or_default());
    let date = field("date").and_then(|date| self::date(&date)).unwrap_or(DateTime::UNIX_EPOCH);
    let pauses = field("pauses").and_then(|pauses| pauses.parse().ok()).unwrap_or(0);
    let category = Category::new(level, mode);
    let id = field("id").and_then(|id| word::parse(&id)).unwrap_or_else(|| made_up_id(category, time, date));
    Some((category, Score { id, name, time, date, pauses }))
}

/// A row typed by hand has no game, but needs an id that is the same at every reading and in every version.
fn made_up_id(Category { level, mode }: Category, time: Duration, date: DateTime<Utc>) -> GameId {
    let mode = match mode {
        Mode::Classic => "Classic",
        Mode::NoGuess => "NoGuess",
        Mode::Graded(BoardGrade::Easy) => "Graded(Easy)",
        Mode::Graded(BoardGrade::Medium) => "Graded(Medium)",
        Mode::Graded(BoardGrade::Hard) => "Graded(Hard)",
        Mode::Graded(BoardGrade::Evil) => "Graded(Evil)",
        Mode::NoLuck => "NoLuck",
        Mode::Tournament => "Original",
        Mode::Daily => "Daily",
    };
    let time = match time.as_millis() {
        0 => "0ns".into(),
        milliseconds @ 1..1000 => format!("{milliseconds}ms"),
        milliseconds => format!("{}s", milliseconds as f64 / 1000.0),
    };
    GameId(crc32fast::hash(format!("{level} {mode} {time} {date}").as_bytes()).into())
}

/// A value reads the same with or without quotation marks.
fn text(value: &Value) -> Option<Cow<'_, str>> {
    match value {
        Value::String(text) => Some(text.trim().into()),
        Value::Integer(number) => Some(number.to_string().into()),
        Value::Float(number) => Some(number.to_string().into()),
        Value::Datetime(date) => Some(date.to_string().into()),
        Value::Boolean(_) | Value::Array(_) | Value::Table(_) => None,
    }
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    let milliseconds = text.parse::<f64>().ok()? * 1000.0;
    let is_possible = (0.0..=f64::from(u32::MAX)).contains(&milliseconds);
    is_possible.then(|| Duration::from_millis(milliseconds.round() as u64))
}

/// A date without a zone is in UTC. One without a time is at noon, which is that day in most zones.
fn date(text: &str) -> Option<DateTime<Utc>> {
    let without_zone = || text.replace(' ', "T").parse::<NaiveDateTime>().ok();
    let at_noon = || Some(text.parse::<NaiveDate>().ok()?.and_time(NaiveTime::from_hms_opt(12, 0, 0)?));
    text.parse().ok().or_else(|| Some(without_zone().or_else(at_noon)?.and_utc()))
}
