//! Draws one of the layouts that were counted, each as likely as any other, by walking the count backwards.

use super::{Census, Count};
use crate::board::Board;
use crate::grid::Cell;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

impl Census<'_> {
    /// The mines among the unknown cells of the `board` that was counted.
    pub fn draw(&self, board: &Board, random: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
        let totals = self.whole_frontier().iter().zip(&self.interior);
        let mut spare = pick(totals.map(|(&frontier, &interior)| frontier * interior), random);

        let interior = board.interior_cells();
        let mut mines = choose(interior.collect(), self.frontier.spare_mines as usize - spare, random);

        for (stretch, before) in self.frontier.stretches.iter().zip(&self.prefixes).rev() {
            let ways_before = |taken| spare.checked_sub(taken).and_then(|left| before.get(left).copied());
            let shares = stretch.ways().iter().enumerate();
            let taken =
                pick(shares.map(|(taken, &ways)| ways * ways_before(taken).unwrap_or(Count::ZERO)), random);
            spare -= taken;
            for (bunch, count) in stretch.draw(taken, random) {
                mines.extend(choose(bunch.cells(&board.grid).collect(), count, random));
            }
        }
        mines
    }
}

/// The index of one of `weights`, with a chance in proportion to it. At least one must not be zero.
pub fn pick(weights: impl Iterator<Item = Count> + Clone, random: &mut Xoshiro256PlusPlus) -> usize {
    let mut sum = Count::ZERO;
    weights.clone().for_each(|weight| sum += weight);
    let mut left: f64 = random.random();
    let mut picked = 0;
    // Rounding may leave a little over at the end, and that goes to the last possible one.
    for (index, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        picked = index;
        left -= weight.over(sum);
        if left < 0.0 {
            break;
        }
    }
    picked
}

fn choose(mut cells: Vec<Cell>, count: usize, random: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
    (0..count).map(|_| cells.swap_remove(random.random_range(0..cells.len()))).collect()
}
