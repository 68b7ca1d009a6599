//! `scores.toml`: the leaderboard, as one array with a score on each line.
//!
//! Wherever such a file is cut short, the array is left open or missing, so a cut is never silent.

mod appending;
mod file;
mod leaderboard;
mod line;
mod row;
mod text;
mod unedited;

pub(crate) use file::ScoreChange;
pub(crate) use leaderboard::Leaderboard;

use crate::{Category, Stored, clean_name};
use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::GameId;
use std::{collections::BTreeMap, time::Duration};

/// The whole leaderboard at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// Every table that has scores, each fastest first, with ties to the earlier.
    pub tables: BTreeMap<Category, Vec<Score>>,
    /// The rows of the file, from 1, that have no readable level, mode or time. They stay in it.
    pub bad_rows: Vec<usize>,
}

/// What became of a new score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its place in its table, from 1, unless the other scores cannot be read.
    pub rank: Option<usize>,
    /// Whether it has reached its file.
    pub stored: Stored,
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
    /// How often the game was paused.
    pub pauses: u32,
}

impl Score {
    /// A score dated now and without pauses, with its name [cleaned](clean_name).
    pub fn new(id: GameId, name: &str, time: Duration) -> Self {
        Self { id, name: clean_name(name), time, date: Utc::now().trunc_subsecs(0), pauses: 0 }
    }
}
