//! Steps for where one number or two prove nothing more: three numbers, a count, or a contradiction.

use super::Grade;
use super::notes::{Agenda, Mark, Notes, in_order};
use super::packing::use_up_count;
use super::rule::{Argument, Balance, Refutation, Rule};
use crate::Analysis;
use crate::board::{Board, Fact};
use crate::grid::{Cell, distance};
use crate::progress::{Cancelled, Reporter, report};
use crate::prover::{Goal, Prover};
use minesweeper_core::Position;
use std::rc::Rc;

/// A proof is short if it has no more hard steps than this, and no contradiction takes more rules.
const MOST_HARD_STEPS: usize = 3;
const LONGEST_CHAIN: usize = 10;
/// How many goals, and how many other provable cells, a short proof is sought for.
const TARGETS: usize = 24;
/// How many goals an exhaustive proof is sought for.
const EXHAUSTIVE_TARGETS: usize = 2;
/// Simple steps beyond this effort are told as one, so they weigh no more.
const MOST_GROUNDWORK: usize = 20;

/// Adds rules to the notes until one of `goals` is known.
pub fn prove(
    notes: &mut Notes,
    position: &Position,
    analysis: &Analysis,
    goals: &[Cell],
    progress: &mut Reporter,
) -> Result<(), Cancelled> {
    let start = notes.mark();
    let goals = &goals[..goals.len().min(TARGETS)];
    let targets = targets(&notes.board, analysis, goals);
    for _ in 0..MOST_HARD_STEPS {
        let mut rules = by_three_numbers(&notes.board, &targets);
        let counts = [Fact::Safe, Fact::Mine].map(|rest| use_up_count(&notes.board, rest));
        rules.extend(counts.into_iter().flatten().map(Rule::Balance));
        for &(cell, fact) in &targets {
            report(progress, 0.6)?;
            if notes.board.fact(cell) == Fact::Unknown {
                let refuted = |may_count| refute(notes, cell, fact.opposite(), may_count);
                rules.extend([false, true].into_iter().find_map(refuted));
            }
        }
        let efforts = rules.into_iter().filter_map(|rule| Some((effort_with(notes, &rule, goals)?, rule)));
        let Some((_, easiest)) = efforts.min_by_key(|(effort, _)| *effort) else { break };
        if apply_and_follow(notes, easiest, goals).is_some() {
            return Ok(());
        }
    }
    notes.take_back(start);
    report(progress, 0.7)?;
    let rule = exhaustive(notes, position, &targets[..goals.len().min(EXHAUSTIVE_TARGETS)]);
    notes.apply(rule);
    Ok(())
}

/// The goals, and then the nearest other cells that can be proved and may lead to one.
fn targets(board: &Board, analysis: &Analysis, goals: &[Cell]) -> Vec<Goal> {
    let grid = &board.grid;
    let provable = analysis.safe().iter().chain(analysis.mines()).map(|&pos| grid.cell(pos));
    let mut others: Vec<Cell> =
        provable.filter(|cell| board.fact(*cell) == Fact::Unknown && !goals.contains(cell)).collect();
    others.sort_by_key(|&cell| distance(grid.pos(cell), grid.pos(goals[0])));
    let fact = |cell| if analysis.probability(grid.pos(cell)) == Some(1.0) { Fact::Mine } else { Fact::Safe };
    goals.iter().chain(others.iter().take(TARGETS)).map(|&cell| (cell, fact(cell))).collect()
}

/// Gives the goal that `rule` leads to by simple steps, if any.
fn apply_and_follow(notes: &mut Notes, rule: Rule, goals: &[Cell]) -> Option<Cell> {
    let start = notes.mark();
    notes.apply(rule);
    let mut agenda = Agenda::new(notes.changed_since(start));
    while notes.first_known(goals).is_none() && notes.advance(&mut agenda, Grade::Medium).unwrap_or(false) {}
    notes.first_known(goals)
}

