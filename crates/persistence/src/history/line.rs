//! One line of the history: a game's fields and their checksum, separated by tabs.

use super::Entry;
use crate::word::{self, Word};
use chrono::DateTime;
use minesweeper_core::{GameId, Level};
use std::{collections::BTreeMap, time::Duration};

const FIELDS: usize = 10;
const CHECKSUM_DIGITS: usize = 8;

pub(super) fn write(entry: &Entry) -> String {
    let Entry { id, level, bbbv, solved_bbbv, clicks, .. } = entry;
    let (date, time) = (entry.date.timestamp(), entry.time.as_millis());
    let (mode, provenance, outcome) = (Word(entry.mode), Word(entry.provenance), Word(entry.outcome));
    let fields = format!(
        "{id}\t{date}\t{level}\t{mode}\t{provenance}\t{outcome}\t{time}\t{bbbv}\t{solved_bbbv}\t{clicks}"
    );
    format!("{fields}\t{:08x}\n", crc32fast::hash(fields.as_bytes()))
}

/// Reads lines. It remembers their levels, which are few and slow to parse.
#[derive(Default)]
pub(super) struct Reader<'a> {
    levels: BTreeMap<&'a str, Option<Level>>,
}

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, line: &'a str) -> Option<Entry> {
        let (fields, checksum) = line.rsplit_once(is_tab)?;
        if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(fields.as_bytes()) {
            return None;
        }
        let mut fields = fields.split(is_tab);
        Some(Entry {
            id: GameId(u64::from_str_radix(fields.next()?, 16).ok()?),
            date: DateTime::from_timestamp(fields.next()?.parse().ok()?, 0)?,
            level: (*self.levels.entry(fields.next()?).or_insert_with_key(|level| word::parse(level)))?,
            mode: word::parse(fields.next()?)?,
            provenance: word::parse(fields.next()?)?,
            outcome: word::parse(fields.next()?)?,
            time: Duration::from_millis(fields.next()?.parse::<u32>().ok()?.into()),
            bbbv: fields.next()?.parse().ok()?,
            solved_bbbv: fields.next()?.parse().ok()?,
            clicks: fields.next()?.parse().ok()?,
        })
    }
}

/// Whether this is how a line begins: the trace of an interrupted append, rather than damage.
pub(super) fn is_torn(line: &str) -> bool {
    let mut fields = line.split('\t');
    let starts_with_id = fields.next().is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    starts_with_id && fields.nth(FIELDS - 1).is_none_or(|checksum| checksum.len() < CHECKSUM_DIGITS)
}

/// On fields this short, testing each character beats the search that a `char` pattern starts.
fn is_tab(c: char) -> bool {
    c == '\t'
}
