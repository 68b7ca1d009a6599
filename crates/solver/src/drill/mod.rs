//! Short positions in which one kind of reasoning finds the answer, and nothing easier does.
//!
//! A step is held back while [everything else is played](play). What is left is then checked from
//! scratch, as a board of its own, so neither its edges nor its mine count can give a shortcut.

mod ask;
mod clicks;
mod diagram;
mod fresh;
mod guessing;
mod idea;
mod key;
mod loss;
mod play;

pub use ask::Ask;
pub use clicks::ClickDrill;
pub use fresh::{deal_drill, deal_round};
pub use idea::{Idea, deal_trial};
pub use loss::{Mistake, drill_from_loss};

use crate::{Pattern, Topic};
use diagram::Diagram;
use key::KeyStep;
use minesweeper_core::{Game, Layout, Level, Pos, Position, Seen, Size};
use rand::{Rng, RngExt};
use std::{fmt, ops::RangeInclusive, str::FromStr};

const DEALT_SIZE: Size = Size::new(9, 9);
/// A player's own position is kept whole up to this size.
const LONGEST_SIDE: u16 = 100;

/// A position with a question that has an answer. Every flag in it is on a mine.
///
/// As text it is one line of rows with `/` between them: `-` is open, `.` is covered and safe, `*` is
/// a covered mine and `F` a flagged one. The player's own losing click is `X`, or their chord `C`.
/// `mine:` or `guess:` comes first, unless a safe cell is asked for.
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
    ask: Ask,
    clicked: Option<Pos>,
}

/// Why text is not a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotADrill {
    /// It is not a board, or is too large.
    #[error("expected up to {LONGEST_SIDE} equal rows of up to {LONGEST_SIDE} of '-', '.', '*' and 'F'")]
    Syntax,
    /// It has no answer.
    #[error("no cell answers what is asked")]
    NoAnswer,
}

impl Drill {
    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player is to find.
    pub fn ask(&self) -> Ask {
        self.ask
    }

    /// In a position from the player's own game: the cell that they clicked or chorded on, and lost.
    pub fn clicked(&self) -> Option<Pos> {
        self.clicked
    }

    /// The board to play it on.
    pub fn game(&self) -> Game {
        Game::in_position(self.layout.clone(), &self.position).expect("the numbers were read from the mines")
    }

    /// The same drill, turned or mirrored. It is never as it was, nor as for the turn before, unless it
    /// is symmetric. The board keeps its width and height.
    pub fn turned(&self, turn: u32) -> Self {
        let size = self.layout.size();
        let ways = if size.width == size.height { Diagram::ORIENTATIONS } else { Diagram::MIRRORINGS };
        Self::from_diagram(&self.diagram().oriented(1 + turn % (ways - 1)), self.ask)
            .expect("it is the same board")
    }

    /// Whether it turns on a pattern whose numbers touch known mines, and so show more than its digits.
    pub fn is_disguised(&self) -> bool {
        let Some(key) = self.key() else { return false };
        let has_digits = matches!(key.topic, Topic::Pattern(pattern) if !matches!(pattern, Pattern::Full | Pattern::Satisfied));
        let is_known = |mine: &Pos| self.position.cell(*mine) == Seen::Flagged || key.prepared.contains(mine);
        has_digits
            && self.layout.mines().filter(is_known).any(|mine| key.numbers.iter().any(|at| at.is_near(mine)))
    }

    fn key(&self) -> Option<KeyStep> {
        KeyStep::of(&self.explanation()?)
    }

    fn new(layout: Layout, mut is_known: impl FnMut(Pos) -> bool) -> Self {
        let position = Position::new(layout.size(), layout.level().mines(), |pos| match is_known(pos) {
            true => layout.number(pos).map_or(Seen::Flagged, Seen::Open),
            false => Seen::Covered,
        });
        Self { layout, position, ask: Ask::SafeCell, clicked: None }
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.layout.size(), |pos| match self.position.cell(pos) {
            Seen::Open(_) if self.clicked == Some(pos) => 'C',
            _ if self.clicked == Some(pos) => 'X',
            Seen::Open(_) => '-',
            Seen::Flagged => 'F',
            Seen::Covered if self.layout.is_mine(pos) => '*',
            Seen::Covered => '.',
        })
    }

    fn from_diagram(diagram: &Diagram, ask: Ask) -> Option<Self> {
        let mines = diagram.size.positions().filter(|&pos| matches!(diagram.at(pos), '*' | 'F' | 'X'));
        let layout = Layout::new(diagram.size, mines).ok()?;
        let clicked = diagram.size.positions().find(|&pos| matches!(diagram.at(pos), 'X' | 'C'));
        Some(Self { ask, clicked, ..Self::new(layout, |pos| matches!(diagram.at(pos), '-' | 'F' | 'C')) })
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ask.prefix(), self.diagram())
    }
}

impl FromStr for Drill {
    type Err = NotADrill;

    fn from_str(text: &str) -> Result<Self, NotADrill> {
        let parts = Ask::ALL.into_iter().find_map(|ask| Some((ask, text.strip_prefix(ask.prefix())?)));
        let drill = parts
            .and_then(|(ask, rows)| Self::from_diagram(&Diagram::parse(rows, "-.*FXC", LONGEST_SIDE)?, ask));
        Some(drill.ok_or(NotADrill::Syntax)?).filter(Self::has_an_answer).ok_or(NotADrill::NoAnswer)
    }
}

/// A random board and the cell to open first, which the board does not mark as its start.
fn random_board(mines: RangeInclusive<u32>, random: &mut impl Rng) -> Option<(Layout, Pos)> {
    let first = DEALT_SIZE.pos(random.random_range(0..DEALT_SIZE.cells()));
    let level = Level::new(DEALT_SIZE, random.random_range(mines)).ok()?;
    Some((Layout::new(DEALT_SIZE, Layout::deal(level, first, random.next_u64()).mines()).ok()?, first))
}
