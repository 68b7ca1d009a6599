//! Seeded boards and positions.

use minesweeper_core::{Action, Input, Layout, Level, Move, Pos, Position, Record, Seen, Size, Step};
use minesweeper_solver::{Hint, analyze, deal_no_guess, hint};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::ControlFlow;

/// A board on which the first opening ends at a wall of mines.
pub const WALL: &str =
    "*.*...... ......... *.*...... ........* .......*. *.*.*.*.* *.*.*.*.* *.*.*.*.* *.*.*.*.*";

/// A board whose rows have spaces between them.
pub fn board(rows: &str) -> Layout {
    Vec::from_iter(rows.split_whitespace()).join("\n").parse().unwrap()
}

pub fn open(x: u16, y: u16) -> Move {
    Action::Open.at(Pos::new(x, y))
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn level(text: &str) -> Level {
    text.parse().unwrap()
}

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn go_on(_progress: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub fn stop_after(share: f32) -> impl Fn(f32) -> ControlFlow<()> {
    move |done| if done > share { ControlFlow::Break(()) } else { go_on(done) }
}

pub fn next_hint(position: &Position) -> Option<Hint> {
    hint(position, &analyze(position).unwrap(), go_on).unwrap()
}

/// A game of inputs, each with its time in milliseconds.
pub fn record(layout: Layout, inputs: impl IntoIterator<Item = (u32, Input)>) -> Record {
    Record::new(layout, inputs.into_iter().map(|(time_ms, input)| Step { time_ms, input }).collect())
}

/// A game of moves that take no time.
pub fn played(layout: Layout, moves: impl IntoIterator<Item = Move>) -> Record {
    record(layout, moves.into_iter().map(|played| (0, Input::Play(played))))
}

/// A no-guess board. As the seed rises, the start moves over the whole board.
pub fn fair_board(level: Level, seed: u64) -> Layout {
    let first = level.size().pos(seed as usize * 7 % level.size().cells());
    let layout = deal_no_guess(level, first, seed, go_on).unwrap();
    assert_eq!((layout.level(), layout.start(), layout.number(first)), (level, Some(first), Some(0)));
    layout
}

/// The safe cells of `layout` for which `is_open` holds.
pub fn view(layout: &Layout, mut is_open: impl FnMut(Pos) -> bool) -> Position {
    Position::new(layout.size(), layout.level().mines(), |pos| {
        layout.number(pos).filter(|_| is_open(pos)).map_or(Seen::Covered, Seen::Open)
    })
}

/// A possible position with at most 14 covered cells, some of them flagged at random.
pub fn small_position(seed: u64) -> Position {
    let mut random = random(seed);
    loop {
        let size = Size::new(random.random_range(1..=6), random.random_range(2..=4));
        let density = random.random_range(0.1..0.5);
        let openness = random.random_range(0.2..0.8);
        let Ok(layout) = Layout::new(size, size.positions().filter(|_| random.random_bool(density))) else {
            continue;
        };
        let position = Position::new(size, layout.level().mines(), |pos| match layout.number(pos) {
            Some(number) if random.random_bool(openness) => Seen::Open(number),
            _ if random.random_bool(0.2) => Seen::Flagged,
            _ => Seen::Covered,
        });
        if crate::oracle::covered(&position).len() <= 14 {
            return position;
        }
    }
}
