//! Proofs in steps that a player can follow.
//!
//! The [rules](rule) are followed on a set of [notes], the easiest first, until a wanted cell is
//! known. Then the [fewest](shortest) of them that prove it are chosen, and [told](tell) in order.

mod available;
mod hard;
mod links;
mod notes;
mod packing;
mod pattern;
#[cfg(test)]
mod pattern_tests;
mod recognise;
mod rule;
mod shortest;
mod step;
mod tell;

pub(crate) use available::{AvailableStep, available_steps};
pub use pattern::Pattern;
pub use step::{CellGroup, Explanation, Grade, Number, ProofStep, StepKind};

use crate::Analysis;
use crate::board::{Board, Fact};
use crate::grid::Cell;
use crate::progress::{Cancelled, Reporter, report};
use minesweeper_core::{Pos, Position, Seen};
use notes::{Agenda, Notes};
use rule::Rule;

/// The easiest proof of any of `goals`, which `analysis` has proved. Ties go to the earlier goal.
pub fn explain(
    position: &Position,
    analysis: &Analysis,
    goals: &[Pos],
    progress: &mut Reporter,
) -> Result<Option<Explanation>, Cancelled> {
    if goals.is_empty() {
        return Ok(None);
    }
    let mut board = Board::shown(position);
    for &flag in analysis.mines().iter().filter(|&&pos| position.cell(pos) == Seen::Flagged) {
        board.settle(board.grid.cell(flag), Fact::Mine);
    }
    let goals: Vec<Cell> = goals.iter().map(|&pos| board.grid.cell(pos)).collect();
    let mut agenda = Agenda::new(board.live_clues());
    let mut notes = Notes::new(board);
    let start = notes.mark();

    report(progress, 0.2)?;
    notes.follow(&mut agenda, Grade::Easy);
    let mut grade = Grade::Easy;
    if notes.first_known(&goals).is_none() {
        report(progress, 0.4)?;
        grade = Grade::Medium;
        notes.follow(&mut agenda, grade);
    }
    let stall = notes.mark();
    if notes.first_known(&goals).is_none() {
        hard::prove(&mut notes, position, analysis, &goals, progress)?;
    }
    report(progress, 0.8)?;
    let Some((goal, mut rules)) = shortest::proof(&notes, &goals, grade) else { return Ok(None) };
    if rules.iter().any(|rule| rule.grade() == Grade::Hard) && rules.iter().any(Rule::crowds_the_count) {
        // With all that is simple out of the way first, few mines and few cells are left to count.
        rules.splice(..0, notes.rules_before(stall).iter().cloned());
    }
    notes.take_back(start);
    Ok(Some(tell::explanation(&mut notes, goal, &rules)))
}
