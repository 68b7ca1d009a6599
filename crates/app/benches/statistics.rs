//! How long the statistics take with 100,000 games, from the key until the page is drawn.
//!
//! All the games are in one table, which is the worst case, and half are won.

#[path = "../tests/headless/stage.rs"]
mod stage;

use minesweeper::PLUGINS;
use minesweeper_core::GameId;
use minesweeper_ui::{GameOrder, Statistics};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use slint::{Model, platform::Key};
use stage::Stage;
use std::time::{Duration, Instant};
use std::{fmt::Write, fs, path::Path};

const GAMES: u64 = 100_000;
const KEPT_LOSSES: u64 = 5_000;
const RUNS: usize = 11;
const PAGES: [&str; 4] = ["Summary", "Bests", "Losses", "List of games"];
const CAUSES: [&str; 4] = ["blunder", "needless-guess/2", "forced-guess/2", "wrong-flag"];

fn main() {
    println!("| Work | Median, ms | Slowest, ms |\n|---|---|---|");
    stage::play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        fill(stage.folder.path());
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
                assert_eq!(ui.get_games().row_count() as u64, GAMES);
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

/// Writes the documented format directly, because syncing each game would take many minutes.
/// The replays that would be kept are empty files.
fn fill(folder: &Path) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |end: u64| random.next_u64() % end;
    let mut history = String::from("minesweeper history 2\n");
    fs::create_dir_all(folder.join("replays")).unwrap();
    for game in 0..GAMES {
        let id = GameId(below(u64::MAX));
        let date = 1_700_000_000 + game * 600;
        let bbbv = 110 + below(120);
        let (outcome, solved, cause) = match below(2) {
            0 => ("won", bbbv, ""),
            _ => ("lost", 1 + below(bbbv - 1), CAUSES[below(4) as usize]),
        };
        let time = solved * (400 + below(300) + below(300));
        let clicks = solved + below(solved);
        let details = format!("{clicks},0,0,{solved},0,0,0,{},{},12,20,130,135", below(2), clicks * 40_000);
        let fields = format!(
            "{id}\t{date}\texpert\tclassic\tranked\t{outcome}\t{time}\t{bbbv}\t{solved}\t{clicks}\t{details}\t{cause}\t"
        );
        writeln!(history, "{fields}\t{:08x}", crc32fast::hash(fields.as_bytes())).unwrap();
        if outcome == "won" || GAMES - game <= 2 * KEPT_LOSSES {
            fs::write(folder.join(format!("replays/{id}.game")), "").unwrap();
        }
    }
    fs::write(folder.join("history.log"), history).unwrap();
}
