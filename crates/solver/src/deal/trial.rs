//! Plays a board whose mines the dealer knows, opening only what is proved safe.

use crate::Impossible;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::Frontier;
use crate::grid::Cell;
use minesweeper_core::{Layout, Level, Pos};

/// Far less than an analysis may spend, so that the coach can always follow the dealer.
const COUNTING_WORK: usize = 2_000_000;

pub struct Trial {
    pub board: Board,
    pub first: Pos,
    /// Mines added by repairs, less those removed.
    pub surplus: i64,
    level: Level,
    is_mine: Vec<bool>,
    /// How much of the board's trail has been looked through for cells to open.
    opened: usize,
}

impl Trial {
    pub fn new(layout: &Layout, first: Pos) -> Self {
        let level = layout.level();
        let board = fresh_board(level, first);
        let mut is_mine = vec![false; board.grid.len()];
        layout.size().positions().for_each(|pos| is_mine[board.grid.cell(pos)] = layout.is_mine(pos));
        Self { board, first, surplus: 0, level, is_mine, opened: 0 }
    }

    /// Covers the board again. The surplus must be zero.
    pub fn restart(&mut self) {
        (self.board, self.opened) = (fresh_board(self.level, self.first), 0);
    }

    pub fn layout(&self) -> Layout {
        let mines = self.level.size().positions().filter(|&pos| self.is_mine(self.board.grid.cell(pos)));
        Layout::new(self.level.size(), mines)
            .and_then(|layout| layout.starting_at(self.first))
            .expect("repairs keep the mine count, and keep off the first cell")
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.is_mine[cell]
    }

    /// Whether the unknown cells are all mines or all safe, which the mine count shows.
    pub fn is_finished(&self) -> bool {
        self.board.mines_left() == 0 || self.board.mines_left() == self.board.unknown_count() as i64
    }

    /// Whether any reasoning at all finishes the board.
    pub fn can_be_finished(&mut self) -> bool {
        loop {
            self.play_simply();
            if self.is_finished() {
                return true;
            }
            if self.settle_by_counting().is_none() {
                return false;
            }
        }
    }

    /// Goes as far as numbers alone and in pairs lead.
    pub fn play_simply(&mut self) {
        self.try_play_simply().expect("the numbers of a real board agree");
    }

    /// Adds or removes the mine at `cell`.
    pub fn flip(&mut self, cell: Cell) {
        self.is_mine[cell] ^= true;
        let change = if self.is_mine[cell] { 1 } else { -1 };
        self.surplus += i64::from(change);
        self.board.change_mine(cell, change);
    }

    fn try_play_simply(&mut self) -> Result<(), Impossible> {
        loop {
            while let Some(&cell) = self.board.trail().get(self.opened) {
                self.opened += 1;
                if self.board.fact(cell) == Fact::Safe {
                    let number = self.board.grid.around(cell).map(|near| u8::from(self.is_mine[near]));
                    self.board.reveal(cell, number.iter().sum());
                }
            }
            self.board.apply_singles()?;
            if self.opened == self.board.trail().len() && !self.board.apply_a_pair()? {
                return Ok(());
            }
        }
    }

    /// Settles what a full count proves, provided that some cell is safe.
    fn settle_by_counting(&mut self) -> Option<()> {
        let mut budget = Budget::new(COUNTING_WORK);
        let frontier = Frontier::count(&self.board, &mut budget).ok()?;
        let chances = frontier.census(&mut budget).ok()?.chances();
        let safe_groups = chances.frontier.iter().filter(|&&(_, chance)| chance == 0.0);
        let mut safe: Vec<Cell> = safe_groups.flat_map(|(group, _)| group.cells(&self.board.grid)).collect();
        if chances.interior == Some(0.0) {
            safe.extend(self.board.unknown_cells().filter(|&cell| self.board.clue_sides(cell) == 0));
        }
        safe.iter().for_each(|&cell| self.board.settle(cell, Fact::Safe));
        (!safe.is_empty()).then_some(())
    }
}

fn fresh_board(level: Level, first: Pos) -> Board {
    let mut board = Board::covered(level.size(), level.mines());
    board.settle(board.grid.cell(first), Fact::Safe);
    board
}
