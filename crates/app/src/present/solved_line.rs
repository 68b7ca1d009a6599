//! A game's solved 3BV over time, as a line on a chart.

use minesweeper_core::{Tally, Timeline};
use slint::SharedString;
use std::time::Duration;

/// About one point for every two pixels of the widest chart.
const SAMPLES: u32 = 240;

/// Path commands in a unit square, whose sides stand for `seconds` and `bbbv`.
pub fn path(timeline: &Timeline, seconds: f64, bbbv: f64) -> SharedString {
    let points = samples(timeline).map(|then| {
        format!("L{:.3} {:.3}", then.time.as_secs_f64() / seconds, 1.0 - f64::from(then.solved_bbbv) / bbbv)
    });
    slint::format!("M0 1{}", String::from_iter(points))
}

/// Undo can leave a game below its peak, so every point of its line is looked at.
pub fn peak(timeline: &Timeline) -> u32 {
    samples(timeline).map(|then| then.solved_bbbv).max().unwrap_or(0)
}

fn samples(timeline: &Timeline) -> impl Iterator<Item = Tally> {
    let length = timeline.at(Duration::MAX).time;
    (0..=SAMPLES).map(move |sample| timeline.at(length * sample / SAMPLES))
}
