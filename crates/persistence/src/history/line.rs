//! One line of the history: its fields and their checksum, separated by tabs.

use super::{Details, Entry, LossCause, Verdict};
use crate::word::{self, Word};
use chrono::DateTime;
use minesweeper_core::{Clicks, GameId, Level, Mode};
use std::{collections::BTreeMap, time::Duration};

/// Stands where a game's line has its date.
const FINDING: &str = "found";
/// How many fields come before the checksum.
const FINDING_FIELDS: usize = 4;
const VERSION_1_FIELDS: usize = 10;
const GAME_FIELDS: usize = 13;
const CHECKSUM_DIGITS: usize = 8;
/// Follows a needless or forced guess that was told apart from poor and unavoidable ones.
const JUDGED_FULLY: &str = "/2";

#[derive(Clone, PartialEq)]
pub(crate) enum Line {
    /// A game, and its player if it was imported.
    Game(Entry, String),
    /// What was worked out about an earlier line's game.
    Finding(GameId, Option<Details>, Option<Verdict>),
}

/// Reads lines. It remembers their levels, which are few and slow to parse.
#[derive(Default)]
pub(super) struct Reader<'a> {
    levels: BTreeMap<&'a str, Option<Level>>,
}

impl Line {
    pub(super) fn to_text(&self) -> String {
        let fields = match self {
            Self::Game(entry, player) => {
                let Entry { id, level, mode, bbbv, solved_bbbv, clicks, .. } = entry;
                let date = entry.date.timestamp();
                let time = entry.time.as_millis();
                let provenance = Word(entry.provenance);
                let outcome = Word(entry.outcome);
                let findings = findings(entry.details, entry.verdict());
                format!(
                    "{id}\t{date}\t{level}\t{mode}\t{provenance}\t{outcome}\t{time}\t\
                     {bbbv}\t{solved_bbbv}\t{clicks}\t{findings}\t{player}"
                )
            }
            Self::Finding(id, details, loss) => format!("{id}\t{FINDING}\t{}", findings(*details, *loss)),
        };
        format!("{fields}\t{:08x}\n", crc32fast::hash(fields.as_bytes()))
    }
}

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, line: &'a str) -> Option<Line> {
        let (fields, checksum) = line.rsplit_once(is_tab)?;
        if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(fields.as_bytes()) {
            return None;
        }
        let mut fields = fields.split(is_tab);
        let id = GameId(u64::from_str_radix(fields.next()?, 16).ok()?);
        let date = fields.next()?;
        if date == FINDING {
            return Some(Line::Finding(id, read_details(fields.next()?), read_verdict(fields.next()?)));
        }
        let level = (*self.levels.entry(fields.next()?).or_insert_with_key(|level| word::parse(level)))?;
        let mode: Mode = fields.next()?.parse().ok()?;
        let provenance = word::parse(fields.next()?)?;
        let mut entry = Entry {
            id,
            date: DateTime::from_timestamp(date.parse().ok()?, 0)?,
            level,
            mode,
            provenance,
            outcome: word::parse(fields.next()?)?,
            time: Duration::from_millis(fields.next()?.parse::<u32>().ok()?.into()),
            bbbv: fields.next()?.parse().ok()?,
            solved_bbbv: fields.next()?.parse().ok()?,
            clicks: fields.next()?.parse().ok()?,
            // A line from version 1 ends here.
            details: fields.next().and_then(read_details),
            loss: None,
            is_loss_outdated: false,
        };
        entry.learn(None, fields.next().and_then(read_verdict));
        Some(Line::Game(entry, fields.next().unwrap_or_default().to_owned()))
    }
}

/// Whether this is how a line begins: the trace of an interrupted append, rather than damage.
pub(super) fn is_torn(line: &str) -> bool {
    let field = |index| line.split('\t').nth(index);
    let starts_with_id = field(0).is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let checksum = match (field(1), field(VERSION_1_FIELDS)) {
        (Some(FINDING), _) => field(FINDING_FIELDS),
        (_, Some(details)) if is_details(details) => field(GAME_FIELDS),
        (_, checksum) => checksum,
    };
    starts_with_id && checksum.is_none_or(|checksum| checksum.len() < CHECKSUM_DIGITS)
}

/// Whether this is a game's details, rather than the checksum that version 1 has in their place.
fn is_details(field: &str) -> bool {
    field.is_empty() || (field.contains(',') && field.chars().all(|c| c.is_ascii_digit() || is_comma(c)))
}

/// Two fields, each empty if it is not known.
fn findings(details: Option<Details>, verdict: Option<Verdict>) -> String {
    let verdict = verdict.map(write_verdict).unwrap_or_default();
    format!("{}\t{verdict}", details.map(write_details).unwrap_or_default())
}

fn write_verdict(Verdict { cause, is_outdated }: Verdict) -> String {
    format!("{}{}", Word(cause), if is_old_kind_of_guess(cause) && !is_outdated { JUDGED_FULLY } else { "" })
}

fn read_verdict(field: &str) -> Option<Verdict> {
    let cause = Some(field.trim_end_matches(JUDGED_FULLY)).filter(|cause| !cause.is_empty());
    let cause = word::parse(cause?)?;
    Some(Verdict { cause, is_outdated: is_old_kind_of_guess(cause) && !field.ends_with(JUDGED_FULLY) })
}

fn is_old_kind_of_guess(cause: LossCause) -> bool {
    matches!(cause, LossCause::NeedlessGuess | LossCause::ForcedGuess)
}

fn write_details(details: Details) -> String {
    let Details { flags, openings, islands, path_thousandths, .. } = details;
    let by_kind = |clicks: Clicks| format!("{},{},{}", clicks.left, clicks.right, clicks.double);
    let clicks = by_kind(details.clicks);
    let effective = by_kind(details.effective);
    let no_flags = u8::from(details.no_flags);
    let zini = details.zini.zip(details.human_zini).map(|(zini, human)| format!(",{zini},{human}"));
    let zini = zini.unwrap_or_default();
    format!("{clicks},{effective},{flags},{no_flags},{path_thousandths},{openings},{islands}{zini}")
}

fn read_details(text: &str) -> Option<Details> {
    let mut numbers = text.split(is_comma);
    Some(Details {
        clicks: read_clicks(&mut numbers)?,
        effective: read_clicks(&mut numbers)?,
        flags: numbers.next()?.parse().ok()?,
        no_flags: numbers.next()? == "1",
        path_thousandths: numbers.next()?.parse().ok()?,
        openings: numbers.next()?.parse().ok()?,
        islands: numbers.next()?.parse().ok()?,
        zini: numbers.next().and_then(|zini| zini.parse().ok()),
        human_zini: numbers.next().and_then(|zini| zini.parse().ok()),
    })
}

fn read_clicks<'a>(numbers: &mut impl Iterator<Item = &'a str>) -> Option<Clicks> {
    let mut clicks = Clicks::default();
    for count in [&mut clicks.left, &mut clicks.right, &mut clicks.double] {
        *count = numbers.next()?.parse().ok()?;
    }
    // Their total must be a number too.
    clicks.left.checked_add(clicks.right)?.checked_add(clicks.double).and(Some(clicks))
}

/// On fields this short, testing each character beats the search that a `char` pattern starts.
fn is_tab(c: char) -> bool {
    c == '\t'
}

fn is_comma(c: char) -> bool {
    c == ','
}
