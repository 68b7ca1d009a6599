//! Drills from freshly dealt boards, which are played until they offer the step that is wanted.

use super::key::KeyStep;
use super::{Ask, Drill, Topic, guessing::guessing_drill, play::Play, random_board};
use crate::Grade;
use crate::explain::{AvailableStep, available_steps};
use crate::grid::Cell;
use crate::progress::{Cancelled, report};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::{ControlFlow, RangeInclusive};

/// From Intermediate's density to well above Expert's, where the high numbers are.
const MINES: RangeInclusive<u32> = 12..=24;
/// Among more cells than this, counting is a chore.
const MOST_UNKNOWN_TO_COUNT: usize = 12;

/// Deals a 9 × 9 drill that needs `topic`. Within one release, the same seed gives the same drill.
///
/// `progress` is asked before each board that is tried, and can cancel. Its share is always 0.
///
/// ```
/// use minesweeper_solver::{Pattern, Topic, analyze, deal_drill, hint};
/// use std::ops::ControlFlow;
///
/// let go_on = |_progress| ControlFlow::Continue(());
/// let drill = deal_drill(Topic::Pattern(Pattern::OneTwoOne), 7, go_on)?;
/// let hint = hint(drill.position(), &analyze(drill.position())?, go_on)?.unwrap();
/// assert_eq!(hint.explanation().unwrap().pattern, Some(Pattern::OneTwoOne));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_drill(
    topic: Topic,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Drill, Cancelled> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        report(&mut progress, 0.0)?;
        if let Some(drill) = try_a_board(topic, &mut random) {
            return Ok(drill);
        }
    }
}

/// Deals `count` different drills that need `topic`. Each is a moment of a board that was really played.
/// Every third asks for a mine, if its step proves one. The rest is as for [`deal_drill`].
pub fn deal_round(
    topic: Topic,
    count: usize,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<Drill>, Cancelled> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let deal = |place: usize| {
        let drill = deal_drill(topic, random.next_u64(), |_| progress(place as f32 / count as f32))?;
        let proves_a_mine = |key: KeyStep| key.cells.iter().any(|&pos| drill.layout.is_mine(pos));
        let asks_for_a_mine = place % 3 == 2 && drill.key().is_some_and(proves_a_mine);
        Ok(if asks_for_a_mine { Drill { ask: Ask::Mine, ..drill } } else { drill })
    };
    (0..count).map(deal).collect()
}

fn try_a_board(topic: Topic, random: &mut impl Rng) -> Option<Drill> {
    let (layout, first) = random_board(MINES, random)?;
    let mut play = Play::new(layout);
    play.learn(vec![play.board.grid.cell(first)]);
    loop {
        let offer = |grade| Some((grade, available_steps(&play.board, grade)));
        let mut offers = [Grade::Easy, Grade::Medium].into_iter().filter_map(offer);
        let Some((grade, steps)) = offers.find(|(_, steps)| !steps.is_empty()) else {
            if let Some(drill) = at_a_stall(&play, topic) {
                return Some(drill);
            }
            play.learn(vec![lucky_guess(&play, random)?]);
            continue;
        };
        let wanted = steps.iter().find(|step| topic.includes(Topic::of_step(step.pattern, grade)));
        if let Some(drill) = wanted.and_then(|step| isolate(&play, &cells_at_stake(&play, step), topic)) {
            return Some(drill);
        }
        play.learn(steps.into_iter().flat_map(|step| step.cells).collect());
    }
}

pub fn at_a_stall(play: &Play, topic: Topic) -> Option<Drill> {
    let is_promising = match topic {
        _ if topic.grade() != Grade::Hard => false,
        Topic::Pattern(pattern) => {
            available_steps(&play.board, Grade::Hard).iter().any(|step| step.pattern == Some(pattern))
        }
        Topic::MineCount => play.board.unknown_count() <= MOST_UNKNOWN_TO_COUNT,
        Topic::Grade(_) => true,
        Topic::Guessing => return guessing_drill(play),
    };
    is_promising.then(|| isolate(play, &[], topic))?
}

/// A 1-2-1 is two steps, and taking either would spoil it.
fn cells_at_stake(play: &Play, step: &AvailableStep) -> Vec<Cell> {
    let around = step.numbers.iter().flat_map(|&number| play.board.unknown_around(number));
    around.chain(step.cells.iter().copied()).collect()
}

fn isolate(play: &Play, spared: &[Cell], topic: Topic) -> Option<Drill> {
    let mut play = play.clone();
    play.go_around(spared);
    let (drill, key) = play.into_drill(topic)?;
    (key.is_short && key.grade == topic.grade()).then_some(drill)
}

/// A safe cell beside a number, so that one board gives several stalls.
fn lucky_guess(play: &Play, random: &mut impl Rng) -> Option<Cell> {
    let is_lucky = |&cell: &Cell| !play.board.is_interior(cell) && !play.is_mine(cell);
    let cells = Vec::from_iter(play.board.unknown_cells().filter(is_lucky));
    (!cells.is_empty()).then(|| cells[random.random_range(0..cells.len())])
}
