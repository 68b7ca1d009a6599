//! Advice in brief: the numbers that prove a cell, without the steps.

mod chain;
mod proof;

use crate::grid::distance;
use crate::{Analysis, Impossible, analyze, best_move};
use minesweeper_core::{Pos, Position, Seen};
use proof::easiest_proof;

pub(crate) use chain::Prover;
pub(crate) use proof::Goal;

/// What to do next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The cell to act on.
    pub cell: Pos,
    /// What to do there.
    pub advice: Advice,
    /// The kind of reasoning.
    pub reason: Reason,
    /// The numbers that prove it with no help from other numbers or from flags, in reading order.
    pub clues: Vec<Pos>,
}

/// What to do with a hint's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// It is safe.
    Open,
    /// It is a mine, and has no flag yet.
    Flag,
    /// It is safe, but has a flag.
    RemoveFlag,
    /// It is the best guess. Flags are not trusted, so it may have one.
    Guess {
        /// Its chance of being a mine.
        mine_chance: f64,
        /// False if the position was too hard: the chance is an estimate, and a proof may have been missed.
        exact: bool,
    },
}

/// The kinds of reasoning, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// One number proves it.
    OneNumber,
    /// Two numbers that share covered cells prove it.
    TwoNumbers,
    /// Three or more numbers prove it.
    Chain,
    /// The mine count proves it, together with the numbers given, if any.
    MineCount,
    /// Nothing more can be proved.
    NothingCertain,
}

/// Whether a lost game was bad play or bad luck.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The cell could be proved a mine.
    ProvableMine {
        /// The numbers that prove it, with the mine count if they need it.
        clues: Vec<Pos>,
    },
    /// The move was a guess, while another cell could be proved safe.
    NeedlessGuess {
        /// The safe cell that was easiest to prove, and the nearest of those.
        safe: Pos,
    },
    /// No cell could be proved safe.
    ForcedGuess {
        /// The chance that the cell was a mine.
        mine_chance: f64,
        /// The lowest chance of any covered cell.
        best_chance: f64,
        /// False if the position was too hard: the chances are estimates, and a proof may have been missed.
        exact: bool,
    },
}

/// The deduction that takes the fewest numbers, or else the best guess. `None` if only mines are covered.
///
/// Among equally easy deductions, a wrong flag comes first, then a safe cell, then a mine.
/// [`explained_hint`](crate::explained_hint) gives the reasoning in steps.
pub fn hint(position: &Position) -> Result<Option<Hint>, Impossible> {
    let analysis = analyze(position)?;
    if analysis.openable().next().is_none() {
        return Ok(None);
    }
    let is_flagged = |pos: Pos| position.cell(pos) == Seen::Flagged;
    let wrong_flags = analysis.safe().iter().filter(|&&pos| is_flagged(pos)).map(Goal::safe);
    let safe = analysis.safe().iter().filter(|&&pos| !is_flagged(pos)).map(Goal::safe);
    let mines = analysis.mines().iter().filter(|&&pos| !is_flagged(pos)).map(Goal::mine);
    let goals: Vec<Goal> = wrong_flags.chain(safe).chain(mines).collect();

    let Some(proof) = easiest_proof(position, &goals) else { return Ok(guess(position, &analysis)) };
    let advice = match (proof.goal.is_mine, is_flagged(proof.goal.pos)) {
        (true, _) => Advice::Flag,
        (false, true) => Advice::RemoveFlag,
        (false, false) => Advice::Open,
    };
    Ok(Some(Hint { cell: proof.goal.pos, advice, reason: proof.reason, clues: proof.clues }))
}

/// Judges the move that opened the mines `hit` in the position `before`.
///
/// Of several mines opened by one chord, the likeliest is judged. Cells that were not covered are ignored.
/// [`review_loss`](crate::review_loss) also knows about wrong flags and unavoidable guesses.
pub fn verdict(before: &Position, hit: &[Pos]) -> Result<Verdict, Impossible> {
    let analysis = analyze(before)?;
    let provable: Vec<Goal> =
        hit.iter().filter(|&&pos| analysis.probability(pos) == Some(1.0)).map(Goal::mine).collect();
    if let Some(proof) = easiest_proof(before, &provable) {
        return Ok(Verdict::ProvableMine { clues: proof.clues });
    }

    let mut safe: Vec<Goal> = analysis.safe().iter().map(Goal::safe).collect();
    if let Some(hit) = hit.first() {
        safe.sort_by_key(|goal| distance(goal.pos, *hit));
    }
    if let Some(proof) = easiest_proof(before, &safe) {
        return Ok(Verdict::NeedlessGuess { safe: proof.goal.pos });
    }

    let best_chance = analysis.openable().map(|(_, chance)| chance).fold(1.0, f64::min);
    let mine_chance = hit.iter().filter_map(|&pos| analysis.probability(pos)).fold(best_chance, f64::max);
    Ok(Verdict::ForcedGuess { mine_chance, best_chance, exact: analysis.is_exact() })
}

fn guess(position: &Position, analysis: &Analysis) -> Option<Hint> {
    let cell = best_move(position, analysis)?;
    let advice = Advice::Guess { mine_chance: analysis.probability(cell)?, exact: analysis.is_exact() };
    Some(Hint { cell, advice, reason: Reason::NothingCertain, clues: Vec::new() })
}
