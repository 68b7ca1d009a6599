//! Splits the unknown cells into regions, which only the mine count ties together.

use super::survey::safe_cells;
use crate::board::{Board, Fact};
use crate::grid::Cell;

/// Cells are in one region if they touch, or if they touch the same number or safe cell.
pub struct Regions {
    /// The patch of each unknown cell. A patch is a part of a region.
    patch_of: Vec<u32>,
    region_of_patch: Vec<usize>,
    /// How many unknown cells each region has.
    pub sizes: Vec<usize>,
}

/// Some touching cells. It is in the same region as its `parent`, which is itself or an earlier patch.
struct Patch {
    parent: u32,
    size: usize,
}

impl Regions {
    /// The safe cells must be in the board's trail.
    pub fn of(board: &Board) -> Self {
        let mut patch_of = vec![0; board.grid.len()];
        let mut patches = Vec::with_capacity(16);
        for (cell, _) in board.facts().enumerate().filter(|&(_, fact)| fact == Fact::Unknown) {
            // The first four sides come earlier in reading order.
            let earlier = board.unknown_sides(cell) & 0b1111;
            let patch_on = |side: u32| patch_of[board.grid.neighbour(cell, side as usize)];
            let patch = if earlier == 0 { patches.len() as u32 } else { patch_on(earlier.ilog2()) };
            if earlier == 0 {
                patches.push(Patch { parent: patch, size: 0 });
            } else if earlier & 0b0110 == 0b0100 {
                // With no cell above, the one above and to the right touches neither of those on the left.
                join(&mut patches, patch_on(2), patch_on(earlier.trailing_zeros()));
                join(&mut patches, patch_on(2), patch);
            }
            patch_of[cell] = patch;
            patches[patch as usize].size += 1;
        }
        for link in board.live_clues().chain(safe_cells(board)) {
            board.unknown_around(link).map(|cell| patch_of[cell]).reduce(|first, other| {
                join(&mut patches, first, other);
                first
            });
        }

        let mut region_of_patch = Vec::with_capacity(patches.len());
        let mut sizes = Vec::new();
        for patch in patches {
            let region = region_of_patch.get(patch.parent as usize).copied().unwrap_or(sizes.len());
            sizes.resize(sizes.len().max(region + 1), 0);
            sizes[region] += patch.size;
            region_of_patch.push(region);
        }
        Self { patch_of, region_of_patch, sizes }
    }

    /// The index of the region of an unknown cell.
    pub fn holding(&self, cell: Cell) -> usize {
        self.region_of_patch[self.patch_of[cell] as usize]
    }
}

#[inline]
fn join(patches: &mut [Patch], mut one: u32, mut other: u32) {
    while one != other {
        let earlier = one.min(other);
        let later = one.max(other);
        let parent = patches[later as usize].parent;
        patches[later as usize].parent = parent.min(earlier);
        if parent == later {
            return;
        }
        (one, other) = (earlier, parent);
    }
}

#[cfg(test)]
mod tests {
    use super::Regions;
    use crate::board::{Board, Fact};
    use minesweeper_core::Size;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn regions_are_what_a_flood_reaches() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut splits = 0;
        for _ in 0..300 {
            let mut board = Board::covered(Size::new(9, 7), 63);
            for cell in board.grid.cells() {
                match random.random_range(0..20) {
                    0 => board.settle(cell, Fact::Safe),
                    1..12 => board.settle(cell, Fact::Mine),
                    _ => {}
                }
            }
            let regions = Regions::of(&board);
            for start in board.unknown_cells() {
                let mut flood = vec![start];
                let mut done = 0;
                while let Some(&cell) = flood.get(done) {
                    let links =
                        board.grid.around(cell).into_iter().filter(|&near| board.fact(near) == Fact::Safe);
                    for near in links.chain([cell]).flat_map(|link| board.unknown_around(link)) {
                        flood.extend(Some(near).filter(|near| !flood.contains(near)));
                    }
                    done += 1;
                }
                assert!(flood.iter().all(|&cell| regions.holding(cell) == regions.holding(start)));
                assert_eq!(regions.sizes[regions.holding(start)], flood.len());
            }
            splits += regions.sizes.len() - 1;
        }
        assert!(splits > 300, "{splits}");
    }
}
