//! A short cut for lines that are exactly as the game writes them, as nearly all are.
//!
//! A TOML parser takes many times as long over years of scores. It gets every line that this refuses.

use super::{Score, row};
use crate::Category;
use crate::{clean_name, word};
use chrono::DateTime;
use minesweeper_core::{GameId, Level};
use std::collections::BTreeMap;

/// Reads lines. It remembers their levels, which are few and slow to parse.
#[derive(Default)]
pub(super) struct UneditedReader<'a> {
    levels: BTreeMap<&'a str, Option<Level>>,
}

impl<'a> UneditedReader<'a> {
    pub(super) fn read(&mut self, line: &'a str) -> Option<(Category, Score)> {
        let rest = line.strip_prefix("  { level = \"")?;
        let (level, rest) = field_before("\", mode = \"", rest)?;
        let (mode, rest) = field_before("\", time = ", rest)?;
        let (time, rest) = field_before(", name = \"", rest).filter(|(time, _)| is_plain_decimal(time))?;
        let (name, rest) = field_before("\", date = ", rest)?;
        let (date, rest) = field_before(", id = \"", rest).filter(|(date, _)| date.ends_with('Z'))?;
        let (id, _) = field_before("\" },\n", rest)?;
        let category = Category {
            level: (*self.levels.entry(level).or_insert_with(|| word::parse(level)))?,
            mode: mode.parse().ok()?,
        };
        let score = Score {
            id: GameId(u64::from_str_radix(id, 16).ok()?),
            name: clean_name(name),
            time: row::seconds(time)?,
            date: DateTime::parse_from_rfc3339(date).ok()?.to_utc(),
            pauses: 0,
        };
        Some((category, score))
    }
}

/// The text before `separator` and the text after it, if the first needs no escapes and has none.
fn field_before<'a>(separator: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let first = separator.as_bytes()[0];
    let end = text.bytes().position(|byte| byte == first || byte == b'\\' || byte.is_ascii_control())?;
    let (field, rest) = text.split_at(end);
    Some((field, rest.strip_prefix(separator)?))
}

/// Rust also reads `.5`, `5.` and `05.0`, which are not TOML.
fn is_plain_decimal(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'.', .., b'0'..=b'9'] | [b'1'..=b'9', .., b'0'..=b'9'])
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}
