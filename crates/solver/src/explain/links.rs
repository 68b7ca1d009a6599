//! Every simple way to prove each cell that the notes know, worked out as it is asked for.

use super::Grade;
use super::notes::{Notes, in_order};
use super::rule::{Balance, Rule};
use crate::board::Fact;
use crate::grid::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A rule, with the proved cells that it needs and that it gives.
pub struct Link {
    pub rule: Rule,
    pub premises: Vec<Cell>,
    /// In order.
    proves: Vec<Cell>,
}

pub struct Links<'a> {
    notes: &'a Notes,
    /// In order.
    goals: Vec<Cell>,
    grade: Grade,
    by_cell: BTreeMap<Cell, Rc<[Rc<Link>]>>,
    /// The mine count alone, which applies only where every cell is known.
    counts: Vec<Rc<Link>>,
}

impl<'a> Links<'a> {
    pub fn new(notes: &'a Notes, goals: &[Cell], grade: Grade) -> Self {
        let mut links = Self {
            notes,
            goals: in_order(goals.to_vec()),
            grade,
            by_cell: BTreeMap::new(),
            counts: Vec::new(),
        };
        if notes.board.unknown_count() == 0 {
            let rules = [Fact::Safe, Fact::Mine].map(|rest| Rule::Balance(Balance::alone(None, rest)));
            links.counts = rules.into_iter().filter_map(|rule| links.link(rule)).collect();
        }
        links
    }

    /// The links that prove `cell`, the easiest first, without those that an easier one outdoes.
    pub fn to(&mut self, cell: Cell) -> Rc<[Rc<Link>]> {
        if let Some(links) = self.by_cell.get(&cell) {
            return links.clone();
        }
        let board = &self.notes.board;
        let fact = board.fact(cell);
        let mut rules: Vec<Rule> = Vec::new();
        for clue in board.clues_around(cell) {
            rules.push(Rule::Balance(Balance::alone(Some(clue), fact)));
            if self.grade >= Grade::Medium {
                let others =
                    self.overlapping_at_first(clue).filter(|&other| !board.grid.touches(other, cell));
                let pair = |other| {
                    if fact == Fact::Mine { Balance::pair(clue, other) } else { Balance::pair(other, clue) }
                };
                rules.extend(others.map(pair).map(Rule::Balance));
            }
        }
        rules.sort_by_key(|rule| awkwardness(self.notes, rule));
        rules.extend(self.notes.cause(cell).filter(|rule| rule.grade() == Grade::Hard).cloned());

        let mut links: Vec<Rc<Link>> = Vec::new();
        for link in rules.into_iter().filter_map(|rule| self.link(rule)) {
            if !links.iter().any(|old| old.outdoes(&link)) {
                links.push(link);
            }
        }
        links.extend(self.counts.iter().filter(|link| link.gives(cell)).cloned());
        self.by_cell.entry(cell).or_insert(links.into()).clone()
    }

    /// The numbers that shared an unknown cell with `clue` before anything was proved.
    fn overlapping_at_first(&self, clue: Cell) -> impl Iterator<Item = Cell> + use<> {
        let notes = self.notes;
        let board = &self.notes.board;
        let was_unknown = |&cell: &Cell| board.fact(cell) == Fact::Unknown || notes.cause(cell).is_some();
        let cells = board.grid.around(clue).into_iter().filter(was_unknown);
        in_order(cells.flat_map(|cell| board.clues_around(cell)).collect()).into_iter()
    }

    /// A rule that claims only known cells applies as soon as its premises are known. One that needs a
    /// goal is of no use, since the proof would have ended there.
    fn link(&self, rule: Rule) -> Option<Rc<Link>> {
        let notes = self.notes;
        let board = &self.notes.board;
        let mut proves = Vec::new();
        let mut applies = true;
        rule.for_each_claim(&board.grid, |cell, fact| {
            applies &= board.fact(cell) != Fact::Unknown;
            if applies && board.fact(cell) == fact && notes.cause(cell).is_some() {
                proves.push(cell);
            }
        });
        let premises = applies.then(|| notes.premises(&rule))?;
        let is_of_use = premises.iter().all(|cell| self.goals.binary_search(cell).is_err());
        is_of_use.then(|| Rc::new(Link { rule, premises, proves: in_order(proves) }))
    }
}

impl Link {
    /// Whether it proves every cell that `other` does, and needs no premise that `other` lacks.
    pub fn outdoes(&self, other: &Self) -> bool {
        other.proves.iter().all(|&cell| self.gives(cell))
            && self.premises.iter().all(|cell| other.premises.contains(cell))
    }

    pub fn gives(&self, cell: Cell) -> bool {
        self.proves.binary_search(&cell).is_ok()
    }
}

pub fn proves(links: &[Rc<Link>], cell: Cell) -> bool {
    links.iter().any(|link| link.gives(cell))
}

/// Decides between proofs of one length. Two numbers are easiest to see when they are side by side.
pub fn awkwardness(notes: &Notes, rule: &Rule) -> usize {
    match rule {
        Rule::Balance(Balance { subject: Some(subject), helpers, .. }) => helpers
            .iter()
            .map(|&helper| if notes.board.grid.is_beside(*subject, helper) { 2 } else { 3 })
            .sum(),
        Rule::Balance(_) | Rule::Refutation(_) => 1,
    }
}
