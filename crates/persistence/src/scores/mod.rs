//! `scores.toml`: the leaderboard, as one array with a score on each line.
//!
//! Wherever such a file is cut short, the array is left open or missing, so a cut is never silent.

mod leaderboard;
mod row;

pub(crate) use leaderboard::Leaderboard;

use crate::clean_name;
use crate::toml_file::{Format, find, spelling};
use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::{GameId, Level, Mode};
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;
use toml::Value;

const ROWS: &str = "scores";

const FORMAT: Format = Format {
    name: "scores.toml",
    limit: 32 << 20,
    heading: "Minesweeper's leaderboard: one score on each line, with its time in seconds.",
    rows: Some(ROWS),
    columns: &["level", "mode", "time", "name", "date", "id"],
};

/// One table of the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Table {
    /// The board's size and mine count.
    pub level: Level,
    /// How the board was dealt.
    pub mode: Mode,
}

/// A ranked win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The game, as the history and the replays know it.
    pub id: GameId,
    /// Who won it. It may be empty.
    pub name: String,
    /// How long it took, stored to the millisecond.
    pub time: Duration,
    /// When it was won, stored to the second.
    pub date: DateTime<Utc>,
}

impl Score {
    /// A score dated now, with its name [cleaned](clean_name).
    pub fn new(id: GameId, name: &str, time: Duration) -> Self {
        Self { id, name: clean_name(name), time, date: Utc::now().trunc_subsecs(0) }
    }
}

/// Every table, fastest first, with ties to the earlier; and the rows, from 1, that are not scores.
fn tables(file: &toml::Table) -> (BTreeMap<Table, Vec<Score>>, Vec<usize>) {
    let rows = find(file, ROWS).and_then(Value::as_array).into_iter().flatten();
    let (mut tables, mut bad_rows) = (BTreeMap::<Table, Vec<Score>>::new(), Vec::new());
    for (number, row) in (1..).zip(rows) {
        match row::read(row) {
            Some((table, score)) => tables.entry(table).or_default().push(score),
            None => bad_rows.push(number),
        }
    }
    tables.values_mut().for_each(|scores| scores.sort_by_key(|score| (score.time, score.date)));
    (tables, bad_rows)
}

/// Puts a score in its place, unless its game already has one in that table.
pub(crate) fn add(file: &mut toml::Table, table: Table, score: &Score) {
    let Some(rows) = rows_mut(file) else { return };
    let mut place = 0;
    for (index, row) in rows.iter().enumerate() {
        match row::read(row) {
            Some((its_table, other)) if (its_table, other.id) == (table, score.id) => return,
            Some((its_table, other)) if (its_table, other.time) > (table, score.time) => {}
            _ => place = index + 1,
        }
    }
    rows.insert(place, row::write(table, score));
}

pub(crate) fn rename(file: &mut toml::Table, id: GameId, name: &str) {
    for row in rows_mut(file).into_iter().flatten() {
        if row::read(row).is_some_and(|(_, score)| score.id == id)
            && let Value::Table(row) = row
        {
            row.insert(spelling(row, "name"), name.into());
        }
    }
}

pub(crate) fn remove(file: &mut toml::Table, table: Table, ids: &HashSet<GameId>) {
    let is_doomed = |(its_table, score): (Table, Score)| its_table == table && ids.contains(&score.id);
    if let Some(rows) = rows_mut(file) {
        rows.retain(|row| !row::read(row).is_some_and(is_doomed));
    }
}

fn rows_mut(file: &mut toml::Table) -> Option<&mut Vec<Value>> {
    file.get_mut(&spelling(file, ROWS))?.as_array_mut()
}
