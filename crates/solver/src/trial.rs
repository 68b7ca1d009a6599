//! Plays a board whose mines are known to the caller, opening only what is proved safe.

use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::Frontier;
use crate::grid::Cell;
use minesweeper_core::{BoardGrade, Layout, Level, Pos};

pub struct Trial {
    pub board: Board,
    pub first: Pos,
    /// Mines added by repairs, less those removed.
    pub surplus: i64,
    level: Level,
    is_mine: Vec<bool>,
    /// The work that counting may take in one play, over all its stalls.
    counting_limit: usize,
    headway: Headway,
}

/// The reasoning that a play may use besides easy steps.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub pairs: bool,
    pub stalls: usize,
}

/// Why a play stopped short of the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// Going on would take more than the allowance, if it is possible at all.
    NotAllowed,
    NeedsGuess,
    TooHard,
}

/// How far one play has got, and what it has taken.
struct Headway {
    /// How much of the board's trail has been looked through for cells to open.
    opened: usize,
    has_used_a_pair: bool,
    stalls: usize,
    budget: Budget,
}

const CONSISTENT: &str = "the numbers of a real board agree";

impl Allowance {
    pub const ANY: Self = Self { pairs: true, stalls: usize::MAX };

    /// All that a board of `grade` can need.
    pub fn of(grade: BoardGrade) -> Self {
        match grade {
            BoardGrade::Easy => Self { pairs: false, stalls: 0 },
            BoardGrade::Medium => Self { pairs: true, stalls: 0 },
            BoardGrade::Hard => Self { pairs: true, stalls: 1 },
            BoardGrade::Evil => Self::ANY,
        }
    }
}

impl Trial {
    pub fn new(layout: &Layout, first: Pos, counting_limit: usize) -> Self {
        let level = layout.level();
        let board = fresh_board(level, first);
        let mut is_mine = vec![false; board.grid.len()];
        layout.size().positions().for_each(|pos| is_mine[board.grid.cell(pos)] = layout.is_mine(pos));
        let headway = Headway::new(counting_limit);
        Self { board, first, surplus: 0, level, is_mine, counting_limit, headway }
    }

    /// Covers the board again. The surplus must be zero.
    pub fn restart(&mut self) {
        self.board = fresh_board(self.level, self.first);
        self.headway = Headway::new(self.counting_limit);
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

    /// The work that counting has taken in this play.
    pub fn counting_work(&self) -> usize {
        self.counting_limit - self.headway.budget.left()
    }

    /// Plays on, always with the easiest steps that there are, and gives the grade if the end is reached.
    pub fn play(&mut self, allowance: Allowance) -> Result<BoardGrade, Stuck> {
        loop {
            self.play_easily();
            if self.is_finished() {
                return Ok(self.headway.grade());
            }
            if allowance.pairs && self.board.apply_a_pair().expect(CONSISTENT) {
                self.headway.has_used_a_pair = true;
            } else if self.headway.stalls < allowance.stalls {
                self.settle_by_counting()?;
                self.headway.stalls += 1;
            } else {
                return Err(Stuck::NotAllowed);
            }
        }
    }

    /// Adds or removes the mine at `cell`.
    pub fn flip(&mut self, cell: Cell) {
        self.is_mine[cell] ^= true;
        let change = if self.is_mine[cell] { 1 } else { -1 };
        self.surplus += i64::from(change);
        self.board.change_mine(cell, change);
    }

    /// The mines beside `cell`, known or not.
    #[inline]
    pub fn mines_around(&self, cell: Cell) -> u8 {
        self.board.grid.around(cell).map(|near| u8::from(self.is_mine[near])).iter().sum()
    }

    /// Whether the unknown cells are all mines or all safe, which the mine count shows.
    fn is_finished(&self) -> bool {
        self.board.mines_left() == 0 || self.board.mines_left() == self.board.unknown_count() as i64
    }

    /// Goes as far as numbers alone lead.
    fn play_easily(&mut self) {
        loop {
            while let Some(&cell) = self.board.trail().get(self.headway.opened) {
                self.headway.opened += 1;
                if self.board.fact(cell) == Fact::Safe {
                    self.board.reveal(cell, self.mines_around(cell));
                }
            }
            self.board.apply_singles().expect(CONSISTENT);
            if self.headway.opened == self.board.trail().len() {
                return;
            }
        }
    }

    /// Settles every cell that can be proved, provided that one of them is safe.
    fn settle_by_counting(&mut self) -> Result<(), Stuck> {
        let board = &mut self.board;
        let budget = &mut self.headway.budget;
        // Finding the frontier takes a look at all that has been opened.
        budget.spend(board.trail().len()).map_err(|_| Stuck::TooHard)?;
        let frontier = Frontier::count(board, budget).expect(CONSISTENT);
        let proved = frontier.census(budget).map_err(|_| Stuck::TooHard)?.chances().proved(board);
        if proved.iter().all(|&(_, fact)| fact == Fact::Mine) {
            return Err(Stuck::NeedsGuess);
        }
        proved.into_iter().for_each(|(cell, fact)| board.settle(cell, fact));
        Ok(())
    }
}

impl Headway {
    fn new(counting_limit: usize) -> Self {
        Self { opened: 0, has_used_a_pair: false, stalls: 0, budget: Budget::new(counting_limit) }
    }

    fn grade(&self) -> BoardGrade {
        match self.stalls {
            0 if self.has_used_a_pair => BoardGrade::Medium,
            0 => BoardGrade::Easy,
            1 => BoardGrade::Hard,
            _ => BoardGrade::Evil,
        }
    }
}

fn fresh_board(level: Level, first: Pos) -> Board {
    let mut board = Board::covered(level.size(), level.mines());
    board.settle(board.grid.cell(first), Fact::Safe);
    board
}
