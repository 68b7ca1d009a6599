use crate::cpu::{stay_on_one_core, timed};
use minesweeper_core::{Action, Game, GameId, Input, Layout, Level, Mode, Pos, Provenance, Record, Step};
use minesweeper_solver::{Grade, Hint, StepKind, analyze, hint, review};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Duration;

/// For a hint at the 99th percentile, and for the longest review.
const HINT_TARGET_MS: f64 = 5.0;
const REVIEW_TARGET_MS: f64 = 100.0;
const GAMES: u64 = 200;

/// An Expert game played by hints, with each hint and the milliseconds that took.
struct Played {
    record: Record,
    hints: Vec<(Hint, f64)>,
}

pub fn run() -> ExitCode {
    stay_on_one_core().expect("a process may choose among its own cores");
    println!("{:<34}{:>8}{:>9}{:>9}{:>9}", "Work, ms", "Runs", "Median", "99th", "Longest");
    let mut is_met = true;
    for (flags, style) in [(false, "without flags"), (true, "with flags")] {
        let games: Vec<Played> = (0..GAMES).map(|seed| play(seed, flags)).collect();
        let hints = || games.iter().flat_map(|game| &game.hints);
        is_met &= row(&format!("A hint, {style}"), hints().map(|&(_, ms)| ms).collect()).0 <= HINT_TARGET_MS;
        let guesses = hints().filter(|(hint, _)| hint.explanation().is_none());
        row("  the guesses among those", guesses.map(|&(_, ms)| ms).collect());
        let reviews = games.iter().map(|game| milliseconds(|| review(&game.record, go_on)).0);
        is_met &= row(&format!("A review, {style}"), reviews.collect()).1 <= REVIEW_TARGET_MS;

        let hard =
            || hints().filter_map(|(hint, _)| hint.explanation()).filter(|why| why.grade == Grade::Hard);
        let exhaustive = hard().filter(|why| why.steps.iter().any(|step| step.kind == StepKind::Exhaustive));
        println!("  {} of {} hard hints have no short proof", exhaustive.count(), hard().count());
    }
    is_met &= crate::large::meets_target();
    is_met &= crate::no_luck::meets_target();
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the spread of `times`, and gives their 99th percentile and the longest.
pub fn row(work: &str, mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    let [median, high, longest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{work:<34}{:>8}{median:>9.3}{high:>9.3}{longest:>9.3}", times.len());
    (high, longest)
}

fn play(seed: u64, flags: bool) -> Played {
    let first = Pos::new(3, 3);
    let layout = Layout::deal(Level::EXPERT, first, seed);
    let (mut game, mut steps, mut hints) = (Game::new(layout.clone()), Vec::new(), Vec::new());
    let mut moves = vec![Action::Open.at(first)];
    loop {
        for played in moves.drain(..) {
            game.play(played);
            steps.push(Step { time_ms: 600 * steps.len() as u32, input: Input::Play(played) });
        }
        if game.status().is_over() {
            break;
        }
        let position = game.position();
        let (ms, hint) = milliseconds(|| hint(&position, &analyze(&position).expect("a real game"), go_on));
        let hint = hint.ok().flatten().expect("a game in play has a move");
        let proofs =
            hint.explanation().into_iter().flat_map(|why| &why.steps).filter(|step| flags && !step.supposed);
        moves.extend(proofs.flat_map(|step| &step.mines).map(|&mine| Action::Flag.at(mine)));
        moves.push(Action::Open.at(hint.cell));
        hints.push((hint, ms));
    }
    let time = steps.last().map_or(Duration::ZERO, Step::time);
    let record = Record {
        id: GameId(seed),
        mode: Mode::Classic,
        pauses: 0,
        provenance: Provenance::Assisted,
        layout,
        steps,
        time,
    };
    Played { record, hints }
}

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (seconds, result) = timed(libc::RUSAGE_SELF, || black_box(work()));
    (1e3 * seconds, result)
}

fn go_on(_progress: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
