//! How much work a board takes, and how well a game did it.

mod counter;
mod meter;
pub mod rates;
mod tally;
mod timeline;
mod units;
mod zini;

pub use meter::Meter;
pub use tally::{Clicks, Tally};
pub use timeline::{Click, Timeline};

use crate::{Layout, Pos};
use units::Units;

/// How much work a board takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    /// The fewest left clicks that clear it: openings, plus numbers that touch no zero.
    pub bbbv: u32,
    /// Its connected regions of zeros.
    pub openings: u32,
    /// Its connected groups of numbers that touch no zero.
    pub islands: u32,
}

impl Layout {
    /// The board's 3BV, openings and islands.
    pub fn measures(&self) -> Measures {
        Units::new(self).measures
    }
}

/// The measures, and how much of the 3BV the open cells have solved.
pub(crate) fn survey(layout: &Layout, is_open: impl Fn(Pos) -> bool) -> (Measures, u32) {
    let mut units = Units::new(layout);
    layout.size().positions().filter(|&pos| is_open(pos)).for_each(|pos| units.open(pos));
    (units.measures, units.solved)
}
