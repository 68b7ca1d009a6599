//! What a player can see of a game in progress.

use crate::{Pos, Size};

/// A game in progress as its player sees it. It holds no mine's place, and may be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mines: u32,
    cells: Vec<Seen>,
}

/// One cell of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Not opened.
    Covered,
    /// Not opened, and flagged rightly or wrongly.
    Flagged,
    /// Opened, with its count of neighbouring mines.
    Open(u8),
}

impl Position {
    /// A position whose cells are given by `seen`, which is called in reading order.
    pub fn new(size: Size, mines: u32, seen: impl FnMut(Pos) -> Seen) -> Self {
        Self { size, mines, cells: size.positions().map(seen).collect() }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// What `pos` shows.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Seen {
        self.cells[self.size.index(pos)]
    }
}
