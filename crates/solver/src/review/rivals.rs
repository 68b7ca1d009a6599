//! Sets a guess beside the other cells that could have been chosen.

use super::ReviewedMove;
use crate::fairness::{Choice, is_far_riskier};
use crate::{Guess, GuessReason, Hint, HintAction, grid::distance, risk::ROUNDING};
use minesweeper_core::Pos;

/// Records how a guess stands among its `rivals`, and gives the nearest of the safest of them.
pub fn weigh(judged: &mut ReviewedMove, choice: &Choice, rivals: &[(Pos, f64)]) -> Option<Hint> {
    let lowest = rivals.iter().map(|&(_, risk)| risk).fold(judged.risk, f64::min);
    judged.unavoidable = choice.is_unavoidable();
    judged.safest_risk = (!matches!(choice, Choice::NotToGuess)).then_some(lowest);
    judged.poor = is_far_riskier(judged.risk, lowest);
    let safest = rivals.iter().filter(|&&(_, risk)| risk < lowest + ROUNDING);
    let &(cell, risk) = safest.min_by_key(|&&(pos, _)| remoteness(pos, judged.played.at))?;
    let guess = Guess { risk, safest: cell, safest_risk: risk, reason: GuessReason::Safest, exact: true };
    Some(Hint { cell, action: HintAction::Guess(guess) })
}

/// Orders cells by the king's moves between them, and then as the crow flies.
pub fn remoteness(from: Pos, to: Pos) -> (u16, u16) {
    (distance(from, to), from.x.abs_diff(to.x).min(from.y.abs_diff(to.y)))
}
