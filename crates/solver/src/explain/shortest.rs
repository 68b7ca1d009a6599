//! Chooses the fewest rules that prove a cell, by searching backwards from it, ever deeper.

use super::Grade;
use super::notes::{Mark, Notes};
use super::rule::{Balance, Rule};
use crate::board::Fact;
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A proof longer than this is taken as it was first found.
const LONGEST_SEARCHED: usize = 12;
const WORK: usize = 40_000;

/// One of `goals` that the notes know, and the rules that prove it, in order. Rules of `grade` are
/// searched, and a harder one is used only where the notes did.
pub fn proof(notes: &Notes, goals: &[Cell], grade: Grade) -> Option<(Cell, Vec<Rule>)> {
    let first = notes.first_known(goals)?;
    let mut best = (first, notes.trace(vec![first], Mark::default()).0);
    let mut goals: Vec<Cell> = goals.iter().copied().filter(|&goal| notes.cause(goal).is_some()).collect();
    goals.truncate(WORK / LONGEST_SEARCHED);
    let mut search = Search::new(notes, &goals, grade);

    for length in 1..=best.1.len().min(LONGEST_SEARCHED) {
        let mut easiest = None;
        for &goal in &goals {
            let Ok(found) = search.extend(goal, &mut Vec::new(), length) else { return Some(best) };
            let Some(rules) = found else { continue };
            let awkwardness: usize = rules.iter().map(|rule| awkwardness(notes, rule)).sum();
            if easiest.is_none_or(|easiest| awkwardness < easiest) {
                (best, easiest) = ((goal, rules), Some(awkwardness));
            }
            if awkwardness == 0 {
                break;
            }
        }
        if easiest.is_some() {
            break;
        }
    }
    Some(best)
}

/// Decides between proofs of one length. Two numbers are easiest to see when they are side by side.
fn awkwardness(notes: &Notes, rule: &Rule) -> usize {
    match rule {
        Rule::Balance(Balance { subject: Some(subject), helpers, .. }) => helpers
            .iter()
            .map(|&helper| if notes.board.grid.is_beside(*subject, helper) { 2 } else { 3 })
            .sum(),
        _ => 1,
    }
}

/// A rule, with the proved cells that it needs and that it gives.
struct Link {
    rule: Rule,
    premises: Vec<Cell>,
    proves: Vec<Cell>,
}

struct Search<'a> {
    notes: &'a Notes,
    /// In order.
    goals: Vec<Cell>,
    grade: Grade,
    /// The links that prove each cell, as far as they were asked for.
    links: BTreeMap<Cell, Rc<[Rc<Link>]>>,
    /// The mine count alone, which applies only where every cell is known.
    counts: Vec<Rc<Link>>,
    budget: Budget,
}

impl<'a> Search<'a> {
    fn new(notes: &'a Notes, goals: &[Cell], grade: Grade) -> Self {
        let goals = super::notes::in_order(goals.to_vec());
        let mut search = Self {
            notes,
            goals,
            grade,
            links: BTreeMap::new(),
            counts: Vec::new(),
            budget: Budget::new(WORK),
        };
        if notes.board.unknown_count() == 0 {
            let rules = [Fact::Safe, Fact::Mine].map(|rest| Rule::Balance(Balance::alone(None, rest)));
            search.counts = rules.into_iter().filter_map(|rule| search.link(rule)).collect();
        }
        search
    }

