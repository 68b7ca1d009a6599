//! The shapes that players know by name. They are told by needs and shared cells, so neither their
//! orientation nor the known mines around them matter.

use super::rule::Balance;
use crate::board::{Board, Fact};
use crate::grid::Cell;

/// A named shape. Its digits are what its numbers still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    /// A number with as many unknown cells as it needs.
    Full,
    /// A number that has all its mines.
    Satisfied,
    /// A 1 whose two cells both touch the 1 beside it.
    OneOne,
    /// A 1-1 that clears three cells around a corner.
    OneOneCorner,
    /// A 1 and a 2 that share two cells, where the 2 has one more.
    OneTwo,
    /// A 1-2 where the 1 has no other cell, so it gives only the mine.
    OneTwoAtWall,
    /// A 1 and a 4 that share two cells, where the 4 has three more.
    OneFour,
    /// A 1-1 whose two cells lie on either side of the inner 1.
    Hole,
    /// A 1-2 between numbers that show more, since they touch known mines.
    ReducedOneTwo,
    /// Two 1-2s in a line that share their 2.
    OneTwoOne,
    /// Two 1-2s in a line, back to back.
    OneTwoTwoOne,
    /// A 3 at a corner, between two 1s.
    OneThreeOne,
    /// A 2 at a corner, between two 2s.
    TwoTwoTwo,
    /// A 2 at a corner, between two 1s.
    OneTwoOneCorner,
}

impl Pattern {
    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Satisfied => "satisfied",
            Self::OneOne => "1-1",
            Self::OneOneCorner => "1-1 corner",
            Self::OneTwo => "1-2",
            Self::OneTwoAtWall => "1-2 at a wall",
            Self::OneFour => "1-4",
            Self::Hole => "hole",
            Self::ReducedOneTwo => "reduced 1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::OneThreeOne => "1-3-1",
            Self::TwoTwoTwo => "2-2-2",
            Self::OneTwoOneCorner => "1-2-1 corner",
        }
    }
}

/// The pattern that `balance` is about to use, and its numbers in a row.
pub(super) fn recognise(board: &Board, balance: &Balance) -> Option<(Pattern, Vec<Cell>)> {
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

#[cfg(test)]
#[path = "pattern_tests.rs"]
mod tests;
