//! What is kept about drills, and when one comes back.

use chrono::{DateTime, Utc};
use minesweeper_core::{GameId, rates};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// The wait after each solving in a row. The one after the last retires the drill.
const WAITS: [i64; 4] = [DAY, 3 * DAY, 7 * DAY, 21 * DAY];
/// Taken off each wait, so that someone who practised yesterday evening finds today's drills in the afternoon.
const EARLY: i64 = 6 * HOUR;
const WAIT_AFTER_A_MISS: i64 = 10 * MINUTE;

/// All that is stored about drills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillBook {
    /// The record of each topic that has one, by its name.
    pub topics: BTreeMap<String, TopicRecord>,
    /// The drills from the player's losses, in the order in which they fall due.
    pub own: Vec<OwnDrill>,
    /// Losses that were noted and never settled. Their replays may still give drills.
    pub unexamined: Vec<GameId>,
}

/// How the player does at one topic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct TopicRecord {
    /// The games that it has cost.
    pub losses: u32,
    /// The most drills solved in a row.
    pub best_streak: u32,
    /// The latest answers, oldest first. A lost game is among them as a miss.
    pub recent: Vec<DrillAnswer>,
}

/// One try at a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillAnswer {
    /// In milliseconds since 1970, as is every date here.
    at: i64,
    /// Absent for a miss.
    ms: Option<u32>,
}

/// A drill that was made from a lost game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnDrill {
    /// The pattern of cells that identifies it. There is one drill for each shape.
    #[serde(skip)]
    pub shape: String,
    /// The name of its topic.
    pub topic: String,
    /// Its board.
    pub board: String,
    /// How often it has been answered.
    pub asked: u32,
    /// How often it has been solved since it was last missed.
    pub solved: u32,
    pub(super) due: i64,
    pub(super) lost: Option<i64>,
}

impl TopicRecord {
    /// How many answers are kept.
    pub const RECENT: usize = 10;
    /// How many of them must be solved for the topic to be mastered.
    pub const TO_MASTER: usize = 9;

    /// How many of the recent answers were right.
    pub fn solved(&self) -> usize {
        self.recent.iter().filter(|answer| answer.ms.is_some()).count()
    }

    /// Whether nearly all the recent answers were right.
    pub fn is_mastered(&self) -> bool {
        self.solved() >= Self::TO_MASTER
    }

    /// When one of the recent answers was last right.
    pub fn last_solved(&self) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp_millis(self.recent.iter().rfind(|answer| answer.ms.is_some())?.at)
    }

    /// The median time of the recent answers that were right.
    pub fn usual_time(&self) -> Option<Duration> {
        rates::median(
            self.recent.iter().filter_map(|answer| Some(Duration::from_millis(answer.ms?.into()))).collect(),
        )
    }

    pub(super) fn add(&mut self, answer: DrillAnswer, streak: u32) {
        self.best_streak = self.best_streak.max(streak);
        if !self.recent.contains(&answer) {
            self.recent.push(answer);
            self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
        }
    }

    pub(super) fn add_loss(&mut self, drill: &OwnDrill) {
        self.losses = self.losses.saturating_add(1);
        self.add(DrillAnswer { at: drill.due, ms: None }, 0);
    }
}

impl DrillAnswer {
    /// Right at the first try and without help, after thinking for `time`.
    pub fn solved(at: DateTime<Utc>, time: Duration) -> Self {
        Self { at: at.timestamp_millis(), ms: Some(time.as_millis().try_into().unwrap_or(u32::MAX)) }
    }

    /// Wrong, helped or skipped.
    pub fn missed(at: DateTime<Utc>) -> Self {
        Self { at: at.timestamp_millis(), ms: None }
    }
}

impl OwnDrill {
    /// A drill that is due at once, from a game that was lost at `lost`.
    pub fn new(shape: String, topic: String, board: String, lost: DateTime<Utc>) -> Self {
        let lost = lost.timestamp_millis();
        Self { shape, topic, board, asked: 0, solved: 0, due: lost, lost: Some(lost) }
    }

    /// When its game was lost, if the file says.
    pub fn lost(&self) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp_millis(self.lost?)
    }

    /// How long it is from `now` until it comes back, which is zero if it is due.
    pub fn wait(&self, now: DateTime<Utc>) -> Duration {
        Duration::from_millis(self.wait_at(now.timestamp_millis()).unsigned_abs())
    }

    /// What it is after this answer, or `None` if it has now been solved reliably.
    pub(super) fn after(self, answer: DrillAnswer) -> Option<Self> {
        if self.wait_at(answer.at) > 0 {
            return Some(self);
        }
        let (solved, wait) = match answer.ms {
            Some(_) => (self.solved.saturating_add(1), WAITS.get(self.solved as usize)? - EARLY),
            None => (0, WAIT_AFTER_A_MISS),
        };
        Some(Self { asked: self.asked.wrapping_add(1), solved, due: answer.at.saturating_add(wait), ..self })
    }

    /// A wait longer than it can have been given means that the clock was set back, so it is over.
    fn wait_at(&self, now: i64) -> i64 {
        let longest = match self.solved {
            0 if self.asked == 0 => 0,
            0 => WAIT_AFTER_A_MISS,
            solved => WAITS[(solved as usize).min(WAITS.len()) - 1],
        };
        Some(self.due.saturating_sub(now)).filter(|wait| (0..=longest).contains(wait)).unwrap_or(0)
    }
}
