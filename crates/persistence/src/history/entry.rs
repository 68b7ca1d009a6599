//! What the history knows of a game.

use super::{Details, Findings, LossCause, PlayerId, Verdict};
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
    /// The name in its file, if it was imported.
    pub player: Option<PlayerId>,
    /// Whether it was played here, or imported under a name that the player has claimed.
    pub is_own: bool,
    /// False only for an imported game whose file tells of help, a known board or unknown rules.
    /// Some games that version 1.2 imported lack it until it is filled in from their replays.
    pub is_fair: Option<bool>,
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

    /// Whether it competes for the player's bests: it was ranked here, or is their own import and was played fairly.
    pub fn counts_for_bests(&self) -> bool {
        self.is_own_unaided() && self.provenance != Provenance::Practice
    }

    /// Whether it is the player's own and had no help. Unlike a best, it may have been practice.
    pub fn is_own_unaided(&self) -> bool {
        match self.provenance {
            Provenance::Ranked | Provenance::Practice => true,
            Provenance::Assisted => false,
            Provenance::Watched => self.is_own && self.is_fair == Some(true),
        }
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
            player: None,
            is_own: true,
            is_fair: Some(true),
        }
    }

    /// Whether its replay could tell more of it.
    pub(crate) fn is_lacking(&self) -> bool {
        self.details.is_none() || self.lacks_cause() || self.is_fair.is_none()
    }

    pub(crate) fn lacks_cause(&self) -> bool {
        self.outcome == Outcome::Lost && (self.loss.is_none() || self.is_loss_outdated)
    }

    /// Fills in only what it lacks.
    pub(super) fn learn(&mut self, Findings { details, verdict, is_fair }: Findings) {
        self.is_fair = self.is_fair.or(is_fair);
        self.details = self.details.or(details);
        if let Some(verdict) = verdict.filter(|_| self.lacks_cause()) {
            self.loss = Some(verdict.cause);
            self.is_loss_outdated = verdict.is_outdated;
        }
    }

    pub(super) fn findings(&self) -> Findings {
        let verdict = self.loss.map(|cause| Verdict { cause, is_outdated: self.is_loss_outdated });
        Findings { details: self.details, verdict, is_fair: self.is_fair.filter(|_| self.is_imported()) }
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
            player: None,
            is_own: false,
            is_fair: None,
        }
    }
}
