//! Moments of a recorded game.

/// A place in a [`Record`](minesweeper_core::Record).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    /// The index of the step that did it. The steps before that one lead to the position that was judged.
    pub step: usize,
    /// The game's clock at that step.
    pub time_ms: u32,
}
