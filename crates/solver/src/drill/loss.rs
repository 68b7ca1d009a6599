//! Drills from the player's own losses.

use super::{Drill, Topic, cut::Source, deal_drill, key::Key};
use crate::progress::{Cancelled, Reporter};
use crate::{Explanation, ReviewedMove};
use minesweeper_core::Record;
use std::ops::ControlFlow;

/// What a lost game has to teach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The reasoning that would have saved it.
    pub topic: Topic,
    /// A text that is equal for two mistakes at the same numbers and covered cells, however they lie.
    pub shape: String,
    /// The place where it was made, as a drill that needs `topic`.
    pub drill: Drill,
}

/// The drill for a game that was lost by a blunder, a needless guess or a wrong flag. `None` if reasoning
/// could not have saved it. `losing_move` is what [`review_loss`](crate::review_loss) gives.
/// The same game always gives the same drill.
///
/// Where the place cannot stand alone on 30 × 30 cells, the drill is a fresh one on the same topic.
/// `progress` can cancel. Its share says nothing.
pub fn drill_from_loss(
    record: &Record,
    losing_move: &ReviewedMove,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<Mistake>, Cancelled> {
    let end = record.play_through(|_, _, _| {});
    let (Some(key), Some(layout)) = (what_was_missed(losing_move).and_then(Key::of), end.revealed()) else {
        return Ok(None);
    };
    let position = end.position();
    let seed = position.size().index(losing_move.played.at) as u64;
    let drill = match (Source { layout, position: &position, key: &key }).cut(seed, &mut progress)? {
        Some(drill) => drill,
        None => stand_in(key.topic, seed, &mut progress)?,
    };
    let shape = key.shape(&position).unwrap_or_else(|| drill.picture().canonical());
    Ok(Some(Mistake { topic: key.topic, shape, drill }))
}

/// A fresh drill, cut again so that it is as plain as any other from a loss.
fn stand_in(topic: Topic, seed: u64, progress: &mut Reporter) -> Result<Drill, Cancelled> {
    let fresh = deal_drill(topic, seed, &mut *progress)?;
    let Some(key) = fresh.key() else { return Ok(fresh) };
    let source = Source { layout: &fresh.layout, position: &fresh.position, key: &key };
    Ok(source.cut(seed, progress)?.unwrap_or(fresh))
}

/// That the flag was wrong, or else that the cell was a mine, or else that another cell was safe.
fn what_was_missed(played: &ReviewedMove) -> Option<&Explanation> {
    let wrong_flag = played.wrong_flag.as_ref().and_then(|flag| flag.why_safe.as_ref());
    let safe_cell = played.best.as_ref().and_then(|best| best.explanation());
    wrong_flag.or(played.why_mine.as_deref()).or(safe_cell).filter(|_| !played.unavoidable)
}
