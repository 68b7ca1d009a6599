//! Which cell to open next.

mod candidates;
mod coin_flip;
mod endgame;
mod lookahead;

use crate::board::Board;
use crate::{Analysis, GuessReason};
use minesweeper_core::{Pos, Position, Seen, Size};

pub use candidates::{Candidate, candidates};
pub use coin_flip::is_invisible_swap;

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
    let (guess, reason) = endgame::best_guess(&mut board, analysis)
        .map(|cell| (cell, GuessReason::WinsMostOften))
        .or_else(|| Some((coin_flip::unavoidable(&board)?, GuessReason::Unavoidable)))
        .or_else(|| Some((lookahead::best_guess(&mut board, analysis)?, GuessReason::HelpsNextMove)))?;
    Some((board.grid.pos(guess), reason))
}

fn opening_move(size: Size) -> Pos {
    let inset = |side: u16| (side.saturating_sub(1) / 2).min(3);
    Pos::new(inset(size.width), inset(size.height))
}
