//! Measures the search for the fewest clicks by CPU time.

mod common;

use common::{go_on, milliseconds, percentiles};
use minesweeper_core::{Layout, Level};
use minesweeper_solver::fewest_clicks;
use std::process::ExitCode;

/// A level, and how many of its boards are solved.
const LEVELS: [(&str, u64); 6] = [
    ("beginner", 1000),
    ("intermediate", 1000),
    ("expert", 1000),
    ("30x30/180", 5),
    ("100x100/2000", 1),
    ("1000x1000/200000", 1),
];
/// For Expert, at the median and at the 99th percentile.
const TARGETS_MS: [f64; 2] = [10.0, 250.0];

fn main() -> ExitCode {
    println!(
        "Milliseconds at the median, the 99th percentile and the most. Expert's targets are {TARGETS_MS:?}."
    );
    let mut is_met = true;
    for (level, boards) in LEVELS {
        let level: Level = level.parse().expect("a level");
        let mut times = Vec::new();
        let mut exact = 0;
        let mut clicks = 0;
        let mut bbbv = 0;
        for seed in 0..boards {
            let layout = Layout::deal_tournament(level, level.size().middle(), seed);
            let (ms, fewest) = milliseconds(|| fewest_clicks(&layout, go_on));
            let fewest = fewest.expect("nothing cancels it");
            times.push(ms);
            exact += u64::from(fewest.exact);
            clicks += fewest.clicks();
            bbbv += layout.measures().bbbv;
        }
        let [median, slow, most] = percentiles(times, [50, 99, 100]);
        let share = f64::from(clicks) / f64::from(bbbv);
        println!(
            "{:<18}{median:>9.2}{slow:>9.2}{most:>9.2}   {exact} of {boards} exact, {share:.4} clicks per 3BV",
            level.to_string()
        );
        is_met &=
            level != Level::EXPERT || exact == boards && median <= TARGETS_MS[0] && slow <= TARGETS_MS[1];
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
