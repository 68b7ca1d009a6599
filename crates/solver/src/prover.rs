//! Proofs that take three or more numbers, or the mine count.
//!
//! A set of clues proves a goal if no layout fits those clues and the opposite of the goal.

use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Failure, Frontier};
use crate::grid::Cell;
use std::collections::HashSet;

/// The work for each kind of proof: by three numbers, by more, and by the mine count.
const WORK: usize = 25_000_000;
const CLUE_COST: usize = 60;
/// How many of the nearest clues are tried first. Most proofs lie among them.
const NEARBY: usize = 24;
/// The mine count tends to prove many cells in the same way, so only this many are compared.
const COUNTED_GOALS: usize = 16;

/// An unknown cell, and what it is to be proved to be.
pub type Goal = (Cell, Fact);

pub struct Prover<'a> {
    shown: &'a Board,
    /// The same position with no number readable, on which sets of clues are tried.
    blank: Board,
    uses_mine_count: bool,
    budget: Budget,
}

impl<'a> Prover<'a> {
    pub fn new(shown: &'a Board, blank: Board) -> Self {
        Self { shown, blank, uses_mine_count: false, budget: Budget::new(WORK) }
    }

    /// The shortest proof that can be found from numbers alone, given that two are too few.
    pub fn chain(&mut self, goals: &[Goal]) -> Option<(Goal, Vec<Cell>)> {
        if let Some(found) = goals.iter().find_map(|&goal| Some((goal, self.three_clues(goal)?))) {
            return Some(found);
        }
        self.budget = Budget::new(WORK);
        let mut reach = NEARBY;
        loop {
            let mut best = None::<(Goal, Vec<Cell>)>;
            let mut has_more_clues = false;
            for &goal in goals {
                if self.budget.is_spent() {
                    return best;
                }
                let clues = self.nearest_clues(goal.0, reach);
                has_more_clues |= clues.len() == reach;
                if self.proves(&clues, goal) {
                    let clues = self.shrink(clues, goal);
                    if best.as_ref().is_none_or(|(_, fewest)| clues.len() < fewest.len()) {
                        best = Some((goal, clues));
                    }
                }
            }
            if best.is_some() || !has_more_clues {
                return best;
            }
            reach *= 4;
        }
    }

    /// The shortest proof that can be found with the mine count. All clues together always make one.
    pub fn with_mine_count(&mut self, goals: &[Goal]) -> (Goal, Vec<Cell>) {
        (self.uses_mine_count, self.budget) = (true, Budget::new(WORK));
        let mut every_clue: Vec<Cell> = self.shown.live_clues().collect();
        // A clue that covers many cells or mines says most about the count, so it is dropped last.
        every_clue.sort_by_key(|&clue| std::cmp::Reverse(self.shown.need(clue)));
        let proofs =
            goals.iter().take(COUNTED_GOALS).map(|&goal| (goal, self.shrink(every_clue.clone(), goal)));
        proofs.min_by_key(|(_, clues)| clues.len()).unwrap_or((goals[0], every_clue))
    }

    /// Tries every connected set of three clues of which one touches the goal.
    fn three_clues(&mut self, goal: Goal) -> Option<Vec<Cell>> {
        for first in self.shown.clues_around(goal.0) {
            self.budget.spend(CLUE_COST).ok()?;
            let seconds: Vec<Cell> = self.shown.overlapping(first).collect();
            for (index, &second) in seconds.iter().enumerate() {
                let farther =
                    self.shown.overlapping(second).filter(|clue| *clue != first && !seconds.contains(clue));
                let mut sets =
                    seconds[..index].iter().copied().chain(farther).map(|third| [first, second, third]);
                if let Some(clues) = sets.find(|clues| self.proves(clues, goal)) {
                    return Some(clues.to_vec());
                }
            }
        }
        None
    }

    /// Up to `most` clues that are linked to `cell` by covered cells, nearest first.
    fn nearest_clues(&mut self, cell: Cell, most: usize) -> Vec<Cell> {
        let mut clues: Vec<Cell> = self.shown.clues_around(cell).collect();
        let mut seen: HashSet<Cell> = clues.iter().copied().collect();
        let mut done = 0;
        while done < clues.len() && clues.len() < most && self.budget.spend(2 * CLUE_COST).is_ok() {
            clues.extend(self.shown.overlapping(clues[done]).filter(|&clue| seen.insert(clue)));
            done += 1;
        }
        clues.truncate(most);
        clues
    }

    /// Drops the clues that a proof can do without, last first, and in ever smaller batches.
    fn shrink(&mut self, mut clues: Vec<Cell>, goal: Goal) -> Vec<Cell> {
        let mut batch = clues.len();
        while batch > 0 {
            let mut end = clues.len();
            while end > 0 && !self.budget.is_spent() {
                let start = end.saturating_sub(batch);
                let without = [&clues[..start], &clues[end..]].concat();
                if self.proves(&without, goal) {
                    clues = without;
                }
                end = start;
            }
            batch /= 2;
        }
        clues
    }

    /// False also when the budget does not reach to an answer.
    fn proves(&mut self, clues: &[Cell], (cell, fact): Goal) -> bool {
        let Self { shown, blank, uses_mine_count, budget } = self;
        let opposite = blank.suppose(|board| -> Result<(), Failure> {
            budget.spend(CLUE_COST * (1 + clues.len()))?;
            clues.iter().for_each(|&clue| board.reveal(clue, shown.number(clue)));
            board.settle(cell, fact.opposite());
            board.propagate()?;
            let frontier = Frontier::count(board, budget)?;
            if *uses_mine_count { frontier.census(budget).map(drop) } else { Ok(()) }
        });
        matches!(opposite, Err(Failure::Impossible(_)))
    }
}
