//! Turns the chosen rules into steps, each with only what the steps before it have shown.

use super::notes::{Notes, in_order};
use super::rule::{Argument, Balance, Refutation, Rule};
use super::{CellGroup, Explanation, Grade, Number, ProofStep, StepKind, recognise::recognise};
use crate::board::{Board, Fact};
use crate::grid::Cell;
use minesweeper_core::Pos;

/// More simple steps than this, before a count or a hard step, are told as one.
const LONGEST_GROUNDWORK: usize = 4;

/// `notes` must hold only what was given.
pub fn explanation(notes: &mut Notes, goal: Cell, rules: &[Rule]) -> Explanation {
    let mut steps = Vec::with_capacity(rules.len());
    // An easy or medium proof must keep to the fewest steps. A hard one may grow, to be clearer.
    let is_hard = rules.iter().any(|rule| rule.grade() == Grade::Hard);
    for rule in rules {
        let halves = halves(&notes.board, rule, is_hard);
        for rule in halves.as_ref().map_or(std::slice::from_ref(rule), |halves| halves) {
            match rule {
                _ if notes.board.fact(goal) != Fact::Unknown => {}
                Rule::Balance(balance) => tell_balance(notes, balance, &mut steps),
                Rule::Refutation(refutation) => tell_refutation(notes, refutation, &mut steps),
            }
        }
    }
    let grade = steps.iter().map(|step| step.grade).max().unwrap_or(Grade::Easy);
    let uses_count = steps.iter().any(|step| step.mines_left.is_some());
    let pattern = steps.iter().rfind(|step| step.grade == grade && !uses_count).and_then(|step| step.pattern);

    let groundwork = steps.iter().position(|step| step.grade == Grade::Hard || step.mines_left.is_some());
    if let Some(groundwork) = groundwork.filter(|&steps| steps > LONGEST_GROUNDWORK) {
        let parts = steps.drain(..groundwork).collect();
        steps.insert(0, recap(parts));
    }
    Explanation {
        cell: notes.board.grid.pos(goal),
        is_mine: notes.board.fact(goal) == Fact::Mine,
        grade,
        pattern,
        steps,
    }
}

/// A rule for two numbers as two rules for one, where it can be told so. That is done if the two
/// no longer share a cell, or if the proof `may_be_longer`.
fn halves(board: &Board, rule: &Rule, may_be_longer: bool) -> Option<[Rule; 2]> {
    let Rule::Balance(Balance { subject: Some(subject), helpers, rest }) = rule else { return None };
    let &[helper] = &helpers[..] else { return None };
    let is_shared = board.unknown_around(helper).any(|cell| board.grid.touches(*subject, cell));
    let mut halves = [Balance::alone(Some(*subject), *rest), Balance::alone(Some(helper), rest.opposite())];
    halves.sort_by_key(|half| half.slack(board));
    (halves[0].slack(board) == 0 && (may_be_longer || !is_shared)).then(|| halves.map(Rule::Balance))
}

fn tell_balance(notes: &mut Notes, balance: &Balance, steps: &mut Vec<ProofStep>) {
    let balance = from_its_clearer_side(&notes.board, balance);
    let kind = match (balance.subject, balance.helpers.is_empty(), balance.rest) {
        (None, ..) => StepKind::Count,
        (_, true, Fact::Mine) => StepKind::Full,
        (_, true, _) => StepKind::Satisfied,
        (_, false, Fact::Mine) => StepKind::AtMost,
        (_, false, _) => StepKind::AtLeast,
    };
    let mut step = step_for_balance(&notes.board, &balance, kind);
    if let Some((pattern, numbers)) = recognise(&notes.board, &balance) {
        (step.pattern, step.pattern_numbers) = (Some(pattern), positions(&notes.board, numbers));
    }
    steps.extend(apply_and_conclude(notes, Rule::Balance(balance), step));
}

