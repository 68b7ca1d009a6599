//! Hints and proofs for a program, which gets only steps that stand on their own.

use minesweeper_core::Pos;
use minesweeper_solver::{Explanation, GuessReason, Hint, HintAction, Pattern, ProofStep, StepKind};
use serde::Serialize;

pub type Cell = [u16; 2];

#[derive(Serialize)]
pub struct HintJson {
    action: &'static str,
    #[serde(flatten)]
    proof: Proof,
    #[serde(flatten)]
    guess: Option<GuessJson>,
}

#[derive(Serialize)]
pub struct Proof {
    cell: Cell,
    grade: &'static str,
    pattern: Option<&'static str>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    numbers: Vec<Cell>,
    count: bool,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
}

#[derive(Serialize)]
struct GuessJson {
    risk: f64,
    safest: Cell,
    safest_risk: f64,
    reason: &'static str,
}

pub fn cell(pos: Pos) -> Cell {
    [pos.x, pos.y]
}

pub fn cells(cells: &[Pos]) -> Vec<Cell> {
    cells.iter().copied().map(cell).collect()
}

pub fn hint(hint: &Hint) -> HintJson {
    let no_proof = || Proof { cell: cell(hint.cell), grade: "guess", pattern: None, steps: Vec::new() };
    let proof = hint.explanation().map_or_else(no_proof, proof);
    match &hint.action {
        HintAction::Guess(guess) => {
            let reason = match guess.reason {
                GuessReason::FirstMove => "first-move",
                GuessReason::Unavoidable => "unavoidable",
                GuessReason::WinsMostOften => "wins-most-often",
                GuessReason::HelpsNextMove => "helps-next-move",
                GuessReason::Safest => "safest",
            };
            let guess = GuessJson {
                risk: guess.risk,
                safest: cell(guess.safest),
                safest_risk: guess.safest_risk,
                reason,
            };
            HintJson { action: "guess", proof, guess: Some(guess) }
        }
        HintAction::Unflag(_) => HintJson { action: "unflag", proof, guess: None },
        HintAction::Open(_) => HintJson { action: "open", proof, guess: None },
    }
}

pub fn proof(why: &Explanation) -> Proof {
    let mut steps = Vec::with_capacity(why.steps.len());
    for told in why.steps.split_inclusive(|step| !step.supposed) {
        match told {
            [recap] if recap.kind == StepKind::Recap => steps.extend(recap.parts.chunks(1).filter_map(step)),
            _ => steps.extend(step(told)),
        }
    }
    Proof { cell: cell(why.cell), grade: why.grade.name(), pattern: why.pattern.map(Pattern::name), steps }
}

/// A supposition with all that it forces is one step, since only its end is true.
fn step(told: &[ProofStep]) -> Option<StepJson> {
    let last = told.last()?;
    let mut numbers: Vec<Cell> =
        told.iter().flat_map(|step| &step.numbers).map(|number| cell(number.cell)).collect();
    numbers.sort_by_key(|&[x, y]| (y, x));
    numbers.dedup();
    let count = told.iter().any(|step| step.mines_left.is_some());
    Some(StepJson { numbers, count, safe: cells(&last.safe), mines: cells(&last.mines) })
}
