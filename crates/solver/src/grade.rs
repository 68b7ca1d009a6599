//! How hard a whole board is.

use crate::analysis::WORK;
use crate::trial::{Allowance, Stuck, Trial};
use minesweeper_core::Layout;
use std::{fmt, str::FromStr};

/// How hard a no-guess board is, from the easiest.
///
/// A board is played from its start with easy and medium [steps](crate::Grade). Whenever they run
/// out, that is a *stall*: every cell that can be proved is taken, and play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BoardGrade {
    /// Easy steps alone finish it.
    Easy,
    /// It needs a medium step, and never stalls.
    Medium,
    /// It stalls once.
    Hard,
    /// It stalls twice or more.
    Evil,
}

/// Why a board has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

/// A word that names no [`BoardGrade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or evil")]
#[non_exhaustive]
pub struct UnknownGrade;

/// Grades a board by playing it from its start cell. A grade is exact, never an estimate.
///
/// ```
/// use minesweeper_solver::{BoardGrade, Ungraded, grade_board};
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

impl BoardGrade {
    /// Every grade, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The word for it in flags and files: `easy`, `medium`, `hard` or `evil`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

impl fmt::Display for BoardGrade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Reads a [name](BoardGrade::name) in any letter case.
impl FromStr for BoardGrade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        let is_named = |grade: &Self| grade.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownGrade)
    }
}