fn tell_refutation(notes: &mut Notes, refutation: &std::rc::Rc<Refutation>, steps: &mut Vec<ProofStep>) {
    if notes.board.fact(refutation.cell) != Fact::Unknown {
        return;
    }
    let last = match &refutation.argument {
        Argument::Exhaustive { numbers, uses_count } => with_numbers(
            &notes.board,
            numbers.clone(),
            *uses_count,
            ProofStep::new(StepKind::Exhaustive, Grade::Hard),
        ),
        Argument::Chain { forced, broken } => {
            let start = notes.mark();
            let first = steps.len();
            notes.board.settle(refutation.cell, refutation.supposed);
            steps.push(with_conclusion(
                &notes.board,
                vec![refutation.cell],
                ProofStep::new(StepKind::Suppose, Grade::Hard),
            ));
            // With other cells known than when the chain was found, it may break sooner.
            let mut broken = broken;
            for balance in forced {
                if balance.slack(&notes.board) < 0 {
                    broken = balance;
                    break;
                }
                tell_balance(notes, balance, steps);
            }
            for step in &mut steps[first..] {
                (step.supposed, step.grade) = (true, Grade::Hard);
                (step.pattern, step.pattern_numbers) = (None, Vec::new());
            }
            let broken = from_its_clearer_side(&notes.board, broken);
            let kind = if broken.rest == Fact::Mine { StepKind::TooFew } else { StepKind::TooMany };
            let last = ProofStep { grade: Grade::Hard, ..step_for_balance(&notes.board, &broken, kind) };
            notes.take_back(start);
            last
        }
    };
    steps.extend(apply_and_conclude(notes, Rule::Refutation(refutation.clone()), last));
}

/// Where all the cells of one number touch the other, it is clearer to say what they give that other.
fn from_its_clearer_side(board: &Board, balance: &Balance) -> Balance {
    match (balance.subject, &balance.helpers[..]) {
        (Some(inner), &[outer])
            if board.unknown_around(inner).all(|cell| board.grid.touches(outer, cell)) =>
        {
            Balance { subject: Some(outer), helpers: vec![inner], rest: balance.rest.opposite() }
        }
        _ => balance.clone(),
    }
}

/// A step with the numbers and groups of `balance`, and no conclusion yet.
fn step_for_balance(board: &Board, balance: &Balance, kind: StepKind) -> ProofStep {
    let mut step = ProofStep::new(kind, balance.grade());
    let mut rest: Vec<Cell> = match balance.subject {
        Some(subject) => board.unknown_around(subject).collect(),
        None => board.unknown_cells().collect(),
    };
    step.rest.mines = balance.need(board);
    for &helper in &balance.helpers {
        let shared: Vec<Cell> = rest.extract_if(.., |cell| board.grid.touches(helper, *cell)).collect();
        let own = board.unknown_around(helper).count() - shared.len();
        let mines = board.need(helper) - if balance.rest == Fact::Safe { own as i32 } else { 0 };
        step.rest.mines -= mines;
        step.groups.push(CellGroup { cells: positions(board, shared), mines });
    }
    step.rest.cells = positions(board, rest);
    let numbers = balance.subject.iter().chain(&balance.helpers).copied().collect();
    with_numbers(board, numbers, balance.subject.is_none(), step)
}

fn with_numbers(board: &Board, numbers: Vec<Cell>, uses_count: bool, step: ProofStep) -> ProofStep {
    let around = numbers.iter().flat_map(|&clue| board.grid.around(clue));
    let known_mines =
        positions(board, in_order(around.filter(|&cell| board.fact(cell) == Fact::Mine).collect()));
    let number =
        |clue| Number { cell: board.grid.pos(clue), value: board.number(clue), need: board.need(clue) };
    let mines_left = uses_count.then_some(board.mines_left() as i32);
    ProofStep { numbers: numbers.into_iter().map(number).collect(), mines_left, known_mines, ..step }
}

/// Applies `rule`, and gives `step` with what that proved, unless it is nothing new.
fn apply_and_conclude(notes: &mut Notes, rule: Rule, step: ProofStep) -> Option<ProofStep> {
    let start = notes.mark();
    notes.apply(rule);
    let proved = in_order(notes.settled_since(start).to_vec());
    (!proved.is_empty()).then(|| with_conclusion(&notes.board, proved, step))
}

fn with_conclusion(board: &Board, cells: Vec<Cell>, step: ProofStep) -> ProofStep {
    let (mines, safe) = cells.into_iter().partition(|&cell| board.fact(cell) == Fact::Mine);
    ProofStep { safe: positions(board, safe), mines: positions(board, mines), ..step }
}

fn recap(parts: Vec<ProofStep>) -> ProofStep {
    let mut recap = ProofStep::new(StepKind::Recap, Grade::Easy);
    for part in &parts {
        recap.grade = recap.grade.max(part.grade);
        recap.numbers.extend(&part.numbers);
        recap.safe.extend(&part.safe);
        recap.mines.extend(&part.mines);
    }
    let reading_order = |pos: &Pos| (pos.y, pos.x);
    recap.numbers.sort_by_key(|number| reading_order(&number.cell));
    recap.numbers.dedup_by_key(|number| number.cell);
    recap.safe.sort_by_key(reading_order);
    recap.mines.sort_by_key(reading_order);
    ProofStep { parts, ..recap }
}

fn positions(board: &Board, cells: Vec<Cell>) -> Vec<Pos> {
    cells.into_iter().map(|cell| board.grid.pos(cell)).collect()
}
