//! One line of the history: its fields and their checksum, separated by tabs.

use super::details::Thousandths;
use super::{Details, Entry, Findings, LossCause, PlayerId, Verdict};
use crate::line_log::{checked_fields, with_checksum};
use crate::word::{self, Word};
use chrono::DateTime;
use minesweeper_core::{Clicks, GameId, Level, Mode, Provenance};
use std::{collections::BTreeMap, time::Duration};

/// Stands where a game's line has its date.
const FINDING: &str = "found";
/// How many fields come before the checksum, without the fairness that an imported game has last.
const FINDING_FIELDS: usize = 4;
const VERSION_1_FIELDS: usize = 10;
const GAME_FIELDS: usize = 13;
const CHECKSUM_DIGITS: usize = 8;
/// Follows a needless or forced guess that was told apart from poor and unavoidable ones.
const JUDGED_FULLY: &str = "/2";
const FAIR: &str = "fair";
const HELPED: &str = "helped";

#[derive(Clone, PartialEq)]
pub(crate) enum Line {
    /// A game, and its player if it was imported.
    Game(Entry, String),
    /// What was worked out about an earlier line's game.
    Finding(GameId, Findings),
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
                let (findings, fairness) = write_findings(entry.findings());
                format!(
                    "{id}\t{date}\t{level}\t{mode}\t{provenance}\t{outcome}\t{time}\t\
                     {bbbv}\t{solved_bbbv}\t{clicks}\t{findings}\t{player}{fairness}"
                )
            }
            Self::Finding(id, findings) => {
                let (findings, fairness) = write_findings(*findings);
                format!("{id}\t{FINDING}\t{findings}{fairness}")
            }
        };
        with_checksum(&fields)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, line: &'a str) -> Option<Line> {
        let mut fields = checked_fields(line)?;
        let id = GameId(u64::from_str_radix(fields.next()?, 16).ok()?);
        let date = fields.next()?;
        if date == FINDING {
            let details = read_details(fields.next()?);
            let verdict = read_verdict(fields.next()?);
            let is_fair = fields.next().and_then(read_fairness);
            return Some(Line::Finding(id, Findings { details, verdict, is_fair }));
        }
        let level = (*self.levels.entry(fields.next()?).or_insert_with_key(|level| word::parse(level)))?;
        let mode: Mode = fields.next()?.parse().ok()?;
        let provenance = word::parse(fields.next()?)?;
        let is_imported = provenance == Provenance::Watched;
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
            player: None,
            is_own: !is_imported,
            is_fair: (!is_imported).then_some(true),
        };
        let verdict = fields.next().and_then(read_verdict);
        let player = fields.next().unwrap_or_default();
        // Version 1.2 wrote no fairness, but it read every game that had help as one of these two modes.
        let is_fair = fields.next().and_then(read_fairness);
        let is_fair = is_fair.or((!matches!(mode, Mode::Classic | Mode::NoLuck)).then_some(true));
        entry.learn(Findings { details: None, verdict, is_fair });
        entry.player = is_imported.then(|| PlayerId::of(player));
        Some(Line::Game(entry, player.to_owned()))
    }
}

/// Whether this is how a line begins: the trace of an interrupted append, rather than damage.
pub(super) fn is_torn(line: &str) -> bool {
    let field = |index| line.split('\t').nth(index);
    let starts_with_id = field(0).is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let fields = match (field(1), field(VERSION_1_FIELDS)) {
        (Some(FINDING), _) => FINDING_FIELDS,
        (_, Some(details)) if is_details(details) => GAME_FIELDS,
        (_, _) => VERSION_1_FIELDS,
    };
    let checksum = field(fields + usize::from(field(fields).and_then(read_fairness).is_some()));
    starts_with_id && checksum.is_none_or(|checksum| checksum.len() < CHECKSUM_DIGITS)
}

/// Whether this is a game's details, rather than the checksum that version 1 has in their place.
fn is_details(field: &str) -> bool {
    field.is_empty() || (field.contains(',') && field.chars().all(|c| c.is_ascii_digit() || is_comma(c)))
}

/// Two fields, each empty if it is not known; and the fairness with its tab, if it is known.
fn write_findings(Findings { details, verdict, is_fair }: Findings) -> (String, String) {
    let details = details.map(write_details).unwrap_or_default();
    let verdict = verdict.map(write_verdict).unwrap_or_default();
    let fairness = is_fair.map(|is_fair| format!("\t{}", if is_fair { FAIR } else { HELPED }));
    (format!("{details}\t{verdict}"), fairness.unwrap_or_default())
}

fn read_fairness(field: &str) -> Option<bool> {
    [FAIR, HELPED].contains(&field).then(|| field == FAIR)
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
    let Details { flags, openings, islands, .. } = details;
    let path = details.path.get();
    let by_kind = |clicks: Clicks| format!("{},{},{}", clicks.left, clicks.right, clicks.double);
    let clicks = by_kind(details.clicks);
    let effective = by_kind(details.effective);
    let no_flags = u8::from(details.no_flags);
    let zini = details.zini.zip(details.human_zini).map(|(zini, human)| format!(",{zini},{human}"));
    let zini = zini.unwrap_or_default();
    format!("{clicks},{effective},{flags},{no_flags},{path},{openings},{islands}{zini}")
}

fn read_details(text: &str) -> Option<Details> {
    let mut numbers = text.split(is_comma);
    Some(Details {
        clicks: read_clicks(&mut numbers)?,
        effective: read_clicks(&mut numbers)?,
        flags: numbers.next()?.parse().ok()?,
        no_flags: numbers.next()? == "1",
        path: Thousandths::new(numbers.next()?.parse().ok()?),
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
fn is_comma(c: char) -> bool {
    c == ','
}
