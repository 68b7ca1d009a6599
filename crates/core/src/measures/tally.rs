//! A game's counts at one moment, and the measures that follow from them.

use super::rates::{self, per_click};
use crate::Level;
use std::time::Duration;

/// A game's counts at one moment. A measure that divides by no time or no solved 3BV is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// The board's size and mine count.
    pub level: Level,
    /// The game's clock.
    pub time: Duration,
    /// The board's 3BV, or 0 until it is dealt.
    pub bbbv: u32,
    /// The openings whose zeros are all open, plus the open numbers that touch no zero.
    pub solved_bbbv: u32,
    /// Every click, whether or not it did anything.
    pub clicks: Clicks,
    /// The lefts that opened a safe cell, the rights that first flagged a mine, and the chords that opened anything.
    ///
    /// During play, this gives away whether a flag is right.
    pub effective: Clicks,
    /// The player's flags that stand now, right or wrong.
    pub flags: u32,
    /// Whether the player has done without flags ("NF").
    pub no_flags: bool,
    /// How far the pointer has travelled over the board, in sixteenths of a cell.
    pub path: f64,
}

/// Clicks by kind. One made another way, such as by key, counts as the click that would do the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Clicks to open.
    pub left: u32,
    /// Clicks to mark.
    pub right: u32,
    /// Chords, which speed players call double clicks.
    pub double: u32,
}

impl Clicks {
    /// All three kinds together.
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// The power of the time in QG and STNB.
const TIME_POWER: f64 = 1.7;

impl Tally {
    /// The counts before anything has happened.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            time: Duration::ZERO,
            bbbv: 0,
            solved_bbbv: 0,
            clicks: Clicks::default(),
            effective: Clicks::default(),
            flags: 0,
            no_flags: true,
            path: 0.0,
        }
    }

    /// 3BV/s: solved 3BV in a second.
    pub fn pace(&self) -> f64 {
        let in_no_time = if self.solved_bbbv == 0 { 0.0 } else { f64::INFINITY };
        rates::pace(self.solved_bbbv, self.time).unwrap_or(in_no_time)
    }

    /// IOE, the index of efficiency: solved 3BV for each click.
    pub fn ioe(&self) -> f64 {
        per_click(self.solved_bbbv, self.clicks.total())
    }

    /// The share of the clicks that were effective.
    pub fn correctness(&self) -> f64 {
        per_click(self.effective.total(), self.clicks.total())
    }

    /// Solved 3BV for each effective click.
    pub fn throughput(&self) -> f64 {
        per_click(self.solved_bbbv, self.effective.total())
    }

    /// RQP: the time squared, over solved 3BV. Lower is better.
    pub fn rqp(&self) -> f64 {
        self.per_solved(self.seconds().powi(2))
    }

    /// QG: the time to the power of 1.7, over solved 3BV. Lower is better.
    pub fn qg(&self) -> f64 {
        self.per_solved(self.seconds().powf(TIME_POWER))
    }

    /// STNB: a score that compares across the rankings' three levels. No other level has one.
    pub fn stnb(&self) -> Option<f64> {
        let constant = match self.level {
            Level::TOURNAMENT_BEGINNER => 36.0,
            Level::INTERMEDIATE => 162.0,
            Level::EXPERT => 435.0,
            _ => return None,
        };
        let solved_share = 1.0 / self.per_solved(self.bbbv.into());
        Some(constant / self.qg() * solved_share.sqrt())
    }

    /// The seconds that the whole board would take at this pace, or 0 before any time has passed.
    pub fn estimated_seconds(&self) -> f64 {
        let with_none_solved = if self.time.is_zero() { 0.0 } else { f64::INFINITY };
        rates::estimated_seconds(self.bbbv, self.solved_bbbv, self.time).unwrap_or(with_none_solved)
    }

    fn seconds(&self) -> f64 {
        self.time.as_secs_f64()
    }

    fn per_solved(&self, amount: f64) -> f64 {
        if self.solved_bbbv == 0 { f64::INFINITY } else { amount / f64::from(self.solved_bbbv) }
    }
}
