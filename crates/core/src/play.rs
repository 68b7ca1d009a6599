//! The words of play: cells, moves, and what comes of them.

use crate::Pos;

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Not opened and not marked.
    Covered,
    /// Flagged.
    Flagged,
    /// Marked with a question mark.
    Question,
    /// Opened, with its count of neighbouring mines.
    Open(u8),
    /// After a loss, a mine that was not flagged.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// After a loss, a flag on a safe cell.
    WrongFlag,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open.
    Ready,
    /// Some safe cells are open.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open it.
    Open,
    /// Open the neighbours of a number that has all its flags.
    Chord,
    /// Cycle blank, flag, question mark.
    Mark,
    /// Cycle blank, flag.
    Flag,
}

/// An action on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What is done.
    pub action: Action,
    /// Where.
    pub at: Pos,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing changed.
    Nothing,
    /// Nothing changed, because the chorded number has too few or too many flags.
    Unsatisfied,
    /// The cell's mark changed.
    Marked,
    /// This many cells opened, mines included.
    Opened(u32),
}

impl Action {
    /// This action on the cell `at`.
    pub const fn at(self, at: Pos) -> Move {
        Move { action: self, at }
    }
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}
