//! What is worked out from a game's replay, so that no list or chart has to read one.

use minesweeper_core::{Clicks, Layout, Tally};
use serde::{Deserialize, Serialize};

/// ZiNi takes about a microsecond a cell, and other writes wait meanwhile. Replay files hold no larger board.
const MOST_CELLS_FOR_ZINI: usize = 255 * 255;

/// A game's counts at its end. [`Entry::tally`](crate::Entry::tally) gives the measures that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details {
    /// Every click, as speed players count them.
    pub clicks: Clicks,
    /// The clicks that opened something, or first flagged a mine.
    pub effective: Clicks,
    /// The player's flags that stood at the end.
    pub flags: u32,
    /// Whether the player did without flags ("NF").
    pub no_flags: bool,
    /// The board's connected regions of zeros.
    pub openings: u32,
    /// The board's connected groups of numbers that touch no zero.
    pub islands: u32,
    /// The board's ZiNi, unless it has more cells than 255 × 255.
    pub zini: Option<u32>,
    /// The board's human ZiNi, with the same limit.
    pub human_zini: Option<u32>,
    pub(super) path: Thousandths,
}

/// A number in five bytes that need no alignment, which fit where an entry would have padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Thousandths([u8; 5]);

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LossCause {
    /// A cell was opened that could be proved a mine.
    Blunder,
    /// A guess failed while another cell could be proved safe.
    NeedlessGuess,
    /// A guess failed that the player had to make, then or later.
    ForcedGuess,
    /// A guess had to be made, and a far riskier one than the safest failed.
    PoorGuess,
    /// A chord trusted a wrong flag.
    WrongFlag,
    /// The position was too hard to count.
    Unknown,
}

/// A cause, as a line of the history has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) cause: LossCause,
    /// Version 1.2 knew neither poor guesses nor sealed regions, so its guesses are judged again.
    pub(crate) is_outdated: bool,
}

/// What may be learnt of a game after its line is written.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Findings {
    pub(crate) details: Option<Details>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) is_fair: Option<bool>,
}

impl From<LossCause> for Verdict {
    fn from(cause: LossCause) -> Self {
        Self { cause, is_outdated: false }
    }
}

impl Thousandths {
    pub(super) fn new(count: u64) -> Self {
        let [low @ .., _, _, _] = count.min((1 << 40) - 1).to_le_bytes();
        Self(low)
    }

    pub(super) fn get(self) -> u64 {
        self.0.iter().rfold(0, |count, &byte| count << 8 | u64::from(byte))
    }
}

impl Details {
    /// How far the pointer travelled over the board, in sixteenths of a cell.
    pub fn path(&self) -> f64 {
        self.path.get() as f64 / 1000.0
    }

    pub(crate) fn of(layout: &Layout, tally: &Tally) -> Self {
        let board = layout.measures();
        let has_zini = layout.size().cells() <= MOST_CELLS_FOR_ZINI;
        Self {
            clicks: tally.clicks,
            effective: tally.effective,
            flags: tally.flags,
            no_flags: tally.no_flags,
            openings: board.openings,
            islands: board.islands,
            zini: has_zini.then(|| layout.zini()),
            human_zini: has_zini.then(|| layout.human_zini()),
            path: Thousandths::new((tally.path * 1000.0).round() as u64),
        }
    }
}
