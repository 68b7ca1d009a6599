//! Hints and proofs for a program, which gets only steps that stand on their own.

use minesweeper_core::Pos;
use minesweeper_solver::{Explanation, Guess, GuessReason, Hint, HintAction, Pattern, ProofStep, StepKind};
use serde_json::{Value, json};

pub type CellJson = [u16; 2];

pub fn cell(pos: Pos) -> CellJson {
    [pos.x, pos.y]
}

pub fn cells(cells: &[Pos]) -> Vec<CellJson> {
    cells.iter().copied().map(cell).collect()
}

pub fn hint(hint: &Hint) -> Value {
    let (action, mut answer) = match &hint.action {
        HintAction::Open(why) => ("open", proof(why)),
        HintAction::Unflag(why) => ("unflag", proof(why)),
        HintAction::Guess(chosen) => ("guess", guess(hint.cell, chosen)),
    };
    answer["action"] = action.into();
    answer
}

fn guess(at: Pos, guess: &Guess) -> Value {
    let reason = match guess.reason {
        GuessReason::FirstMove => "first-move",
        GuessReason::Unavoidable => "unavoidable",
        GuessReason::WinsMostOften => "wins-most-often",
        GuessReason::HelpsNextMove => "helps-next-move",
        GuessReason::Safest => "safest",
    };
    json!({
        "cell": cell(at),
        "grade": "guess",
        "pattern": null,
        "steps": [],
        "risk": guess.risk,
        "safest": cell(guess.safest),
        "safest_risk": guess.safest_risk,
        "reason": reason,
    })
}

pub fn proof(why: &Explanation) -> Value {
    let mut steps = Vec::with_capacity(why.steps.len());
    for told in why.steps.split_inclusive(|step| !step.supposed) {
        match told {
            [recap] if recap.kind == StepKind::Recap => steps.extend(recap.parts.chunks(1).filter_map(step)),
            _ => steps.extend(step(told)),
        }
    }
    let pattern = why.pattern.map(Pattern::name);
    json!({ "cell": cell(why.cell), "grade": why.grade.name(), "pattern": pattern, "steps": steps })
}

/// A supposition with all that it forces is one step, since only its end is true.
fn step(told: &[ProofStep]) -> Option<Value> {
    let last = told.last()?;
    let mut numbers = Vec::from_iter(told.iter().flat_map(|step| &step.numbers).map(|it| cell(it.cell)));
    numbers.sort_by_key(|&[x, y]| (y, x));
    numbers.dedup();
    let count = told.iter().any(|step| step.mines_left.is_some());
    Some(
        json!({ "numbers": numbers, "count": count, "safe": cells(&last.safe), "mines": cells(&last.mines) }),
    )
}
