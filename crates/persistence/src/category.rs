//! Which games can be compared with each other.

use minesweeper_core::{Level, Mode, Record};

/// A level under one set of rules. Each has its own leaderboard table and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Category {
    /// The board's size and mine count.
    pub level: Level,
    /// The rules.
    pub mode: Mode,
}

impl Category {
    /// The games on boards of exactly this level, under these rules.
    pub const fn new(level: Level, mode: Mode) -> Self {
        Self { level, mode }
    }

    /// The one that a game belongs to.
    pub fn of(game: &Record) -> Self {
        Self::new(game.layout.level(), game.mode)
    }
}
