//! Whole boards that need one idea, and none that is learnt after it.

use super::fresh::at_a_stall;
use super::{DEALT_SIZE, Topic, play::Play};
use crate::board::Board;
use crate::explain::{AvailableStep, available_steps};
use crate::grid::Cell;
use crate::progress::{Cancelled, report};
use crate::{Grade, Pattern};
use minesweeper_core::{Layout, Level};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::{ControlFlow, RangeInclusive};

const MINES: RangeInclusive<u32> = 10..=15;
/// A board that falls in fewer rounds of steps tests nothing.
const FEWEST_ROUNDS: usize = 8;

/// The kinds of reasoning, in the order in which they are learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// A number that is full or satisfied.
    OneNumber,
    /// The 1-1 and the 1-2, on numbers that show just those digits.
    TwoNumbers,
    /// The 1-2-1, the 1-2-2-1, and a 1-1 or a 1-2 that known mines disguise.
    Rows,
    /// The 1-1 corner, the hole, the 1-4, the 1-3-1, the 2-2-2 and the 1-2-1 corner.
    Corners,
    /// The count of mines, where the numbers alone prove no cell safe.
    Counting,
}

/// Deals a 9 × 9 board that can be finished from its start cell with `idea` and those before it, and
/// not with only those before it. Within one release, the same seed gives the same board.
///
/// `progress` is asked before each board that is tried, and can cancel. Its share is always 0.
pub fn deal_trial(
    idea: Idea,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, Cancelled> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = DEALT_SIZE;
    loop {
        report(&mut progress, 0.0)?;
        let level = Level::new(size, random.random_range(MINES)).expect("so few mines fit");
        let layout = Layout::deal(level, size.pos(random.random_range(0..size.cells())), random.next_u64());
        if latest_idea_needed(&layout, idea) == Some(idea) {
            return Ok(layout);
        }
    }
}

/// Plays the board, always with the earliest idea that gives a step. `None` if those up to `last` do not finish it.
fn latest_idea_needed(layout: &Layout, last: Idea) -> Option<Idea> {
    let mut play = Play::new(layout.clone());
    play.learn(vec![play.board.grid.cell(layout.start()?)]);
    let mut used = Vec::new();
    while play.board.mines_left() < play.board.unknown_count() as i64 {
        let (idea, cells) = earliest_step(&play, last)?;
        used.push(idea);
        play.learn(cells);
    }
    (used.len() >= FEWEST_ROUNDS).then(|| used.into_iter().max())?
}

fn earliest_step(play: &Play, last: Idea) -> Option<(Idea, Vec<Cell>)> {
    let board = &play.board;
    let of_grade = |grade| {
        let steps = available_steps(board, grade).into_iter();
        let steps = Vec::from_iter(steps.filter_map(|step| Some((Idea::of(board, &step)?, step.cells))));
        let earliest = steps.iter().map(|&(idea, _)| idea).min().filter(|&idea| idea <= last)?;
        let cells = steps.into_iter().filter(|&(idea, _)| idea == earliest).flat_map(|(_, cells)| cells);
        Some((earliest, cells.collect()))
    };
    let by_counting = || {
        let drill = (last == Idea::Counting).then(|| at_a_stall(play, Topic::MineCount))??;
        Some((Idea::Counting, drill.analysis().safe().iter().map(|&pos| board.grid.cell(pos)).collect()))
    };
    [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().find_map(of_grade).or_else(by_counting)
}

impl Idea {
    /// Every idea, in order.
    pub const ALL: [Self; 5] = [Self::OneNumber, Self::TwoNumbers, Self::Rows, Self::Corners, Self::Counting];

    /// The idea that `pattern` belongs to when it is not disguised.
    pub fn of_pattern(pattern: Pattern) -> Self {
        use Pattern::*;
        match pattern {
            Full | Satisfied => Self::OneNumber,
            OneOne | OneTwo | OneTwoAtWall => Self::TwoNumbers,
            ReducedOneTwo | OneTwoOne | OneTwoTwoOne => Self::Rows,
            OneOneCorner | Hole | OneFour | OneThreeOne | TwoTwoTwo | OneTwoOneCorner => Self::Corners,
        }
    }

    /// `None` for a step that is no named pattern, since no lesson teaches it.
    fn of(board: &Board, step: &AvailableStep) -> Option<Self> {
        let is_disguised = step.numbers.iter().any(|&number| board.known_mines_around(number) > 0);
        let idea = Self::of_pattern(step.pattern?);
        Some(if idea == Self::TwoNumbers && is_disguised { Self::Rows } else { idea })
    }
}
