//! Short positions in which one kind of reasoning finds a safe cell, and nothing easier does.
//!
//! A step is held back while [everything else is played](play). What is left is then checked from
//! scratch, as a board of its own, so neither its edges nor its mine count can give a shortcut.

mod cut;
mod fresh;
mod key;
mod loss;
mod picture;
mod play;
mod thin;
mod topic;

pub use fresh::deal_drill;
pub use loss::{Mistake, drill_from_loss};
pub use topic::Topic;

use crate::{Pattern, analyze, explain::explain};
use key::Key;
use minesweeper_core::{Game, Layout, Pos, Position, Seen};
use picture::Picture;
use std::{fmt, ops::ControlFlow, str::FromStr};

/// The side of a drill's board, wherever what matters fits in it.
const SIDE: u16 = 9;
const LONGEST_SIDE: u16 = 30;

/// A position with at least one cell that can be proved safe. Every flag in it is on a mine.
///
/// As text it is one line of rows with `/` between them: `-` is open, `.` is covered and safe, `*` is
/// a covered mine and `F` a flagged one.
///
/// ```
/// use minesweeper_solver::{Drill, analyze};
///
/// let drill: Drill = ".*.*./-----".parse()?;
/// assert_eq!(analyze(drill.position())?.safe().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    layout: Layout,
    position: Position,
}

/// Why text is not a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotADrill {
    /// It is not a board, or is too large.
    #[error("expected up to {LONGEST_SIDE} equal rows of up to {LONGEST_SIDE} of '-', '.', '*' and 'F'")]
    Syntax,
    /// It has no answer.
    #[error("no cell can be proved safe")]
    NoSafeCell,
}

impl Drill {
    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board to play it on.
    pub fn game(&self) -> Game {
        Game::in_position(self.layout.clone(), &self.position).expect("the numbers were read from the mines")
    }

    /// The same drill, turned or mirrored. It is never as it was, nor as for the turn before, unless it
    /// is symmetric. The board keeps its width and height.
    pub fn turned(&self, turn: u32) -> Self {
        let size = self.layout.size();
        let ways = if size.width == size.height { Picture::ORIENTATIONS } else { Picture::MIRRORINGS };
        Self::from_picture(&self.picture().oriented(1 + turn % (ways - 1))).expect("it is the same board")
    }

    /// Whether it turns on a pattern whose numbers touch known mines, and so show more than its digits.
    pub fn is_disguised(&self) -> bool {
        let Some(key) = self.key() else { return false };
        let has_digits = matches!(key.topic, Topic::Pattern(pattern) if !matches!(pattern, Pattern::Full | Pattern::Satisfied));
        let is_known = |mine: &Pos| self.position.cell(*mine) == Seen::Flagged || key.prepared.contains(mine);
        has_digits
            && self.layout.mines().filter(is_known).any(|mine| key.numbers.iter().any(|at| at.is_near(mine)))
    }

    fn key(&self) -> Option<Key> {
        let analysis = analyze(&self.position).ok()?;
        let why = explain(&self.position, &analysis, analysis.safe(), &mut |_| ControlFlow::Continue(()));
        Key::of(&why.ok()??)
    }

    fn new(layout: Layout, mut is_known: impl FnMut(Pos) -> bool) -> Self {
        let position = Position::new(layout.size(), layout.level().mines(), |pos| match is_known(pos) {
            true => layout.number(pos).map_or(Seen::Flagged, Seen::Open),
            false => Seen::Covered,
        });
        Self { layout, position }
    }

    fn picture(&self) -> Picture {
        Picture::new(self.layout.size(), |pos| match self.position.cell(pos) {
            Seen::Open(_) => '-',
            Seen::Flagged => 'F',
            Seen::Covered if self.layout.is_mine(pos) => '*',
            Seen::Covered => '.',
        })
    }

    fn from_picture(picture: &Picture) -> Option<Self> {
        let mines = picture.size.positions().filter(|&pos| matches!(picture.at(pos), '*' | 'F'));
        let layout = Layout::new(picture.size, mines).ok()?;
        Some(Self::new(layout, |pos| matches!(picture.at(pos), '-' | 'F')))
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture().fmt(f)
    }
}

impl FromStr for Drill {
    type Err = NotADrill;

    fn from_str(text: &str) -> Result<Self, NotADrill> {
        let picture = Picture::parse(text, "-.*F", LONGEST_SIDE);
        let drill = picture.as_ref().and_then(Self::from_picture).ok_or(NotADrill::Syntax)?;
        let has_answer =
            analyze(&drill.position).is_ok_and(|analysis| analysis.is_exact() && !analysis.safe().is_empty());
        has_answer.then_some(drill).ok_or(NotADrill::NoSafeCell)
    }
}
