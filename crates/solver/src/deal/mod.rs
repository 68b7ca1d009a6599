//! Boards that can be finished by logic alone.

mod repair;
mod trial;

use minesweeper_core::{Layout, Level, Pos};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::ControlFlow;
use trial::Trial;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The caller asked to stop.
    #[error("dealing was cancelled")]
    Cancelled,
    /// No fair board was found within the limit on work.
    #[error("there are too many mines to deal a board that needs no guess")]
    TooDense,
}

/// Work is counted in cells played through. These limit it for large boards and for small ones.
const MOST_WORK: usize = 25_000_000;
const MOST_PLAYS: usize = 20_000;
/// The work spent on fresh boards at a custom level before repair takes over.
const FRESH_WORK: usize = 30_000;
/// A board that this many rounds of repair have not cured is thrown away.
const REPAIR_ROUNDS: usize = 200;
/// The work of one repair.
const REPAIR_COST: usize = 8;

/// Deals a board that can be finished from `first` by logic alone, which may use the mine count.
///
/// At the three standard levels every such board is equally likely. At others, a board is repaired
/// if fresh ones keep failing. Within one release, the same arguments give the same board.
///
/// `progress` is told what share of the limit on work is used, from 0 to 1, and can cancel.
///
/// # Panics
///
/// If `first` is off the board, or the level [cannot be dealt](Level::can_be_dealt).
pub fn deal_no_guess(
    level: Level,
    first: Pos,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, DealError> {
    let cells = level.size().cells();
    let limit = MOST_WORK.min(MOST_PLAYS * cells);
    let mut report = |work: usize| match progress((work as f32 / limit as f32).min(1.0)) {
        ControlFlow::Break(()) => Err(DealError::Cancelled),
        ControlFlow::Continue(()) if work >= limit => Err(DealError::TooDense),
        ControlFlow::Continue(()) => Ok(()),
    };
    let is_standard = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT].contains(&level);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut work = 0;
    loop {
        report(work)?;
        let layout = Layout::deal(level, first, random.next_u64());
        let mut trial = Trial::new(&layout, first);
        work += cells;
        if is_standard || work <= FRESH_WORK {
            if trial.can_be_finished() {
                return Ok(layout);
            }
            continue;
        }
        for _ in 0..REPAIR_ROUNDS {
            // A repair changes numbers that earlier steps relied on, so only a round with none is proof.
            match repair::play_through(&mut trial, &mut random) {
                0 => return Ok(trial.layout()),
                repairs => work += cells + REPAIR_COST * repairs,
            }
            report(work)?;
            trial.restart();
        }
    }
}
