//! Finds, among cells that are known to be provable, the one that takes the fewest numbers.

use super::Reason;
use super::chain::Prover;
use crate::board::Board;
use crate::grid::Cell;
use crate::rules::Proved;
use minesweeper_core::{Pos, Position};

/// Something true of a covered cell.
#[derive(Clone, Copy)]
pub struct Goal {
    pub pos: Pos,
    pub is_mine: bool,
}

pub struct Proof {
    pub goal: Goal,
    pub reason: Reason,
    pub clues: Vec<Pos>,
}

impl Goal {
    pub fn safe(&pos: &Pos) -> Self {
        Self { pos, is_mine: false }
    }

    pub fn mine(&pos: &Pos) -> Self {
        Self { pos, is_mine: true }
    }
}

/// The easiest proof of any of `goals`, which all follow from `position`. Ties go to the earlier goal.
pub fn easiest_proof(position: &Position, goals: &[Goal]) -> Option<Proof> {
    let &first = goals.first()?;
    let blank = Board::without_numbers(position);
    // Nothing is propagated, so each clue claims just what the player can read from it.
    let shown = Board::shown(position);
    let grid = shown.grid;

    let (goal, reason, mut clues) = short_proof(&shown, goals).unwrap_or_else(|| {
        let mut prover = Prover::new(&shown, blank);
        match prover.chain(goals) {
            Some((goal, clues)) => (goal, Reason::Chain, clues),
            None => {
                let (goal, clues) = prover.with_mine_count(first, goals);
                (goal, Reason::MineCount, clues)
            }
        }
    });
    clues.sort_unstable();
    Some(Proof { goal, reason, clues: clues.into_iter().map(|clue| grid.pos(clue)).collect() })
}

/// A proof by one number, or else by two.
fn short_proof(shown: &Board, goals: &[Goal]) -> Option<(Goal, Reason, Vec<Cell>)> {
    let mut ranks = vec![usize::MAX; shown.grid.len()];
    goals.iter().enumerate().for_each(|(rank, goal)| ranks[shown.grid.cell(goal.pos)] = rank);
    let first_goal = |clue: Cell, proved: Option<Proved>| {
        let cells = shown.grid.in_window(clue, proved.map(|proved| proved.safe | proved.mines)?);
        cells.map(|cell| ranks[cell]).min().filter(|&rank| rank < goals.len())
    };

    let alone = |clue| Some((first_goal(clue, shown.claim(clue, (0, 0)).alone())?, clue));
    if let Some((rank, clue)) = shown.live_clues().filter_map(alone).min() {
        return Some((goals[rank], Reason::OneNumber, vec![clue]));
    }
    let in_a_pair = |clue| {
        let overlaps = shown.overlaps(clue).into_iter();
        overlaps.filter_map(|(other, proved)| Some((first_goal(clue, proved)?, clue, other))).min()
    };
    let (rank, clue, other) = shown.live_clues().filter_map(in_a_pair).min()?;
    Some((goals[rank], Reason::TwoNumbers, vec![clue, other]))
}
