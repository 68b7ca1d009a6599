//! Judges the moves of a recorded game on what the player saw.

mod aims;
mod excerpt;
mod extra;
mod findings;
mod judge;
mod large;
mod ledger;
mod rivals;
mod time;
mod view;
mod when;

pub use extra::{ExtraClick, ExtraKind};
pub use findings::{Ending, Hesitation, Review, ReviewedMove, WrongFlag};
pub use time::{Advice, Habit, Paces, Spell, TimePart, TimeSpent, TopicTime};
pub use when::When;

use crate::progress::{Cancelled, Reporter, report};
use crate::{MoveKind, Topic};
use aims::{Aims, next_topic};
use extra::ClickAudit;
use judge::{Depth, Judge, judge_move};
use minesweeper_core::{Action, Cell, Effect, Game, Input, Meter, Mode, Move, Pos, Record, Status};
use std::cmp::Reverse;
use std::ops::ControlFlow;
use time::{Aim, TimedClick};
use view::View;

const HESITATIONS: usize = 3;
/// A hesitation is so many times as long as the player's median pause, and never under a second.
const HESITATION_FACTOR: u32 = 3;
const SHORTEST_HESITATION_MS: u32 = 1000;
/// Fewer pauses than this say nothing of the player, who is then taken to be a slow one.
const FEWEST_PAUSES: usize = 5;
const SLOW_PAUSE_MS: u32 = 3000;
/// For so long, speed players click at random to find an opening.
const EARLY_MS: u32 = 2000;
const NEVER: When = When { step: 0, time_ms: 0 };

