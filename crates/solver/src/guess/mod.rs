//! Which cell to open next.

mod coin_flip;
mod endgame;
mod lookahead;

use crate::Analysis;
use crate::board::Board;
use minesweeper_core::{Pos, Position, Seen, Size};

/// A safe cell, or else the guess that seems likeliest to win the game, which is not always the
/// safest. `None` if only mines are covered. `analysis` must be that of `position`.
///
/// On an untouched board it is the cell from which a dealt board's first opening does most good.
pub fn best_move(position: &Position, analysis: &Analysis) -> Option<Pos> {
    let unflagged = analysis.safe().iter().find(|&&pos| position.cell(pos) != Seen::Flagged);
    if let Some(&safe) = unflagged.or(analysis.safe().first()) {
        return Some(safe);
    }
    analysis.openable().next()?;
    let mut board = Board::analyzed(position, analysis).ok()?;
    if board.unknown_count() == position.size().cells() {
        return Some(opening_move(position.size()));
    }
    let guess = endgame::best_guess(&mut board, analysis)
        .or_else(|| coin_flip::unavoidable(&board))
        .or_else(|| lookahead::best_guess(&mut board, analysis))?;
    Some(board.grid.pos(guess))
}

fn opening_move(size: Size) -> Pos {
    let inset = |side: u16| (side.saturating_sub(1) / 2).min(3);
    Pos::new(inset(size.width), inset(size.height))
}
