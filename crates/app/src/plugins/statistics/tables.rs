//! Which games are counted together.

use minesweeper_persistence::{Category, Entry};

/// Other players' games, which were imported, are kept out of the player's own figures and records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub category: Category,
    pub is_imported: bool,
}

impl Table {
    pub fn of(game: &Entry) -> Self {
        Self { category: game.category(), is_imported: !game.is_own }
    }

    pub fn own(category: Category) -> Self {
        Self { category, is_imported: false }
    }

    /// Whether a game enters this table's totals, averages and records. An unranked one only stands beside those.
    pub fn counts(self, game: &Entry) -> bool {
        Self::of(game) == self && (self.is_imported || game.counts_for_bests())
    }
}
