//! Measures hints, reviews and no-luck moves by CPU time.

#[path = "../common/mod.rs"]
mod common;
mod large;
mod no_luck;

use common::{go_on, milliseconds, percentiles};
use minesweeper_core::{Action, Game, Input, Layout, Level, Pos, Record, Step};
use minesweeper_solver::{Grade, Hint, StepKind, analyze, hint, review};
use std::process::ExitCode;

/// For a hint at the 99th percentile, and for the longest review.
const HINT_TARGET_MS: f64 = 5.0;
const REVIEW_TARGET_MS: f64 = 100.0;
const GAMES: u64 = 200;

/// An Expert game played by hints, with each hint and the milliseconds that took.
struct Played {
    record: Record,
    hints: Vec<(Hint, f64)>,
}

fn main() -> ExitCode {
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
    is_met &= large::meets_target();
    is_met &= no_luck::meets_target();
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the spread of `times`, and gives their 99th percentile and the longest.
fn row(work: &str, times: Vec<f64>) -> (f64, f64) {
    let runs = times.len();
    let [median, high, longest] = percentiles(times, [50, 99, 100]);
    println!("{work:<34}{runs:>8}{median:>9.3}{high:>9.3}{longest:>9.3}");
    (high, longest)
}

fn play(seed: u64, flags: bool) -> Played {
    let first = Pos::new(3, 3);
    let layout = Layout::deal(Level::EXPERT, first, seed);
    let mut game = Game::new(layout.clone());
    let mut steps = Vec::new();
    let mut hints = Vec::new();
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
    Played { record: Record::new(layout, steps), hints }
}
