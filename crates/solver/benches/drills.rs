//! Times the dealing of drills. The game deals one ahead, so only a sitting's first is waited for.

mod common;

use common::{go_on, milliseconds, percentiles};
use minesweeper_solver::{Topic, deal_drill};
use std::process::ExitCode;

const DEALS: u64 = 200;
const TARGET_MS: f64 = 250.0;

fn main() -> ExitCode {
    println!(
        "Milliseconds for a drill: the median, and the 95th percentile of {DEALS}, whose target is {TARGET_MS}."
    );
    let mut is_met = true;
    for &topic in Topic::ALL {
        let time = |seed| milliseconds(|| deal_drill(topic, seed, go_on).expect("nothing cancels it")).0;
        let [median, slow] = percentiles((0..DEALS).map(time).collect(), [50, 95]);
        println!("{:<14}{median:>8.2}{slow:>8.2}", topic.name());
        is_met &= slow < TARGET_MS;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
