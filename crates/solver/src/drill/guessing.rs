//! Positions with no safe cell, in which the choice of a guess matters.

use super::{Ask, Drill, play::Play};
use crate::fairness::is_far_riskier;
use crate::{Analysis, analyze, best_move};
use minesweeper_core::{Action, Pos, Seen};

/// Every other cell is survived less often than this share of the best ones' chance.
const CLEARLY_WORSE: f64 = 0.88;
const MOST_BEST_CELLS: usize = 3;
/// A cell with a higher risk than this tempts nobody.
const MOST_TEMPTING_RISK: f64 = 0.7;
const FEWEST_CHOICES: usize = 6;

/// The position as a drill, if it has a clearly best guess, and a poor one beside a number.
pub fn guessing_drill(play: &Play) -> Option<Drill> {
    let drill = Drill { ask: Ask::BestGuess, ..play.drill() };
    let position = &drill.position;
    let analysis = analyze(position).ok().filter(Analysis::is_exact)?;
    let is_stalled =
        analysis.safe().is_empty() && analysis.mines().iter().all(|&pos| position.cell(pos) == Seen::Flagged);
    let choices = Vec::from_iter(analysis.openable());
    let safest = choices.iter().map(|&(_, risk)| risk).reduce(f64::min)?;
    let is_good = |risk: f64| 1.0 - risk >= CLEARLY_WORSE * (1.0 - safest);
    let best = Vec::from_iter(choices.iter().filter(|&&(_, risk)| is_good(risk)).map(|&(pos, _)| pos));
    let is_tempting = |&(pos, risk): &(Pos, f64)| {
        risk <= MOST_TEMPTING_RISK
            && is_far_riskier(risk, safest)
            && !play.board.is_interior(play.board.grid.cell(pos))
    };
    let is_clear = is_stalled
        && choices.len() >= FEWEST_CHOICES
        && best.len() <= MOST_BEST_CELLS
        && choices.iter().any(is_tempting)
        // A player who gives the right answer must not hit a mine.
        && best.iter().all(|&pos| !drill.layout.is_mine(pos))
        && best.contains(&best_move(position, &analysis)?)
        && choices.iter().all(|&(pos, _)| drill.is_answered_by(Action::Open.at(pos)) == best.contains(&pos));
    is_clear.then_some(drill)
}
