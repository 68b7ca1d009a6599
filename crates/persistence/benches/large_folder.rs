//! The store with 100,000 games, beside the same calls with 1,000.
//!
//! `cargo bench -p minesweeper-persistence -- FOLDER` also leaves the large folder at `FOLDER`.

mod support;

use minesweeper_core::{
    Action, Command, Document, Event, GameId, Layout, Level, Outcome, Pos, Provenance, Record, Summary,
};
use minesweeper_core::{Input, Mode, Point, Step, rates};
use minesweeper_persistence::{Category, LossCause, Score, Store};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, error::Error, fs, hint::black_box};
use support::{LEVELS, fill};

const GAMES: u64 = 100_000;
const SIZES: [u64; 3] = [GAMES / 100, GAMES / 10, GAMES];
const RUNS: u64 = 11;

type Section = BTreeMap<String, u32>;

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(folder) = env::args_os().skip(1).find(|argument| argument != "--bench").map(PathBuf::from) {
        if fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some()) {
            return Err(format!("{} is not empty", folder.display()).into());
        }
        fill(&folder, GAMES, &LEVELS)?;
        println!("Left {GAMES} games in {}", folder.display());
    }
    let scratch = tempfile::tempdir()?;
    let folders = SIZES.map(|games| (scratch.path().join(games.to_string()), games));
    for (folder, games) in &folders {
        fill(folder, *games, &LEVELS)?;
        let store = open(folder);
        assert_eq!(store.history().len() as u64, *games);
        store.save_section("music", &Section::new(), &Section::from([("volume".into(), 7)]));
        store.save_game(&game(Level::EXPERT, u64::MAX).record);
    }

    println!(
        "{:<28}{:>10}{:>10}{:>10}{:>10}",
        "median ms, by games stored", SIZES[0], SIZES[1], SIZES[2], "ratio"
    );
    let running = folders.each_ref().map(|(folder, _)| open(folder));
    let row = |name: &str, call: &dyn Fn(usize, u64)| {
        print_row(name, [0, 1, 2].map(|size| median_ms(|run| call(size, run))));
    };
    row("start-up reads", &|size, _| {
        let store = open(&folders[size].0);
        assert!(
            store.settings().section::<Section>("music").0["volume"] == 7
                && store.saved_game(|_| true).is_some()
        );
    });
    row("history", &|size, _| drop(black_box(open(&folders[size].0).history())));
    row("scores, the first time", &|size, _| drop(black_box(open(&folders[size].0).scores().tables)));
    row("scores, again", &|size, _| drop(black_box(running[size].scores().tables)));
    let table = Category::new(Level::EXPERT, Mode::Classic);
    let win = |store: &Store, id| {
        let game = game(Level::EXPERT, id);
        let record = Record { provenance: Provenance::Ranked, ..Record::clone(&game.record) };
        let win = Summary { outcome: Outcome::Won, record: record.into(), ..game };
        store.add_score(table, Score::new(GameId(id), "Anonymous", Duration::from_secs(99)));
        black_box(store.best_times());
        store.add_game(&win);
        black_box(store.record_broken_by(GameId(id)));
        store.rename_score(GameId(id), "Ada");
    };
    // The window reads the best times as it opens, and looks for games to fill in after the first.
    let first_wins = folders.each_ref().map(|(folder, _)| {
        median_of((0..RUNS).map(|run| {
            let store = &open(folder);
            store.best_times();
            time(|| {
                win(store, 3 * GAMES + run);
                store.fill_in_history(|_| LossCause::Unknown);
            })
        }))
    });
    print_row("a run's first win", first_wins);
    row("a later win", &|size, run| win(&running[size], 4 * GAMES + run));
    row("a loss, with pruning", &|size, run| {
        open(&folders[size].0).add_game(&game(Level::EXPERT, 2 * GAMES + run));
    });
    row("a loss", &|size, run| _ = running[size].add_game(&game(Level::EXPERT, GAMES + run)));

    let mut long_game = Record::clone(&game(Level::EXPERT, u64::MAX - 1).record);
    let hover = |n: u32| Step { time_ms: n * 10, input: Input::Hover(Point { x: n as i32 % 500, y: 0 }) };
    long_game.steps.extend((0..990_000).map(hover));
    long_game.time = Duration::from_secs(9_900);
    running[0].save_game(&long_game);
    let idle_ms = median_ms(|_| running[0].save_game(&long_game));
    let clock = fs::metadata(folders[0].0.join(format!("saved/{}.clock", long_game.id)))?;
    println!("saving an idle game of 990,000 inputs: {idle_ms:.3} ms, {} bytes", clock.len());

    for level in [Level::EXPERT, "1000x1000/200000".parse()?] {
        let game = game(level, u64::MAX);
        println!("saving {level}: {:.3} ms", median_ms(|_| open(&folders[0].0).save_game(&game.record)));
    }
    Ok(())
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.into()), |problem| panic!("{problem}"))
}

fn print_row(name: &str, [few, some, all]: [f64; 3]) {
    println!("{name:<28}{few:>10.3}{some:>10.3}{all:>10.3}{:>10.1}", all / few);
}

fn time(call: impl FnOnce()) -> Duration {
    let start = Instant::now();
    call();
    start.elapsed()
}

fn median_ms(call: impl Fn(u64)) -> f64 {
    median_of((0..RUNS).map(|run| time(|| call(run))))
}

fn median_of(times: impl Iterator<Item = Duration>) -> f64 {
    rates::median(times.collect()).unwrap_or_default().as_secs_f64() * 1000.0
}

/// A game that was left after its first click.
fn game(level: Level, id: u64) -> Summary {
    let mut document = Document::new(id);
    document.apply(Command::Open(Layout::deal(level, Pos::new(3, 3), id)), Duration::ZERO);
    document.apply(Action::Flag.at(Pos::new(0, 0)).into(), Duration::ZERO);
    let Event::Ended(summary) = &document.apply(Command::Restart, Duration::ZERO)[0] else {
        panic!("leaving a game ends it")
    };
    let mut summary = Summary::clone(summary);
    summary.record = Record { id: GameId(id), ..Record::clone(&summary.record) }.into();
    summary
}
