//! A board on which every proved cell remembers the rule that proved it.

use super::Grade;
use super::rule::{Balance, Rule};
use crate::board::{Board, Fact};
use crate::grid::Cell;
use std::collections::BTreeSet;
use std::mem::take;

pub struct Notes {
    pub board: Board,
    /// The rules that were applied, in order.
    rules: Vec<Rule>,
    /// For each cell, its place in `rules`. Cells that were given, or supposed, have none.
    causes: Vec<Option<u32>>,
}

/// How far the notes had come.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    rules: usize,
    trail: usize,
}

/// The numbers that have changed since they were looked at alone, and in pairs.
pub struct Agenda {
    singles: Vec<Cell>,
    pairs: Vec<Cell>,
}

impl Agenda {
    pub fn new(clues: impl Iterator<Item = Cell>) -> Self {
        Self { singles: clues.collect(), pairs: Vec::new() }
    }
}

impl Notes {
    pub fn new(board: Board) -> Self {
        Self { causes: vec![None; board.grid.len()], rules: Vec::new(), board }
    }

    pub fn mark(&self) -> Mark {
        Mark { rules: self.rules.len(), trail: self.board.trail().len() }
    }

    pub fn take_back(&mut self, mark: Mark) {
        self.board.trail()[mark.trail..].iter().for_each(|&cell| self.causes[cell] = None);
        self.rules.truncate(mark.rules);
        self.board.take_back(mark.trail);
    }

    pub fn settled_since(&self, mark: Mark) -> &[Cell] {
        &self.board.trail()[mark.trail..]
    }

    /// The numbers beside the cells that were settled since `mark`.
    pub fn changed_since(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.settled_since(mark).iter().flat_map(|&cell| self.board.clues_around(cell))
    }

    pub fn rules_before(&self, mark: Mark) -> &[Rule] {
        &self.rules[..mark.rules]
    }

    /// The rule that proved `cell`.
    pub fn cause(&self, cell: Cell) -> Option<&Rule> {
        self.causes[cell].map(|index| &self.rules[index as usize])
    }

    /// The one of `cells` that was proved first.
    pub fn first_known(&self, cells: &[Cell]) -> Option<Cell> {
        cells.iter().copied().filter(|&cell| self.cause(cell).is_some()).min_by_key(|&cell| self.causes[cell])
    }

    /// The proved cells without which `rule` would not apply. A cell that is what the rule claims
    /// is not among them, since the rule would prove that too.
    pub fn premises(&self, rule: &Rule) -> Vec<Cell> {
        let balance = match rule {
            Rule::Balance(balance) => balance,
            Rule::Refutation(refutation) => return refutation.premises.clone(),
        };
        let mut premises: Vec<Cell> =
            balance.overlaps(&self.board).filter(|&cell| self.cause(cell).is_some()).collect();
        balance.for_each_claim(&self.board.grid, |cell, fact| {
            if self.cause(cell).is_some() && self.board.fact(cell) != fact {
                premises.push(cell);
            }
        });
        premises
    }

    /// The rules since `mark` that `cells` rest on, in order, and the older cells that those rest on.
    pub fn trace(&self, mut cells: Vec<Cell>, mark: Mark) -> (Vec<Rule>, Vec<Cell>) {
        let mut used = BTreeSet::new();
        let mut older = Vec::new();
        while let Some(cell) = cells.pop() {
            match self.causes[cell].map(|index| index as usize) {
                Some(index) if index < mark.rules => older.push(cell),
                Some(index) if used.insert(index) => cells.extend(self.premises(&self.rules[index])),
                Some(_) | None => {}
            }
        }
        (used.into_iter().map(|index| self.rules[index].clone()).collect(), older)
    }

    /// Settles what `rule` claims, without asking whether it applies.
    pub fn apply(&mut self, rule: Rule) {
        let before = self.board.trail().len();
        let grid = self.board.grid;
        rule.for_each_claim(&grid, |cell, fact| {
            if self.board.fact(cell) == Fact::Unknown {
                self.board.settle(cell, fact);
                self.causes[cell] = Some(self.rules.len() as u32);
            }
        });
        if self.board.trail().len() > before {
            self.rules.push(rule);
        }
    }

    /// Settles all that follows by steps of `grade`, in a position that is possible.
    pub fn follow(&mut self, agenda: &mut Agenda, grade: Grade) {
        while let Ok(true) = self.advance(agenda, grade) {}
    }

    /// Applies the easiest rules that are due, and says whether any were. Going round by round
    /// keeps the chains of causes short. The error is a rule whose numbers cannot be met.
    pub fn advance(&mut self, agenda: &mut Agenda, grade: Grade) -> Result<bool, Balance> {
        self.board.take_changed(drop);
        let mines = self.board.mines_left();
        let unknown = self.board.unknown_count() as i64;
        if !agenda.singles.is_empty() {
            agenda.singles.iter().try_for_each(|&clue| self.try_alone(clue))?;
            agenda.pairs.append(&mut agenda.singles);
        } else if unknown > 0 && (mines == 0 || mines == unknown) {
            self.apply(Rule::Balance(Balance::alone(None, if mines == 0 { Fact::Safe } else { Fact::Mine })));
        } else if grade >= Grade::Medium && !agenda.pairs.is_empty() {
            in_order(take(&mut agenda.pairs)).into_iter().try_for_each(|clue| self.try_in_pairs(clue))?;
        } else {
            return Ok(false);
        }
        self.board.take_changed(|clue| agenda.singles.push(clue));
        agenda.singles.sort_unstable();
        Ok(true)
    }

    fn try_alone(&mut self, clue: Cell) -> Result<(), Balance> {
        let need = self.board.need(clue);
        let room = self.board.unknown_sides(clue).count_ones() as i32;
        let balance = Balance::alone(Some(clue), if need <= 0 { Fact::Safe } else { Fact::Mine });
        if need < 0 || need > room {
            return Err(balance);
        }
        if room > 0 && (need == 0 || need == room) {
            self.apply(Rule::Balance(balance));
        }
        Ok(())
    }

    fn try_in_pairs(&mut self, clue: Cell) -> Result<(), Balance> {
        if !self.board.is_live(clue) {
            return Ok(());
        }
        for (other, proved) in self.board.overlaps(clue) {
            // What one number settles alone is left to the next round, which says it more simply.
            if proved.is_some_and(|proved| proved.is_empty())
                || self.board.is_decided(clue)
                || self.board.is_decided(other)
            {
                continue;
            }
            for balance in [Balance::pair(clue, other), Balance::pair(other, clue)] {
                match balance.slack(&self.board) {
                    ..0 => return Err(balance),
                    0 => self.apply(Rule::Balance(balance)),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

/// In reading order, and each once.
pub fn in_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells.dedup();
    cells
}
