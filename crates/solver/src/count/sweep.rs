//! Splits the frontier into independent stretches, and orders each so that few clues are open at once.

use crate::board::Board;
use crate::grid::{Cell, Grid, SIDES, Sides, bits, opposite, window};
use arrayvec::ArrayVec;

/// The most clues that a sweep can have begun and not finished: a `u128` holds four bits for each.
const MOST_OPEN: usize = 32;

/// Unknown cells that touch the same clues, and so are interchangeable.
#[derive(Clone, Copy)]
pub struct Bunch {
    pub clue: Cell,
    pub sides: Sides,
}

/// One bunch, and what the clues around it allow.
pub struct SweepStep {
    pub bunch: Bunch,
    pub limits: ArrayVec<Limit, 8>,
}

#[derive(Clone, Copy)]
pub struct Limit {
    /// Where the clue lies, from the bunch's first cell.
    pub side: u8,
    /// Which bits of the sweep's state hold the clue's need.
    pub shift: u8,
    /// The clue's need if this step begins it, or else 0.
    pub begins: u8,
    /// The clue's cells that later steps will fill.
    pub room: u8,
}

impl Bunch {
    pub fn len(self) -> usize {
        self.sides.count_ones() as usize
    }

    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        grid.select(self.clue, self.sides)
    }

    pub fn first(self, grid: &Grid) -> Cell {
        grid.neighbour(self.clue, self.sides.trailing_zeros() as usize)
    }
}

/// The steps through each stretch that holds one of `clues`, or `None` for one that is too wide.
pub fn sweeps(board: &Board, mut clues: Vec<Cell>) -> Vec<Option<Vec<SweepStep>>> {
    clues.sort_unstable();
    let is_reached = vec![false; clues.len()];
    let mut sweeper = Sweeper { board, clues, is_reached, open: ArrayVec::new(), slots_in_use: 0 };
    let mut sweeps = Vec::new();
    for index in 0..sweeper.clues.len() {
        if !sweeper.is_reached[index] {
            let steps = sweeper.sweep(sweeper.clues[index]);
            if steps.is_none() {
                sweeper.skip_the_rest();
            }
            sweeps.push(steps);
        }
    }
    sweeps
}

struct Sweeper<'a> {
    board: &'a Board,
    clues: Vec<Cell>,
    is_reached: Vec<bool>,
    open: ArrayVec<OpenClue, MOST_OPEN>,
    slots_in_use: u32,
}

struct OpenClue {
    cell: Cell,
    unfilled: Sides,
    room: u8,
    slot: u8,
}

impl Sweeper<'_> {
    fn sweep(&mut self, start: Cell) -> Option<Vec<SweepStep>> {
        let mut steps = Vec::with_capacity(16);
        let mut next = Some((start, self.board.unknown_sides(start)));
        while let Some((clue, unfilled)) = next {
            steps.push(self.fill(self.first_bunch(clue, unfilled))?);
            // Finishing the clue that is nearest to done keeps the sweep narrow.
            next = self.open.iter().min_by_key(|open| open.room).map(|open| (open.cell, open.unfilled));
        }
        Some(steps)
    }

    fn first_bunch(&self, clue: Cell, unfilled: Sides) -> Bunch {
        let clues_of =
            |side| window(self.board.clue_sides(self.board.grid.neighbour(clue, side)), SIDES[side]);
        let first = unfilled.trailing_zeros() as usize;
        let shared = clues_of(first);
        let alike = bits(unfilled.into()).skip(1).filter(|&side| clues_of(side) == shared);
        Bunch { clue, sides: alike.fold(1 << first, |sides, side| sides | 1 << side) }
    }

    fn fill(&mut self, bunch: Bunch) -> Option<SweepStep> {
        let grid = &self.board.grid;
        let first = bunch.first(grid);
        let mut limits = ArrayVec::new();
        for side in bits(self.board.clue_sides(first).into()) {
            let clue = grid.neighbour(first, side);
            let (index, begins) = match self.open.iter().position(|open| open.cell == clue) {
                Some(index) => (index, 0),
                None => (self.begin(clue)?, self.board.need(clue) as u8),
            };
            let open = &mut self.open[index];
            open.unfilled &= !opposite(side);
            if !bunch.sides.is_power_of_two() {
                let filled = |&side: &usize| bunch.cells(grid).any(|cell| cell == grid.neighbour(clue, side));
                bits(open.unfilled.into()).filter(filled).for_each(|side| open.unfilled &= !(1 << side));
            }
            open.room = open.unfilled.count_ones() as u8;
            limits.push(Limit { side: side as u8, shift: 4 * open.slot, begins, room: open.room });
        }
        self.open.retain(|open| {
            self.slots_in_use &= !(u32::from(open.room == 0) << open.slot);
            open.room != 0
        });
        Some(SweepStep { bunch, limits })
    }

    fn begin(&mut self, cell: Cell) -> Option<usize> {
        let slot = self.slots_in_use.trailing_ones() as u8;
        self.open
            .try_push(OpenClue { cell, unfilled: self.board.unknown_sides(cell), room: 0, slot })
            .ok()?;
        self.slots_in_use |= 1 << slot;
        self.reach(cell);
        Some(self.open.len() - 1)
    }

    /// Marks a clue as belonging to some stretch, and says whether that is news.
    fn reach(&mut self, clue: Cell) -> bool {
        self.clues
            .binary_search(&clue)
            .is_ok_and(|index| !std::mem::replace(&mut self.is_reached[index], true))
    }

    fn skip_the_rest(&mut self) {
        let mut pending: Vec<Cell> = self.open.drain(..).map(|open| open.cell).collect();
        self.slots_in_use = 0;
        while let Some(clue) = pending.pop() {
            let others = self.board.overlapping(clue);
            pending.extend(others.filter(|&other| self.reach(other)));
        }
    }
}
