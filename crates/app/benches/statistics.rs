//! How long the statistics take with 100,000 games, from the key until the page is drawn.
//!
//! All the games are in one table, which is the worst case, and `-- COUNT` takes another number of them.

#[path = "../tests/headless/stage.rs"]
mod stage;
#[path = "../../persistence/benches/support/mod.rs"]
mod support;

use minesweeper::PLUGINS;
use minesweeper_ui::{GameOrder, Statistics};
use slint::{Model, platform::Key};
use stage::Stage;
use std::time::{Duration, Instant};
use std::{env, fs};

const RUNS: usize = 11;
const PAGES: [&str; 4] = ["Summary", "Bests", "Losses", "List of games"];

fn main() {
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100_000);
    println!("| Work | Median, ms | Slowest, ms |\n|---|---|---|");
    stage::play(PLUGINS.to_vec(), &["--level", "expert"], move |stage| {
        support::fill(stage.folder.path(), games, &support::LEVELS[2..]).unwrap();
        let ui = stage.host.ui::<Statistics>();
        measure("Opening the overview, with the history read from disk", |_| {
            let time = timed(stage, || stage.press(Key::F5));
            stage.press(Key::Escape);
            time
        });
        timed(stage, || stage.press(Key::F5));
        for (page, name) in (0..).zip(PAGES) {
            ui.set_page(page);
            measure(&format!("From the overview to {name}"), |_| {
                timed(stage, || ui.invoke_show_overview());
                let time = timed(stage, || ui.invoke_choose_row(0));
                assert_eq!(ui.get_games().row_count() as u64, games);
                time
            });
        }
        let orders = [GameOrder::Time, GameOrder::Pace, GameOrder::Column];
        measure("Sorting the list", |run| timed(stage, || ui.set_order(orders[run % orders.len()])));
        ui.set_page(0);
        let measures = ui.get_measures().row_count();
        measure("Charting another measure", |run| {
            timed(stage, || ui.set_chosen_measure(((run + 1) % measures) as i32))
        });
    });
    // Linux alone tells a process its peak memory.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
}

fn measure(name: &str, run: impl Fn(usize) -> Duration) {
    let mut times = Vec::from_iter((0..RUNS).map(run));
    times.sort();
    println!("| {name} | {} | {} |", times[RUNS / 2].as_millis(), times[RUNS - 1].as_millis());
}

fn timed(stage: &Stage, act: impl FnOnce()) -> Duration {
    let before = stage.host.ui::<Statistics>().get_edition();
    let start = Instant::now();
    act();
    stage.wait_until("the pages are filled", |host| host.ui::<Statistics>().get_edition() != before);
    start.elapsed()
}
