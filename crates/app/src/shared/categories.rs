//! The tables of the leaderboard and the statistics: which one is in use, and in what order they come.

use crate::Host;
use crate::present::{self, PRESETS};
use minesweeper_core::{Level, Mode};
use minesweeper_persistence::Category;

/// That of the game on show. An exercise has none, so it gives the next game's.
pub fn current(host: &Host) -> Category {
    host.read(|document| match (document.next_level(), document.next_mode()) {
        (Some(level), mode) if document.is_exercise() => Category::new(mode.board_for(level), mode),
        _ => Category::new(document.game().level(), document.mode()),
    })
}

/// The three levels, each with all its modes together, and then the custom boards.
pub fn place(Category { level, mode }: Category) -> (usize, Option<Level>, Mode) {
    let preset = present::preset_index(level, mode);
    (preset.unwrap_or(PRESETS.len()), preset.is_none().then_some(level), mode)
}
