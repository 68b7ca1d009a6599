//! Which cell to open next.

mod candidates;
mod coin_flip;
#[cfg(test)]
mod descent;
mod endgame;
mod lookahead;
mod model;
#[cfg(test)]
mod playout;
mod regions;
mod sequel;
mod site;
mod survey;
#[cfg(test)]
mod training;
mod traits;
mod twins;

use crate::board::Board;
use crate::grid::Cell;
use crate::{Analysis, LayoutCount};
use minesweeper_core::{Pos, Position, Seen, Size};

pub use candidates::{Candidate, candidates};
pub use coin_flip::is_invisible_swap;

/// Why one cell is the best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessReason {
    /// Nothing is open, and an opening has room here.
    FirstMove,
    /// No cell is safer.
    Safest,
    /// No later number could tell it from its twin, so waiting gains nothing. It is mostly a 50/50.
    Unavoidable,
    /// Another cell is safer, but with every ending played out, this one wins most often.
    WinsMostOften,
    /// Another cell is a little safer, but this one leaves a better position: safe moves are likelier, or 50/50s less so.
    HelpsNextMove,
}

/// A safe cell, or else the guess that seems likeliest to win the game, which is not always the
/// safest. `None` if only mines are covered. `analysis` must be that of `position`.
///
/// On an untouched board it is the cell from which a dealt board's first opening does most good.
pub fn best_move(position: &Position, analysis: &Analysis) -> Option<Pos> {
    let unflagged = analysis.safe().iter().find(|&&pos| position.cell(pos) != Seen::Flagged);
    if let Some(&safe) = unflagged.or(analysis.safe().first()) {
        return Some(safe);
    }
    best_guess(position, analysis).map(|(cell, _)| cell)
}

/// The best move where no cell is safe, and the rule that chose it.
pub fn best_guess(position: &Position, analysis: &Analysis) -> Option<(Pos, GuessReason)> {
    analysis.openable().next()?;
    let mut board = Board::analyzed(position, analysis).ok()?;
    if board.unknown_count() == position.size().cells() {
        return Some((opening_move(position.size()), GuessReason::FirstMove));
    }
    match choose(&mut board, analysis.layouts()) {
        Some((cell, reason)) => Some((board.grid.pos(cell), reason)),
        None => Some((*safest(analysis, 1).first()?, GuessReason::Safest)),
    }
}

/// The choice of the first rule that applies. Two of them need the count of `layouts`.
fn choose(board: &mut Board, layouts: Option<LayoutCount>) -> Option<(Cell, GuessReason)> {
    if let Some((Some(cell), _)) = layouts.and_then(|layouts| endgame::solve(board, layouts)) {
        return Some((cell, GuessReason::WinsMostOften));
    }
    if let Some(cell) = coin_flip::unavoidable(board) {
        return Some((cell, GuessReason::Unavoidable));
    }
    layouts?;
    Some((*lookahead::ranking(board, 1).first()?, GuessReason::HelpsNextMove))
}

/// Up to `count` of the cells that are least likely to be mines, the safest first.
fn safest(analysis: &Analysis, count: usize) -> Vec<Pos> {
    let mut cells = Vec::from_iter(analysis.openable());
    cells.sort_by(|a, b| a.1.total_cmp(&b.1));
    cells.into_iter().take(count).map(|(pos, _)| pos).collect()
}

fn opening_move(size: Size) -> Pos {
    let inset = |side: u16| (side.saturating_sub(1) / 2).min(3);
    Pos::new(inset(size.width), inset(size.height))
}
