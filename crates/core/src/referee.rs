//! Moving the hidden mines of a no-luck game. That takes a solver, which this crate does not know.

use crate::{Game, Layout, Move, Pos, Position};

/// Gives the layout on which a move is to be made, or `None` to leave the mines where they are.
pub type Referee = fn(&Attempt) -> Option<Layout>;

/// A move that is about to open cells in a no-luck game.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What the player sees.
    pub position: Position,
    /// The cells that the move opens directly, without the flood.
    pub cells: Vec<Pos>,
    /// Where the mines are now.
    pub layout: Layout,
    /// Cells that were opened and then taken back. Like the open ones, they must keep what they showed.
    pub glimpsed: Vec<Pos>,
    /// The seed to draw a layout from.
    pub seed: u64,
}

impl Game {
    /// Lets the referee move the mines before a move.
    ///
    /// Nothing that was ever shown may change, so the last layout replays the whole game.
    pub(crate) fn consult(&mut self, referee: Referee, played: Move, seed: u64) {
        let cells = self.cells_opened_by(played);
        let Some(layout) = self.layout().filter(|_| !cells.is_empty()).cloned() else { return };
        let attempt = Attempt { position: self.position(), cells, layout, glimpsed: self.glimpsed(), seed };
        let Some(moved) = referee(&attempt) else { return };
        let old = &attempt.layout;
        let mut shown = self.size().positions().filter(|&pos| self.is_open(pos)).chain(self.glimpsed());
        if moved.level() == old.level() && shown.all(|pos| moved.number(pos) == old.number(pos)) {
            self.lay(moved.starting_like(old));
        }
    }
}
