//! The 50/50s that a board may be hiding.
//!
//! Two layouts are *twins* if they differ in a pair or a square of cells, and every cell that could tell them
//! apart is a mine. Only one of the two can be won, so a guess that rules them out is worth more than its risk says.

use crate::board::{Board, Fact};
use crate::grid::Cell;
use arrayvec::ArrayVec;
use std::array::from_fn;

/// This many cells are looked at together, which the processor does as fast as one.
pub const LANES: usize = 4;

type Lanes = [f32; LANES];
type Offsets = &'static [(isize, isize)];

/// Twins have their mines on one of the `sides` each.
struct Shape {
    sides: [Offsets; 2],
    witnesses: Offsets,
}

const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape { sides: [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]], witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)] },
];

/// Twins that are less likely than this are estimated as if each cell were independent of the others.
const WORTH_A_LOOK: f32 = 0.004;

pub struct Twins {
    /// The logarithm of the chance of losing to none of them.
    pub log_survival: f32,
    /// For each cell, the factor by which that chance rises if it is opened and safe.
    pub relief: Vec<f32>,
}

impl Twins {
    pub fn find(board: &mut Board, risk: &[f32], interior: Option<f32>) -> Self {
        let grid = board.grid;
        let size = grid.size();
        let mut log_survival = 0.0;
        let mut relief = vec![1.0; risk.len()];
        for first in (grid.cell(size.pos(0))..grid.cell(size.pos(size.cells() - 1))).step_by(LANES) {
            let risks = |offset| -> Lanes {
                *risk[grid.offset(first, offset)..].first_chunk().expect("the survey pads its risks")
            };
            if risks((0, 0)).iter().fold(true, |are_known, risk| are_known & (risk * (1.0 - risk) == 0.0)) {
                continue;
            }
            let all_halves = [SHAPES[0].halves(risks), SHAPES[1].halves(risks), SHAPES[2].halves(risks)];
            let sums: Lanes = from_fn(|lane| all_halves.iter().map(|halves| halves[lane]).sum());
            let sum: f32 = sums.iter().sum();
            log_survival -= sum;
            for (shape, halves) in SHAPES.iter().zip(all_halves).filter(|_| 2.0 * sum > WORTH_A_LOOK) {
                for (corner, estimate) in (first..).zip(halves).filter(|&(_, half)| 2.0 * half > WORTH_A_LOOK)
                {
                    let cells: ArrayVec<Cell, 8> =
                        shape.offsets().map(|offset| grid.offset(corner, offset)).collect();
                    let is_independent =
                        cells.iter().all(|&cell| risk[cell] == 1.0 || Some(risk[cell]) == interior);
                    let half =
                        if is_independent { estimate } else { shape.half_by_rules(board, risk, corner) };
                    log_survival += estimate + (1.0 - half).ln();
                    cells.into_iter().for_each(|cell| relief[cell] /= 1.0 - half);
                }
            }
        }
        Self { log_survival, relief }
    }
}

impl Shape {
    fn offsets(&self) -> impl Iterator<Item = (isize, isize)> {
        self.witnesses.iter().chain(self.sides[0]).chain(self.sides[1]).copied()
    }

    /// The chance of one twin at each of some corners in a row, if the cells were independent.
    #[inline(always)]
    fn halves(&self, risks: impl Fn((isize, isize)) -> Lanes) -> Lanes {
        let mut sides = [[1.0_f32; LANES]; 2];
        for side in 0..2 {
            for &offset in self.sides[side] {
                let risks = risks(offset);
                sides[side] = from_fn(|lane| sides[side][lane] * risks[lane]);
                sides[1 - side] = from_fn(|lane| sides[1 - side][lane] * (1.0 - risks[lane]));
            }
        }
        let mut halves: Lanes = from_fn(|lane| sides[0][lane].min(sides[1][lane]));
        for &offset in self.witnesses {
            let risks = risks(offset);
            halves = from_fn(|lane| halves[lane] * risks[lane]);
        }
        halves
    }

    /// The chance of one twin at `corner`, where a cell that a number decides from those before it adds
    /// nothing. Cells that only the mine count ties together are still taken to be independent.
    fn half_by_rules(&self, board: &mut Board, risk: &[f32], corner: Cell) -> f32 {
        let suppose_all = |board: &mut Board, offsets: Offsets, fact: Fact| {
            let mut chance = 1.0;
            for &offset in offsets {
                let cell = board.grid.offset(corner, offset);
                if board.fact(cell) == Fact::Unknown {
                    chance *= if fact == Fact::Mine { risk[cell] } else { 1.0 - risk[cell] };
                    board.settle(cell, fact);
                    board.apply_singles().ok()?;
                } else if board.fact(cell) == fact.opposite() {
                    return None;
                }
            }
            (board.mines_left() >= 0).then_some(chance)
        };
        let half = board.suppose(|board| {
            let unseen = suppose_all(board, self.witnesses, Fact::Mine)?;
            let mut side = |mines: usize| {
                board.suppose(|board| {
                    Some(
                        suppose_all(board, self.sides[mines], Fact::Mine)?
                            * suppose_all(board, self.sides[1 - mines], Fact::Safe)?,
                    )
                })
            };
            Some(unseen * ((side(0)? + side(1)?) / 2.0).min(0.5))
        });
        half.unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use crate::analysis::WORK;
    use crate::board::Board;
    use crate::budget::Budget;
    use crate::guess::survey::Survey;

    /// The chance of losing to no 50/50, and the safety of the first unknown cell with its relief.
    fn surveyed(position: &str) -> [f32; 2] {
        let mut board = Board::deduced(&position.parse().unwrap()).unwrap();
        let survey = Survey::new(&mut board, &mut Budget::new(WORK)).unwrap();
        let figures = [survey.twins.log_survival.exp(), survey.safety(board.unknown_cells().next().unwrap())];
        figures.map(|figure| (1000.0 * figure).round() / 1000.0)
    }

    #[test]
    fn a_certain_50_50_halves_the_chance_of_winning_and_costs_nothing_to_take() {
        assert_eq!(surveyed("2x2/1\n..\n11"), [0.5, 1.0]);
        assert_eq!(surveyed("2x2/1\n.1\n.1"), [0.5, 1.0]);
        assert_eq!(surveyed("6x4/4\n01..10\n12..21\n1.22.1\n111111"), [0.5, 1.0]);
    }

    #[test]
    fn a_pair_that_a_number_tells_apart_is_no_50_50() {
        assert_eq!(surveyed("3x1/1\n.1."), [1.0, 0.5]);
    }
}
