//! Boards made from what a player sees.

use super::{Board, Fact, Impossible};
use crate::grid::{Cell, Grid, opposite};
use minesweeper_core::{Pos, Position, Seen};
use std::collections::BTreeMap;

/// What a covered cell is taken to be, to see what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supposed {
    /// It is a mine.
    Mine,
    /// It is safe, and its number is not known.
    Safe,
}

impl Board {
    /// The open cells of `position`, as if their numbers could not be read.
    pub fn without_numbers(position: &Position) -> Self {
        let mut board = Self::covered(position.size(), position.mines());
        numbers(position).for_each(|(cell, _)| board.settle(cell, Fact::Safe));
        board
    }

    /// All that `position` shows, with nothing deduced.
    pub fn shown(position: &Position) -> Self {
        let mut board = Self::covered(position.size(), position.mines());
        numbers(position).for_each(|(cell, number)| {
            (board.squares[cell].fact, board.squares[cell].number) = (Fact::Clue, number);
            board.unknown -= 1;
            for (side, near) in board.grid.around(cell).into_iter().enumerate() {
                board.squares[near].unknown &= !opposite(side);
            }
        });
        // Most open cells are zeros with nothing covered around them, which never say anything.
        numbers(position).for_each(|(cell, number)| {
            if number > 0 || board.is_live(cell) {
                board.clues.push(cell);
                board.touch(cell);
            }
        });
        board
    }

    /// All that `position` shows, and all that follows from its numbers alone and in pairs.
    pub fn deduced(position: &Position) -> Result<Self, Impossible> {
        Self::supposing(position, &BTreeMap::new())
    }

    /// The same, with what is `supposed` of its covered cells.
    pub fn supposing(position: &Position, supposed: &BTreeMap<Pos, Supposed>) -> Result<Self, Impossible> {
        let mut board = Self::shown(position);
        for (&pos, supposed) in supposed.iter().filter(|&(&pos, _)| position.size().contains(pos)) {
            let fact = match supposed {
                Supposed::Mine => Fact::Mine,
                Supposed::Safe => Fact::Safe,
            };
            board.settle(board.grid.cell(pos), fact);
        }
        board.propagate()?;
        board.commit();
        Ok(board)
    }

    /// Drops the history and the finished clues, so that later work need not step over them.
    pub fn commit(&mut self) {
        self.clues = self.live_clues().collect();
        self.trail.clear();
    }
}

/// The open cells of `position` with their numbers.
fn numbers(position: &Position) -> impl Iterator<Item = (Cell, u8)> {
    let grid = Grid::new(position.size());
    position.size().positions().filter_map(move |pos| match position.cell(pos) {
        Seen::Open(number) => Some((grid.cell(pos), number)),
        Seen::Covered | Seen::Flagged => None,
    })
}
