//! Cells as indices into a board with a margin, so that a neighbour is always one addition away.

use minesweeper_core::{Pos, Size};

/// A cell's index in a [`Grid`]. Indices rise in reading order.
pub type Cell = usize;

/// Some of a cell's neighbours: bit `side` stands for the one at `SIDES[side]`.
pub type Sides = u8;

/// Some of the 7 × 7 cells around a centre, one byte to a row.
pub type Window = u64;

/// The steps to a cell's neighbours. Opposite sides add up to 7.
pub const SIDES: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Two numbers that share a cell are at most this far apart.
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub struct Grid {
    size: Size,
    stride: usize,
    steps: [isize; 8],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width) + 2 * MARGIN;
        Self { size, stride, steps: SIDES.map(|(dx, dy)| dy * stride as isize + dx) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of indices, the margin's included.
    pub fn len(&self) -> usize {
        self.stride * (usize::from(self.size.height) + 2 * MARGIN)
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        (usize::from(pos.y) + MARGIN) * self.stride + usize::from(pos.x) + MARGIN
    }

    pub fn pos(&self, cell: Cell) -> Pos {
        Pos::new((cell % self.stride - MARGIN) as u16, (cell / self.stride - MARGIN) as u16)
    }

    /// The cells of the board, without the margin.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let grid = *self;
        (0..grid.size.height).flat_map(move |y| {
            let first = grid.cell(Pos::new(0, y));
            first..first + usize::from(grid.size.width)
        })
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, side: usize) -> Cell {
        cell.wrapping_add_signed(self.steps[side])
    }

    /// All eight neighbours, some of which may be in the margin.
    #[inline]
    pub fn around(&self, cell: Cell) -> [Cell; 8] {
        self.steps.map(|step| cell.wrapping_add_signed(step))
    }

    #[inline]
    pub fn touches(&self, cell: Cell, other: Cell) -> bool {
        let apart = cell.abs_diff(other);
        apart == 1 || apart.abs_diff(self.stride) <= 1
    }

    /// Whether two cells share an edge.
    pub fn is_beside(&self, cell: Cell, other: Cell) -> bool {
        [1, self.stride].contains(&cell.abs_diff(other))
    }

    #[inline]
    pub fn select(&self, cell: Cell, sides: Sides) -> impl Iterator<Item = Cell> + use<> {
        let around = self.around(cell);
        bits(sides.into()).map(move |side| around[side])
    }

    #[inline]
    pub fn offset(&self, cell: Cell, (dx, dy): (isize, isize)) -> Cell {
        cell.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    pub fn in_window(&self, centre: Cell, window: Window) -> impl Iterator<Item = Cell> + use<> {
        let grid = *self;
        bits(window).map(move |bit| grid.offset(centre, (bit as isize % 8 - 3, bit as isize / 8 - 3)))
    }

    /// The sides of `pos` that are on the board.
    pub fn sides_on_board(&self, pos: Pos) -> Sides {
        let beyond = |is_at_edge: bool, sides: Sides| if is_at_edge { sides } else { 0 };
        !(beyond(pos.y == 0, 0b0000_0111)
            | beyond(pos.x == 0, 0b0010_1001)
            | beyond(pos.x + 1 == self.size.width, 0b1001_0100)
            | beyond(pos.y + 1 == self.size.height, 0b1110_0000))
    }
}

/// The side on which a cell lies, as seen from its neighbour on `side`.
#[inline]
pub fn opposite(side: usize) -> Sides {
    0x80 >> side
}

/// The `sides` of a cell that lies up to two steps from a window's centre.
#[inline]
pub fn window(sides: Sides, (dx, dy): (isize, isize)) -> Window {
    let sides = Window::from(sides);
    let block =
        (sides & 0b111) | (sides & 0b1000) << 5 | (sides & 0b1_0000) << 6 | (sides & 0b1110_0000) << 11;
    block << ((dy + 2) * 8 + dx + 2)
}

/// The places of the set bits, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The king's moves from one cell to another.
pub fn distance(from: Pos, to: Pos) -> u16 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}
