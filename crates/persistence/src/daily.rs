//! `daily.toml`: the first attempt at each date's board, a line for each.

use crate::toml_file::{self, Plain};
use chrono::NaiveDate;
use minesweeper_core::{GameId, Outcome, Provenance, Summary};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, iter, time::Duration};
use toml_edit::{DocumentMut, Item, ser::ValueSerializer};

/// The first attempt at a date's board, which is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyAttempt {
    /// The game, as the history and the replays know it.
    pub id: GameId,
    /// Whether it was begun after its date.
    pub is_late: bool,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// How long it took.
    pub time: Duration,
    /// Whether it took a hint or an undo.
    pub had_help: bool,
}

/// Every first attempt, by its board's date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults {
    /// The attempts.
    pub days: BTreeMap<NaiveDate, DailyAttempt>,
}

pub(crate) struct DailyFile(DocumentMut);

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
    /// Whether it was won on its own date, unaided.
    fn extends_streak(&self) -> bool {
        self.outcome == Some(Outcome::Won) && !self.is_late && !self.had_help
    }
}

impl DailyResults {
    /// How many days in a row were won on their own date and unaided, up to `today`. While today's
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
        let attempt = |(key, item): (&str, &Item)| {
            let Row { id, late, outcome, milliseconds, helped } = row(item)?;
            let time = Duration::from_millis(milliseconds.into());
            Some((key.parse().ok()?, DailyAttempt { id, is_late: late, outcome, time, had_help: helped }))
        };
        DailyResults { days: self.0.iter().filter_map(attempt).collect() }
    }

    /// A date that has an attempt keeps it.
    pub(crate) fn begin(&mut self, date: NaiveDate, id: GameId, is_late: bool) {
        if !self.0.contains_key(&date.to_string()) {
            self.set(
                &date.to_string(),
                &Row { id, late: is_late, outcome: None, milliseconds: 0, helped: false },
            );
        }
    }

    /// An attempt that has ended keeps its result.
    pub(crate) fn finish(&mut self, game: &Summary) {
        let rows = self.0.iter().filter_map(|(key, item)| Some((key.to_owned(), row(item)?)));
        let found = rows.filter(|(_, row)| row.outcome.is_none()).find(|(_, row)| row.id == game.record.id);
        if let Some((key, begun)) = found {
            let milliseconds = game.time.as_millis().try_into().unwrap_or(u32::MAX);
            let helped = game.record.provenance != Provenance::Ranked;
            self.set(&key, &Row { outcome: Some(game.outcome), milliseconds, helped, ..begun });
        }
    }

    fn set(&mut self, key: &str, row: &Row) {
        if let Ok(value) = row.serialize(ValueSerializer::new()) {
            toml_file::set(self.0.as_table_mut(), key, value);
        }
    }
}

impl Plain for DailyFile {
    const NAME: &str = "daily.toml";
    const SIZE_LIMIT: u64 = 4 << 20;
    const BLANK: &str = "# The first attempt at each daily board.\nversion = 1\n";

    fn of(document: DocumentMut) -> Self {
        Self(document)
    }

    fn document(&self) -> &DocumentMut {
        &self.0
    }
}

fn row(item: &Item) -> Option<Row> {
    toml_file::read_as(item.clone().into_value().ok()?)
}
