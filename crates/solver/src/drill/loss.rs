//! Drills from the player's own losses.

use super::{Ask, Drill, LONGEST_SIDE, Topic, deal_drill, key::KeyStep};
use crate::progress::Cancelled;
use crate::{Explanation, ReviewedMove, analyze};
use minesweeper_core::{Layout, Pos, Position, Record, Seen};
use std::ops::ControlFlow;

/// What a lost game has to teach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The reasoning that would have saved it.
    pub topic: Topic,
    /// A text that is equal for two mistakes at the same numbers and covered cells, however they lie.
    pub shape: String,
    /// The player's own whole position before the losing move, with the cell that they [clicked](Drill::clicked).
    /// More on the same topic come from [`deal_round`](crate::deal_round).
    pub drill: Drill,
}

/// The drill for a game that was lost by a blunder, a needless or poor guess, or a wrong flag. `None` if
/// only luck lost it. `losing_move` is what [`review_loss`](crate::review_loss) gives.
/// The same game always gives the same drill.
///
/// For a board of more than 100 cells a side, or a position too hard to count, the drill is a fresh one
/// on the same topic. `progress` can cancel. Its share says nothing.
pub fn drill_from_loss(
    record: &Record,
    losing_move: &ReviewedMove,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<Mistake>, Cancelled> {
    let key = what_was_missed(losing_move).and_then(KeyStep::of);
    let Some(topic) = key.as_ref().map(|key| key.topic).or(losing_move.poor.then_some(Topic::Guessing))
    else {
        return Ok(None);
    };
    let position = record.play_through(|_, _, _| {}).position();
    let clicked = losing_move.played.at;
    let drill = match own_position(&record.layout, &position, clicked, topic) {
        Some(drill) => drill,
        None => deal_drill(topic, position.size().index(clicked) as u64, progress)?,
    };
    let shape = key.and_then(|key| key.shape(&position)).unwrap_or_else(|| drill.diagram().canonical());
    Ok(Some(Mistake { topic, shape, drill }))
}

fn own_position(layout: &Layout, position: &Position, clicked: Pos, topic: Topic) -> Option<Drill> {
    let size = layout.size();
    let analysis = (size.width.max(size.height) <= LONGEST_SIDE).then(|| analyze(position))?.ok()?;
    // A drill's flags are trusted, so those that were only guesses come off.
    let is_known = |pos| match position.cell(pos) {
        Seen::Open(_) => true,
        Seen::Flagged => analysis.probability(pos) == Some(1.0),
        Seen::Covered => false,
    };
    let must_guess = topic == Topic::Guessing || analysis.safe().is_empty();
    let ask = if must_guess { Ask::BestGuess } else { Ask::SafeCell };
    // A drill has no start cell to mark.
    let layout = Layout::new(size, layout.mines()).ok()?;
    Some(Drill { ask, clicked: Some(clicked), ..Drill::new(layout, is_known) }).filter(Drill::has_an_answer)
}

/// That the flag was wrong, or else that the cell was a mine, or else that another cell was safe.
fn what_was_missed(played: &ReviewedMove) -> Option<&Explanation> {
    let wrong_flag = played.wrong_flag.as_ref().and_then(|flag| flag.why_safe.as_ref());
    let safe_cell = played.best.as_ref().and_then(|best| best.explanation());
    wrong_flag.or(played.why_mine.as_deref()).or(safe_cell).filter(|_| !played.unavoidable)
}
