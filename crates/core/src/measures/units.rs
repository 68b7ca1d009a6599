//! The units of a board's 3BV: each opening, and each number that touches no zero.

use crate::{Layout, Pos, flood::flood};

/// Which unit each cell belongs to, and how much of each is still covered.
#[derive(Clone, Debug)]
pub(super) struct Units {
    pub(super) layout: Layout,
    /// `NONE` for a mine, or a number at the edge of an opening.
    of_cell: Vec<u32>,
    covered_cells: Vec<u32>,
    is_open: Vec<bool>,
    pub(super) solved: u32,
}

const NONE: u32 = u32::MAX;

impl Units {
    /// With every cell covered.
    pub(super) fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let is_zero = |pos| layout.number(pos) == Some(0);
        let mut of_cell = vec![NONE; size.cells()];
        let mut covered_cells = Vec::new();
        for seed in size.positions() {
            let is_unit = is_zero(seed) || !(layout.is_mine(seed) || size.neighbours(seed).any(is_zero));
            if !is_unit || of_cell[size.index(seed)] != NONE {
                continue;
            }
            let unit = covered_cells.len() as u32;
            let mut cells = 0;
            flood(size, seed, |pos| {
                let joins = of_cell[size.index(pos)] == NONE && (pos == seed || is_zero(pos));
                if joins {
                    of_cell[size.index(pos)] = unit;
                    cells += 1;
                }
                joins
            });
            covered_cells.push(cells);
        }
        Self { layout: layout.clone(), of_cell, covered_cells, is_open: vec![false; size.cells()], solved: 0 }
    }

    /// The board's 3BV.
    pub(super) fn count(&self) -> u32 {
        self.covered_cells.len() as u32
    }

    pub(super) fn is_open(&self, pos: Pos) -> bool {
        self.is_open[self.layout.size().index(pos)]
    }

    /// The unit that opening `pos` would help to solve.
    pub(super) fn covered_at(&self, pos: Pos) -> Option<u32> {
        Some(self.of_cell[self.layout.size().index(pos)]).filter(|&unit| unit != NONE && !self.is_open(pos))
    }

    /// `pos` must be covered.
    pub(super) fn open(&mut self, pos: Pos) {
        if let Some(unit) = self.covered_at(pos) {
            self.covered_cells[unit as usize] -= 1;
            self.solved += u32::from(self.covered_cells[unit as usize] == 0);
        }
        self.is_open[self.layout.size().index(pos)] = true;
    }

    /// `pos` must be open.
    pub(super) fn cover(&mut self, pos: Pos) {
        self.is_open[self.layout.size().index(pos)] = false;
        if let Some(unit) = self.covered_at(pos) {
            self.solved -= u32::from(self.covered_cells[unit as usize] == 0);
            self.covered_cells[unit as usize] += 1;
        }
    }
}
