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
const WORK: usize = 200_000;
/// On a huge board only this many goals are compared.
const MOST_GOALS: usize = 4000;

/// One of `goals` that the notes know, and the rules that prove it, in order. Rules of `grade` are
/// searched, and a harder one is used only where the notes did.
pub fn proof(notes: &Notes, goals: &[Cell], grade: Grade) -> Option<(Cell, Vec<Rule>)> {
    let first = notes.first_known(goals)?;
    let mut best = (first, notes.trace(vec![first], Mark::default()).0);
    let mut goals: Vec<Cell> = goals.iter().copied().filter(|&goal| notes.cause(goal).is_some()).collect();
    goals.truncate(MOST_GOALS);
    let links = Links::new(notes, &goals, grade);
    let mut search =
        ProofSearch { links, budget: Budget::new(WORK), length: 0, chosen: Vec::new(), needs: Vec::new() };

    for length in 1..=best.1.len().min(LONGEST_SEARCHED) {
        search.length = length;
        let mut easiest = None;
        for &goal in &goals {
            let Ok(found) = search.prove(goal) else { return Some(best) };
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

struct ProofSearch<'a> {
    links: Links<'a>,
    budget: Budget,
    /// The most links that may be chosen.
    length: usize,
    chosen: Vec<Rc<Link>>,
    /// Each premise of a chosen link, with that link's place in `chosen`.
    needs: Vec<(Cell, usize)>,
}

/// For each chosen link, a bit for each link that must come before it. No link may rest on itself.
#[derive(Clone, Copy, Default)]
struct Order([u16; LONGEST_SEARCHED]);

impl ProofSearch<'_> {
    fn prove(&mut self, goal: Cell) -> Result<Option<Vec<Rule>>, OverBudget> {
        self.chosen.clear();
        self.needs.clear();
        let is_found = self.choose_for(goal, 0, Order::default())?;
        Ok(is_found.then(|| in_working_order(&self.chosen)))
    }

    /// Meets all needs but the first `met`, from the chosen links or from new ones.
    fn meet_needs(&mut self, met: usize, order: Order) -> Result<bool, OverBudget> {
        let Some(&(cell, user)) = self.needs.get(met) else { return Ok(true) };
        self.budget.spend(self.needs.len() - met)?;
        if self.is_hopeless(met) {
            return Ok(false);
        }
        let new = self.chosen.len();
        for giver in 0..new {
            if self.chosen[giver].gives(cell) && giver != user && !order.rests_on(giver, user) {
                let is_found = self.meet_needs(met + 1, order.with(user, giver))?;
                // If the user already came after this giver, the choice ruled out nothing, so no other can do better.
                if is_found || order.rests_on(user, giver) {
                    return Ok(is_found);
                }
            }
        }
        Ok(new < self.length && self.choose_for(cell, met + 1, order.with(user, new))?)
    }

    /// Tries each link that gives `cell` as the next chosen one.
    fn choose_for(&mut self, cell: Cell, met: usize, order: Order) -> Result<bool, OverBudget> {
        let needs = self.needs.len();
        for link in self.links.to(cell).iter() {
            if self.chosen.iter().any(|old| old.outdoes(link)) {
                continue;
            }
            self.needs.extend(link.premises.iter().map(|&premise| (premise, self.chosen.len())));
            self.chosen.push(link.clone());
            if self.meet_needs(met, order)? {
                return Ok(true);
            }
            self.chosen.pop();
            self.needs.truncate(needs);
        }
        Ok(false)
    }

    /// Whether more cells need a new link each than there are links to spare.
    fn is_hopeless(&mut self, met: usize) -> bool {
        let mut apart: Vec<Rc<[Rc<Link>]>> = Vec::new();
        for &(cell, _) in &self.needs[met..] {
            if !proves(&self.chosen, cell) && !apart.iter().any(|links| proves(links, cell)) {
                if self.chosen.len() + apart.len() == self.length {
                    return true;
                }
                apart.push(self.links.to(cell));
            }
        }
        false
    }
}

impl Order {
    fn rests_on(self, later: usize, earlier: usize) -> bool {
        self.0[later] >> earlier & 1 == 1
    }

    fn with(self, later: usize, earlier: usize) -> Self {
        let added = self.0[earlier] | 1 << earlier;
        Self(std::array::from_fn(|link| {
            self.0[link] | if link == later || self.rests_on(link, later) { added } else { 0 }
        }))
    }
}

/// The rules, each after those that prove its premises, and otherwise the easiest first.
fn in_working_order(links: &[Rc<Link>]) -> Vec<Rule> {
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
    ordered.iter().map(|link| link.rule.clone()).collect()
}
