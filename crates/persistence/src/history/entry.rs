//! What the history knows of a game.

use super::{Details, LossCause, Verdict};
use crate::Category;
use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::{GameId, Level, Meter, Mode, Outcome, Provenance, Summary, Tally, rates};
use minesweeper_replay::Replay;
use std::time::Duration;

/// A game that is abandoned within this many clicks was only a search for a good opening.
const MOST_OPENING_CLICKS: u32 = 3;

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game, as the scores and the replays know it.
    pub id: GameId,
    /// When it ended, to the second.
    pub date: DateTime<Utc>,
    /// The board's size and mine count.
    pub level: Level,
    /// The rules that it was played by.
    pub mode: Mode,
    /// Whether it counted. An imported game is [`Provenance::Watched`].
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
    /// Its other counts. A game from version 1.1 lacks them until they are filled in from its replay.
    pub details: Option<Details>,
    /// Why it was lost, once that has been worked out.
    pub loss: Option<LossCause>,
    /// Whether version 1.2 worked that out, so that its replay must be judged again.
    pub is_loss_outdated: bool,
}

impl Entry {
    /// The games that it can be compared with.
    pub fn category(&self) -> Category {
        Category::new(self.level, self.mode)
    }

    /// Whether it came from a replay file, rather than being played here.
    pub fn is_imported(&self) -> bool {
        self.provenance == Provenance::Watched
    }

    /// Its counts and measures at the end, if it has its [`details`](Self::details).
    pub fn tally(&self) -> Option<Tally> {
        let details = self.details?;
        let mut tally = Tally::new(self.level);
        tally.time = self.time;
        tally.bbbv = self.bbbv;
        tally.solved_bbbv = self.solved_bbbv;
        tally.clicks = details.clicks;
        tally.effective = details.effective;
        tally.flags = details.flags;
        tally.no_flags = details.no_flags;
        tally.path = details.path();
        Some(tally)
    }

    /// Solved 3BV per second, unless the game took no time.
    pub fn pace(&self) -> Option<f64> {
        rates::pace(self.solved_bbbv, self.time)
    }

    /// Whether it is a win on a board with at least the 3BV that its rules ask of a record.
    /// Which games it competes with, such as only ranked ones, is for the caller to say.
    pub fn can_set_record(&self) -> bool {
        self.outcome == Outcome::Won && self.bbbv >= self.mode.least_bbbv(self.level)
    }

    /// Whether it is known that no flag was ever placed. A game without details cannot show that.
    pub fn is_without_flags(&self) -> bool {
        self.details.is_some_and(|details| details.no_flags)
    }

    /// Whether the game was abandoned after at most three clicks, as when restarting for a better opening.
    pub fn is_barely_begun(&self) -> bool {
        self.outcome == Outcome::Abandoned && self.clicks <= MOST_OPENING_CLICKS
    }

    /// A game that has just ended. Measuring it plays it through again.
    pub fn dated_now(summary: &Summary) -> Self {
        let tally = Meter::default().measure(&summary.record);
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
            details: Some(Details::of(&summary.record.layout, &tally)),
            loss: None,
            is_loss_outdated: false,
        }
    }

    /// Whether its replay could tell more of it.
    pub(crate) fn is_lacking(&self) -> bool {
        self.details.is_none() || self.lacks_cause()
    }

    pub(crate) fn lacks_cause(&self) -> bool {
        self.outcome == Outcome::Lost && (self.loss.is_none() || self.is_loss_outdated)
    }

    /// Fills in only what it lacks.
    pub(super) fn learn(&mut self, details: Option<Details>, verdict: Option<Verdict>) {
        self.details = self.details.or(details);
        if let Some(verdict) = verdict.filter(|_| self.lacks_cause()) {
            self.loss = Some(verdict.cause);
            self.is_loss_outdated = verdict.is_outdated;
        }
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.loss.map(|cause| Verdict { cause, is_outdated: self.is_loss_outdated })
    }

    pub(crate) fn imported(replay: &Replay, date: DateTime<Utc>) -> Self {
        let record = &replay.record;
        let tally = replay.tally();
        Self {
            id: record.id,
            date,
            level: tally.level,
            mode: record.mode,
            provenance: Provenance::Watched,
            outcome: replay.outcome(),
            time: tally.time,
            bbbv: tally.bbbv,
            solved_bbbv: tally.solved_bbbv,
            clicks: record.clicks(),
            details: Some(Details::of(&record.layout, &tally)),
            loss: None,
            is_loss_outdated: false,
        }
    }
}
