//! A recorded game's counts at every moment, for a replay that jumps about.

use super::{Meter, Tally};
use crate::Record;
use std::time::Duration;

/// A recorded game's [`Tally`] at every moment, each found by a binary search.
#[derive(Clone, Debug)]
pub struct Timeline {
    start: Tally,
    end: Duration,
    /// The counts after each step that changed them. Most steps change only the path, which is kept apart.
    changes: Vec<Tally>,
    paths: Vec<(u32, f64)>,
}

impl Meter {
    /// The counts at every moment of a whole record.
    pub fn timeline(mut self, record: &Record) -> Timeline {
        let start = Tally { bbbv: record.layout.measures().bbbv, ..Tally::new(record.layout.level()) };
        let mut changes: Vec<Tally> = Vec::new();
        let mut paths = Vec::with_capacity(record.steps.len());
        record.play_through(|step, played, game| {
            self.follow(step, played, game);
            let now = self.tally(game, step.time());
            paths.push((step.time_ms, now.path));
            if changes.last().is_none_or(|&last| Tally { time: now.time, path: now.path, ..last } != now) {
                changes.push(now);
            }
        });
        Timeline { start, end: record.time, changes, paths }
    }
}

impl Timeline {
    /// The counts once every step up to `time` is played. After the game's end they stay as they were.
    pub fn at(&self, time: Duration) -> Tally {
        let time = time.min(self.end);
        let changes = &self.changes[..self.changes.partition_point(|change| change.time <= time)];
        let paths = &self.paths[..self.paths.partition_point(|&(ms, _)| u128::from(ms) <= time.as_millis())];
        let path = paths.last().map_or(0.0, |&(_, path)| path);
        Tally { time, path, ..*changes.last().unwrap_or(&self.start) }
    }
}
