//! `daily.toml`: the first attempt at each date's board, a line for each.

use crate::Damage;
use crate::toml_file::{FileContent, parse, read_as, rows};
use chrono::NaiveDate;
use minesweeper_core::{GameId, Outcome, Provenance, Summary};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, iter, time::Duration};
use toml::{Table, Value};

/// The first attempt at a date's board, which is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyAttempt {
    /// The game, as the history and the replays know it.
    pub id: GameId,
    /// Whether it was begun after its date, or after the attempt at a later one.
    pub is_late: bool,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// How long it took.
    pub time: Duration,
    /// Whether it lost its rank, as by a hint or an undo.
    pub had_help: bool,
}

/// Every first attempt, by its board's date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults {
    /// The attempts.
    pub days: BTreeMap<NaiveDate, DailyAttempt>,
}

pub(crate) struct DailyFile(Table);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DailyChange {
    /// A date that has an attempt keeps it. One before a date that has been played is late, whatever the clock says.
    Begin { date: String, id: GameId, late: bool },
    /// An attempt that has ended keeps its result.
    Finish { id: GameId, outcome: Outcome, milliseconds: u32, helped: bool },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Row {
    id: GameId,
    #[serde(default)]
    late: bool,
    outcome: Option<Outcome>,
    #[serde(default)]
    milliseconds: u32,
    #[serde(default)]
    helped: bool,
}

impl DailyAttempt {
    /// Whether it was begun on its own date, and won unaided.
    fn extends_streak(&self) -> bool {
        self.outcome == Some(Outcome::Won) && !self.is_late && !self.had_help
    }
}

impl DailyResults {
    /// How many days in a row were begun on their own date and won unaided, up to `today`. While today's
    /// attempt has not ended, the days up to yesterday count.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_open = self.days.get(&today).is_none_or(|attempt| attempt.outcome.is_none());
        let days = iter::successors(Some(today), NaiveDate::pred_opt).skip(is_open.into());
        days.take_while(|day| self.days.get(day).is_some_and(DailyAttempt::extends_streak)).count()
    }

    /// The date of the board that this game was the first attempt at.
    pub fn date_of(&self, id: GameId) -> Option<NaiveDate> {
        self.days.iter().find(|(_, attempt)| attempt.id == id).map(|(&date, _)| date)
    }
}

impl DailyFile {
    /// A row that cannot be read is left out, and stays in the file.
    pub(crate) fn results(&self) -> DailyResults {
        let attempt = |(key, row): (String, Row)| {
            let Row { id, late, outcome, milliseconds, helped } = row;
            let time = Duration::from_millis(milliseconds.into());
            Some((key.parse().ok()?, DailyAttempt { id, is_late: late, outcome, time, had_help: helped }))
        };
        DailyResults { days: self.rows().filter_map(attempt).collect() }
    }

    fn rows(&self) -> impl Iterator<Item = (String, Row)> {
        self.0.iter().filter_map(|(date, row)| Some((date.clone(), read_as(row)?)))
    }

    fn set(&mut self, date: String, row: Row) {
        self.0.extend(Value::try_from(row).map(|row| (date, row)));
    }
}

impl DailyChange {
    pub(crate) fn finish(game: &Summary) -> Self {
        Self::Finish {
            id: game.record.id,
            outcome: game.outcome,
            milliseconds: game.time.as_millis().try_into().unwrap_or(u32::MAX),
            helped: game.record.provenance != Provenance::Ranked,
        }
    }
}

impl FileContent for DailyFile {
    const NAME: &str = "daily.toml";
    const SIZE_LIMIT: u64 = 4 << 20;
    const BLANK: &str = "version = 1";
    const VERSION: i64 = 1;
    type Change = DailyChange;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse(text).map(Self)
    }

    fn version(&self) -> i64 {
        rows::version(&self.0)
    }

    fn apply(&mut self, change: &DailyChange) {
        match change.clone() {
            DailyChange::Begin { date, id, late } => {
                if !self.0.contains_key(&date) {
                    // Dates sort as their text does.
                    let is_later = |key: &String| *key > date && key.parse::<NaiveDate>().is_ok();
                    let late = late || self.0.keys().any(is_later);
                    self.set(date, Row { id, late, outcome: None, milliseconds: 0, helped: false });
                }
            }
            DailyChange::Finish { id, outcome, milliseconds, helped } => {
                let begun = self.rows().find(|(_, row)| row.id == id && row.outcome.is_none());
                if let Some((date, begun)) = begun {
                    self.set(date, Row { outcome: Some(outcome), milliseconds, helped, ..begun });
                }
            }
        }
    }

    fn to_text(&self) -> String {
        rows::to_text(&self.0, "The first attempt at each daily board.", &[])
    }
}
