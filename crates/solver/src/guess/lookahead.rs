//! Ranks the safest cells by the chance of surviving both this move and the next.

use crate::Analysis;
use crate::board::{Board, Fact};
use crate::budget::{Budget, OverBudget};
use crate::count::{Chances, Count, Failure, Frontier};
use crate::grid::Cell;

const WORK: usize = 30_000_000;
/// How many cells are tried on the frontier, and away from it.
const FRONTIER_CANDIDATES: usize = 10;
const INTERIOR_CANDIDATES: usize = 6;
/// A cell is tried only if its chance of being safe is at least this share of the safest cell's.
const NEARLY_AS_SAFE: f64 = 0.88;
/// What it is worth, beyond safety, that a move leads to a cell that is certainly safe.
const PROGRESS_BONUS: f64 = 0.05;
/// The weight of the second safest next move: two good guesses are better than one.
const SECOND_CHOICE: f64 = 0.2;
/// What is left of the score of a cell whose number is known in advance.
const NO_NEWS: f64 = 0.5;

pub fn best_guess(board: &mut Board, analysis: &Analysis) -> Option<Cell> {
    let prospects = prospects(board, analysis);
    let mut best = (prospects.first()?.cell, 0.0);
    let mut budget = Budget::new(if analysis.is_exact() { WORK } else { return Some(best.0) });
    for Prospect { cell, safety, .. } in prospects {
        if safety * (1.0 + PROGRESS_BONUS) <= best.1 {
            break;
        }
        let Ok(outlook) = outlook(board, cell, &mut budget) else { break };
        // The margin leaves a tie with the earlier candidate, whatever the rounding.
        if safety * outlook > best.1 + 1e-12 {
            best = (cell, safety * outlook);
        }
    }
    Some(best.0)
}

/// The cells worth trying, the most promising first. Those that the work does not reach follow, safest first.
pub fn ranking(board: &mut Board, analysis: &Analysis) -> Vec<Cell> {
    let prospects = prospects(board, analysis);
    let mut budget = Budget::new(if analysis.is_exact() { WORK } else { 0 });
    let score = |Prospect { cell, safety, .. }| {
        let outlook = if budget.is_spent() { None } else { outlook(board, cell, &mut budget).ok() };
        (cell, safety * outlook.unwrap_or(0.0))
    };
    let mut scores = Vec::from_iter(prospects.into_iter().map(score));
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores.into_iter().map(|(cell, _)| cell).collect()
}

struct Prospect {
    cell: Cell,
    safety: f64,
    /// Roughly the chance that none of its unknown neighbours is a mine.
    clearing: f64,
}

/// The cells worth trying, safest first.
fn prospects(board: &Board, analysis: &Analysis) -> Vec<Prospect> {
    let mut safety = vec![1.0; board.grid.len()];
    // Rounding lets chances that differ only by their arithmetic tie.
    analysis
        .openable()
        .for_each(|(pos, chance)| safety[board.grid.cell(pos)] = f64::from((1.0 - chance) as f32));
    let enough = NEARLY_AS_SAFE * board.unknown_cells().map(|cell| safety[cell]).fold(0.0, f64::max);
    let (mut frontier, mut interior): (Vec<_>, Vec<_>) = board
        .unknown_cells()
        .filter(|&cell| safety[cell] >= enough)
        .map(|cell| {
            let clearing = board.unknown_around(cell).map(|near| safety[near]).product();
            Prospect { cell, safety: safety[cell], clearing }
        })
        .partition(|prospect| !board.is_interior(prospect.cell));

    let order = |a: &Prospect, b: &Prospect| {
        b.safety.total_cmp(&a.safety).then(b.clearing.total_cmp(&a.clearing)).then(a.cell.cmp(&b.cell))
    };
    for (list, most) in [(&mut frontier, FRONTIER_CANDIDATES), (&mut interior, INTERIOR_CANDIDATES)] {
        if list.len() > most {
            list.select_nth_unstable_by(most, order);
            list.truncate(most);
        }
    }
    frontier.append(&mut interior);
    frontier.sort_by(order);
    frontier
}

/// How well things stand once `cell` has proved safe, averaged over the numbers it may show.
fn outlook(board: &mut Board, cell: Cell, budget: &mut Budget) -> Result<f64, OverBudget> {
    let fewest = board.known_mines_around(cell);
    let mut layouts = Count::ZERO;
    let mut score = Count::ZERO;
    let mut outcomes = 0;
    for number in fewest..=fewest + board.unknown_sides(cell).count_ones() as u8 {
        match board.suppose(|board| outcome(board, cell, number, budget)) {
            Ok((ways, worth)) => {
                layouts += ways;
                score += ways * worth;
                outcomes += 1;
            }
            Err(Failure::Impossible(_)) => {}
            Err(Failure::TooHard) => return Err(OverBudget),
        }
    }
    Ok(score.over(layouts) * if outcomes > 1 { 1.0 } else { NO_NEWS })
}

/// The layouts in which `cell` shows `number`, and what the position is then worth.
fn outcome(board: &mut Board, cell: Cell, number: u8, budget: &mut Budget) -> Result<(Count, f64), Failure> {
    board.settle(cell, Fact::Safe);
    board.reveal(cell, number);
    board.propagate()?;
    let frontier = Frontier::count(board, budget)?;
    let census = frontier.census(budget)?;
    let has_safe_cell = board.trail().iter().any(|&settled| board.fact(settled) == Fact::Safe);
    let worth = if has_safe_cell { 1.0 + PROGRESS_BONUS } else { next_move(&census.chances()) };
    Ok((census.layouts(), worth))
}

fn next_move(chances: &Chances) -> f64 {
    let (mut lowest, mut second) = (1.0, 1.0);
    let frontier =
        chances.frontier.iter().flat_map(|&(group, chance)| std::iter::repeat_n(chance, group.len()));
    for chance in frontier.chain(chances.interior).chain(chances.interior) {
        (lowest, second) = (chance.min(lowest), chance.max(lowest).min(second));
    }
    let needs_no_guess = lowest == 0.0 || lowest == 1.0;
    if needs_no_guess { 1.0 + PROGRESS_BONUS } else { 1.0 - lowest - SECOND_CHOICE * (second - lowest) }
}
