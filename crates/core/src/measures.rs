//! How much work a board takes, and how well a game did it.

mod counter;
mod meter;
mod tally;
mod timeline;
mod units;
mod zini;

pub use meter::Meter;
pub use tally::{Clicks, Tally};
pub use timeline::Timeline;

use crate::{Layout, Pos, flood::flood};

/// How much work a board takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
        survey(self, |_| false).0
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Zero,
    LoneNumber,
    Other,
}

/// The measures, and how much of the 3BV the open cells have solved.
pub(crate) fn survey(layout: &Layout, is_open: impl Fn(Pos) -> bool) -> (Measures, u32) {
    let size = layout.size();
    let is_zero = |pos| layout.number(pos) == Some(0);
    let mut unvisited: Vec<Ground> = size
        .positions()
        .map(|pos| match layout.number(pos) {
            Some(0) => Ground::Zero,
            Some(_) if !size.neighbours(pos).any(is_zero) => Ground::LoneNumber,
            _ => Ground::Other,
        })
        .collect();

    let (mut measures, mut solved) = (Measures::default(), 0);
    for index in 0..size.cells() {
        let ground = unvisited[index];
        if ground == Ground::Other {
            continue;
        }
        let (mut cells, mut open) = (0, 0);
        flood(size, size.pos(index), |pos| {
            let belongs = unvisited[size.index(pos)] == ground;
            if belongs {
                unvisited[size.index(pos)] = Ground::Other;
                cells += 1;
                open += u32::from(is_open(pos));
            }
            belongs
        });
        if ground == Ground::Zero {
            measures.openings += 1;
            measures.bbbv += 1;
            solved += u32::from(open == cells);
        } else {
            measures.islands += 1;
            measures.bbbv += cells;
            solved += open;
        }
    }
    (measures, solved)
}
