//! The next cell to open, with its proof or its risk.

use crate::explain::explain;
use crate::guess::{GuessReason, best_guess};
use crate::progress::{Cancelled, Reporter, report};
use crate::risk::{ROUNDING, is_unavoidable};
use crate::{Analysis, Explanation, analyze};
use minesweeper_core::{Pos, Position, Seen};
use std::ops::ControlFlow;

/// What to do next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The cell to act on.
    pub cell: Pos,
    /// What to do there.
    pub action: HintAction,
}

/// What to do with a hint's cell.
#[derive(Clone, Debug, PartialEq)]
pub enum HintAction {
    /// Open it, for it is safe.
    Open(Explanation),
    /// Take its flag off, for it is safe.
    Unflag(Explanation),
    /// Open it and hope. Flags are not trusted, so it may have one.
    Guess(Guess),
}

/// The best move where no cell can be proved safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The chance that the hint's cell is a mine.
    pub risk: f64,
    /// The cell least likely to be a mine. It is the hint's own cell unless another is safer.
    pub safest: Pos,
    /// The chance that `safest` is a mine.
    pub safest_risk: f64,
    /// Why the hint's cell was chosen.
    pub reason: GuessReason,
    /// False if the position was too hard: the chances are estimates, and a proof may have been missed.
    pub exact: bool,
}

/// The safe cell with the easiest proof, or else the best guess. `None` if only mines are covered.
/// `analysis` must be that of `position`.
///
/// A flag on a safe cell comes first. Then the lowest [grade](crate::Grade) decides, and then the
/// fewest steps. A flag that can be proved is taken as known.
///
/// `progress` is told roughly what share of the work is done, from 0 to 1, and can cancel.
pub fn hint(
    position: &Position,
    analysis: &Analysis,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<Hint>, Cancelled> {
    let wrong_flags: Vec<Pos> =
        analysis.safe().iter().copied().filter(|&pos| position.cell(pos) == Seen::Flagged).collect();
    let goals = if wrong_flags.is_empty() { analysis.safe() } else { &wrong_flags };
    hint_among(position, analysis, goals, &mut progress)
}

/// Why a move's `cells` were safe: the proof of the one that is hardest to see, or `None` if none can be proved.
///
/// `progress` can cancel.
pub fn explain_move(
    position: &Position,
    cells: &[Pos],
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<Explanation>, Cancelled> {
    let Ok(analysis) = analyze(position) else { return Ok(None) };
    let mut proofs = Vec::new();
    for &cell in cells.iter().filter(|cell| analysis.safe().contains(cell)) {
        proofs.extend(explain(position, &analysis, &[cell], &mut progress)?);
    }
    Ok(proofs.into_iter().max_by_key(|why| (why.grade, why.steps.len())))
}

/// A hint about one of the `safe` cells, the earliest among equals, or a guess if there is none.
pub fn hint_among(
    position: &Position,
    analysis: &Analysis,
    safe: &[Pos],
    progress: &mut Reporter,
) -> Result<Option<Hint>, Cancelled> {
    report(progress, 0.0)?;
    let Some(why) = explain(position, analysis, safe, progress)? else {
        return Ok(guess(position, analysis));
    };
    let cell = why.cell;
    let action =
        if position.cell(cell) == Seen::Flagged { HintAction::Unflag(why) } else { HintAction::Open(why) };
    Ok(Some(Hint { cell, action }))
}

impl Hint {
    /// Why the cell is safe, unless it is a guess.
    pub fn explanation(&self) -> Option<&Explanation> {
        match &self.action {
            HintAction::Open(why) | HintAction::Unflag(why) => Some(why),
            HintAction::Guess(_) => None,
        }
    }
}

fn guess(position: &Position, analysis: &Analysis) -> Option<Hint> {
    let (cell, chosen_by) = best_guess(position, analysis)?;
    let risk = analysis.probability(cell)?;
    let safer = analysis.openable().filter(|&(_, chance)| chance < risk - ROUNDING);
    let (safest, safest_risk) = safer.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((cell, risk));
    let reason = match chosen_by {
        GuessReason::FirstMove | GuessReason::Unavoidable => chosen_by,
        GuessReason::Safest | GuessReason::WinsMostOften | GuessReason::HelpsNextMove => {
            if is_unavoidable(position, analysis, cell) {
                GuessReason::Unavoidable
            } else if safest == cell || !analysis.is_exact() {
                GuessReason::Safest
            } else {
                chosen_by
            }
        }
    };
    let guess = Guess { risk, safest, safest_risk, reason, exact: analysis.is_exact() };
    Some(Hint { cell, action: HintAction::Guess(guess) })
}
