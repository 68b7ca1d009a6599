//! Follows up changed clues with the rules for one number and for two.

use super::{Board, Fact, Impossible};
use crate::grid::{Cell, window};
use crate::rules::{Claim, Proved};

impl Board {
    /// Settles every cell that follows from clues alone and in pairs.
    pub fn propagate(&mut self) -> Result<(), Impossible> {
        loop {
            self.apply_singles()?;
            if !self.apply_a_pair()? {
                return Ok(());
            }
        }
    }

    /// Settles every cell that follows from clues alone.
    pub fn apply_singles(&mut self) -> Result<(), Impossible> {
        while let Some(clue) = self.singles.pop() {
            let need = self.need(clue);
            let unknown = self.unknown_sides(clue);
            let room = unknown.count_ones() as i32;
            if need == 0 || need == room {
                let fact = if need == 0 { Fact::Safe } else { Fact::Mine };
                self.unknown_around(clue).for_each(|cell| self.settle(cell, fact));
            } else if !std::mem::replace(&mut self.squares[clue].in_pairs, true) {
                self.pairs.push(clue);
            }
            self.squares[clue].in_singles = false;
            if !(0..=room).contains(&need) {
                return Err(Impossible::Clue(self.grid.pos(clue)));
            }
        }
        Ok(())
    }

    /// Looks for two clues that settle something, and says whether there were any.
    pub fn apply_a_pair(&mut self) -> Result<bool, Impossible> {
        while let Some(&clue) = self.pairs.last() {
            if self.is_live(clue) {
                for (_, proved) in self.overlaps(clue) {
                    let proved = proved.ok_or_else(|| Impossible::Clue(self.grid.pos(clue)))?;
                    if !proved.is_empty() {
                        self.grid.in_window(clue, proved.safe).for_each(|cell| self.settle(cell, Fact::Safe));
                        self.grid
                            .in_window(clue, proved.mines)
                            .for_each(|cell| self.settle(cell, Fact::Mine));
                        return Ok(true);
                    }
                }
            }
            self.squares[clue].in_pairs = false;
            self.pairs.pop();
        }
        Ok(false)
    }

    /// Hands over the clues that have changed, each once, to a caller that follows them up itself.
    pub fn take_changed(&mut self, mut each: impl FnMut(Cell)) {
        for clue in self.singles.drain(..) {
            self.squares[clue].in_singles = false;
            each(clue);
        }
    }

    /// Whether `clue` alone leaves no choice about its cells.
    pub fn is_decided(&self, clue: Cell) -> bool {
        !(1..self.unknown_sides(clue).count_ones() as i32).contains(&self.need(clue))
    }

    /// What `clue` claims, in a window from whose centre it lies at `offset`.
    #[inline]
    fn claim(&self, clue: Cell, offset: (isize, isize)) -> Claim {
        Claim { cells: window(self.unknown_sides(clue), offset), mines: self.need(clue) }
    }

    /// Each clue that shares an unknown cell with `clue`.
    pub fn overlapping(&self, clue: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.overlaps(clue).into_iter().map(|(other, _)| other)
    }

    /// Each clue that shares an unknown cell with `clue`, and what the two prove around `clue`.
    #[inline]
    pub fn overlaps(&self, clue: Cell) -> arrayvec::ArrayVec<(Cell, Option<Proved>), 24> {
        let ours = self.claim(clue, (0, 0));
        let mut overlaps = arrayvec::ArrayVec::new();
        for dy in -2..=2 {
            for dx in -2..=2 {
                let other = self.grid.offset(clue, (dx, dy));
                if other != clue && self.is_live(other) {
                    let theirs = self.claim(other, (dx, dy));
                    if ours.cells & theirs.cells != 0 {
                        overlaps.push((other, ours.with(theirs)));
                    }
                }
            }
        }
        overlaps
    }
}
