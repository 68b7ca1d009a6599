//! The units of a board's 3BV: each opening, and each number that touches no zero.

use super::Measures;
use crate::{Layout, Pos, flood::flood};

/// Which unit each cell belongs to, and how much of each is still covered.
#[derive(Clone, Debug)]
pub(super) struct Units {
    pub(super) layout: Layout,
    pub(super) measures: Measures,
    /// `NONE` for a mine, or a number at the edge of an opening.
    of_cell: Vec<u32>,
    covered_cells: Vec<u32>,
    is_open: Vec<bool>,
    pub(super) solved: u32,
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Region {
    Opening,
    Island,
}

impl Region {
    fn at(layout: &Layout, pos: Pos) -> Option<Self> {
        let is_zero = |pos| layout.number(pos) == Some(0);
        match layout.number(pos)? {
            0 => Some(Self::Opening),
            _ => (!layout.size().neighbours(pos).any(is_zero)).then_some(Self::Island),
        }
    }
}

impl Units {
    /// With every cell covered.
    pub(super) fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut unvisited = Vec::from_iter(size.positions().map(|pos| Region::at(layout, pos)));
        let mut of_cell = vec![NONE; size.cells()];
        let mut covered_cells = Vec::new();
        let mut measures = Measures::default();
        for index in 0..size.cells() {
            let Some(region) = unvisited[index] else { continue };
            match region {
                Region::Opening => measures.openings += 1,
                Region::Island => measures.islands += 1,
            }
            flood(size, size.pos(index), |pos| {
                let cell = size.index(pos);
                let joins = unvisited[cell].take_if(|found| *found == region).is_some();
                if joins {
                    // A whole opening is one unit, and each cell of an island is its own.
                    if cell == index || region == Region::Island {
                        covered_cells.push(0);
                    }
                    let unit = covered_cells.len() - 1;
                    of_cell[cell] = unit as u32;
                    covered_cells[unit] += 1;
                }
                joins
            });
        }
        measures.bbbv = covered_cells.len() as u32;
        let is_open = vec![false; size.cells()];
        Self { layout: layout.clone(), measures, of_cell, covered_cells, is_open, solved: 0 }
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
