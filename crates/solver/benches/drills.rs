//! Times the dealing of drills. The game deals one ahead, so only a sitting's first is waited for.

use minesweeper_solver::{Topic, deal_drill};
use std::{ops::ControlFlow, process::ExitCode, time::Instant};

const DEALS: u64 = 200;
const TARGET_MS: f64 = 250.0;

fn main() -> ExitCode {
    println!(
        "Milliseconds for a drill: the median, and the 95th percentile of {DEALS}, whose target is {TARGET_MS}."
    );
    let mut is_met = true;
    for &topic in Topic::ALL {
        let mut times = Vec::from_iter((0..DEALS).map(|seed| milliseconds(topic, seed)));
        times.sort_by(f64::total_cmp);
        let [median, slow] = [50, 95].map(|percentile| times[times.len() * percentile / 100]);
        println!("{:<14}{median:>8.2}{slow:>8.2}", topic.name());
        is_met &= slow < TARGET_MS;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn milliseconds(topic: Topic, seed: u64) -> f64 {
    let start = Instant::now();
    deal_drill(topic, seed, |_| ControlFlow::Continue(())).expect("nothing cancels it");
    1e3 * start.elapsed().as_secs_f64()
}