/// Whether `rule` falls short of a goal, and the effort of the whole proof. `None` if it proves nothing.
fn effort_with(notes: &mut Notes, rule: &Rule, goals: &[Cell]) -> Option<(bool, usize)> {
    let start = notes.mark();
    let goal = apply_and_follow(notes, rule.clone(), goals);
    let proved = goal.or(notes.settled_since(start).first().copied())?;
    let (rules, premises) = notes.trace(vec![proved], start);
    let groundwork = match rule.crowds_the_count() {
        true => notes.rules_before(start).to_vec(),
        false => notes.trace(premises, Mark::default()).0,
    };
    notes.take_back(start);
    let effort = |rules: &[Rule]| rules.iter().map(Rule::effort).sum::<usize>();
    // A hard step is the part that takes thought, so it weighs double.
    Some((goal.is_none(), 2 * effort(&rules) + effort(&groundwork).min(MOST_GROUNDWORK)))
}

/// The balances of a number near a target against two others.
pub fn by_three_numbers(board: &Board, targets: &[Goal]) -> Vec<Rule> {
    let touching = targets.iter().flat_map(|&(cell, _)| board.clues_around(cell));
    let mut rules = Vec::new();
    for subject in in_order(touching.flat_map(|clue| board.overlapping(clue).chain([clue])).collect()) {
        let others: Vec<Cell> = board.overlapping(subject).collect();
        for (index, &second) in others.iter().enumerate() {
            let is_apart =
                |&&first: &&Cell| !board.unknown_around(first).any(|cell| board.grid.touches(second, cell));
            for &first in others[..index].iter().filter(is_apart) {
                let balance = |rest| Balance { subject: Some(subject), helpers: vec![first, second], rest };
                let balances = [Fact::Safe, Fact::Mine].map(balance).into_iter();
                rules.extend(balances.filter(|balance| balance.slack(board) == 0).map(Rule::Balance));
            }
        }
    }
    rules
}

/// Follows what `supposed` forces, to a number or a count that cannot be met.
fn refute(notes: &mut Notes, cell: Cell, supposed: Fact, may_count: bool) -> Option<Rule> {
    let start = notes.mark();
    notes.board.settle(cell, supposed);
    let rule = first_contradiction(notes, start, may_count).and_then(|broken| {
        let (forced, premises) = notes.trace(notes.premises(&Rule::Balance(broken.clone())), start);
        let forced: Vec<Balance> = forced.into_iter().filter_map(Rule::into_balance).collect();
        let is_short = forced.len() <= LONGEST_CHAIN;
        let argument = Argument::Chain { forced, broken };
        is_short.then(|| {
            Rule::Refutation(Rc::new(Refutation { cell, supposed, premises: in_order(premises), argument }))
        })
    });
    notes.take_back(start);
    rule
}

fn first_contradiction(notes: &mut Notes, supposition: Mark, may_count: bool) -> Option<Balance> {
    let mut agenda = Agenda::new(notes.changed_since(supposition));
    let mut counted = 0;
    for _ in 0..3 * LONGEST_CHAIN {
        let settled = notes.settled_since(supposition).len();
        if may_count && std::mem::replace(&mut counted, settled) < settled {
            let counts =
                [Fact::Safe, Fact::Mine].into_iter().filter_map(|rest| use_up_count(&notes.board, rest));
            if let Some(broken) = counts.into_iter().find(|count| count.slack(&notes.board) < 0) {
                return Some(broken);
            }
        }
        match notes.advance(&mut agenda, Grade::Medium) {
            Ok(true) => {}
            Ok(false) => break,
            Err(broken) => return Some(broken),
        }
    }
    None
}

/// Proves one of `targets` by counting layouts, with as few numbers as can be found.
fn exhaustive(notes: &Notes, position: &Position, targets: &[Goal]) -> Rule {
    let board = &notes.board;
    let grid = &notes.board.grid;
    let mut blank = Board::without_numbers(position);
    let known = || grid.cells().filter(|&cell| matches!(board.fact(cell), Fact::Safe | Fact::Mine));
    known().for_each(|cell| blank.settle(cell, board.fact(cell)));

    let mut prover = Prover::new(board, blank);
    let chain = prover.chain(targets);
    let uses_count = chain.is_none();
    let ((cell, fact), numbers) = chain.unwrap_or_else(|| prover.with_mine_count(targets));

    let mut premises = match uses_count {
        true => known().collect(),
        false => in_order(numbers.iter().flat_map(|&clue| grid.around(clue)).collect()),
    };
    premises.retain(|&cell| notes.cause(cell).is_some());
    let argument = Argument::Exhaustive { numbers: in_order(numbers), uses_count };
    Rule::Refutation(Rc::new(Refutation { cell, supposed: fact.opposite(), premises, argument }))
}
