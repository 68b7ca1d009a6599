//! What is known of each cell. Facts can be added, followed up and taken back.

mod propagate;
mod read;

pub use read::Supposed;

use crate::grid::{Cell, Grid, Sides, opposite};
use minesweeper_core::{Pos, Size};

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    squares: Vec<Square>,
    unknown: usize,
    mines_left: i64,
    /// Each cell as it was settled, and again as it was revealed.
    trail: Vec<Cell>,
    clues: Vec<Cell>,
    /// Clues that have changed since they were looked at alone, and in pairs.
    singles: Vec<Cell>,
    pairs: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    /// Safe, with a number that is not known.
    Safe,
    Mine,
    /// Safe, with a number that is known.
    Clue,
    #[default]
    Margin,
}

/// No layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// This number cannot be right if those around it are.
    #[error("the position is impossible: the number at {0} contradicts the cells around it")]
    Clue(Pos),
    /// The numbers and the covered cells cannot hold that many mines, or that few.
    #[error("the position is impossible: the mine count does not fit the board")]
    MineCount,
}

impl Fact {
    /// A mine for a safe cell, and the other way round.
    pub fn opposite(self) -> Self {
        if self == Self::Mine { Self::Safe } else { Self::Mine }
    }
}

#[derive(Clone, Copy, Default)]
struct Square {
    fact: Fact,
    unknown: Sides,
    known_mines: u8,
    number: u8,
    in_singles: bool,
    in_pairs: bool,
}

impl Board {
    /// A board of which nothing is known.
    pub fn covered(size: Size, mines: u32) -> Self {
        let grid = Grid::new(size);
        let mut squares = vec![Square::default(); grid.len()];
        let square =
            |pos| Square { fact: Fact::Unknown, unknown: grid.sides_on_board(pos), ..Square::default() };
        for y in (0..size.height).filter(|_| size.width > 0) {
            // Along a row, only the two ends differ from the rest.
            let [first, second, last] = [0, 1, size.width - 1].map(|x| Pos::new(x, y));
            squares[grid.cell(first)..grid.cell(last)].fill(square(second));
            [first, last].into_iter().for_each(|end| squares[grid.cell(end)] = square(end));
        }
        let [trail, clues, singles] = std::array::from_fn(|_| Vec::with_capacity(size.cells()));
        let unknown = size.cells();
        Self { grid, squares, unknown, mines_left: mines.into(), trail, clues, singles, pairs: Vec::new() }
    }

    #[inline]
    pub fn fact(&self, cell: Cell) -> Fact {
        self.squares[cell].fact
    }