    /// Adds to `chosen` until it proves `goal` with at most `length` rules.
    fn extend(
        &mut self,
        goal: Cell,
        chosen: &mut Vec<Rc<Link>>,
        length: usize,
    ) -> Result<Option<Vec<Rule>>, OverBudget> {
        self.budget.spend(1 + chosen.iter().map(|link| link.premises.len()).sum::<usize>())?;
        let needed = || chosen.iter().flat_map(|link| link.premises.iter().copied()).chain([goal]);
        let mut missing: Vec<Cell> = needed().filter(|&cell| !proves(chosen, cell)).collect();
        if missing.is_empty() {
            let ordered = in_working_order(chosen);
            if ordered.len() == chosen.len() {
                return Ok(Some(ordered.iter().map(|link| link.rule.clone()).collect()));
            }
            // The rules go round in a circle, so one of these cells needs another proof.
            missing = needed().filter(|&cell| !proves(&ordered, cell)).collect();
        } else if self.needs_more_than(length - chosen.len(), &missing) {
            return Ok(None);
        } else {
            missing.truncate(1);
        }
        if chosen.len() == length {
            return Ok(None);
        }
        for cell in missing {
            for link in self.links(cell).iter() {
                chosen.push(link.clone());
                let found = self.extend(goal, chosen, length)?;
                chosen.pop();
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }

    /// Whether more than `spare` of the cells each need a rule of their own.
    fn needs_more_than(&mut self, spare: usize, missing: &[Cell]) -> bool {
        let mut apart: Vec<Rc<[Rc<Link>]>> = Vec::new();
        for &cell in missing {
            if !apart.iter().any(|links| proves(links, cell)) {
                if apart.len() == spare {
                    return true;
                }
                apart.push(self.links(cell));
            }
        }
        false
    }

    /// The links that prove `cell`, the easiest first, without those that an easier one outdoes.
    fn links(&mut self, cell: Cell) -> Rc<[Rc<Link>]> {
        if let Some(links) = self.links.get(&cell) {
            return links.clone();
        }
        let board = &self.notes.board;
        let fact = board.fact(cell);
        let mut rules: Vec<Rule> = Vec::new();
        for clue in board.clues_around(cell) {
            rules.push(Rule::Balance(Balance::alone(Some(clue), fact)));
            if self.grade >= Grade::Medium {
                let others = self.overlapping(clue).filter(|&other| !board.grid.touches(other, cell));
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
            let within = |some: &[Cell], all: &[Cell]| some.iter().all(|cell| all.contains(cell));
            if !links
                .iter()
                .any(|old| within(&old.premises, &link.premises) && within(&link.proves, &old.proves))
            {
                links.push(link);
            }
        }
        links.extend(self.counts.iter().filter(|link| link.gives(cell)).cloned());
        self.links.entry(cell).or_insert(links.into()).clone()
    }

    /// The numbers that shared an unknown cell with `clue` before anything was proved.
    fn overlapping(&self, clue: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (notes, board) = (self.notes, &self.notes.board);
        let was_unknown = |&cell: &Cell| board.fact(cell) == Fact::Unknown || notes.cause(cell).is_some();
        let cells = board.grid.around(clue).into_iter().filter(was_unknown);
        super::notes::in_order(cells.flat_map(|cell| board.clues_around(cell)).collect()).into_iter()
    }

    /// A rule that claims only known cells applies as soon as its premises are known. One that needs a
    /// goal is of no use, since the proof would have ended there.
    fn link(&self, rule: Rule) -> Option<Rc<Link>> {
        let (notes, board) = (self.notes, &self.notes.board);
        let claims = rule.claims(board);
        if claims.iter().any(|&(cell, _)| board.fact(cell) == Fact::Unknown) {
            return None;
        }
        let premises = notes.premises(&rule);
        if premises.iter().any(|cell| self.goals.binary_search(cell).is_ok()) {
            return None;
        }
        let proved = claims
            .into_iter()
            .filter(|&(cell, fact)| notes.cause(cell).is_some() && board.fact(cell) == fact);
        let proves = super::notes::in_order(proved.map(|(cell, _)| cell).collect());
        Some(Rc::new(Link { rule, premises, proves }))
    }
}

impl Link {
    fn gives(&self, cell: Cell) -> bool {
        self.proves.binary_search(&cell).is_ok()
    }
}

fn proves(links: &[Rc<Link>], cell: Cell) -> bool {
    links.iter().any(|link| link.gives(cell))
}

/// As many of the links as can be put after those that prove their premises, the easiest first.
fn in_working_order(links: &[Rc<Link>]) -> Vec<Rc<Link>> {
    let mut waiting = links.to_vec();
    waiting[1..].reverse();
    waiting[1..].sort_by_key(|link| link.rule.grade());
    // The first link gives the goal, so it comes last.
    waiting.rotate_left(1);
    let mut ordered: Vec<Rc<Link>> = Vec::with_capacity(links.len());
    while let Some(ready) =
        waiting.iter().position(|link| link.premises.iter().all(|&cell| proves(&ordered, cell)))
    {
        ordered.push(waiting.remove(ready));
    }
    ordered
}
