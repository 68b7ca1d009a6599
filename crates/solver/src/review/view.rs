//! What the player sees, kept up move by move, so that most moves cost nothing like the board's size.

use crate::Analysis;
use crate::board::{Board, Fact};
use minesweeper_core::{Cell, Game, Pos, Position, Seen, Size};

pub struct View {
    size: Size,
    mines: u32,
    cells: Vec<Seen>,
    is_untouched: bool,
    /// The numbers in view, and what has been proved from them so far.
    board: Board,
}

impl View {
    pub fn new(position: &Position) -> Self {
        let (size, board) = (position.size(), Board::shown(position));
        let cells = size.positions().map(|pos| position.cell(pos)).collect();
        Self {
            size,
            mines: position.mines(),
            cells,
            is_untouched: board.unknown_count() == size.cells(),
            board,
        }
    }

    pub fn position(&self) -> Position {
        Position::new(self.size, self.mines, |pos| self.cell(pos))
    }

    pub fn cell(&self, pos: Pos) -> Seen {
        self.cells[self.size.index(pos)]
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// Whether `cells` are safe by simple steps, or by an earlier analysis.
    pub fn is_plainly_safe(&mut self, cells: &[Pos]) -> bool {
        self.board.propagate().is_ok() && self.board.are_safe(cells)
    }

    /// What was proved stays true as more numbers come into view.
    pub fn remember(&mut self, analysis: &Analysis) {
        for (cells, fact) in [(analysis.safe(), Fact::Safe), (analysis.mines(), Fact::Mine)] {
            cells.iter().for_each(|&pos| self.board.settle(self.board.grid.cell(pos), fact));
        }
    }

    pub fn see_mark(&mut self, pos: Pos, game: &Game) {
        self.cells[self.size.index(pos)] =
            if game.cell(pos) == Cell::Flagged { Seen::Flagged } else { Seen::Covered };
    }

    /// Follows the flood from the cells that a move opened.
    pub fn see_opened(&mut self, cells: &[Pos], game: &Game) {
        self.is_untouched = false;
        let mut pending = cells.to_vec();
        while let Some(pos) = pending.pop() {
            let (Seen::Covered, Cell::Open(number)) = (self.cell(pos), game.cell(pos)) else { continue };
            self.cells[self.size.index(pos)] = Seen::Open(number);
            let cell = self.board.grid.cell(pos);
            self.board.settle(cell, Fact::Safe);
            self.board.reveal(cell, number);
            if number == 0 {
                pending.extend(self.size.neighbours(pos).filter(|&near| self.cell(near) == Seen::Covered));
            }
        }
    }
}
