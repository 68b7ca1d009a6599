//! Guesses that no later number can help with. Taken at once they cost nothing, and may reveal something.

use crate::board::{Board, Fact};
use crate::grid::Cell;

/// Longer chains are too rare to be worth following.
const LONGEST_CHAIN: usize = 12;

/// A cell of a coin flip that every way of winning has to take.
pub fn unavoidable(board: &Board) -> Option<Cell> {
    board.live_clues().filter(|&clue| board.need(clue) == 1).find_map(|clue| {
        let cells: arrayvec::ArrayVec<Cell, 8> = board.unknown_around(clue).collect();
        if let [first, _] = cells[..] {
            return is_invisible_swap(board, &chain(board, first)).then_some(first);
        }
        // At most one of these is a mine, so either both are safe, or they are a coin flip.
        let has_twin = |&cell: &Cell| {
            cells.iter().any(|&other| other > cell && is_invisible_swap(board, &[(cell, 1), (other, -1)]))
        };
        cells.iter().copied().find(has_twin)
    })
}

/// The cells tied to `first` by clues with one mine in two cells: 1 if they are like it, -1 if unlike.
fn chain(board: &Board, first: Cell) -> Vec<(Cell, i32)> {
    let mut chain = vec![(first, 1)];
    let mut done = 0;
    while let Some(&(cell, sign)) = chain.get(done).filter(|_| done < LONGEST_CHAIN) {
        let clues = board.clues_around(cell);
        for clue in clues.filter(|&clue| board.unknown_sides(clue).count_ones() == 2) {
            let new =
                board.unknown_around(clue).find(|&other| chain.iter().all(|&(known, _)| known != other));
            chain.extend(new.map(|other| (other, -sign)));
        }
        done += 1;
    }
    chain
}

/// Whether trading the mines of one sign for those of the other changes neither the mine count
/// nor any number that could be seen outside the cells themselves.
pub fn is_invisible_swap(board: &Board, cells: &[(Cell, i32)]) -> bool {
    let change_at = |witness: Cell| -> i32 {
        let around = board.grid.around(witness);
        cells.iter().filter(|(cell, _)| around.contains(cell)).map(|(_, sign)| sign).sum()
    };
    let can_be_seen = |&near: &Cell| {
        !matches!(board.fact(near), Fact::Mine | Fact::Margin) && cells.iter().all(|&(cell, _)| cell != near)
    };
    let mut witnesses = cells.iter().flat_map(|&(cell, _)| board.grid.around(cell)).filter(can_be_seen);
    cells.iter().map(|(_, sign)| sign).sum::<i32>() == 0 && witnesses.all(|witness| change_at(witness) == 0)
}
