//! The store with 100,000 games, beside the same calls with 1,000.
//!
//! `cargo bench -p minesweeper-persistence -- FOLDER` also leaves the large folder at `FOLDER`.

use minesweeper_core::{
    Action, Command, Document, Event, GameId, Layout, Level, Outcome, Pos, Provenance, Record, Summary,
};
use minesweeper_core::{Input, Mode, Point, Step};
use minesweeper_persistence::{Category, Entry, LossCause, Score, Store};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, error::Error, fs, hint::black_box};

const GAMES: u64 = 100_000;
const SIZES: [u64; 3] = [GAMES / 100, GAMES / 10, GAMES];
const RUNS: u64 = 11;
/// The history whose peak memory is measured.
const MOST_GAMES: u64 = 1_000_000;

type Section = BTreeMap<String, u32>;

fn main() -> Result<(), Box<dyn Error>> {
    // This comes first, so that no other work has raised the peak.
    print_peak_memory()?;
    if let Some(folder) = env::args_os().skip(1).find(|argument| argument != "--bench").map(PathBuf::from) {
        if fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some()) {
            return Err(format!("{} is not empty", folder.display()).into());
        }
        fill(&folder, GAMES)?;
        println!("Left {GAMES} games in {}", folder.display());
    }
    let scratch = tempfile::tempdir()?;
    let folders = SIZES.map(|games| (scratch.path().join(games.to_string()), games));
    for (folder, games) in &folders {
        fill(folder, *games)?;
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

/// Linux alone tells a process its peak.
fn print_peak_memory() -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    write_history(scratch.path(), MOST_GAMES, |_| Ok(()))?;
    let history = open(scratch.path()).history();
    assert_eq!(history.len() as u64, MOST_GAMES);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!("peak memory with {MOST_GAMES} games of {} bytes each: {peak}", size_of::<Entry>());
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
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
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

/// Writes the documented formats directly, because syncing each game would take many minutes.
/// Each win has a score. The replays that would be kept are empty files.
fn fill(folder: &Path, games: u64) -> io::Result<()> {
    fs::create_dir_all(folder.join("replays"))?;
    let mut scores = Vec::from("version = 3\nscores = [\n");
    write_history(folder, games, |Written { id, level, won, time_ms, date }| {
        if won || games - id.0 <= 6_000 {
            fs::write(folder.join(format!("replays/{id}.game")), "")?;
        }
        let time = time_ms as f64 / 1000.0;
        let date = chrono::DateTime::from_timestamp(date, 0).unwrap_or_default();
        let row = format!(r#"level = "{level}", mode = "classic", time = {time:?}, name = "李四""#);
        if won { writeln!(scores, r#"  {{ {row}, date = {date:?}, id = "{id}" }},"#) } else { Ok(()) }
    })?;
    fs::write(folder.join("scores.toml"), [&scores[..], b"]\n"].concat())
}

struct Written {
    id: GameId,
    level: &'static str,
    won: bool,
    time_ms: u64,
    date: i64,
}

/// A quarter of the games are won.
fn write_history(
    folder: &Path,
    games: u64,
    mut each: impl FnMut(Written) -> io::Result<()>,
) -> io::Result<()> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |end: u64| random.next_u64() % end;
    let mut history = BufWriter::new(fs::File::create(folder.join("history.log"))?);
    writeln!(history, "minesweeper history 2")?;
    let mut add_line =
        |fields: String| writeln!(history, "{fields}\t{:08x}", crc32fast::hash(fields.as_bytes()));
    for id in (0..games).map(GameId) {
        let (level, bbbv) = [("beginner", 15), ("intermediate", 65), ("expert", 170)][below(3) as usize];
        let date = 1_700_000_000 + id.0 as i64 * 600;
        let won = below(4) == 0;
        let (outcome, solved) = if won { ("won", bbbv) } else { ("lost", 1 + below(bbbv - 1)) };
        let time_ms = solved * (400 + below(300) + below(300));
        let clicks = solved + below(solved);
        let path = solved * 40_000 + below(9_999);
        let details = format!("{0}0,{path},5,12,{1},{1}", format!("{},", clicks / 3).repeat(7), bbbv * 2 / 3);
        let result = format!("{outcome}\t{time_ms}\t{bbbv}\t{solved}\t{clicks}");
        add_line(format!("{id}\t{date}\t{level}\tclassic\tranked\t{result}\t{details}\t\t"))?;
        if !won {
            let cause = ["blunder", "needless-guess/2", "forced-guess/2", "wrong-flag"][below(4) as usize];
            add_line(format!("{id}\tfound\t\t{cause}"))?;
        }
        each(Written { id, level, won, time_ms, date })?;
    }
    history.flush()
}