/// Judges every move of a game, finished or not, and explains all that was not safe.
///
/// `progress` is told what share of the record is done, from 0 to 1, and can cancel.
pub fn review(record: &Record, progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Review, Cancelled> {
    review_to(Depth::Advice, record, progress)
}

/// The [paces](TimeSpent::paces) that [`review`] finds, without the time that it spends on advice.
///
/// `progress` is told what share of the record is done, from 0 to 1, and can cancel.
pub fn paces(record: &Record, progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Paces, Cancelled> {
    Ok(review_to(Depth::Verdict, record, progress)?.time.paces)
}

fn review_to(
    depth: Depth,
    record: &Record,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Review, Cancelled> {
    let mut reviewer = Reviewer {
        record,
        depth,
        pauses: longest_pauses(record),
        view: View::following(&Game::new(record.layout.clone()).position(), &record.layout),
        aims: Aims::default(),
        audit: ClickAudit::default(),
        changes: Vec::new(),
        review: Review {
            ending: Ending::Unfinished,
            moves: Vec::new(),
            luck: 1.0,
            wrong_flags: Vec::new(),
            hesitations: Vec::new(),
            time: TimeSpent::default(),
            extra_clicks: Vec::new(),
        },
    };
    let mut result = Ok(());
    let end = for_each_change(record, |when, change, after| {
        let share = when.step as f32 / record.steps.len() as f32;
        result = result.and_then(|()| reviewer.follow(when, change, after, &mut |_| progress(share)));
    });
    result.map(|()| reviewer.finish(&end))
}

/// Judges only the move that lost a game, exactly as [`review`] would, or `None` if it was not lost.
///
/// `progress` is told roughly what share of the work is done, from 0 to 1, and can cancel.
pub fn review_loss(
    record: &Record,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<ReviewedMove>, Cancelled> {
    let mut last = None;
    let end = for_each_change(record, |when, change, _| last = Some((when, change)));
    let (Status::Lost, Some((when, Change::Opened(played)))) = (end.status(), last) else { return Ok(None) };
    report(&mut progress, 0.0)?;
    // A move has up to three explanations. Each counts its progress from 0, so a fixed share is reported.
    let mut view = View::new(&end.position());
    judge_move(&mut view, when, played, &end, record.mode, Depth::Advice, &mut |_| progress(0.5)).map(Some)
}

/// Judges a move that has not been made, as [`review`] would, or `None` if it would open nothing.
///
/// `progress` can cancel. The move's `when` is zero.
pub fn review_move(
    game: &Game,
    played: Move,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<ReviewedMove>, Cancelled> {
    let mut after = game.clone();
    let Effect::Opened(_) = after.play(played) else { return Ok(None) };
    let mut view = View::new(&game.position());
    judge_move(&mut view, NEVER, played, &after, Mode::Classic, Depth::Advice, &mut |_| progress(0.5))
        .map(Some)
}

/// What speaks against a flag on a covered cell, or `None` if it can be proved a mine.
///
/// The hidden mines are not looked at, so the flag may yet be right. `progress` can cancel.
pub fn review_flag(
    game: &Game,
    cell: Pos,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Option<WrongFlag>, Cancelled> {
    if !game.has_mines() || game.cells_opened_by(Action::Open.at(cell)).is_empty() {
        return Ok(None);
    }
    let flag = Judge::new(&mut View::new(&game.position())).wrong_flag(NEVER, cell, &mut progress)?;
    Ok(Some(flag).filter(|flag| flag.mine_chance < 1.0))
}

#[derive(Clone, Copy)]
enum Change {
    Opened(Move),
    Marked(Move),
    Undone,
}

/// Plays the record, shows `each` the board after every change to it, and gives the final board.
fn for_each_change(record: &Record, mut each: impl FnMut(When, Change, &Game)) -> Game {
    let mut index = 0;
    record.play_through(|step, played, after| {
        let when = When { step: index, time_ms: step.time_ms };
        index += 1;
        match played {
            Some((played, Effect::Opened(_))) => each(when, Change::Opened(played), after),
            Some((played, Effect::Marked)) => each(when, Change::Marked(played), after),
            None if step.input == Input::Undo => each(when, Change::Undone, after),
            None | Some((_, Effect::Nothing | Effect::Unsatisfied)) => {}
        }
    })
}

/// The steps that ended the longest pauses in play, with how long each was.
fn longest_pauses(record: &Record) -> Vec<(usize, u32)> {
    let mut pauses = Vec::new();
    let mut since = None;
    for_each_change(record, |when, change, after| {
        if let (Some(since), Change::Opened(_) | Change::Marked(_)) = (since, change) {
            pauses.push((when.step, when.time_ms.saturating_sub(since)));
        }
        since = (after.status() == Status::Playing).then_some(when.time_ms);
    });
    pauses.sort_by_key(|&(_, duration)| Reverse(duration));
    let usual = if pauses.len() < FEWEST_PAUSES { SLOW_PAUSE_MS } else { pauses[pauses.len() / 2].1 };
    let shortest = usual.saturating_mul(HESITATION_FACTOR).max(SHORTEST_HESITATION_MS);
    pauses.retain(|&(_, duration)| duration >= shortest);
    pauses.truncate(HESITATIONS);
    pauses
}

struct Reviewer<'a> {
    record: &'a Record,
    depth: Depth,
    pauses: Vec<(usize, u32)>,
    view: View,
    aims: Aims,
    audit: ClickAudit,
    /// The steps that changed the board, in order.
    changes: Vec<usize>,
    review: Review,
}

impl Reviewer<'_> {
    fn follow(
        &mut self,
        when: When,
        change: Change,
        after: &Game,
        progress: &mut Reporter,
    ) -> Result<(), Cancelled> {
        report(progress, 0.0)?;
        let Self { record, depth, pauses, view, aims, audit, changes, review } = self;
        changes.push(when.step);
        let (Change::Opened(played) | Change::Marked(played)) = change else {
            *view = View::following(&after.position(), &record.layout);
            return Ok(());
        };
        // The view remembers what an analysis proves, so one is made at either depth and the grades agree.
        let adviser = |view: &mut View| Some(Judge::new(view)).filter(|_| *depth == Depth::Advice);
        if let Some(&(_, duration_ms)) = pauses.iter().find(|&&(step, _)| step == when.step)
            && let Some(judge) = adviser(view)
        {
            let best = judge.best_near(played.at, progress)?;
            review.hesitations.extend(best.map(|best| Hesitation { when, duration_ms, best }));
        }
        if let Change::Opened(_) = change {
            let mut judged = judge_move(view, when, played, after, record.mode, *depth, progress)?;
            judged.early = judged.kind.is_guess() && judged.hit.is_empty() && when.time_ms < EARLY_MS;
            aims.add(view, &record.layout, &judged, progress)?;
            audit.see_opening(view, when, played, &judged.cells);
            view.see_opened(&judged.cells, after);
            aims.look_around(view, played.at);
            review.moves.push(judged);
        } else {
            if after.cell(played.at) == Cell::Flagged
                && !record.layout.is_mine(played.at)
                && let Some(judge) = adviser(view)
            {
                review.wrong_flags.push(judge.wrong_flag(when, played.at, progress)?);
            }
            audit.see_mark(when, played.at);
            view.see_mark(played.at, after);
        }
        Ok(())
    }

    /// Sets each click that speed players count beside the move that it led to.
    fn divide_time(&mut self, end: &Game) -> TimeSpent {
        let Self { record, view, aims, audit, changes, .. } = self;
        let last_topic = match end.status() {
            Status::Playing => next_topic(view),
            Status::Ready | Status::Won | Status::Lost => {
                aims.list.last().map_or(Topic::Guessing, |aim| aim.topic)
            }
        };
        let last_aim = Aim { step: record.steps.len(), topic: last_topic, was_left_behind: false };
        let mut clicks = Vec::new();
        for click in Meter::new(Meter::CELL_PIXELS).timeline(record).clicks() {
            let when = When { step: click.step, time_ms: record.steps[click.step].time_ms };
            let cell = click.at.cell(end.size());
            let did_something = changes.binary_search(&click.step).is_ok();
            if !did_something {
                audit.see_idle(when, cell, click.action);
            }
            let aim = aims.list.get(aims.list.partition_point(|aim| aim.step < click.step));
            clicks.push(TimedClick { when, cell, did_something, aim: aim.copied().unwrap_or(last_aim) });
        }
        let time_ms = record.time.as_millis().try_into().unwrap_or(u32::MAX);
        time::divide(&clicks, When { step: last_aim.step, time_ms }, last_topic)
    }

    fn finish(mut self, end: &Game) -> Review {
        let time = self.divide_time(end);
        let extra_clicks = self.audit.finish(&self.view, end.status() == Status::Won);
        let mut review = Review { time, extra_clicks, ..self.review };
        review.ending = match end.status() {
            Status::Won => Ending::Won,
            Status::Lost => review.moves.last().and_then(ReviewedMove::ending).unwrap_or(Ending::Unfinished),
            Status::Ready | Status::Playing => Ending::Unfinished,
        };
        let survived =
            review.moves.iter().filter(|played| played.hit.is_empty() && played.kind != MoveKind::TooHard);
        // Where the mines move, no guess is survived by luck, and only a proof makes a flag wrong.
        let mines_stay = !self.record.mode.moves_mines();
        if mines_stay {
            review.luck = survived.map(|played| 1.0 - played.risk).product();
        }
        // The review of an unfinished game must not give away which covered cells are safe.
        let is_shown =
            |flag: &WrongFlag| end.status().is_over() || matches!(end.cell(flag.cell), Cell::Open(_));
        review.wrong_flags.retain(|flag| flag.why_safe.is_some() || mines_stay && is_shown(flag));
        review.hesitations.sort_by_key(|pause| Reverse(pause.duration_ms));
        review
    }
}
