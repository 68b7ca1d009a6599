//! What a count says about a board, in the form in which guesses are weighed.

use super::twins::{LANES, Twins};
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Count, Failure, Frontier};
use crate::grid::{Cell, Window, bits, window};

/// The work of looking at any cell, and at one on the frontier.
const CELL_COST: usize = 12;
const FRONTIER_COST: usize = 100;
/// The middle cell of a [`Window`].
const CENTRE: Window = 1 << 27;
/// About how much of the chance of winning is lost by a guess that proves nothing.
const COST_OF_STALLING: f32 = 0.15;

pub struct Survey {
    pub layouts: Count,
    /// Each cell's chance of a mine. The margin counts as mines, since neither ever shows a number.
    /// A few more follow the last cell, so that cells can be read several at a time.
    pub risk: Vec<f32>,
    /// The unknown cells beside a number, and how many stretches they make.
    pub frontier: Vec<Cell>,
    pub stretches: usize,
    /// The chance of a mine in the other unknown cells, if there are any.
    pub interior: Option<f32>,
    pub twins: Twins,
    /// For each cell, which of it and the next four are numbers with an unknown neighbour, one bit each.
    clues_ahead: Vec<u8>,
}

/// What a cell's number may tell.
pub struct Outlook {
    /// Roughly the chance that it proves another cell safe by being low, and by being high.
    pub by_low_number: f32,
    pub by_high_number: f32,
    /// How many of its unknown neighbours no other number has counted the mines of.
    pub uncounted: u32,
    /// How many numbers share an unknown cell with it.
    pub overlaps: u32,
}

impl Survey {
    /// Counts the board, and settles the cells that the count proves.
    pub fn new(board: &mut Board, budget: &mut Budget) -> Result<Self, Failure> {
        let counted = Frontier::count(board, budget)?;
        let census = counted.census(budget)?;
        let chances = census.chances();
        budget.spend(CELL_COST * board.grid.len() + FRONTIER_COST * chances.frontier.len())?;

        let proved =
            |chance| [(0.0, Fact::Safe), (1.0, Fact::Mine)].into_iter().find(|&(sure, _)| chance == sure);
        if let Some((_, fact)) = chances.interior.and_then(proved) {
            Vec::from_iter(board.interior_cells()).into_iter().for_each(|cell| board.settle(cell, fact));
        }
        let interior =
            chances.interior.filter(|&chance| proved(chance).is_none()).map(|chance| chance as f32);
        // A table, because the processor cannot foresee the branches of a match here.
        let mut by_fact = [0.0; 5];
        by_fact[Fact::Unknown as usize] = interior.unwrap_or(0.0);
        by_fact[Fact::Mine as usize] = 1.0;
        by_fact[Fact::Margin as usize] = 1.0;
        let mut risk = Vec::from_iter(board.facts().map(|fact| by_fact[fact as usize]).chain([1.0; LANES]));
        let mut frontier = Vec::with_capacity(2 * chances.frontier.len());
        for &(bunch, chance) in &chances.frontier {
            for cell in bunch.cells(&board.grid) {
                risk[cell] = chance as f32;
                match proved(chance) {
                    Some((_, fact)) => board.settle(cell, fact),
                    None => frontier.push(cell),
                }
            }
        }
        let mut clues_ahead = vec![0; risk.len()];
        for clue in board.live_clues() {
            (0..5).for_each(|back| clues_ahead[clue - back] |= 1 << back);
        }
        let twins = Twins::find(board, &risk, interior);
        Ok(Self {
            layouts: census.layouts(),
            risk,
            frontier,
            stretches: counted.stretches.len(),
            interior,
            twins,
            clues_ahead,
        })
    }

    /// The same once `cell` has shown `number`.
    pub fn after(board: &mut Board, cell: Cell, number: u8, budget: &mut Budget) -> Result<Self, Failure> {
        board.settle(cell, Fact::Safe);
        board.reveal(cell, number);
        board.propagate()?;
        Self::new(board, budget)
    }

    /// The chance that `cell` is safe, raised by the 50/50s that opening it would spare.
    pub fn safety(&self, cell: Cell) -> f32 {
        ((1.0 - self.risk[cell]) * self.twins.relief[cell]).min(1.0)
    }

    /// Roughly the chance that the number of `cell` proves another cell safe, alone or with one other number.
    /// `None` if its number is known in advance.
    pub fn progress(&self, board: &Board, cell: Cell) -> Option<f32> {
        self.outlook(board, cell).progress()
    }

    /// Whether a number with an unknown neighbour lies within two cells of `cell`.
    pub fn is_near_a_clue(&self, board: &Board, cell: Cell) -> bool {
        self.clues_near(board, cell) != 0
    }

    /// The numbers with an unknown neighbour among the 5 × 5 cells around `cell`, one byte to a row.
    #[inline]
    fn clues_near(&self, board: &Board, cell: Cell) -> u64 {
        (0..5).map(|y| u64::from(self.clues_ahead[board.grid.offset(cell, (-2, y - 2))]) << (8 * y)).sum()
    }

    pub fn outlook(&self, board: &Board, cell: Cell) -> Outlook {
        let risks = |cells: Window| board.grid.in_window(cell, cells).map(|near| self.risk[near]);
        let all_mines = |cells| risks(cells).product::<f32>();
        let all_safe = |cells| risks(cells).map(|risk| 1.0 - risk).product::<f32>();
        let around = window(board.unknown_sides(cell), (0, 0));
        // The neighbours whose mines no number has counted yet.
        let mut uncounted = around;
        let mut by_low_number = 0.0_f32;
        let mut by_high_number = 0.0_f32;
        let mut overlaps = 0;
        for place in bits(self.clues_near(board, cell)) {
            let (dx, dy) = ((place % 8) as isize - 2, (place / 8) as isize - 2);
            let clue = board.grid.offset(cell, (dx, dy));
            let cells = window(board.unknown_sides(clue), (dx, dy)) & !CENTRE;
            let shared = cells & around;
            if shared == 0 {
                continue;
            }
            overlaps += 1;
            let [ours, theirs] = [around, cells].map(|cells| cells & !shared);
            let need = board.need(clue) as u32;
            if theirs == 0 && cells & !uncounted == 0 {
                uncounted &= !cells;
            }
            if ours != 0 && theirs.count_ones() < need {
                by_low_number = by_low_number.max(all_safe(ours) * all_mines(theirs));
            }
            if theirs != 0 && shared.count_ones() >= need {
                let theirs_safe = match need {
                    1 => risks(shared).sum::<f32>() / risks(cells).sum::<f32>().max(f32::MIN_POSITIVE),
                    _ => all_safe(theirs),
                };
                by_high_number = by_high_number.max(all_mines(ours) * theirs_safe);
            }
        }
        by_low_number = by_low_number.max(all_safe(uncounted));
        Outlook { by_low_number, by_high_number, uncounted: uncounted.count_ones(), overlaps }
    }
}

impl Outlook {
    /// See [`Survey::progress`].
    pub fn progress(&self) -> Option<f32> {
        (self.uncounted != 0).then(|| (self.by_low_number + self.by_high_number).min(1.0))
    }
}

/// The cells that were proved safe since the board was last committed, and are still covered.
pub fn safe_cells(board: &Board) -> impl Iterator<Item = Cell> {
    board.trail().iter().copied().filter(|&cell| board.fact(cell) == Fact::Safe)
}

/// A first estimate of what a guess is worth, from 0 to 1.
pub fn promise(safety: f32, progress: f32) -> f32 {
    safety * (1.0 - COST_OF_STALLING * (1.0 - progress))
}
