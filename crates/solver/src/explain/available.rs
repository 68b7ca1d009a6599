//! The steps that a board offers at one moment, for a caller that chooses among them itself.

use super::rule::{Balance, Rule};
use super::{Grade, Pattern, hard, recognise::recognise};
use crate::board::{Board, Fact};
use crate::grid::Cell;

pub struct AvailableStep {
    pub pattern: Option<Pattern>,
    /// The numbers that make the pattern.
    pub numbers: Vec<Cell>,
    /// The unknown cells that it proves, of which there is at least one.
    pub cells: Vec<Cell>,
}

/// The steps of exactly `grade` that use one, two or three numbers. None uses the mine count.
pub fn available_steps(board: &Board, grade: Grade) -> Vec<AvailableStep> {
    let balances = match grade {
        Grade::Easy => singles(board),
        Grade::Medium => pairs(board),
        Grade::Hard => {
            let targets = Vec::from_iter(board.unknown_cells().map(|cell| (cell, Fact::Unknown)));
            hard::by_three_numbers(board, &targets).into_iter().filter_map(Rule::into_balance).collect()
        }
    };
    balances.iter().filter_map(|balance| step(board, balance)).collect()
}

fn singles(board: &Board) -> Vec<Balance> {
    let rest = |clue| if board.need(clue) == 0 { Fact::Safe } else { Fact::Mine };
    let decided = board.live_clues().filter(|&clue| board.is_decided(clue));
    decided.map(|clue| Balance::alone(Some(clue), rest(clue))).collect()
}

fn pairs(board: &Board) -> Vec<Balance> {
    let mut pairs = Vec::new();
    for clue in board.live_clues().filter(|&clue| !board.is_decided(clue)) {
        for (other, proved) in board.overlaps(clue) {
            if proved.is_some_and(|proved| !proved.is_empty()) && !board.is_decided(other) {
                pairs.push(Balance::pair(clue, other));
            }
        }
    }
    pairs.retain(|pair| pair.slack(board) == 0);
    pairs
}

fn step(board: &Board, balance: &Balance) -> Option<AvailableStep> {
    let mut cells = Vec::new();
    balance.for_each_claim(&board.grid, |cell, _| {
        if board.fact(cell) == Fact::Unknown {
            cells.push(cell);
        }
    });
    let (pattern, numbers) = recognise(board, balance).unzip();
    (!cells.is_empty()).then(|| AvailableStep { pattern, numbers: numbers.unwrap_or_default(), cells })
}
