//! The chance of a mine in every covered cell.

use crate::board::{Board, Fact, Impossible, Supposed};
use crate::budget::Budget;
use crate::count::{Failure, Frontier, LayoutCount};
use crate::estimate::estimate;
use minesweeper_core::{Pos, Position, Size};
use std::collections::BTreeMap;

/// What a position says about its covered cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    size: Size,
    /// In reading order, with `OPEN` for open cells.
    chances: Vec<f64>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    layouts: Option<LayoutCount>,
}

const OPEN: f64 = -1.0;
pub(crate) const WORK: usize = 100_000_000;

/// Works out the chance of a mine in every covered cell. Flagged cells count as covered.
///
/// The work is limited. On a position that is too hard the answer is [approximate](Analysis::is_exact),
/// and a contradiction may go unseen.
pub fn analyze(position: &Position) -> Result<Analysis, Impossible> {
    analyze_supposing(position, &BTreeMap::new())
}

/// Like [`analyze`], but among only the layouts in which the cells are as `supposed`. Those cells then count
/// as proved. A cell that is open or off the board is passed over.
///
/// It is an error if no such layout fits. The analysis is not that of `position` itself, so it will not do for a hint.
pub fn analyze_supposing(
    position: &Position,
    supposed: &BTreeMap<Pos, Supposed>,
) -> Result<Analysis, Impossible> {
    let board = Board::supposing(position, supposed)?;
    let mut budget = Budget::new(WORK);
    let frontier = Frontier::count(&board, &mut budget)?;
    let mut by_cell = vec![OPEN; board.grid.len()];
    let layouts = match frontier.census(&mut budget) {
        Ok(census) => {
            let chances = census.chances();
            by_cell.fill(chances.interior.unwrap_or(OPEN));
            for (bunch, chance) in chances.frontier {
                bunch.cells(&board.grid).for_each(|cell| by_cell[cell] = chance);
            }
            Some(LayoutCount::new(census.layouts()))
        }
        Err(Failure::TooHard) => {
            estimate(&board, &frontier, |cell, chance| by_cell[cell] = chance);
            None
        }
        Err(Failure::Impossible(cause)) => return Err(cause),
    };

    let size = position.size();
    let chances = Vec::with_capacity(size.cells());
    let mut analysis = Analysis { size, chances, safe: Vec::new(), mines: Vec::new(), layouts };
    size.positions().for_each(|pos| {
        let cell = board.grid.cell(pos);
        let chance = match board.fact(cell) {
            Fact::Unknown => by_cell[cell],
            Fact::Safe => 0.0,
            Fact::Mine => 1.0,
            Fact::Clue | Fact::Margin => OPEN,
        };
        analysis.chances.push(chance);
        if chance == 0.0 {
            analysis.safe.push(pos);
        } else if chance == 1.0 {
            analysis.mines.push(pos);
        }
    });
    Ok(analysis)
}

impl Analysis {
    /// The chance of a mine at `pos`, or `None` if it is open or off the board.
    /// It is exactly 0 or 1 only where that is proved.
    #[inline]
    pub fn probability(&self, pos: Pos) -> Option<f64> {
        self.size.contains(pos).then(|| self.chances[self.size.index(pos)]).filter(|&chance| chance != OPEN)
    }

    /// Whether every layout was counted. If not, the chances are estimates, and [`safe`](Self::safe)
    /// and [`mines`](Self::mines) are right but may be incomplete.
    pub fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// The covered cells that are proved safe, in reading order.
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The covered cells that are proved mines, in reading order.
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// How many layouts of mines fit, or `None` if they were too hard to count.
    pub fn layouts(&self) -> Option<LayoutCount> {
        self.layouts
    }

    /// The covered cells that may be safe, with their chances of a mine.
    pub(crate) fn openable(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.size
            .positions()
            .zip(self.chances.iter().copied())
            .filter(|(_, chance)| (0.0..1.0).contains(chance))
    }
}

impl Board {
    /// All that `position` shows, and the mines that its analysis proved.
    pub fn analyzed(position: &Position, analysis: &Analysis) -> Result<Self, Impossible> {
        let mut board = Self::deduced(position)?;
        for &mine in analysis.mines() {
            board.settle(board.grid.cell(mine), Fact::Mine);
        }
        board.propagate()?;
        board.commit();
        Ok(board)
    }
}
