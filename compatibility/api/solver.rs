// Written by `cargo xtask pin-api` from minesweeper_solver 1.1.0.

use minesweeper_solver::*;

fn takes_apart_analysis(value: Analysis) { match value {
    Analysis { .. } => { }
} }
fn calls_analysis_probability(a: &Analysis, b: minesweeper_core::Pos) -> Option<f64> { Analysis::probability(a, b) }
fn calls_analysis_is_exact(a: &Analysis) -> bool { Analysis::is_exact(a) }
fn calls_analysis_safe<'a>(a: &'a Analysis) -> &'a [minesweeper_core::Pos] { Analysis::safe(a) }
fn calls_analysis_mines<'a>(a: &'a Analysis) -> &'a [minesweeper_core::Pos] { Analysis::mines(a) }
fn has_traits_of_analysis() where Analysis: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_impossible(value: Impossible) { match value {
    Impossible::Clue(_0) => { let _: minesweeper_core::Pos = _0; }
    Impossible::MineCount => {}
    _ => {}
} }
fn has_traits_of_impossible() where Impossible: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn calls_analyze(a: &minesweeper_core::Position) -> Result<Analysis, Impossible> { analyze(a) }

fn takes_apart_advice(value: Advice) { match value {
    Advice::Open => {}
    Advice::Flag => {}
    Advice::RemoveFlag => {}
    Advice::Guess { mine_chance, exact } => { let _: f64 = mine_chance; let _: bool = exact; }
} }
fn has_traits_of_advice() where Advice: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_hint(value: Hint) { match value {
    Hint { cell, advice, reason, clues } => { let _: minesweeper_core::Pos = cell; let _: Advice = advice; let _: Reason = reason; let _: Vec<minesweeper_core::Pos> = clues; }
} }
fn has_traits_of_hint() where Hint: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_reason(value: Reason) { match value {
    Reason::OneNumber => {}
    Reason::TwoNumbers => {}
    Reason::Chain => {}
    Reason::MineCount => {}
    Reason::NothingCertain => {}
} }
fn has_traits_of_reason() where Reason: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_verdict(value: Verdict) { match value {
    Verdict::ProvableMine { clues } => { let _: Vec<minesweeper_core::Pos> = clues; }
    Verdict::NeedlessGuess { safe } => { let _: minesweeper_core::Pos = safe; }
    Verdict::ForcedGuess { mine_chance, best_chance, exact } => { let _: f64 = mine_chance; let _: f64 = best_chance; let _: bool = exact; }
} }
fn has_traits_of_verdict() where Verdict: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn calls_hint(a: &minesweeper_core::Position) -> Result<Option<Hint>, Impossible> { hint(a) }

fn calls_verdict(a: &minesweeper_core::Position, b: &[minesweeper_core::Pos]) -> Result<Verdict, Impossible> { verdict(a, b) }

fn takes_apart_deal_error(value: DealError) { match value {
    DealError::Cancelled => {}
    DealError::TooDense => {}
} }
fn has_traits_of_deal_error() where DealError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn calls_deal_no_guess(a: minesweeper_core::Level, b: minesweeper_core::Pos, c: u64, d: impl FnMut(f32) -> std::ops::ControlFlow<()>) -> Result<minesweeper_core::Layout, DealError> { deal_no_guess(a, b, c, d) }

fn calls_best_move(a: &minesweeper_core::Position, b: &Analysis) -> Option<minesweeper_core::Pos> { best_move(a, b) }
