//! Questions about a move that the chances of single cells do not answer.

use crate::Analysis;
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Census, Failure};
use crate::fit::count_given;
use crate::grid::Cell;
use crate::guess::is_invisible_swap;
use minesweeper_core::{Pos, Position};

/// Chances that differ by less than this differ only by their arithmetic.
pub const ROUNDING: f64 = 1e-9;
/// A 50/50 of more cells is too rare to be worth checking.
const LARGEST_COIN_FLIP: usize = 64;

/// How a move that opens `cells` is judged once something is open, and its risk.
pub fn kind_and_risk(position: &Position, analysis: &Analysis, cells: &[Pos]) -> (MoveKind, f64) {
    match risk(position, analysis, cells) {
        Some(0.0) => (MoveKind::Safe, 0.0),
        Some(1.0) => (MoveKind::Blunder, 1.0),
        Some(risk) if analysis.safe().is_empty() => (MoveKind::ForcedGuess, risk),
        Some(risk) => (MoveKind::NeedlessGuess, risk),
        None => {
            let chances = cells.iter().filter_map(|&pos| analysis.probability(pos));
            let survival: f64 = chances.map(|chance| 1.0 - chance).product();
            (MoveKind::TooHard, (1.0 - survival).clamp(f64::EPSILON, 1.0 - f64::EPSILON))
        }
    }
}

/// Whether all the `risk` of opening `cells` is one 50/50 that no later number could settle.
pub fn is_unavoidable_move(position: &Position, analysis: &Analysis, cells: &[Pos], risk: f64) -> bool {
    (risk - 0.5).abs() < ROUNDING && cells.iter().any(|&pos| is_unavoidable(position, analysis, pos))
}

/// The chance that at least one of `cells` is a mine, or `None` if that is too hard to count.
/// It is exactly 0 or 1 only where that is proved.
fn risk(position: &Position, analysis: &Analysis, cells: &[Pos]) -> Option<f64> {
    let chances = cells.iter().filter_map(|&pos| analysis.probability(pos));
    let highest = chances.clone().fold(0.0, f64::max);
    if highest == 0.0 || highest == 1.0 {
        return Some(highest);
    }
    analysis.layouts()?;
    if chances.filter(|&chance| chance > 0.0).count() == 1 {
        return Some(highest);
    }
    let mut board = Board::deduced(position).ok()?;
    let all_safe: Vec<_> = cells.iter().map(|&pos| (board.grid.cell(pos), Fact::Safe)).collect();
    let mut layouts_given =
        |facts| count_given(&mut board, facts, &mut Budget::new(WORK), |_, census| census.layouts());
    let layouts = layouts_given(&[]).ok()?;
    match layouts_given(&all_safe) {
        Ok(survivals) => Some((1.0 - survivals.over(layouts)).clamp(highest, 1.0 - f64::EPSILON)),
        Err(Failure::Impossible(_)) => Some(1.0),
        Err(Failure::TooHard) => None,
    }
}

/// Whether `pos` is in a 50/50 that no later number could settle: the cells that stand or fall
/// with it look the same from outside either way.
pub fn is_unavoidable(position: &Position, analysis: &Analysis, pos: Pos) -> bool {
    let is_even = analysis.probability(pos).is_some_and(|chance| (chance - 0.5).abs() < ROUNDING);
    let looks_the_same = || {
        let mut board = Board::analyzed(position, analysis).ok()?;
        let cell = board.grid.cell(pos);
        let mut given =
            |fact| count_given(&mut board, &[(cell, fact)], &mut Budget::new(WORK), certainties).ok();
        let mut tied = given(Fact::Mine)?;
        let if_safe = given(Fact::Safe)?;
        tied.retain(|&(cell, sign)| if_safe.binary_search(&(cell, -sign)).is_ok());
        Some(tied.len() <= LARGEST_COIN_FLIP && is_invisible_swap(&board, &tied))
    };
    is_even && analysis.is_exact() && looks_the_same() == Some(true)
}

/// The cells that a supposition leaves no doubt about, in order: 1 for a mine and -1 for a safe cell.
fn certainties(board: &Board, census: &Census) -> Vec<(Cell, i32)> {
    let settled = board.trail().iter().map(|&cell| (cell, board.fact(cell)));
    let signed = |(cell, fact)| (cell, if fact == Fact::Mine { 1 } else { -1 });
    let mut certain = Vec::from_iter(settled.chain(census.chances().proved(board)).map(signed));
    certain.sort_unstable();
    certain
}

/// How a move is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// Nothing was open. The risk is given as 0.
    First,
    /// The risk was 0.
    Safe,
    /// The risk was 1.
    Blunder,
    /// It was a guess, while some cell could be proved safe.
    NeedlessGuess,
    /// It was a guess, and no cell could be proved safe.
    ForcedGuess,
    /// The position was too hard to count, so the move may have been any of these.
    TooHard,
}

impl MoveKind {
    /// Whether the risk is known to be between 0 and 1.
    pub fn is_guess(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::ForcedGuess)
    }

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Safe => "safe",
            Self::Blunder => "blunder",
            Self::NeedlessGuess => "needless-guess",
            Self::ForcedGuess => "forced-guess",
            Self::TooHard => "too-hard",
        }
    }
}
