//! Importing 5,000 replays, and importing them again.
//!
//! `cargo bench -p minesweeper-persistence --bench import -- FOLDER` also leaves the files at `FOLDER`.

use minesweeper_core::{
    Action, Button, Cell, Game, GameId, Input, Layout, Level, Point, Pos, Provenance, Record, Step,
};
use minesweeper_persistence::Store;
use minesweeper_replay::{Content, Format, Replay, write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, error::Error, fs};

const FILES: u64 = 5_000;
/// With a movement every 10 ms, an Expert game takes about a minute and has 6,000 events, as real ones do.
const MOVEMENTS_PER_CLICK: i32 = 28;

fn main() -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let given = env::args_os().skip(1).find(|argument| argument != "--bench").map(PathBuf::from);
    let archive = given.unwrap_or_else(|| scratch.path().join("archive"));
    fs::create_dir(&archive)?;
    let mut bytes = 0;
    for seed in 0..FILES {
        let file = write(&Content::Replay(Replay::new(expert_win(seed), "李四")), Format::Evf)?;
        bytes += file.len();
        fs::write(archive.join(format!("{seed}.evf")), file)?;
    }
    println!("{FILES} Expert wins in {} MB", bytes / 1_000_000);

    let store = Store::open(Some(scratch.path().join("data")), |problem| panic!("{problem}"));
    for (name, new_games) in [("the first time", FILES), ("again", 0)] {
        let start = Instant::now();
        let report = store.import(std::slice::from_ref(&archive), |_| ControlFlow::Continue(()));
        println!("importing, {name}: {:.1} s", start.elapsed().as_secs_f64());
        assert_eq!((report.imported as u64, report.problem), (new_games, None));
    }
    Ok(())
}

fn expert_win(seed: u64) -> Record {
    let layout = Layout::deal(Level::EXPERT, Pos::new(0, 0), seed);
    let mut game = Game::new(layout.clone());
    let mut inputs = Vec::new();
    let mut from = Point::centre_of(Pos::new(0, 0));
    for cell in layout.size().positions().filter(|&cell| !layout.is_mine(cell)) {
        if game.cell(cell) == Cell::Covered {
            game.play(Action::Open.at(cell));
            let to = Point::centre_of(cell);
            let between = |from, to, step| from + (to - from) * step / MOVEMENTS_PER_CLICK;
            let on_the_way = |step| Point { x: between(from.x, to.x, step), y: between(from.y, to.y, step) };
            inputs.extend((0..MOVEMENTS_PER_CLICK).map(on_the_way).map(Input::Hover));
            inputs.extend([Input::Down(Button::Left, to), Input::Up(Button::Left, to)]);
            from = to;
        }
    }
    let steps = Vec::from_iter((0..).zip(inputs).map(|(index, input)| Step { time_ms: index * 10, input }));
    let time = steps.last().map_or(Duration::ZERO, Step::time);
    Record { id: GameId(seed), provenance: Provenance::Ranked, time, ..Record::new(layout, steps) }
}
