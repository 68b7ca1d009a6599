//! Chooses the fewest rules that prove a cell, by searching backwards from it, ever deeper.

use super::Grade;
use super::links::{Link, Links, awkwardness, proves};
use super::notes::{Mark, Notes};
use super::rule::Rule;
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;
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
    let mut search = Search { links: Links::new(notes, &goals, grade), budget: Budget::new(WORK) };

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

struct Search<'a> {
    links: Links<'a>,
    budget: Budget,
}

impl Search<'_> {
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
            for link in self.links.to(cell).iter() {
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
                apart.push(self.links.to(cell));
            }
        }
        false
    }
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
