//! How hard a whole board is.

use crate::analysis::WORK;
use crate::trial::{Allowance, Stuck, Trial};
use minesweeper_core::{BoardGrade, Layout};

/// Why a board has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ungraded {
    /// It names no cell to start on.
    #[error("the board has no start cell")]
    NoStart,
    /// It reaches a stall where no safe cell can be proved.
    #[error("the board needs a guess")]
    NeedsGuess,
    /// Its stalls could not be counted within the limit on work.
    #[error("the board is too hard to count")]
    TooHard,
}

/// Grades a board by playing it from its start cell. A grade is exact, never an estimate.
///
/// ```
/// use minesweeper_core::BoardGrade;
/// use minesweeper_solver::{Ungraded, grade_board};
///
/// assert_eq!(grade_board(&"S...\n....\n...*".parse()?), Ok(BoardGrade::Easy));
/// assert_eq!(grade_board(&"S...\n...*".parse()?), Err(Ungraded::NeedsGuess));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade_board(layout: &Layout) -> Result<BoardGrade, Ungraded> {
    let start = layout.start().ok_or(Ungraded::NoStart)?;
    Trial::new(layout, start, WORK).play(Allowance::ANY).map_err(|stuck| match stuck {
        Stuck::NeedsGuess => Ungraded::NeedsGuess,
        Stuck::TooHard | Stuck::NotAllowed => Ungraded::TooHard,
    })
}
