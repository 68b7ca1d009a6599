//! Finds the pattern of a step. It goes by needs and shared cells, so neither orientation nor known mines matter.

use super::{Pattern, rule::Balance};
use crate::board::{Board, Fact};
use crate::grid::Cell;

/// The pattern that `balance` is about to use, and its numbers in a row.
pub fn recognise(board: &Board, balance: &Balance) -> Option<(Pattern, Vec<Cell>)> {
    let subject = balance.subject?;
    match (&balance.helpers[..], balance.rest) {
        ([], Fact::Mine) => Some((Pattern::Full, vec![subject])),
        ([], _) => Some((Pattern::Satisfied, vec![subject])),
        (&[fewer], Fact::Mine) => of_two(board, fewer, subject),
        (&[more], _) => of_two(board, subject, more),
        (&[first, last], rest) => {
            let grid = &board.grid;
            let is_corner =
                grid.is_beside(first, subject) && grid.is_beside(subject, last) && grid.touches(first, last);
            let pattern = match ([first, subject, last].map(|clue| board.need(clue)), rest) {
                ([1, 3, 1], Fact::Mine) => Pattern::OneThreeOne,
                ([2, 2, 2], Fact::Safe) => Pattern::TwoTwoTwo,
                ([1, 2, 1], Fact::Safe) => Pattern::OneTwoOneCorner,
                _ => return None,
            };
            is_corner.then(|| (pattern, vec![first, subject, last]))
        }
        _ => None,
    }
}

fn of_two(board: &Board, one: Cell, other: Cell) -> Option<(Pattern, Vec<Cell>)> {
    let [first, second] = shared_pair(board, one, other)?;
    let own_cells = board.unknown_around(one).count() - 2;
    // The next two cells along the line are on the grid, since its margin is two cells wide.
    let (third, fourth) = (2 * other - one, 3 * other - 2 * one);
    let pattern = match board.need(other) {
        1 if first + second == 2 * one => Pattern::Hole,
        1 if own_cells == 3 => Pattern::OneOneCorner,
        1 => Pattern::OneOne,
        2 if is_one_two(board, third, other) => return Some((Pattern::OneTwoOne, vec![one, other, third])),
        2 if is_one_two(board, fourth, third) => {
            return Some((Pattern::OneTwoTwoOne, vec![one, other, third, fourth]));
        }
        2 if own_cells == 0 => Pattern::OneTwoAtWall,
        2 if (board.number(one), board.number(other)) == (1, 2) => Pattern::OneTwo,
        2 => Pattern::ReducedOneTwo,
        4 => Pattern::OneFour,
        _ => return None,
    };
    Some((pattern, vec![one, other]))
}

fn is_one_two(board: &Board, one: Cell, two: Cell) -> bool {
    shared_pair(board, one, two).is_some() && board.need(two) == 2 && board.unknown_around(two).count() == 3
}

/// The unknown cells that a number in need of one mine shares with a number beside it, if they are two.
fn shared_pair(board: &Board, one: Cell, other: Cell) -> Option<[Cell; 2]> {
    if !(board.is_live(one)
        && board.is_live(other)
        && board.need(one) == 1
        && board.grid.is_beside(one, other))
    {
        return None;
    }
    board
        .unknown_around(one)
        .filter(|&cell| board.grid.touches(other, cell))
        .collect::<Vec<_>>()
        .try_into()
        .ok()
}
