use crate::{common::milliseconds, row};
use minesweeper_core::{Action, Command, Document, Level, Mode, Pos, Size};
use minesweeper_solver::{analyze, referee};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

/// For an Expert move at the 99th percentile, even among the guesses alone.
const TARGET_MS: f64 = 5.0;
/// The share of moves that guess while a cell is safe.
const CARELESSNESS: f64 = 0.004;

/// A move's milliseconds, and whether it was a guess.
type Timed = (f64, bool);

pub fn meets_target() -> bool {
    let expert: Vec<Timed> = (0..500).flat_map(|seed| play(Level::EXPERT, seed, usize::MAX)).collect();
    let largest = Level::new(Size::new(1000, 1000), 200_000).expect("it is a level");
    rows("1000x1000", &(0..3).flat_map(|seed| play(largest, seed, 100)).collect::<Vec<_>>());
    rows("Expert", &expert) <= TARGET_MS
}

/// Prints the spread of all the moves and of the guesses, and gives the higher 99th percentile.
fn rows(level: &str, moves: &[Timed]) -> f64 {
    let all = row(&format!("A no-luck move, {level}"), moves.iter().map(|&(ms, _)| ms).collect());
    let guesses = moves.iter().filter(|&&(_, is_guess)| is_guess);
    all.0.max(row("  the guesses among those", guesses.map(|&(ms, _)| ms).collect()).0)
}

/// Opens safe cells in any order and guesses anywhere. The last of `most_moves` is a guess.
fn play(level: Level, seed: u64, most_moves: usize) -> Vec<Timed> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut document = Document::new(seed).with_referee(referee);
    document.apply(Command::NewGame(level, Mode::NoLuck), Duration::ZERO);
    document.apply(Action::Open.at(level.size().middle()).into(), Duration::ZERO);
    let mut moves = Vec::new();
    while !document.game().status().is_over() && moves.len() < most_moves {
        let analysis = analyze(&document.game().position()).expect("a real game");
        let is_unsure = |&pos: &Pos| analysis.probability(pos).is_some_and(|risk| risk > 0.0 && risk < 1.0);
        let unsure: Vec<Pos> = level.size().positions().filter(is_unsure).collect();
        let is_careless = random.random_bool(CARELESSNESS) || moves.len() + 1 == most_moves;
        let is_guess = analysis.safe().is_empty() || is_careless && !unsure.is_empty();
        let cells = if is_guess { &unsure } else { analysis.safe() };
        let played = Action::Open.at(cells[random.random_range(0..cells.len())]);
        moves.push((milliseconds(|| document.apply(played.into(), Duration::ZERO)).0, is_guess));
    }
    moves
}
