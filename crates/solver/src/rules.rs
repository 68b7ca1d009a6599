//! All that follows from two numbers that overlap.

use crate::grid::Window;

/// A number's claim that exactly `mines` of `cells` are mines.
#[derive(Clone, Copy)]
pub struct Claim {
    pub cells: Window,
    pub mines: i32,
}

/// The cells that are proved.
#[derive(Clone, Copy, Default)]
pub struct Proved {
    pub safe: Window,
    pub mines: Window,
}

impl Claim {
    /// What two claims prove about the cells they do not share, or `None` if they cannot both hold.
    /// They prove nothing about shared cells that one of them does not prove alone.
    #[inline]
    pub fn with(self, other: Self) -> Option<Proved> {
        let shared = self.cells & other.cells;
        let (ours, theirs) = (self.cells & !shared, other.cells & !shared);
        let fewest_shared = (self.mines - size(ours)).max(other.mines - size(theirs)).max(0);
        let most_shared = self.mines.min(other.mines).min(size(shared));
        let rest = |cells, mines| Proved::given(cells, mines - most_shared, mines - fewest_shared);
        let (ours, theirs) = (rest(ours, self.mines), rest(theirs, other.mines));
        let both = Proved { safe: ours.safe | theirs.safe, mines: ours.mines | theirs.mines };
        (fewest_shared <= most_shared).then_some(both)
    }
}

impl Proved {
    pub fn is_empty(self) -> bool {
        self.safe | self.mines == 0
    }

    /// What follows when `cells` hold from `fewest` to `most` mines.
    #[inline]
    fn given(cells: Window, fewest: i32, most: i32) -> Self {
        Self { safe: if most == 0 { cells } else { 0 }, mines: if fewest == size(cells) { cells } else { 0 } }
    }
}

#[inline]
fn size(cells: Window) -> i32 {
    cells.count_ones() as i32
}
