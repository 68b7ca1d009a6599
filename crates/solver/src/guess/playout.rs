//! Plays on from a board, with mines that are drawn to fit it.

use super::survey::{Survey, safe_cells};
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::Frontier;
use crate::grid::Cell;
use rand::rngs::Xoshiro256PlusPlus;

/// Whether each cell is a mine.
pub struct Playout(Vec<bool>);

impl Playout {
    pub fn draw(board: &mut Board, random: &mut Xoshiro256PlusPlus) -> Option<Self> {
        let budget = &mut Budget::new(WORK);
        board.propagate().ok()?;
        let mut is_mine = Vec::from_iter(board.facts().map(|fact| fact == Fact::Mine));
        let frontier = Frontier::count(board, budget).ok()?;
        frontier.census(budget).ok()?.draw(board, random).into_iter().for_each(|cell| is_mine[cell] = true);
        Some(Self(is_mine))
    }

    /// Opens the safe cells, then those that they prove, and so on, up to `rounds` times in all.
    pub fn open_safe_cells(&self, board: &mut Board, rounds: usize) -> Option<Survey> {
        for _ in 0..rounds {
            if safe_cells(board).next().is_none() {
                let survey = Survey::new(board, &mut Budget::new(WORK)).ok()?;
                if safe_cells(board).next().is_none() {
                    board.propagate().ok()?;
                    board.commit();
                    return Some(survey);
                }
            }
            let safe = Vec::from_iter(safe_cells(board));
            board.commit();
            safe.into_iter().for_each(|cell| board.reveal(cell, self.number(board, cell)));
            board.propagate().ok()?;
        }
        let survey = Survey::new(board, &mut Budget::new(WORK)).ok()?;
        board.propagate().ok()?;
        Some(survey)
    }

    fn number(&self, board: &Board, cell: Cell) -> u8 {
        board.grid.around(cell).into_iter().filter(|&near| self.0[near]).count() as u8
    }
}
