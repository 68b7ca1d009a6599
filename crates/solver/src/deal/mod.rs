//! Boards that can be finished by logic alone, and boards within a range of 3BV.

mod bbbv;
mod repair;
mod search;
mod sieve;

pub use bbbv::deal_within_bbbv;

use crate::progress::Cancelled;
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use std::ops::ControlFlow;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The caller asked to stop.
    #[error("dealing was cancelled")]
    Cancelled,
    /// No fair board was found within the limit on work.
    #[error("there are too many mines to deal a board that needs no guess")]
    TooDense,
    /// The level has no board of this grade, or too few to find one within the limit on work.
    #[error("no {0} board was found with this size, mine count and start")]
    NotFound(BoardGrade),
    /// The range of 3BV holds no number from 1 to the level's count of safe cells.
    #[error("no board has a 3BV in that range: it is at least 1, and at most the {safe_cells} safe cells")]
    BbbvImpossible {
        /// The cells of the level that are not mines.
        safe_cells: u32,
    },
    /// No board at all was found in the range of 3BV within the limit on work.
    #[error("no board was found with a 3BV in that range: the nearest had {nearest}")]
    BbbvNotFound {
        /// The 3BV that came nearest to the range.
        nearest: u32,
    },
    /// Boards were found in the range of 3BV, but each needed a guess or had another grade.
    #[error("every board that was found with a 3BV in that range needs a guess or has another grade")]
    BbbvNotFair,
}

impl From<Cancelled> for DealError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Deals a board that can be finished from `first` by logic alone, which may use the mine count.
///
/// At the three standard levels every such board is equally likely. At others, a board is repaired
/// if fresh ones keep failing. Within one release, the same arguments give the same board.
///
/// `progress` is told what share of the limit on work is used, from 0 to 1, and can cancel.
///
/// # Panics
///
/// If `first` is off the board, or the level [cannot be dealt](Level::can_be_dealt).
pub fn deal_no_guess(
    level: Level,
    first: Pos,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, DealError> {
    search::find(level, first, None, &mut |_| true, seed, &mut progress)
}

/// Deals a no-guess board that has exactly this `grade` when played from `first`.
///
/// At the three standard levels every such board is equally likely. The rest is as for [`deal_no_guess`].
///
/// # Panics
///
/// If `first` is off the board, or the level [cannot be dealt](Level::can_be_dealt).
pub fn deal_graded(
    level: Level,
    first: Pos,
    grade: BoardGrade,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, DealError> {
    search::find(level, first, Some(grade), &mut |_| true, seed, &mut progress)
}
