//! How long the game takes to draw, without the display server's share.

#[path = "../tests/headless/stage.rs"]
mod stage;

use minesweeper::PLUGINS;
use minesweeper_core::{Action, Cell, Command, Pos};
use minesweeper_ui::Animations;
use slint::{LogicalPosition, Model, platform::WindowEvent};
use stage::Stage;
use std::sync::mpsc;
use std::time::{Duration, Instant};

const HUGE: &str = "1000x1000/200000";

fn main() {
    println!("| Work | Frames | Median, ms | 95th percentile, ms |\n|---|---|---|---|");
    measure("Explosion, Expert, 1920 × 1080", "expert", (1920.0, 1080.0), explosions);
    measure("Explosion, 1000x1000/200000, 1920 × 1080", HUGE, (1920.0, 1080.0), explosions);
    measure("Scrolling, 1000x1000/200000, 1920 × 1080", HUGE, (1920.0, 1080.0), scrolling);
    let expert = measure("A click, Expert", "expert", (1284.0, 620.0), clicks);
    let huge = measure("A click, 1000x1000/200000, same window", HUGE, (1284.0, 620.0), clicks);
    measure("Dealing and flooding all of 1000x1000/1", "1000x1000/1", (1284.0, 620.0), floods);
    println!(
        "\nA click on the largest board takes {:.2} × a click on Expert.",
        huge.div_duration_f64(expert)
    );
}

/// Prints a row of the table, and gives its median.
fn measure(
    name: &str,
    level: &str,
    (width, height): (f32, f32),
    work: fn(&Stage) -> Vec<Duration>,
) -> Duration {
    let (sender, times) = mpsc::channel();
    stage::play(PLUGINS.to_vec(), &["--level", level, "--seed", "1"], move |stage| {
        stage.resize(width, height);
        stage.wait(Duration::from_millis(500));
        sender.send(work(stage)).unwrap();
    });
    let mut times = times.recv().unwrap();
    times.sort();
    let median = times[times.len() / 2];
    let slow = times[times.len() * 95 / 100];
    println!(
        "| {name} | {} | {:.1} | {:.1} |",
        times.len(),
        median.as_secs_f64() * 1e3,
        slow.as_secs_f64() * 1e3
    );
    median
}

fn timed(stage: &Stage, act: impl FnOnce()) -> Duration {
    let start = Instant::now();
    act();
    stage.frame();
    start.elapsed()
}

fn explosions(stage: &Stage) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..3 {
        stage.host.send(Command::Restart);
        let layout = stage.begin();
        let start = layout.start().unwrap();
        let nearest =
            layout.mines().min_by_key(|mine| mine.x.abs_diff(start.x) + mine.y.abs_diff(start.y)).unwrap();
        times.push(timed(stage, || stage.host.send(Action::Open.at(nearest))));
        while stage.host.ui::<Animations>().get_blasts().row_count() > 0 {
            std::thread::sleep(Duration::from_millis(16).saturating_sub(times[times.len() - 1]));
            times.push(timed(stage, || {}));
        }
    }
    times
}

fn scrolling(stage: &Stage) -> Vec<Duration> {
    stage.begin();
    let position = LogicalPosition::new(900.0, 500.0);
    (0..200)
        .map(|_| {
            timed(stage, || {
                stage.dispatch(WindowEvent::PointerScrolled { position, delta_x: -20.0, delta_y: -60.0 })
            })
        })
        .collect()
}

/// Opens the numbers in view one at a time.
fn clicks(stage: &Stage) -> Vec<Duration> {
    let layout = stage.begin();
    let start = layout.start().unwrap();
    let in_view = |pos: &Pos| pos.x.abs_diff(start.x) < 14 && pos.y.abs_diff(start.y) < 7;
    let is_covered = |pos| stage.host.read(|document| document.game().cell(pos)) == Cell::Covered;
    let numbers = layout
        .size()
        .positions()
        .filter(in_view)
        .filter(|&pos| layout.number(pos) > Some(0) && is_covered(pos));
    numbers.map(|pos| timed(stage, || stage.host.send(Action::Open.at(pos)))).collect()
}

fn floods(stage: &Stage) -> Vec<Duration> {
    let flood = |_| {
        stage.host.send(Command::Restart);
        stage.wait(Duration::from_millis(200));
        timed(stage, || stage.host.send(Action::Open.at(Pos::new(500, 500))))
    };
    (0..10).map(flood).collect()
}
