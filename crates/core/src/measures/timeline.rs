//! A recorded game's counts at every moment, for a replay that jumps about.

use super::{Clicks, Meter, Tally};
use crate::{Action, Input, Point, Record};
use std::time::Duration;

/// A recorded game's [`Tally`] at every moment, each found by a binary search.
#[derive(Clone, Debug)]
pub struct Timeline {
    start: Tally,
    end: Duration,
    /// Each step that changed the counts, and the counts after it. Most steps change only the path.
    changes: Vec<(usize, Tally)>,
    /// Every step's time, and the path after it.
    paths: Vec<(Duration, f64)>,
    clicks: Vec<Click>,
}

/// One of the clicks that a [`Tally`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// Its place in the record's steps.
    pub step: usize,
    /// [`Action::Open`] for a left, [`Action::Flag`] for a right and [`Action::Chord`] for a double.
    pub action: Action,
    /// Where it was made, which may be off the board.
    pub at: Point,
    /// Whether it is among the [effective](Tally::effective) ones.
    pub is_effective: bool,
}

impl Meter {
    /// The counts at every moment of a whole record.
    pub fn timeline(mut self, record: &Record) -> Timeline {
        let mut timeline = Timeline {
            start: Tally { bbbv: record.layout.measures().bbbv, ..Tally::new(record.layout.level()) },
            end: record.time,
            changes: Vec::new(),
            paths: Vec::with_capacity(record.steps.len()),
            clicks: Vec::new(),
        };
        record.play_through(|step, played, game| {
            self.follow(step, played, game);
            let at =
                if let Input::Play(direct) = step.input { Point::centre_of(direct.at) } else { self.pointer };
            timeline.add(self.tally(game, step.time()), at);
        });
        timeline
    }
}

impl Timeline {
    /// The counts once every step up to `time` is played. After the game's end they stay as they were.
    pub fn at(&self, time: Duration) -> Tally {
        let time = time.min(self.end);
        self.after(self.paths.partition_point(|&(then, _)| then <= time), time)
    }

    /// The counts once this many steps are played, with the clock at `time`. Steps can share a time.
    pub fn after(&self, steps: usize, time: Duration) -> Tally {
        let changes = &self.changes[..self.changes.partition_point(|&(step, _)| step < steps)];
        let path = self.paths[..steps.min(self.paths.len())].last().map_or(0.0, |&(_, path)| path);
        Tally { time, path, ..changes.last().map_or(self.start, |&(_, tally)| tally) }
    }

    /// Every click that counts at the game's end, in order.
    pub fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    fn add(&mut self, now: Tally, at: Point) {
        let step = self.paths.len();
        self.paths.push((now.time, now.path));
        let before = self.changes.last().map_or(self.start, |&(_, tally)| tally);
        if (Tally { time: now.time, path: now.path, ..before }) == now {
            return;
        }
        self.changes.push((step, now));
        for action in [Action::Open, Action::Flag, Action::Chord] {
            let count = |clicks: Clicks| match action {
                Action::Open => clicks.left,
                Action::Chord => clicks.double,
                Action::Flag | Action::Mark => clicks.right,
            };
            // A click is taken back when it proves to be half of a chord, or the counts are reset.
            for _ in count(now.clicks)..count(before.clicks) {
                if let Some(latest) = self.clicks.iter().rposition(|click| click.action == action) {
                    self.clicks.remove(latest);
                }
            }
            if count(now.clicks) > count(before.clicks) {
                let is_effective = count(now.effective) > count(before.effective);
                self.clicks.push(Click { step, action, at, is_effective });
            }
        }
    }
}
