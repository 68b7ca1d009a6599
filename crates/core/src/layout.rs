//! Where the mines are.

use crate::{Level, Pos, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::sync::Arc;

/// Where the mines are, and perhaps the cell to start on. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    level: Level,
    /// Each cell's count of neighbouring mines, plus `MINE` where it is one.
    cells: Arc<[u8]>,
    start: Option<Pos>,
}

/// Why mines do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// The board is too small or too large.
    #[error("a board has at least 2 cells, and at most {0} columns and {0} rows", Size::MAX_SIDE)]
    Size,
    /// A mine or the start cell is off the board.
    #[error("cell {0} is off the board")]
    Outside(Pos),
    /// A mine is listed twice.
    #[error("the mine at {0} is listed twice")]
    Repeated(Pos),
    /// Every cell is a mine.
    #[error("the board has no safe cell")]
    NoSafeCell,
    /// The start cell is a mine.
    #[error("the start cell {0} is a mine")]
    StartOnMine(Pos),
}

const MINE: u8 = 0x10;

impl Layout {
    /// A board of `size` with exactly these mines.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Pos>) -> Result<Self, LayoutError> {
        if size.cells() < 2 || size.width.max(size.height) > Size::MAX_SIDE {
            return Err(LayoutError::Size);
        }
        let mut cells = vec![0; size.cells()];
        let mut count = 0;
        for mine in mines {
            if !size.contains(mine) {
                return Err(LayoutError::Outside(mine));
            }
            if cells[size.index(mine)] >= MINE {
                return Err(LayoutError::Repeated(mine));
            }
            lay(&mut cells, size, mine);
            count += 1;
        }
        if count as usize == size.cells() {
            return Err(LayoutError::NoSafeCell);
        }
        Ok(Self { level: Level::of_board(size, count), cells: cells.into(), start: None })
    }

    /// Deals uniformly over all cells except `first` and its neighbours, and starts on `first`.
    ///
    /// The same arguments give the same board on every platform and in every release.
    ///
    /// # Panics
    ///
    /// If `first` is off the board, or the level [cannot be dealt](Level::can_be_dealt).
    pub fn deal(level: Level, first: Pos, seed: u64) -> Self {
        Self::deal_sparing(level, first, seed, |pos| pos.is_near(first))
    }

    /// Like [`deal`](Self::deal), but only `first` itself is spared, so it may be a number.
    ///
    /// # Panics
    ///
    /// As `deal` does.
    pub fn deal_tournament(level: Level, first: Pos, seed: u64) -> Self {
        Self::deal_sparing(level, first, seed, |pos| pos == first)
    }

    fn deal_sparing(level: Level, first: Pos, seed: u64, is_spared: impl Fn(Pos) -> bool) -> Self {
        let size = level.size();
        assert!(level.can_be_dealt() && size.contains(first), "cannot deal {level} from {first}");
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut free: Vec<Pos> = size.positions().filter(|&pos| !is_spared(pos)).collect();
        let mut cells = vec![0; size.cells()];
        for _ in 0..level.mines() {
            // Scaled here, because rand's own range sampling may change between its versions.
            let pick = (u128::from(random.next_u64()) * free.len() as u128) >> 64;
            lay(&mut cells, size, free.swap_remove(pick as usize));
        }
        Self { level, cells: cells.into(), start: Some(first) }
    }

    /// The same mines, starting on `start`.
    pub fn starting_at(self, start: Pos) -> Result<Self, LayoutError> {
        if !self.size().contains(start) {
            Err(LayoutError::Outside(start))
        } else if self.is_mine(start) {
            Err(LayoutError::StartOnMine(start))
        } else {
            Ok(Self { start: Some(start), ..self })
        }
    }

    pub(crate) fn starting_like(self, other: &Self) -> Self {
        Self { start: other.start.filter(|&start| !self.is_mine(start)), ..self }
    }

    /// The size and mine count.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.level.size()
    }

    /// The cell that is opened first, if the board names one.
    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// Whether `pos` holds a mine.
    #[inline]
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.number(pos).is_none()
    }

    /// The number that `pos` shows when opened, or `None` for a mine.
    #[inline]
    pub fn number(&self, pos: Pos) -> Option<u8> {
        Some(self.cells[self.size().index(pos)]).filter(|&cell| cell < MINE)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }
}

fn lay(cells: &mut [u8], size: Size, mine: Pos) {
    cells[size.index(mine)] += MINE;
    for near in size.neighbours(mine) {
        cells[size.index(near)] += 1;
    }
}