    /// The fact of each cell in order, the margin's included.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.squares.iter().map(|square| square.fact)
    }

    #[inline]
    pub fn unknown_sides(&self, cell: Cell) -> Sides {
        self.squares[cell].unknown
    }

    #[inline]
    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.grid.select(cell, self.unknown_sides(cell))
    }

    #[inline]
    pub fn clue_sides(&self, cell: Cell) -> Sides {
        let around = self.grid.around(cell);
        (0..8).fold(0, |sides, side| sides | Sides::from(self.fact(around[side]) == Fact::Clue) << side)
    }

    #[inline]
    pub fn clues_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.grid.select(cell, self.clue_sides(cell))
    }

    pub fn known_mines_around(&self, cell: Cell) -> u8 {
        self.squares[cell].known_mines
    }

    pub fn number(&self, clue: Cell) -> u8 {
        self.squares[clue].number
    }

    /// The mines that a clue still has to find among its unknown neighbours.
    #[inline]
    pub fn need(&self, clue: Cell) -> i32 {
        i32::from(self.squares[clue].number) - i32::from(self.squares[clue].known_mines)
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.fact(cell) == Fact::Unknown)
    }

    /// Whether `cell` touches no clue.
    #[inline]
    pub fn is_interior(&self, cell: Cell) -> bool {
        self.clue_sides(cell) == 0
    }

    /// The unknown cells that touch no clue.
    pub fn interior_cells(&self) -> impl Iterator<Item = Cell> {
        self.unknown_cells().filter(|&cell| self.is_interior(cell))
    }

    /// Whether all of `cells` are proved safe, and still covered.
    pub fn are_safe(&self, cells: &[Pos]) -> bool {
        cells.iter().all(|&pos| self.fact(self.grid.cell(pos)) == Fact::Safe)
    }

    /// The mines among the unknown cells. In an impossible position it can be below zero.
    pub fn mines_left(&self) -> i64 {
        self.mines_left
    }

    /// Whether `cell` is a clue that still touches an unknown cell.
    #[inline]
    pub fn is_live(&self, cell: Cell) -> bool {
        self.fact(cell) == Fact::Clue && self.unknown_sides(cell) != 0
    }

    pub fn live_clues(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().copied().filter(|&clue| self.is_live(clue))
    }

    /// The cells that were settled or revealed, in order.
    pub fn trail(&self) -> &[Cell] {
        &self.trail
    }

    /// Records that `cell` is safe or a mine, unless it is known already.
    #[inline]
    pub fn settle(&mut self, cell: Cell, fact: Fact) {
        if self.fact(cell) != Fact::Unknown {
            return;
        }
        let mines = u8::from(fact == Fact::Mine);
        self.squares[cell].fact = fact;
        self.unknown -= 1;
        self.mines_left -= i64::from(mines);
        self.trail.push(cell);
        for (side, near) in self.grid.around(cell).into_iter().enumerate() {
            let square = &mut self.squares[near];
            square.unknown &= !opposite(side);
            square.known_mines += mines;
            self.touch(near);
        }
    }

    /// Records the number of a safe cell.
    #[inline]
    pub fn reveal(&mut self, cell: Cell, number: u8) {
        self.squares[cell].fact = Fact::Clue;
        self.squares[cell].number = number;
        self.trail.push(cell);
        self.clues.push(cell);
        self.touch(cell);
    }

    /// Runs `trial`, then takes back all that it added.
    pub fn suppose<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let trail = self.trail.len();
        let clues = self.clues.len();
        let result = trial(self);
        self.clues.truncate(clues);
        self.take_back(trail);
        result
    }

    /// Forgets all but the first `trail` cells of the trail.
    pub fn take_back(&mut self, trail: usize) {
        while let Some(cell) = (self.trail.len() > trail).then(|| self.trail.pop()).flatten() {
            match self.fact(cell) {
                Fact::Clue => self.squares[cell].fact = Fact::Safe,
                Fact::Safe | Fact::Mine | Fact::Unknown | Fact::Margin => self.forget(cell),
            }
        }
        for clue in self.singles.drain(..).chain(self.pairs.drain(..)) {
            (self.squares[clue].in_singles, self.squares[clue].in_pairs) = (false, false);
        }
    }

    /// Updates the numbers after a repair has added (1) or removed (-1) a mine at `cell`, which becomes unknown.
    pub fn change_mine(&mut self, cell: Cell, change: i8) {
        if self.fact(cell) != Fact::Unknown {
            self.forget(cell);
        }
        self.mines_left += i64::from(change);
        for clue in self.clues_around(cell) {
            self.squares[clue].number = self.squares[clue].number.wrapping_add_signed(change);
            self.touch(clue);
        }
    }

    fn forget(&mut self, cell: Cell) {
        let mines = u8::from(self.fact(cell) == Fact::Mine);
        self.squares[cell].fact = Fact::Unknown;
        self.unknown += 1;
        self.mines_left += i64::from(mines);
        for (side, near) in self.grid.around(cell).into_iter().enumerate() {
            self.squares[near].unknown |= opposite(side);
            self.squares[near].known_mines -= mines;
        }
    }

    #[inline]
    fn touch(&mut self, cell: Cell) {
        let square = &mut self.squares[cell];
        if square.fact == Fact::Clue && !square.in_singles {
            square.in_singles = true;
            self.singles.push(cell);
        }
    }
}
