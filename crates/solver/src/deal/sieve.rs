//! Throws out most boards that cannot have a grade, many times faster than grading them.
//!
//! Rare grades take thousands of deals. To one who knows the mines, the easy and medium rules need
//! no arithmetic, only sets of cells, and a standard board's sets fit in a few machine words.

use crate::grid::bits;
use minesweeper_core::{BoardGrade, Layout, Level, Pos, Size};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use std::array::from_fn;

const ROWS: usize = 16;

/// A set of cells, one word to a row.
type Cells = [u32; ROWS];

/// Deals one board at a standard level, each as likely as any other, and keeps it if it may have `grade`.
pub fn deal(level: Level, first: Pos, grade: BoardGrade, random: &mut Xoshiro256PlusPlus) -> Option<Layout> {
    let size = level.size();
    let mines = scatter(level, first, random);
    may_have(BitBoard::new(size, mines, first), grade).then(|| layout(size, mines, first))
}

fn scatter(level: Level, first: Pos, random: &mut Xoshiro256PlusPlus) -> Cells {
    let size = level.size();
    let mut mines = [0; ROWS];
    let mut left = level.mines();
    while left > 0 {
        let pos = Pos::new(random.random_range(0..size.width), random.random_range(0..size.height));
        let row = &mut mines[usize::from(pos.y)];
        if *row >> pos.x & 1 == 0 && !pos.is_near(first) {
            *row |= 1 << pos.x;
            left -= 1;
        }
    }
    mines
}

fn layout(size: Size, mines: Cells, first: Pos) -> Layout {
    Layout::new(size, members(mines).map(|(x, y)| Pos::new(x as u16, y as u16)))
        .and_then(|layout| layout.starting_at(first))
        .expect("the mines are on the board, and off the first cell")
}

/// False only for a board that certainly lacks `grade`, so sifting favours no board of the grade.
fn may_have(mut board: BitBoard, grade: BoardGrade) -> bool {
    match grade {
        BoardGrade::Easy => board.finishes_easily(),
        BoardGrade::Medium => !board.finishes_easily(),
        BoardGrade::Hard => !board.finishes_by_pairs(),
        // If any safe cell at all would let the board be finished, there is no second stall.
        BoardGrade::Evil => {
            !board.finishes_by_pairs()
                && members(board.unknown_safe).any(|cell| !board.opening(cell).finishes_by_pairs())
        }
    }
}

#[derive(Clone, Copy)]
struct BitBoard {
    safe: Cells,
    unknown_safe: Cells,
    unknown_mines: Cells,
}

impl BitBoard {
    fn new(size: Size, mines: Cells, first: Pos) -> Self {
        let all = from_fn(|y| if y < size.height.into() { (1 << size.width) - 1 } else { 0 });
        let safe = without(all, mines);
        Self { safe, unknown_safe: safe, unknown_mines: mines }.opening((first.x.into(), first.y.into()))
    }

    fn opening(mut self, (x, y): (usize, usize)) -> Self {
        self.unknown_safe[y] &= !(1 << x);
        self
    }

    /// A number with no unknown mine beside it is satisfied, and one with no unknown safe cell is full.
    fn finishes_easily(&mut self) -> bool {
        loop {
            let open = without(self.safe, self.unknown_safe);
            let full = without(open, spread(self.unknown_safe));
            self.unknown_mines = without(self.unknown_mines, spread(full));
            let satisfied = without(open, spread(self.unknown_mines));
            let unknown_safe = without(self.unknown_safe, spread(satisfied));
            if unknown_safe == self.unknown_safe {
                return self.unknown_safe == [0; ROWS] || self.unknown_mines == [0; ROWS];
            }
            self.unknown_safe = unknown_safe;
        }
    }

    fn finishes_by_pairs(&mut self) -> bool {
        while !self.finishes_easily() {
            if !self.apply_pairs() {
                return false;
            }
        }
        true
    }

    /// The medium rule holds for A and B exactly when A touches all of B's unknown safe cells, and B
    /// touches all of A's unknown mines. Says whether it proved anything.
    fn apply_pairs(&mut self) -> bool {
        let before = *self;
        let open = without(self.safe, self.unknown_safe);
        let live = without(open, without(open, spread(self.unknown_mines)));
        for a in members(live) {
            let [numbers, safe, mines] =
                [&live, &before.unknown_safe, &before.unknown_mines].map(|cells| window(cells, a));
            for b in bits(numbers & WITHIN_TWO) {
                let around_b = BLOCK << (b - 9);
                let (only_a, only_b) = (AROUND_CENTRE & !around_b, around_b & !AROUND_CENTRE);
                if only_b & safe == 0 && only_a & mines == 0 && (only_a & safe | only_b & mines) != 0 {
                    remove_window(&mut self.unknown_safe, a, only_a & safe);
                    remove_window(&mut self.unknown_mines, a, only_b & mines);
                }
            }
        }
        (self.unknown_safe, self.unknown_mines) != (before.unknown_safe, before.unknown_mines)
    }
}

/// In a window of 7 × 7 cells, one byte to a row: the 3 × 3 at the top left, those at the centre, and
/// the 5 × 5 at the centre.
const BLOCK: u64 = 0x07_07_07;
const AROUND_CENTRE: u64 = BLOCK << 18;
const WITHIN_TWO: u64 = 0x1F_1F_1F_1F_1F << 9;

fn window(cells: &Cells, (x, y): (usize, usize)) -> u64 {
    let row =
        |dy: usize| cells.get((y + dy).wrapping_sub(3)).map_or(0, |&row| u64::from(row) << 3 >> x & 0x7F);
    (0..7).fold(0, |window, dy| window | row(dy) << (8 * dy))
}

fn remove_window(cells: &mut Cells, (x, y): (usize, usize), window: u64) {
    bits(window).for_each(|bit| cells[y + bit / 8 - 3] &= !(1 << (x + bit % 8 - 3)));
}

/// The cells and their neighbours.
#[inline]
fn spread(cells: Cells) -> Cells {
    let mut wide = [0; ROWS + 2];
    wide[1..=ROWS].copy_from_slice(&cells.map(|row| row << 1 | row | row >> 1));
    from_fn(|y| wide[y] | wide[y + 1] | wide[y + 2])
}

#[inline]
fn without(cells: Cells, others: Cells) -> Cells {
    from_fn(|y| cells[y] & !others[y])
}

fn members(cells: Cells) -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).flat_map(move |y| bits(cells[y].into()).map(move |x| (x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade_board;
    use rand::SeedableRng;

    #[test]
    fn a_board_passes_for_its_own_grade_and_a_simple_one_for_no_harder_grade() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut evil_boards = 0;
        for (level, boards) in [(Level::BEGINNER, 20_000), (Level::INTERMEDIATE, 5000), (Level::EXPERT, 5000)]
        {
            let size = level.size();
            for first in size.positions().collect::<Vec<_>>().into_iter().cycle().take(boards) {
                let mines = scatter(level, first, &mut random);
                let layout = layout(size, mines, first);
                let Ok(grade) = grade_board(&layout) else { continue };
                let passes = |grade| may_have(BitBoard::new(size, mines, first), grade);
                assert!(passes(grade), "{layout}");
                assert_eq!(passes(BoardGrade::Easy), grade == BoardGrade::Easy, "{layout}");
                assert_eq!(passes(BoardGrade::Hard), grade >= BoardGrade::Hard, "{layout}");
                evil_boards += usize::from(grade == BoardGrade::Evil);
            }
        }
        assert!(evil_boards > 20);
    }
}
