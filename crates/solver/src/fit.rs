//! Lays mines that agree with what is known of a board.

use crate::Impossible;
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Census, Count, Failure, Frontier, pick};
use crate::grid::Cell;
use minesweeper_core::{Layout, LayoutError, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Why no mines were dealt to fit a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FitError {
    /// No layout fits.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The layouts that fit could not be counted within the limit on work.
    #[error("the position is too hard to deal mines for")]
    TooHard,
    /// The mines fit, but make no board that can be played.
    #[error(transparent)]
    NoBoard(#[from] LayoutError),
}

/// Deals mines that agree with every number and the mine count. Each such layout is equally likely.
/// Flagged cells count as covered.
pub fn deal_to_fit(position: &Position, seed: u64) -> Result<Layout, FitError> {
    let mut board = Board::deduced(position)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mines = draw(&mut board, &[Vec::new()], &mut Budget::new(WORK), &mut random)?;
    Ok(layout(&board, mines)?)
}

/// Facts that are all to hold at once.
pub type Case = Vec<(Cell, Fact)>;

/// All the mines of a layout drawn from those in which one of `cases` holds. No two cases may hold at once.
pub fn draw(
    board: &mut Board,
    cases: &[Case],
    budget: &mut Budget,
    random: &mut Xoshiro256PlusPlus,
) -> Result<Vec<Cell>, Failure> {
    let mut chosen = 0;
    if cases.len() > 1 {
        let mut layouts = Vec::new();
        for case in cases {
            layouts.push(match count_given(board, case, budget, |_, census| census.layouts()) {
                Err(Failure::Impossible(_)) => Count::ZERO,
                counted => counted?,
            });
        }
        chosen = pick(layouts.into_iter(), random);
    }
    count_given(board, &cases[chosen], budget, |board, census| {
        let mut mines = census.draw(board, random);
        mines.extend(board.grid.cells().filter(|&cell| board.fact(cell) == Fact::Mine));
        mines
    })
}

pub fn layout(board: &Board, mines: Vec<Cell>) -> Result<Layout, LayoutError> {
    Layout::new(board.grid.size(), mines.into_iter().map(|cell| board.grid.pos(cell)))
}

/// Counts the layouts in which `facts` hold, and asks `question` about them.
pub fn count_given<T>(
    board: &mut Board,
    facts: &[(Cell, Fact)],
    budget: &mut Budget,
    question: impl FnOnce(&Board, &Census) -> T,
) -> Result<T, Failure> {
    board.suppose(|board| {
        for &(cell, fact) in facts {
            board.settle(cell, fact);
            if (board.fact(cell) == Fact::Mine) != (fact == Fact::Mine) {
                return Err(Impossible::Clue(board.grid.pos(cell)).into());
            }
        }
        board.propagate()?;
        let frontier = Frontier::count(board, budget)?;
        Ok(question(board, &frontier.census(budget)?))
    })
}

impl From<Failure> for FitError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Impossible(cause) => cause.into(),
            Failure::TooHard => Self::TooHard,
        }
    }
}
