//! Weighs the most promising guesses by the positions that their numbers would lead to.

use super::coin_flip;
use super::model::FITTED;
use super::sequel::{Sequel, sequels, worth};
use super::survey::{Survey, promise, safe_cells};
use crate::analysis;
use crate::board::Board;
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;
use std::ops::RangeInclusive;

const WORK: usize = 12_000_000;
/// A cell is tried only if it is among this many, and its promise is at least this share of the highest.
const MOST_PROSPECTS: usize = 28;
const NEARLY_AS_PROMISING: f64 = 0.85;
/// What is left of the promise of a cell whose number is known in advance.
const NO_NEWS: f32 = 0.5;
/// A guess is followed one move further if it is among this many, and worth this share of the best.
const MOST_FINALISTS: usize = 3;
const NEARLY_AS_GOOD: f64 = 0.98;
/// That is done for each of its numbers with at least this chance, with up to this many guesses tried next,
/// whose promise is at least this share of the highest.
const LIKELY: f64 = 0.05;
const NEXT_GUESSES: usize = 3;
const NEARLY_AS_PROMISING_NEXT: f64 = 0.93;
/// Worths that differ by less than this share differ only by their arithmetic.
const TIE: f64 = 1e-5;

struct Weighed {
    cell: Cell,
    worth: f64,
    sequels: Vec<Sequel>,
}

/// The guesses worth trying, and at least `fewest` if there are as many, the best first.
/// There are none if the board is too hard to count.
pub fn ranking(board: &mut Board, fewest: usize) -> Vec<Cell> {
    let Ok(survey) = Survey::new(board, &mut Budget::new(analysis::WORK)) else { return Vec::new() };
    let prospects = prospects(board, &survey, fewest..=MOST_PROSPECTS, NEARLY_AS_PROMISING);
    if prospects.len() <= 1 {
        return prospects;
    }
    let mut budget = Budget::new(WORK);
    let mut ranked = Vec::new();
    for cell in prospects {
        // Those that the work does not reach are worth nothing, and so stay in the order of their promise.
        let sequels = sequels(board, &survey, cell, &mut budget).unwrap_or_default();
        rank(&mut ranked, Weighed { cell, worth: worth(&FITTED, &survey, &sequels), sequels });
    }
    let is_close = |guess: &&Weighed| guess.worth > NEARLY_AS_GOOD * ranked[0].worth;
    let close = ranked.iter().take(MOST_FINALISTS).take_while(is_close).count();
    // Looking further can take as much work again.
    if close > 1
        && budget.left() > WORK / 2
        && let Ok(finalists) = ranked_by_two_moves(board, &survey, &ranked[..close], &mut budget)
    {
        ranked.splice(..close, finalists);
    }
    ranked.into_iter().map(|guess| guess.cell).collect()
}

/// The cells whose promise is at least a `share` of the highest, the most promising first, as far as `count` allows.
pub fn prospects(board: &Board, survey: &Survey, count: RangeInclusive<usize>, share: f64) -> Vec<Cell> {
    let promise_of = |cell| match survey.progress(board, cell) {
        Some(progress) => promise(survey.safety(cell), progress),
        None => NO_NEWS * survey.safety(cell),
    };
    // Rounding lets promises that differ only by their arithmetic tie.
    let order = |cell| ((-1e5 * promise_of(cell)).round() as i32, board.is_interior(cell), cell);
    // A cell far from every number and every wall promises less than one beside them.
    let is_afloat =
        |cell| board.grid.around(cell).iter().all(|&near| Some(survey.risk[near]) == survey.interior);
    let mut cells = Vec::from_iter(board.unknown_cells().filter(|&cell| !is_afloat(cell)).map(order));
    cells.sort_unstable();
    // Cells beside no number that are equally promising are nearly always alike in every way.
    cells.dedup_by(|later, earlier| later.1 && earlier.1 && later.0 == earlier.0);
    let good = cells.partition_point(|cell| f64::from(cell.0) <= share * f64::from(cells[0].0));
    cells.iter().take(good.min(*count.end()).max(*count.start())).map(|&(.., cell)| cell).collect()
}

/// Adds `guess` after all that are as good.
fn rank(ranked: &mut Vec<Weighed>, guess: Weighed) {
    let place = ranked.iter().position(|other| guess.worth > other.worth * (1.0 + TIE));
    ranked.insert(place.unwrap_or(ranked.len()), guess);
}

/// Ranks `guesses` again, with each likely position after them worth what the best move there is.
fn ranked_by_two_moves(
    board: &mut Board,
    survey: &Survey,
    guesses: &[Weighed],
    budget: &mut Budget,
) -> Result<Vec<Weighed>, OverBudget> {
    let mut ranked = Vec::new();
    for Weighed { cell, sequels, .. } in guesses {
        let mut total = 0.0;
        for sequel in sequels {
            total += if sequel.chance < LIKELY || sequel.traits.is_none() {
                sequel.worth(&FITTED, survey)
            } else {
                board.suppose(|board| {
                    let after = Survey::after(board, *cell, sequel.number, budget).map_err(|_| OverBudget)?;
                    let scale = f64::from(after.twins.log_survival - survey.twins.log_survival).exp();
                    Ok(sequel.chance * scale * worth_of_best_move(board, &after, budget)?)
                })?
            };
        }
        rank(&mut ranked, Weighed { cell: *cell, worth: total, sequels: Vec::new() });
    }
    Ok(ranked)
}

fn worth_of_best_move(board: &mut Board, survey: &Survey, budget: &mut Budget) -> Result<f64, OverBudget> {
    let telling = safe_cells(board).filter_map(|cell| Some((survey.progress(board, cell)?, cell)));
    let most_telling = telling.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell);
    let obvious = most_telling.or_else(|| coin_flip::unavoidable(board));
    let guesses = || prospects(board, survey, 1..=NEXT_GUESSES, NEARLY_AS_PROMISING_NEXT);
    let mut best = 0.0_f64;
    for cell in obvious.map_or_else(guesses, |cell| vec![cell]) {
        best = best.max(worth(&FITTED, survey, &sequels(board, survey, cell, budget)?));
    }
    Ok(best)
}
