//! Finds numbers that share no cell, and together use up the mine count.

use super::rule::Balance;
use crate::board::{Board, Fact};
use crate::grid::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Nobody can follow a count of more than this.
const LARGEST_COUNT: i64 = 40;
/// The most sets of numbers that are weighed.
const WORK: usize = 4000;

/// Some of the numbers: one bit for each.
type Set = u128;

/// Numbers that hold every mine left, if the `rest` are to be safe, or else every safe cell left.
/// If some hold more than there are, it is those, and the balance cannot be met.
pub fn use_up_count(board: &Board, rest: Fact) -> Option<Balance> {
    let held = |mines: i64, cells: usize| if rest == Fact::Safe { mines } else { cells as i64 - mines };
    let left = held(board.mines_left(), board.unknown_count());
    if left > LARGEST_COUNT {
        return None;
    }
    let weight = |clue: Cell| held(board.need(clue).into(), board.unknown_around(clue).count());
    let clues: Vec<Cell> = board.live_clues().filter(|&clue| !board.is_decided(clue)).collect();
    if clues.len() > Set::BITS as usize || clues.iter().copied().map(weight).sum::<i64>() < left {
        return None;
    }
    let clues = neighbours_together(board, clues);
    let clashes = |&clue: &Cell| -> Set {
        let others = board.overlapping(clue).chain([clue]);
        others.filter_map(|other| clues.iter().position(|&clue| clue == other)).map(|bit| 1 << bit).sum()
    };
    let mut packer = Packer {
        weights: clues.iter().copied().map(weight).collect(),
        clashes: clues.iter().map(clashes).collect(),
        known: HashMap::new(),
    };
    let (total, chosen) = packer.heaviest((0..clues.len()).map(|bit| 1 << bit).sum());
    let mut helpers: Vec<Cell> =
        (0..clues.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| clues[bit]).collect();

    // To show that there are too many, it is enough to pass the count.
    helpers.sort_by_key(|&clue| Reverse(weight(clue)));
    let mut sum = 0;
    helpers.retain(|&clue| {
        let is_needed = sum <= left;
        sum += weight(clue);
        is_needed
    });
    helpers.sort_unstable();
    (total >= left).then_some(Balance { subject: None, helpers, rest })
}

struct Packer {
    weights: Vec<i64>,
    /// For each number, itself and those that share a cell with it.
    clashes: Vec<Set>,
    known: HashMap<Set, (i64, Set)>,
}

impl Packer {
    /// The heaviest choice from `free` without a clash, and of those the one with the fewest numbers.
    fn heaviest(&mut self, free: Set) -> (i64, Set) {
        if let Some(&known) = self.known.get(&free) {
            return known;
        }
        if free == 0 || self.known.len() > WORK {
            return (0, 0);
        }
        let first = free.trailing_zeros() as usize;
        let (weight, others) = self.heaviest(free & !self.clashes[first]);
        let with = (weight + self.weights[first], others | 1 << first);
        let without = self.heaviest(free & !(1 << first));
        let best = std::cmp::max_by_key(without, with, |&(weight, set)| (weight, Reverse(set.count_ones())));
        self.known.insert(free, best);
        best
    }
}

/// In this order a choice affects only the next few numbers, so few different sets are ever free.
fn neighbours_together(board: &Board, mut waiting: Vec<Cell>) -> Vec<Cell> {
    let mut ordered = Vec::with_capacity(waiting.len());
    for done in 0..waiting.len() {
        if done == ordered.len() {
            ordered.push(waiting.remove(0));
        }
        let overlaps = board.overlaps(ordered[done]);
        ordered.extend(waiting.extract_if(.., |clue| overlaps.iter().any(|(other, _)| other == clue)));
    }
    ordered
}
