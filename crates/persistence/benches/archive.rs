//! Importing 8,000 generated Expert wins, and studying them as the game does.
//!
//! `cargo bench -p minesweeper-persistence --bench archive -- COUNT` takes another number of games.

#[expect(dead_code, reason = "only the way into the store is timed")]
#[path = "../../app/src/shared/paces.rs"]
mod stored;

use cpu_time::ProcessTime;
use minesweeper_core::{Action, Button, Cell, Game, GameId, Input, Layout, Level, Point, Pos, Provenance};
use minesweeper_core::{Record, Status, Step};
use minesweeper_persistence::{Store, Study};
use minesweeper_replay::{Content, Format, Replay, write};
use minesweeper_solver::{analyze, fewest_clicks, paces, review};
use std::time::{Duration, Instant};
use std::{env, error::Error, fs, ops::ControlFlow};

/// With a movement every 10 ms, an Expert game takes about a minute and has 6,000 events, as real ones do.
const MOVEMENTS_PER_CLICK: i32 = 28;
/// How many games the parts of a study are timed on.
const SAMPLE: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let games = env::args()
        .skip(1)
        .find(|argument| argument != "--bench")
        .map_or(Ok(8_000), |count| count.parse())?;
    let scratch = tempfile::tempdir()?;
    let archive = [scratch.path().join("archive")];
    fs::create_dir(&archive[0])?;
    for seed in 0..games {
        let file = write(&Content::Replay(Replay::new(expert_win(seed), "李四")), Format::Evf)?;
        fs::write(archive[0].join(format!("{seed}.evf")), file)?;
    }
    let open = || Store::open(Some(scratch.path().join("data")), |problem| panic!("{problem}"));
    let store = open();
    assert_eq!(timed("importing", || store.import(&archive, go_on)).imported as u64, games);
    assert_eq!(timed("importing again", || store.import(&archive, go_on)).imported, 0);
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
    stored::study(
        &paces(record, go_on).unwrap_or_default(),
        fewest_clicks(&record.layout, go_on).ok().as_ref(),
    )
}

fn expert_win(seed: u64) -> Record {
    let layout = Layout::deal(Level::EXPERT, Pos::new(0, 0), seed);
    let mut game = Game::new(layout.clone());
    let mut inputs = Vec::new();
    let mut from = Point::centre_of(Pos::new(0, 0));
    while game.status() != Status::Won {
        for cell in proved_or_lucky(&game, &layout) {
            if game.cell(cell) != Cell::Covered {
                continue;
            }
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

/// The cells that can be proved safe, or else one guess that holds.
fn proved_or_lucky(game: &Game, layout: &Layout) -> Vec<Pos> {
    let proved = analyze(&game.position()).map(|analysis| analysis.safe().to_vec()).unwrap_or_default();
    let lucky = layout
        .size()
        .positions()
        .filter(|&cell| !layout.is_mine(cell) && game.cell(cell) == Cell::Covered)
        .take(1);
    if proved.is_empty() { lucky.collect() } else { proved }
}

fn go_on(_progress: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let cpu = ProcessTime::now();
    let start = Instant::now();
    let result = work();
    println!("{name}: {:.2?}, and {:.2?} of CPU", start.elapsed(), cpu.elapsed());
    result
}
