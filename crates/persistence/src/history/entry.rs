//! What the history knows of a game.

use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::{GameId, Level, Mode, Outcome, Provenance, Summary};
use std::time::Duration;

/// Enough to look for a good opening, and too few to call it play.
const MOST_OPENING_CLICKS: u32 = 3;

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game, as the scores and the replays know it.
    pub id: GameId,
    /// When it ended, to the second.
    pub date: DateTime<Utc>,
    /// The board's size and mine count.
    pub level: Level,
    /// How the board was dealt.
    pub mode: Mode,
    /// Whether it counted.
    pub provenance: Provenance,
    /// How it ended.
    pub outcome: Outcome,
    /// How long it took.
    pub time: Duration,
    /// The board's 3BV.
    pub bbbv: u32,
    /// How much of the 3BV was solved.
    pub solved_bbbv: u32,
    /// Every click, wasted ones included.
    pub clicks: u32,
}

impl Entry {
    /// Solved 3BV per second, unless the game took no time.
    pub fn pace(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| f64::from(self.solved_bbbv) / self.time.as_secs_f64())
    }

    /// Whether the game was abandoned after at most three clicks, as when restarting for a better opening.
    pub fn is_barely_begun(&self) -> bool {
        self.outcome == Outcome::Abandoned && self.clicks <= MOST_OPENING_CLICKS
    }

    pub(crate) fn dated_now(summary: &Summary) -> Self {
        Self {
            id: summary.record.id,
            date: Utc::now().trunc_subsecs(0),
            level: summary.record.layout.level(),
            mode: summary.record.mode,
            provenance: summary.record.provenance,
            outcome: summary.outcome,
            time: summary.time,
            bbbv: summary.measures.bbbv,
            solved_bbbv: summary.solved_bbbv,
            clicks: summary.clicks,
        }
    }
}
