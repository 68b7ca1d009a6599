//! Judges a move on a large board without a pass over all its cells.

use super::excerpt::Excerpt;
use super::ledger::Survey;
use super::rivals::{remoteness, weigh};
use super::view::View;
use super::{MoveKind, ReviewedMove};
use crate::fairness::Choice;
use crate::progress::{Cancelled, Reporter};
use crate::risk::ROUNDING;
use crate::{Grade, Hint, HintAction};
use minesweeper_core::{Pos, Seen, Size};

/// How far from a cell its region and its proof are looked for.
const REACH: u16 = 24;

/// The verdict on a move that was survived, or `None` if it takes an analysis of the whole board.
pub fn judge_survived(
    view: &mut View,
    mut judged: ReviewedMove,
    progress: &mut Reporter,
) -> Result<Option<ReviewedMove>, Cancelled> {
    let Some(Odds { risky, safest, lowest }) = odds(view, &judged) else { return Ok(None) };
    let (cell, risk) = match risky[..] {
        [] => return Ok(Some(ReviewedMove { needed: Some(Grade::Hard), ..judged })),
        [only] => only,
        _ => return Ok(None),
    };
    judged.kind = if lowest == 0.0 { MoveKind::NeedlessGuess } else { MoveKind::ForcedGuess };
    judged.risk = risk;
    let excerpt = |centre| Excerpt::around(centre, REACH, view.large_layout()?, |pos| view.cell(pos));
    let Some(near) = excerpt(cell) else { return Ok(None) };
    let choice = Choice::of(&near.position, &near.analysis, &[near.inside(cell)], judged.kind, risk);
    let rivals = match choice {
        Choice::Anywhere => vec![(safest, lowest)],
        Choice::NotToGuess | Choice::CoinFlip | Choice::Sealed(_) => {
            choice.rivals(&near.analysis).into_iter().map(|(pos, risk)| (near.outside(pos), risk)).collect()
        }
    };
    let safest_rival = weigh(&mut judged, &choice, &rivals);
    judged.best = match choice {
        Choice::NotToGuess => {
            let why = excerpt(safest).map(|around| around.why_safe(progress)).transpose()?;
            let Some(why) = why.flatten() else { return Ok(None) };
            let action =
                if view.cell(safest) == Seen::Flagged { HintAction::Unflag } else { HintAction::Open };
            Some(Box::new(Hint { cell: safest, action: action(why) }))
        }
        Choice::CoinFlip | Choice::Sealed(_) | Choice::Anywhere => {
            safest_rival.filter(|_| judged.poor || !judged.unavoidable).map(Box::new)
        }
    };
    Ok(Some(judged))
}

struct Odds {
    /// The move's cells that were not safe.
    risky: Vec<(Pos, f64)>,
    /// The nearest of the cells with the `lowest` risk.
    safest: Pos,
    lowest: f64,
}

fn odds(view: &mut View, judged: &ReviewedMove) -> Option<Odds> {
    let survey = view.survey()?;
    let grid = survey.board.grid;
    let at = judged.played.at;
    let chances = judged.cells.iter().filter_map(|&pos| Some((pos, survey.chance(grid.cell(pos))?)));
    let lowest = survey.lowest();
    let limit = if lowest == 0.0 { 0.0 } else { lowest + ROUNDING };
    let interior =
        survey.interior.filter(|&chance| chance <= limit).and_then(|_| nearest_interior(&survey, at));
    let safest = survey
        .cells_up_to(limit)
        .map(|cell| grid.pos(cell))
        .chain(interior)
        .min_by_key(|&pos| remoteness(pos, at))?;
    Some(Odds { risky: chances.filter(|&(_, chance)| chance > 0.0).collect(), safest, lowest })
}

fn nearest_interior(survey: &Survey, at: Pos) -> Option<Pos> {
    let board = survey.board;
    let size = board.grid.size();
    let is_interior = |pos: &Pos| {
        let cell = board.grid.cell(*pos);
        board.is_interior(cell) && survey.chance(cell) == survey.interior
    };
    (0..=Size::MAX_SIDE.ilog2() + 1).map(|power| 1 << power).find_map(|reach: u16| {
        let span = |centre: u16, length: u16| centre.saturating_sub(reach)..length.min(centre + reach + 1);
        let square =
            span(at.y, size.height).flat_map(|y| span(at.x, size.width).map(move |x| Pos::new(x, y)));
        square.filter(is_interior).min_by_key(|&pos| remoteness(pos, at))
    })
}
