//! The best few guesses, with the numbers behind them.

use super::{GuessReason, best_guess, endgame, lookahead, safest};
use crate::Analysis;
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Count, Failure, Frontier};
use crate::grid::Cell;
use minesweeper_core::{Pos, Position};
use std::collections::BTreeSet;

const MOST_CANDIDATES: usize = 5;

/// A guess that is worth weighing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// The cell to open.
    pub cell: Pos,
    /// The chance that it is a mine.
    pub risk: f64,
    /// The chance that it is safe and proves another cell safe. `None` if that was too hard to count.
    pub progress: Option<f64>,
    /// The chance of winning after opening it, with perfect play. `None` unless every ending was played out.
    pub win: Option<f64>,
}

/// Up to five guesses, the best first, which is the [hint](crate::hint)'s. If none is a safest cell, one follows, to show what it would give up.
/// There are none if a cell is
/// safe or only mines are covered, and an untouched board has one. `analysis` must be that of `position`.
pub fn candidates(position: &Position, analysis: &Analysis) -> Vec<Candidate> {
    weigh(position, analysis).unwrap_or_default()
}

fn weigh(position: &Position, analysis: &Analysis) -> Option<Vec<Candidate>> {
    let (best, reason) = analysis.safe().is_empty().then(|| best_guess(position, analysis))??;
    let mut board = Board::analyzed(position, analysis).ok()?;
    let best = board.grid.cell(best);
    let count = if reason == GuessReason::FirstMove { 1 } else { MOST_CANDIDATES };
    let ranking: Vec<(Cell, Option<f64>)> = match analysis
        .layouts()
        .and_then(|layouts| endgame::ranking(&mut board, layouts, best, count))
    {
        Some(ranking) => ranking.into_iter().map(|(cell, win)| (cell, Some(win))).collect(),
        None => {
            let promising =
                if analysis.is_exact() { lookahead::ranking(&mut board, count) } else { Vec::new() };
            let safest = Vec::from_iter(safest(analysis, count).into_iter().map(|pos| board.grid.cell(pos)));
            let mut listed = BTreeSet::new();
            let cells = [best]
                .into_iter()
                .chain(promising)
                .chain(safest.iter().copied())
                .filter(|&cell| listed.insert(cell));
            let mut cells = Vec::from_iter(cells.take(count));
            let risk = |cell: &Cell| analysis.probability(board.grid.pos(*cell));
            let is_safer = |safest: &&Cell| count > 1 && cells.iter().all(|cell| risk(cell) > risk(safest));
            cells.extend(safest.first().filter(is_safer).copied());
            cells.into_iter().map(|cell| (cell, None)).collect()
        }
    };
    let mut budget = Budget::new(WORK);
    let weigh = |(cell, win)| {
        let pos = board.grid.pos(cell);
        let risk = analysis.probability(pos)?;
        let if_safe = analysis.is_exact().then(|| progress_if_safe(&mut board, cell, &mut budget)).flatten();
        Some(Candidate { cell: pos, risk, progress: if_safe.map(|share| share * (1.0 - risk)), win })
    };
    ranking.into_iter().map(weigh).collect()
}

/// Among the layouts in which `cell` is safe, the share in which its number proves another cell safe.
fn progress_if_safe(board: &mut Board, cell: Cell, budget: &mut Budget) -> Option<f64> {
    let fewest = board.known_mines_around(cell);
    let mut layouts = Count::ZERO;
    let mut with_progress = Count::ZERO;
    for number in fewest..=fewest + board.unknown_sides(cell).count_ones() as u8 {
        let outcome = board.suppose(|board| {
            board.settle(cell, Fact::Safe);
            board.reveal(cell, number);
            board.propagate()?;
            let frontier = Frontier::count(board, budget)?;
            let census = frontier.census(budget)?;
            let chances = census.chances();
            let has_safe_cell = board.trail().iter().any(|&settled| board.fact(settled) == Fact::Safe)
                || chances.frontier.iter().any(|&(_, chance)| chance == 0.0)
                || chances.interior == Some(0.0);
            Ok((census.layouts(), has_safe_cell))
        });
        match outcome {
            Ok((ways, has_safe_cell)) => {
                layouts += ways;
                with_progress += if has_safe_cell { ways } else { Count::ZERO };
            }
            Err(Failure::Impossible(_)) => {}
            Err(Failure::TooHard) => return None,
        }
    }
    Some(with_progress.over(layouts))
}
