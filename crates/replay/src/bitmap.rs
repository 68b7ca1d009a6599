//! Mines as one bit per cell, in reading order, high bit first.

use minesweeper_core::{Layout, LayoutError, Size};

pub(crate) fn length(size: Size) -> usize {
    size.cells().div_ceil(8)
}

pub(crate) fn pack(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; length(layout.size())];
    for index in layout.mines().map(|mine| layout.size().index(mine)) {
        bits[index / 8] |= mask(index);
    }
    bits
}

/// `bits` must be of the [`length`] for `size`.
pub(crate) fn unpack(size: Size, bits: &[u8]) -> Result<Layout, LayoutError> {
    let mines = (0..size.cells()).filter(|&index| bits[index / 8] & mask(index) != 0);
    Layout::new(size, mines.map(|index| size.pos(index)))
}

fn mask(index: usize) -> u8 {
    0x80 >> (index % 8)
}
