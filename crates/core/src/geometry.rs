//! Cells, board sizes and pointer positions.

use std::fmt;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

/// A pointer position from the board's top left corner, in [`Point::PER_CELL`]ths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The distance to the right.
    pub x: i32,
    /// The distance down.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this cell or one of its neighbours.
    pub const fn is_near(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl Size {
    /// The most columns or rows that any board has.
    pub const MAX_SIDE: u16 = 1000;

    /// A size of `width` columns and `height` rows.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell in the middle, or the one just right of and below it.
    pub const fn middle(self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// Whether `pos` is on the board.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// The place of `pos` in reading order.
    pub const fn index(self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }

    /// The cell at `index` in reading order.
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new((index % self.width as usize) as u16, (index / self.width as usize) as u16)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The up to eight cells around `pos`.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        const AROUND: [(i16, i16); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to 65535, which no board contains.
        AROUND
            .iter()
            .map(move |&(dx, dy)| Pos::new(pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy)))
            .filter(move |&near| self.contains(near))
    }
}

impl Point {
    /// The units along one side of a cell.
    pub const PER_CELL: i32 = 256;
    /// A point that is off every board.
    pub const OUTSIDE: Self = Self { x: -Self::PER_CELL, y: -Self::PER_CELL };

    /// The middle of a cell.
    pub fn centre_of(pos: Pos) -> Self {
        let centre = |cell: u16| i32::from(cell) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(pos.x), y: centre(pos.y) }
    }

    /// The column and row of the pixel under this point, where a cell is `cell_pixels` wide.
    pub fn in_pixels(self, cell_pixels: u8) -> [i32; 2] {
        // From the middle of the unit, so that a point made from a pixel's middle gives that pixel.
        let halves = [self.x, self.y].map(|units| 2 * i64::from(units) + 1);
        halves
            .map(|halves| (halves * i64::from(cell_pixels)).div_euclid(2 * i64::from(Self::PER_CELL)) as i32)
    }

    /// The cell under this point, if it is on a board of `size`.
    pub fn cell(self, size: Size) -> Option<Pos> {
        let cell = |units: i32| u16::try_from(units.div_euclid(Self::PER_CELL)).ok();
        Some(Pos::new(cell(self.x)?, cell(self.y)?)).filter(|&pos| size.contains(pos))
    }
}

/// The top left and bottom right corners of the smallest rectangle that holds all these cells.
pub fn bounds(cells: impl IntoIterator<Item = Pos>) -> Option<(Pos, Pos)> {
    cells.into_iter().map(|pos| (pos, pos)).reduce(|(first, last), (pos, _)| {
        (Pos::new(first.x.min(pos.x), first.y.min(pos.y)), Pos::new(last.x.max(pos.x), last.y.max(pos.y)))
    })
}
