//! Which games can be compared with each other.

use crate::Table;
use minesweeper_core::{Level, Variant};

/// A level under one set of rules. Each has its own leaderboard table and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Category {
    /// The board's size and mine count.
    pub level: Level,
    /// The rules.
    pub variant: Variant,
}

impl Category {
    /// The games on boards of exactly this level, under these rules.
    pub const fn new(level: Level, variant: Variant) -> Self {
        Self { level, variant }
    }

    /// The same as a [`Table`], if version 1.1 knew these rules.
    pub(crate) fn table(self) -> Option<Table> {
        Some(Table { level: self.level, mode: self.variant.mode() }).filter(|&table| self == table.into())
    }
}

impl From<Table> for Category {
    fn from(table: Table) -> Self {
        Self::new(table.level, table.mode.into())
    }
}
