//! Moves the hidden mines of a no-luck game, so that luck neither helps nor hurts.

use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::Failure;
use crate::fairness::Choice;
use crate::fit::{Case, draw, layout};
use crate::grid::{Cell, distance};
use crate::risk::kind_and_risk;
use crate::{MoveKind, analyze};
use minesweeper_core::{Attempt, Layout, Pos, Position, Seen, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// How far from a move the first, quick look for a proof goes.
const GLANCE: u16 = 8;
/// How far from a move the mines beside numbers may move, where the whole board cannot be counted.
const REACHES: [u16; 5] = [2, 4, 8, 16, 32];

/// The [`Referee`](minesweeper_core::Referee) of no-luck games. It judges a move as a [review](crate::review())
/// would: a forced or unavoidable guess becomes safe, and any other a mine.
///
/// The new layout is drawn uniformly from those that agree with all that the player has seen. Where the
/// position is too hard to count, the move is made safe if moving the mines near it can do that.
pub fn referee(attempt: &Attempt) -> Option<Layout> {
    let Attempt { position, cells, .. } = attempt;
    if is_safe_at_a_glance(position, *cells.first()?, cells) {
        return None;
    }
    let mut board = Board::deduced(position).ok()?;
    if board.are_safe(cells) {
        return None;
    }
    let is_untouched = position.size().positions().all(|pos| !matches!(position.cell(pos), Seen::Open(_)));
    let analysis = analyze(position).ok()?;
    let (kind, risk) = kind_and_risk(position, &analysis, cells);
    let is_needless = match kind {
        // The board is the one that was dealt or retried, so it stays unless the move would lose.
        _ if is_untouched && !hits_a_mine(attempt) => return None,
        MoveKind::Safe | MoveKind::Blunder => return None,
        MoveKind::NeedlessGuess => !Choice::of(position, &analysis, cells, kind, risk).is_unavoidable(),
        MoveKind::First | MoveKind::ForcedGuess | MoveKind::TooHard => false,
    };

    keep_glimpsed(&mut board, attempt);
    board.propagate().ok()?;
    let cells: Vec<Cell> = cells.iter().map(|&pos| board.grid.cell(pos)).collect();
    let cases = if is_needless { by_first_mine(&cells) } else { vec![all_safe(&cells)] };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(attempt.seed);
    let drawn = if kind == MoveKind::TooHard {
        Err(Failure::TooHard)
    } else {
        draw(&mut board, &cases, &mut Budget::new(WORK), &mut random)
    };
    let mines = match drawn {
        Ok(mines) => mines,
        Err(Failure::TooHard) if hits_a_mine(attempt) != is_needless => {
            draw_nearby(&mut board, attempt, &cases, &mut random)?
        }
        Err(_) => return None,
    };
    layout(&board, mines).ok()
}

fn hits_a_mine(attempt: &Attempt) -> bool {
    attempt.cells.iter().any(|&pos| attempt.layout.is_mine(pos))
}

/// Whether the numbers near `centre` prove `cells` safe. The cost does not grow with the board.
fn is_safe_at_a_glance(position: &Position, centre: Pos, cells: &[Pos]) -> bool {
    let whole = position.size();
    let corner = Pos::new(centre.x.saturating_sub(GLANCE), centre.y.saturating_sub(GLANCE));
    let side = |from: u16, length: u16| (length - from).min(2 * GLANCE + 1);
    let part = Size::new(side(corner.x, whole.width), side(corner.y, whole.height));
    let mut board = Board::covered(part, 0);
    for pos in part.positions() {
        let on_whole = Pos::new(corner.x + pos.x, corner.y + pos.y);
        let Seen::Open(number) = position.cell(on_whole) else { continue };
        let cell = board.grid.cell(pos);
        board.settle(cell, Fact::Safe);
        // A number on the cut also counts cells that are left out.
        if part.neighbours(pos).count() == whole.neighbours(on_whole).count() {
            board.reveal(cell, number);
        }
    }
    let in_part = |pos: &Pos| Pos::new(pos.x - corner.x, pos.y - corner.y);
    board.propagate().is_ok()
        && cells.iter().all(|pos| board.fact(board.grid.cell(in_part(pos))) == Fact::Safe)
}

fn keep_glimpsed(board: &mut Board, attempt: &Attempt) {
    for &pos in &attempt.glimpsed {
        let cell = board.grid.cell(pos);
        board.settle(cell, fact_in(&attempt.layout, pos));
        if let Some(number) = attempt.layout.number(pos) {
            board.reveal(cell, number);
        }
    }
}

fn fact_in(layout: &Layout, pos: Pos) -> Fact {
    if layout.is_mine(pos) { Fact::Mine } else { Fact::Safe }
}

fn all_safe(cells: &[Cell]) -> Case {
    cells.iter().map(|&cell| (cell, Fact::Safe)).collect()
}

/// Splits "at least one of `cells` is a mine" into cases that exclude each other.
fn by_first_mine(cells: &[Cell]) -> Vec<Case> {
    let case = |first: usize| [all_safe(&cells[..first]), vec![(cells[first], Fact::Mine)]].concat();
    (0..cells.len()).map(case).collect()
}

/// Draws again only the cells near the move, and those beside no number. The rest stay as they are.
fn draw_nearby(
    board: &mut Board,
    attempt: &Attempt,
    cases: &[Case],
    random: &mut Xoshiro256PlusPlus,
) -> Option<Vec<Cell>> {
    let frontier: Vec<Cell> = board.unknown_cells().filter(|&cell| !board.is_interior(cell)).collect();
    let mut budget = Budget::new(WORK);
    REACHES.into_iter().find_map(|reach| {
        board.suppose(|board| {
            for &cell in &frontier {
                let pos = board.grid.pos(cell);
                if attempt.cells.iter().all(|&played| distance(played, pos) > reach) {
                    board.settle(cell, fact_in(&attempt.layout, pos));
                }
            }
            board.propagate().ok()?;
            draw(board, cases, &mut budget, random).ok()
        })
    })
}
