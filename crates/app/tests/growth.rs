//! Each kind of file at its usual size, and ten and a hundred times that.
//!
//! Counts of bytes are the same in every run, so they are asserted. Times are only printed.

use minesweeper_core::{Action, GameId, Input, Layout, Level, Point, Pos, Position, Provenance};
use minesweeper_core::{Record, Seen, Size, Step};
use minesweeper_persistence::Store;
use minesweeper_replay::{Content, Format, Replay, read, read_pasted, share, write};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Ten times, and twice that for a list that has just doubled its room.
const MOST_GROWTH: f64 = 20.0;

#[test]
fn memory_grows_in_proportion_to_the_file() {
    println!("\n| File | Usual size | Time at 10 ×, 100 × | Peak memory at 10 ×, 100 × |\n|---|---|---|---|");
    for (name, format) in [("Text board", Format::Text), ("mbf", Format::Mbf)] {
        let file = |times| write(&Content::Board(board(times)), format).unwrap();
        check(name, "480 cells", file, |file| drop(read(file).unwrap()));
    }
    check("Shared board", "480 cells", |times| share(&board(times)), |text| drop(read_pasted(text).unwrap()));
    check("Position", "480 cells", position, |text| drop(text.parse::<Position>().unwrap()));
    let evf = |times| write(&Content::Replay(Replay::new(game(times), "")), Format::Evf).unwrap();
    check("evf", "5,000 events", evf, |file| drop(read(file).unwrap()));
    check("Saved game", "5,000 events", saved_game, |folder| {
        assert!(open(folder).saved_game(|_| true).is_some())
    });
    check("Settings", "20 keys", settings, |folder| {
        assert_eq!(open(folder).settings().section::<BTreeMap<String, u32>>("table0").0.len(), 2);
    });
    check("Scores", "100 wins", scores, |folder| assert_eq!(open(folder).scores().tables.len(), 1));
}

fn check<T>(name: &str, usual: &str, make: impl Fn(u16) -> T, load: impl Fn(&T)) {
    let [usual_cost, tenfold, hundredfold] = [1, 10, 100].map(|times| {
        let file = make(times);
        let timed = |_| {
            let start = Instant::now();
            load(&file);
            start.elapsed().as_secs_f64()
        };
        let seconds = (0..5).map(timed).fold(f64::MAX, f64::min);
        let bytes = allocation_counter::measure(|| load(&file));
        [seconds, bytes.bytes_max as f64, bytes.bytes_total as f64]
    });
    let ratios = |figure: usize| {
        format!(
            "{:.0}, {:.0}",
            tenfold[figure] / usual_cost[figure],
            hundredfold[figure] / usual_cost[figure]
        )
    };
    println!("| {name} | {usual} | {} | {} |", ratios(0), ratios(1));
    for (smaller, larger) in [(usual_cost, tenfold), (tenfold, hundredfold)] {
        let ([_, peak, total], [_, larger_peak, larger_total]) = (smaller, larger);
        assert!(larger_peak <= MOST_GROWTH * peak, "{name} held {peak} bytes, then {larger_peak}");
        assert!(larger_total <= MOST_GROWTH * total, "{name} took {total} bytes in all, then {larger_total}");
    }
}

fn board(times: u16) -> Layout {
    let width = (480 * u32::from(times)).isqrt() as u16;
    let size = Size::new(width, (480 * u32::from(times) / u32::from(width)) as u16);
    Layout::deal(Level::new(size, 99 * u32::from(times)).unwrap(), size.middle(), 1)
}

fn position(times: u16) -> String {
    let layout = board(times);
    let seen = |pos| layout.number(pos).map_or(Seen::Covered, Seen::Open);
    Position::new(layout.size(), layout.level().mines(), seen).to_string()
}

/// One click, and then a wandering pointer.
fn game(times: u16) -> Record {
    let layout = board(1);
    let click = Step { time_ms: 0, input: Input::Play(Action::Open.at(layout.size().middle())) };
    let hover = |step: u32| Step {
        time_ms: 10 * step,
        input: Input::Hover(Point::centre_of(Pos::new((step % 20) as u16, (step % 19) as u16))),
    };
    let steps: Vec<Step> = std::iter::once(click).chain((1..5_000 * u32::from(times)).map(hover)).collect();
    let time = Duration::from_secs(50) * times.into();
    Record { id: GameId(1), provenance: Provenance::Ranked, time, ..Record::new(layout, steps) }
}

fn saved_game(times: u16) -> TempDir {
    let folder = TempDir::new().unwrap();
    open(&folder).save_game(&game(times));
    folder
}

fn settings(times: u16) -> TempDir {
    let tables = (0..10 * times).map(|table| format!("[table{table}]\nfirst = 1\nsecond = 2\n"));
    folder_with("settings.toml", tables.collect())
}

fn scores(times: u16) -> TempDir {
    let rows =
        (0..100 * times).map(|win| format!("{{ level = 'expert', time = {win}.5, name = '李四' }},\n"));
    folder_with("scores.toml", format!("scores = [\n{}]", rows.collect::<String>()))
}

fn folder_with(name: &str, text: String) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn open(folder: &TempDir) -> Store {
    Store::open(Some(folder.path().into()), |problem| panic!("{problem}"))
}
