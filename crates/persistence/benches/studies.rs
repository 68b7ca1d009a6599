//! Studying 8,000 imported Expert wins, as the game does.
//!
//! `cargo bench -p minesweeper-persistence --bench studies -- COUNT` takes another number of games.

mod support;

use minesweeper_core::{Cell, Game, Layout, Pos, Record};
use minesweeper_persistence::{Store, Study, TopicPace};
use minesweeper_solver::{TopicTime, analyze, fewest_clicks, paces, review};
use std::{env, error::Error, fs, ops::ControlFlow, time::Instant};

/// How many games the parts of a study are timed on.
const SAMPLE: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let games = env::args()
        .skip(1)
        .find(|argument| argument != "--bench")
        .map_or(Ok(8_000), |count| count.parse())?;
    let scratch = tempfile::tempdir()?;
    let archive = scratch.path().join("archive");
    support::write_archive(&archive, games, proved_or_lucky)?;
    let open = || Store::open(Some(scratch.path().join("data")), |problem| panic!("{problem}"));
    let store = open();
    assert_eq!(store.import(&[archive], go_on).imported as u64, games);
    store.set_own_players(&[("李四".into(), true)]);

    let studied = timed("studying them all", || store.study_games(study, |_, _| ControlFlow::Continue(())));
    assert_eq!(studied as u64, games);
    assert_eq!(timed("the recent studies, at a launch", || open().recent_studies(1)).len(), 1);
    let exact =
        timed("all the studies", || store.studies()).into_values().filter_map(|study| study.fewest_clicks);
    println!("{} have their fewest clicks exactly", exact.count());

    let sample = store.history().into_iter().take(SAMPLE).filter_map(|game| store.replay(game.id));
    let sample = Vec::from_iter(sample.map(|replay| replay.record));
    let each = || sample.iter();
    println!("{} of them, on one thread:", sample.len());
    let by_review = timed("reviews", || {
        Vec::from_iter(each().map(|game| review(game, go_on).map(|review| review.time.paces)))
    });
    assert_eq!(timed("paces", || Vec::from_iter(each().map(|game| paces(game, go_on)))), by_review);
    timed("fewest clicks", || Vec::from_iter(each().map(|game| fewest_clicks(&game.layout, go_on))));
    Ok(())
}

fn study(record: &Record) -> Study {
    let pace = |TopicTime { topic, moves, ordinary_ms, thinking_ms }| TopicPace {
        topic: topic.name().into(),
        moves,
        ordinary_ms,
        thinking_ms,
    };
    let fewest = fewest_clicks(&record.layout, go_on).ok().filter(|fewest| fewest.exact);
    Study {
        paces: paces(record, go_on).unwrap_or_default().topics.into_iter().map(pace).collect(),
        fewest_clicks: fewest.map(|fewest| fewest.clicks()),
    }
}

/// The cells that can be proved safe, or else one guess that holds.
fn proved_or_lucky(game: &Game, layout: &Layout) -> Vec<Pos> {
    let proved = analyze(&game.position()).map(|analysis| analysis.safe().to_vec()).unwrap_or_default();
    let lucky = support::safe_cells(layout).filter(|&cell| game.cell(cell) == Cell::Covered).take(1);
    if proved.is_empty() { lucky.collect() } else { proved }
}

fn go_on(_progress: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let cpu_before = cpu_seconds();
    let start = Instant::now();
    let result = work();
    let cpu =
        cpu_seconds().zip(cpu_before).map(|(after, before)| format!(", and {:.2} s of CPU", after - before));
    println!("{name}: {:.3} s{}", start.elapsed().as_secs_f64(), cpu.unwrap_or_default());
    result
}

/// On Linux, the user and system time of all this process's threads, which it gives in hundredths.
fn cpu_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|hundredths| Some(hundredths.parse::<f64>().ok()? / 100.0)).sum()
}
